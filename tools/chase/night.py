"""Measures The Long Night with bots, and prints Markdown tables."""

import time
from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Iterator

from engine.core.match import Match
from engine.core.rules import Setup
from engine.core.run import Outcome, Plan, Run
from monsterchase.ai.odds import risks
from monsterchase.night.carried import Carried
from monsterchase.night.gifts import HARD_GIFTS, KITS, Gift
from monsterchase.night.night import LONG_NIGHT, paths
from monsterchase.night.paths import BOSS, STAGES
from monsterchase.night.tiers import TIERS
from monsterchase.rules.charms import CHARMS
from monsterchase.rules.events import Event
from monsterchase.rules.moves import Take
from monsterchase.rules.state import Ending, State
from tools.chase.tables import heading, row

Glade = Match[State, Event]


def figures(match: Glade) -> Counter[str]:
    state = match.state
    late = state.result is Ending.LOST and state.lives > 0
    counts = Counter(glades=1, rounds=state.round, sunk=len(state.sunk), late=int(late))
    counts["lost"] = state.board.lives - state.lives + late
    for step, move in zip(match.steps, match.moves, strict=False):
        if isinstance(move, Take):
            dice = step.state.dice
            counts["cornered"] += min(risks(step.state).values()) == 1
            counts["choices"] += len(set(dice)) > 1
            counts["highest"] += len(set(dice)) > 1 and dice[move.number - 1] == max(dice)
    return counts


def cells(counts: Counter[str]) -> tuple[str, ...]:
    return (
        f"{counts['rounds'] / counts['glades']:.1f}",
        f"{counts['lost'] / counts['glades']:.2f}",
        f"{counts['sunk'] / counts['glades']:.2f}",
        f"{counts['highest'] / counts['choices']:.0%}",
        f"{counts['cornered'] / counts['rounds']:.1%}",
    )


COLUMNS = ("rounds a glade", "lives lost a glade", "sunk a glade", "highest die", "no safe move")


def nights(plans: list[Plan], bot: str) -> Iterator[tuple[Run, list[Glade], Counter[str]]]:
    """Each with how often a gift was offered, and taken."""
    for plan in plans:
        run, glades, gifts = LONG_NIGHT.begin(plan), [], Counter[str]()
        while not run.standing.outcome:
            if run.standing.due:
                glades.append(LONG_NIGHT.bot_match(run.standing.due, bot))
                run = LONG_NIGHT.finish_level(run, glades[-1])
                continue
            chosen = LONG_NIGHT.bot_choice(run, bot)
            if not chosen.level:
                gifts.update(offer.id.partition("-")[0] for offer in run.standing.offers)
                gifts[f"{chosen.id.partition('-')[0]} taken"] += 1
            run = LONG_NIGHT.choose(run, chosen.id)
        yield run, glades, gifts


def runs(tiers: list[int], kits: list[str], bots: list[str], seeds: range, in_detail: bool) -> None:
    by_glade: dict[str, Counter[str]] = defaultdict(Counter)
    gifts = Counter[str]()
    heading("tier", "die", "bot", "won", "glades won", *COLUMNS)
    for tier, kit, bot in ((tier, kit, bot) for tier in tiers for kit in kits for bot in bots):
        total = Counter[str]()
        for run, glades, offered in nights([Plan(seed, tier, kit) for seed in seeds], bot):
            total.update(won=run.standing.outcome is Outcome.WON, depth=run.depth)
            for glade in glades:
                total.update(counts := figures(glade))
                if bot == "coach":
                    by_glade[_goal(glade.state)].update(counts)
                    by_glade[glade.setup.level.theme].update(counts)
            gifts.update(offered if bot == "coach" else ())
        won, depth = total["won"] / len(seeds), total["depth"] / len(seeds)
        row(tier, kit, bot, f"{won:.0%}", f"{depth:.1f}", *cells(total))
    if in_detail:
        print()
        heading("the coach's glades", "played", "too late", *COLUMNS)
        for name, counts in sorted(by_glade.items()):
            row(name, counts["glades"], counts["late"], *cells(counts))
        print()
        heading("gift", "offered", "the coach took")
        for name in sorted(name for name in gifts if " " not in name):
            row(name, gifts[name], f"{gifts[f'{name} taken'] / gifts[name]:.0%}")


def _goal(state: State) -> str:
    board = state.board
    if BOSS in board.kinds:
        return f"goal: {board.kinds[BOSS].label}"
    if board.exits:
        return "goal: race" if len(board.lanterns) == 1 else "goal: lanterns"
    return "goal: vigil" if board.last_round else "goal: hunt"


def gift_trials(seeds: range) -> None:
    """The same hard glades and dice with each gift alone. Best is fewest lives lost, then fewest rounds."""
    gifts = [Gift(), *(Gift(charm, HARD_GIFTS.get(charm, (4,))[0]) for charm in CHARMS)]
    totals, best = {gift: Counter[str]() for gift in gifts}, Counter[Gift]()
    for seed in seeds:
        depth, costs = len(STAGES) - 1 - seed % 5, {}
        for gift in gifts:
            *_, hard = paths(Plan(seed, len(TIERS), ""), Carried(5, gift.put_on({})), depth, depth)
            assert hard.level
            counts = figures(LONG_NIGHT.bot_match(Setup(hard.level, seed=seed), "coach"))
            totals[gift].update(counts)
            costs[gift] = (counts["lost"], counts["rounds"])
        best.update(gift for gift in gifts if costs[gift] == min(costs.values()))
    heading("charm", "best, or as good", *COLUMNS)
    for gift in gifts:
        row(gift.id if gift.charm else "none", f"{best[gift] / len(seeds):.0%}", *cells(totals[gift]))


def speed(seeds: range) -> None:
    times = []
    for seed in seeds:
        began = time.process_time()
        list(paths(Plan(seed, 1, ""), Carried(3, {}), seed % len(STAGES), 0))
        times.append(time.process_time() - began)
    heading("both paths, in ms of CPU: mean", "slowest")
    row(f"{1000 * sum(times) / len(times):.0f}", f"{1000 * max(times):.0f}")


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.chase.night", description=__doc__)
    parser.add_argument("table", choices=("runs", "gifts", "speed"))
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0, help="the first")
    parser.add_argument("--tiers", type=int, nargs="+", default=[1, len(TIERS)])
    parser.add_argument("--kits", nargs="+", choices=KITS, default=list(KITS)[:1])
    parser.add_argument("--bots", nargs="+", choices=LONG_NIGHT.bots, default=LONG_NIGHT.bots)
    call = parser.parse_args()
    seeds = range(call.seed, call.seed + call.games)
    if call.table == "runs":
        runs(call.tiers, call.kits, call.bots, seeds, in_detail="coach" in call.bots)
    else:
        {"gifts": gift_trials, "speed": speed}[call.table](seeds)


if __name__ == "__main__":
    main()
