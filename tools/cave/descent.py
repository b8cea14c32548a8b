"""The figures of the Descent. Run as `python -m tools.cave.descent TABLE`; `--help` lists the choices."""

from argparse import ArgumentParser
from collections import Counter
from itertools import pairwise
from statistics import fmean
from time import process_time

from cavegame.descent.carried import Carried
from cavegame.descent.caves import DEPTHS, entering
from cavegame.descent.rules import PARTIES, Descent
from cavegame.levels.solver import solve
from cavegame.rules import events
from cavegame.rules.cave import Cave
from cavegame.rules.state import State
from cavegame.rules.tiles import Kind
from cavegame.team.deduction import proofs
from cavegame.team.tracking import track
from cavegame.team.view import team_view
from engine.core.grid import FLOOR
from engine.core.match import Match
from engine.core.run import Outcome, Plan
from tools.cave.figures import heading, row

DESCENT = Descent()


def bots(plans: list[Plan], names: list[str]) -> None:
    heading("bot", "won", "caves won", "lost by", "turns a cave", "gems out", "captures a cave", "loud turns")
    for bot in names:
        runs = [DESCENT.played_by(bot, plan) for plan in plans]
        chapters = [chapter for run, _ in runs for chapter in run.chapters]
        happened = [list(match.events()) for _, matches in runs for match in matches]
        turns = [sum(isinstance(event, events.TurnBegan) for event in cave) for cave in happened]
        losses = Counter(chapter.facts["ending"] for chapter in chapters if not chapter.won)
        row(
            bot,
            f"{fmean(run.standing.outcome is Outcome.WON for run, _ in runs):.0%}",
            f"{fmean(run.depth for run, _ in runs):.1f}",
            ", ".join(f"{ending} {times}" for ending, times in losses.most_common()),
            f"{fmean(turns):.0f}",
            f"{fmean(each.facts['gems'] / each.facts['of'] for each in chapters if each.won):.0%}",
            f"{fmean(each.facts['captures'] for each in chapters):.2f}",
            f"{sum(map(loud_turns, happened)) / sum(turns):.0%}",
        )


def loud_turns(happened: list[events.Event]) -> int:
    kinds = [type(event) for event in happened if isinstance(event, events.TurnBegan | events.MadeNoise)]
    return list(pairwise(kinds)).count((events.TurnBegan, events.MadeNoise))


def decisions(plans: list[Plan]) -> None:
    """A rough guide for tuning, from the careful bots' turns. It cannot tell whether a choice was hard."""
    matches = [match for plan in plans for match in DESCENT.played_by("careful", plan)[1]]
    turns = [turn for match in matches for turn in _things_to_decide(match)]
    kinds = ("which die", "two counts", "whether to be loud", "a gem at risk")
    heading(*kinds, "a turn", "turns with none")
    row(
        *(f"{fmean(kind in turn for turn in turns):.0%}" for kind in kinds),
        f"{fmean(map(len, turns)):.2f}",
        f"{fmean(not turn for turn in turns):.0%}",
    )


def _things_to_decide(match: Match[State, events.Event]) -> list[set[str]]:
    turns: list[set[str]] = []
    view = team_view(match.steps[0].events)
    for event in events.told_to_team(each for step in match.steps[1:] for each in step.events):
        match event:
            case events.TurnBegan():
                turns.append(set())
            case events.Took() if max(view.dice) - min(view.dice) > 1:
                turns[-1].add("which die")
            case events.Felt(place=place):
                tile, tracks = place.tile, track(view)
                if len(proofs(view.known.values()).safe.get(tile, ())) == 2:
                    turns[-1].add("two counts")
                if view.next_feel_is_loud and tile in tracks.reach:
                    turns[-1].add("whether to be loud")
                if place.kind is Kind.GEM and tile in tracks.may_land:
                    turns[-1].add("a gem at risk")
        view = view.after(event)
    return turns


def caves(plans: list[Plan]) -> None:
    two_counts = ("two-count steps", "stair behind one", "gems behind one")
    sizes = ("floor", "traps", "zeros", "gems", "lamp")
    heading("cave", "needs a guess", *two_counts, *sizes, "mean ms", "worst ms")
    for depth in range(len(DEPTHS)):
        levels, times = [], []
        for plan in plans:
            carried, began = Carried.of(PARTIES[plan.kit], uses=3, tokens=3), process_time()
            levels.append(entering(plan, depth, carried).level)
            times.append(1000 * (process_time() - began))
        drawn = [Cave(level.grid) for level in levels]
        solutions = list(map(solve, drawn))
        solved = list(zip(drawn, solutions, strict=True))
        row(
            depth + 1,
            f"{fmean(each.needs_guess for each in solutions):.0%}",
            f"{fmean(each.pair_steps for each in solutions):.1f}",
            f"{fmean(all(each.behind.get(stair, 1) for stair in cave.exits) for cave, each in solved):.0%}",
            f"{fmean(each.behind[gem] > 0 for cave, each in solved for gem in cave.gems):.0%}",
            f"{fmean(len(cave.grid.find(FLOOR)) + len(cave.traps) for cave in drawn):.0f}",
            f"{fmean(len(cave.traps) for cave in drawn):.1f}",
            f"{fmean(not cave.traps_around(tile) for cave, each in solved for tile in each.behind):.0%}",
            f"{fmean(len(cave.gems) for cave in drawn):.1f}",
            f"{fmean(level.rules['rounds'] for level in levels):.1f}",
            f"{fmean(times):.0f}",
            f"{max(times):.0f}",
        )


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=("bots", "caves", "decisions"), nargs="?", default="bots")
    parser.add_argument("--runs", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0, help="of the first run")
    parser.add_argument("--tier", type=int, choices=range(1, len(DESCENT.tiers) + 1), default=1)
    parser.add_argument("--kit", choices=DESCENT.kits, default=next(iter(DESCENT.kits)))
    parser.add_argument("--bot", choices=DESCENT.bots)
    asked = parser.parse_args()
    seeded = [Plan(seed, asked.tier, asked.kit) for seed in range(asked.seed, asked.seed + asked.runs)]
    if asked.table == "caves":
        caves(seeded)
    elif asked.table == "decisions":
        decisions(seeded)
    else:
        bots(seeded, [asked.bot] if asked.bot else list(DESCENT.bots))
