"""Measures The Long Night with bots, and prints Markdown tables."""

import time
from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import cycle, product

from engine.core.match import Match
from engine.core.rules import Setup
from engine.core.run import Outcome, Plan, Run
from monsterchase.ai.cornering import chance_of_cornering
from monsterchase.ai.odds import risks
from monsterchase.ai.planning import planner
from monsterchase.ai.planning.rollout import rollouts
from monsterchase.ai.turns import Turn, turns
from monsterchase.night.bots import gains
from monsterchase.night.carried import Carried
from monsterchase.night.feats import Feat, Status
from monsterchase.night.gifts import KITS, LIVES, Gift
from monsterchase.night.night import LONG_NIGHT, fork
from monsterchase.night.paths import STAGES
from monsterchase.night.tiers import TIERS
from monsterchase.rules.events import Event
from monsterchase.rules.moves import Take
from monsterchase.rules.state import Ending, State
from tools.chase.tables import heading, row

Glade = Match[State, Event]


HASTY_WORK = 300  # Of the coach that tries the gifts, to save time.
NO_GIFT = "(no gift)"
NEAR = 1  # Steps from the goal that make no odds.
ROOMY = 0.1  # A chance of being cornered next that makes none.


def figures(match: Glade, feat: Feat | None) -> Counter[str]:
    state = match.state
    late = state.result is Ending.LOST and state.lives > 0
    counts = Counter(glades=1, rounds=state.round, sunk=len(state.sunk), late=int(late))
    counts["lost"] = state.board.lives - state.lives + late
    if feat:
        counts.update(feats=1, done=feat.progress(match).status is Status.DONE)
    for number, (step, move) in enumerate(zip(match.steps, match.moves, strict=False)):
        if isinstance(move, Take):
            dice = step.state.dice
            counts["cornered"] += min(risks(step.state).values()) == 1
            counts["dilemmas"] += is_dilemma(match.branch(number), feat)
            counts["choices"] += len(set(dice)) > 1
            counts["highest"] += len(set(dice)) > 1 and dice[move.number - 1] == max(dice)
    return counts


def is_dilemma(match: Glade, feat: Feat | None) -> bool:
    """No safe turn is about the best at once for the goal, the feat, sinking and room to move in the next round."""
    safe = list(gains(match, feat)) if feat else [(turn, 0) for turn in turns(match.state) if not turn.risk]
    if not safe:
        return False
    steps_left = rollouts(match.state.board).steps_left
    rated = [(turn, gain, -9 if turn.wins else steps_left(turn.after), turn.sunk) for turn, gain in safe]
    _, counts, steps, sunk = zip(*rated, strict=True)
    best = [
        turn
        for turn, gain, left, sinks in rated
        if gain == max(counts) and (turn.wins or (left <= min(steps) + NEAR and sinks == max(sunk)))
    ]

    def is_roomy(turn: Turn) -> bool:
        return chance_of_cornering(turn.odds.state, turn.end) < ROOMY

    return not best or (not any(map(is_roomy, best)) and any(is_roomy(turn) for turn, _ in safe))


def cells(counts: Counter[str]) -> tuple[str, ...]:
    return (
        f"{counts['rounds'] / counts['glades']:.1f}",
        f"{counts['lost'] / counts['glades']:.2f}",
        f"{counts['sunk'] / counts['glades']:.2f}",
        f"{counts['done'] / max(1, counts['feats']):.0%}",
        f"{counts['highest'] / counts['choices']:.0%}",
        f"{counts['cornered'] / counts['rounds']:.1%}",
        f"{counts['dilemmas'] / counts['rounds']:.0%}",
    )


COLUMNS = (
    "rounds a glade",
    "lives lost a glade",
    "sunk a glade",
    "feats done",
    "highest die",
    "no safe move",
    "dilemmas",
)


def steps(run: Run, bot: str, chooser: str) -> Iterator[tuple[Run, Glade | None]]:
    """The run after each choice, and after each glade with that glade."""
    while not run.standing.outcome:
        glade = LONG_NIGHT.bot_level(run, run.standing.due, bot) if run.standing.due else None
        if glade:
            run = LONG_NIGHT.finish_level(run, glade)
        else:
            run = LONG_NIGHT.choose(run, LONG_NIGHT.bot_choice(run, chooser).id)
        yield run, glade


def runs(tiers: list[int], kits: list[str], bots: list[str], seeds: range) -> None:
    by_glade: dict[str, Counter[str]] = defaultdict(Counter)
    heading("tier", "die", "bot", "won", "glades won", *COLUMNS)
    for tier, kit, bot in product(tiers, kits, bots):
        total = Counter[str]()
        for seed in seeds:
            before = LONG_NIGHT.begin(Plan(seed, tier, kit))
            for run, glade in steps(before, bot, bot):
                if glade:
                    total.update(counts := figures(glade, Feat.of(Carried.of(before.standing.carried).path)))
                    for name in _known_as(before) if bot == "coach" else ():
                        by_glade[name].update(counts)
                before = run
            total.update(won=run.standing.outcome is Outcome.WON, depth=run.depth)
        won, depth = total["won"] / len(seeds), total["depth"] / len(seeds)
        row(tier, kit, bot, f"{won:.0%}", f"{depth:.1f}", *cells(total))
    if by_glade:
        print()
        heading("the coach's glades", "played", "too late", *COLUMNS)
        for name, counts in sorted(by_glade.items()):
            row(name, counts["glades"], counts["late"], *cells(counts))


def _known_as(run: Run) -> list[str]:
    """The glade that is due: by its number, and by its boss or by its goal, pair and feat."""
    path = Carried.of(run.standing.carried).path
    if "boss" in path:
        return [f"{run.depth + 1}", f"boss {path['boss']}"]
    feat = f"feat {path['feat']['key']}"
    return [f"{run.depth + 1}", f"goal {path['goal']}", f"pair {path['pair']}", feat]


def gift_trials(tier: int, kits: list[str], seeds: range) -> None:
    """At each offer of real nights, every gift or prize is taken in turn and played on, with the same glades and dice.

    A gift is best if it alone does best, and beaten if another does better. Luck alone makes any gift best now
    and then, so taking no gift is tried too, in the place of the first, and each gift is compared with that.
    """
    planner.WORK = HASTY_WORK
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for seed, kit in zip(seeds, cycle(kits)):
        for run, _ in steps(LONG_NIGHT.begin(Plan(seed, tier, kit)), "coach", "greedy"):  # It chooses by lot.
            if not (gifts := _on_offer(run)):
                continue
            carried = Carried.of(run.standing.carried)
            plain, results = (
                _played_on(run, carried),
                [_played_on(run, carried.given(gift)) for gift in gifts],
            )
            trials = [(gift.id.partition("-")[0], at, results[at]) for at, gift in enumerate(gifts)]
            for name, at, result in (*trials, (NO_GIFT, 0, plain)):
                rival = max(results[:at] + results[at + 1 :])
                totals[name].update(offered=1, best=result > rival, beaten=result < rival)
                totals[name].update(lives=result[0] - plain[0], rounds=result[1] - plain[1])
    heading("gift", "offered", "best", "beaten", "lives gained", "rounds saved")
    for name, counts in sorted(totals.items()):
        best, beaten, lives, saved = (
            counts[key] / counts["offered"] for key in ("best", "beaten", "lives", "rounds")
        )
        row(name, counts["offered"], f"{best:.0%}", f"{beaten:.0%}", f"{lives:+.2f}", f"{saved:+.1f}")


def _on_offer(run: Run) -> list[Gift]:
    """The three gifts, each on the face that the coach likes; or the prizes of two paths."""
    offers = run.standing.offers
    if not offers or offers[0].facts.get("placing"):
        return []
    if offers[0].level:
        return [Gift.parse(feat.prize) for offer in offers if (feat := Feat.of(offer.facts))]
    return [Gift.parse(LONG_NIGHT.bot_choice(LONG_NIGHT.choose(run, each.id), "coach").id) for each in offers]


def _played_on(run: Run, carried: Carried) -> tuple[int, int]:
    """The lives left after all the hard paths to come, which may be below none, and the rounds taken, as a debt."""
    lives, rounds = carried.lives, 0
    for depth in range(run.depth, len(STAGES) + 1):
        *_, hard = fork(run.plan, carried._replace(lives=LIVES, missed=False), depth, depth, 0).offers
        assert hard.level
        state = LONG_NIGHT.bot_match(
            Setup(hard.level, seed=run.plan.seed_for(f"trial {depth}")), "coach"
        ).state
        lives -= LIVES - state.lives + (state.result is Ending.LOST and state.lives > 0)
        carried = carried._replace(lives=1).having_sunk(len(state.sunk))
        lives += carried.lives - 1  # From the cup.
        rounds -= state.round
    return lives, rounds


def speed(seeds: range) -> None:
    times = []
    for seed in seeds:
        began = time.process_time()
        fork(Plan(seed, 1, ""), Carried(3, {}), seed % len(STAGES), 0, 0)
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
        runs(call.tiers, call.kits, call.bots, seeds)
    elif call.table == "gifts":
        gift_trials(call.tiers[0], call.kits, seeds)
    else:
        speed(seeds)


if __name__ == "__main__":
    main()
