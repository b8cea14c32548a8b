"""Measures Monster Chase's boards and coach, and prints Markdown tables. Needs numpy."""

from argparse import ArgumentParser
from pathlib import Path
from statistics import fmean
from unittest.mock import patch

from engine.core.level import Level
from engine.formats.levels.reading import read_level
from monsterchase.ai import simulation
from monsterchase.ai.planning import planner
from monsterchase.game import MONSTER_CHASE
from monsterchase.rules.board import Board
from monsterchase.rules.events import Protected
from monsterchase.rules.monsters import STAG
from monsterchase.rules.state import Ending
from tools.chase.mortality import everyone_is_caught
from tools.chase.optimum import kept
from tools.chase.solver import Solution
from tools.chase.tables import heading, row
from tools.chase.timing import POSITIONS, slowest_hints, trial_levels, turn_times

SHIPPED = Path(__file__).parents[2] / "levels" / "monsterchase"
TRIALS = Path(__file__).parent / "boards"
LAST_ROUND = 10
LONGEST = 100  # Rounds of a level that can be won.
MOST_POSITIONS = 20_000_000  # What the solver can hold.
CHEAP_GAMES = 1000  # For the bots that do not think.


def boards(levels: list[Level], games: int) -> None:
    """Each board's difficulty, and the medals that follow from it."""
    heading(
        "board", "random: score", "careful: score", "careful: round 5", "coach: score", "coach: round 10",
        "best play: round 10", "all are caught", "medals",
    )  # fmt: skip
    for level in levels:
        random, _ = play(level, "random", CHEAP_GAMES)
        careful, careful_rounds = play(level, "careful", CHEAP_GAMES)
        coach, coach_rounds = play(level, "coach", games)
        solution = solve(level)
        row(
            level.name,
            f"{fmean(random):.1f}",
            f"{fmean(careful):.1f}",
            f"{fmean(rounds >= 5 for rounds in careful_rounds):.0%}",
            f"{fmean(coach):.1f}",
            f"{fmean(rounds >= LAST_ROUND for rounds in coach_rounds):.0%}",
            f"{solution.optimum:.1%}" if solution else "too big to solve",
            "proved" if everyone_is_caught(Board(level)) else "not proved",
            ", ".join(map(str, medals(careful, coach))),
        )


def coach(levels: list[Level], games: int) -> None:
    """How much of the exact optimum the coach keeps, and how much it would by playing out, as on other levels."""
    heading("board", "open tiles", "best play: round 10", "the coach keeps", "by playing out")
    for level in levels:
        if solution := solve(level):
            shares = [kept(level, solution, LAST_ROUND, games)]
            with patch("monsterchase.ai.coach.foresight", return_value=planner):
                shares.append(kept(level, solution, LAST_ROUND, games))
            cells = (f"{share:.1%} ± {error:.1%}" for share, error in shares)
            row(level.name, len(solution.tiles), f"{solution.optimum:.3%}", *cells)
        else:
            row(level.name, "", "too big to solve", "", "")


def speed(levels: list[Level]) -> None:
    """Milliseconds of CPU for a first hint."""
    heading("board", *POSITIONS)
    for level in levels:
        row(level.name, *(f"{seconds * 1000:.0f}" for seconds in slowest_hints(level)))


def journey(levels: list[Level], games: int) -> None:
    """Whether thinking ahead pays, and the medals that follow from the coach's wins."""
    heading("level", "greedy wins", "coach wins", "coach's turns on a heart", "medals")
    for level in levels:
        greedy = simulation.tally(
            simulation.play_game(level, seed, {"bot": "greedy"}, LONGEST) for seed in range(4 * games)
        )
        matches = [simulation.play_game(level, seed, {"bot": "coach"}, LONGEST) for seed in range(games)]
        wins = sorted(match.state.round for match in matches if match.state.result is Ending.WON)
        hearts = sum(isinstance(event, Protected) for match in matches for event in match.events())
        row(
            level.name,
            f"{greedy['won']:.0%}",
            f"{len(wins) / games:.0%}",
            f"{hearts / sum(match.state.round for match in matches):.0%}",
            ", ".join(map(str, round_medals(wins))) if level.ranks_by_rounds and wins else "",
        )


def round_medals(wins: list[int]) -> tuple[int, int, int]:
    """From the rounds that the coach's wins took, fewest first."""
    gold = wins[len(wins) // 5]
    silver = max(gold + 1, wins[len(wins) // 2])
    return max(silver + 1, wins[len(wins) * 85 // 100]), silver, gold


def shipped_speed() -> None:
    """Milliseconds of CPU, on the slowest level of each pack."""
    heading("pack", "hint, from nothing", "hint, prepared", "hover")
    for folder in (SHIPPED / "journey", SHIPPED / "puzzles", SHIPPED):
        levels = [read_level(path, [MONSTER_CHASE]).level for path in sorted(folder.glob("[0-9]*.yaml"))]
        times = [turn_times(level) for level in levels if level]
        row(folder.name, *(f"{max(column) * 1000:.0f}" for column in zip(*times, strict=True)))


def play(level: Level, bot: str, games: int) -> tuple[list[int], list[int]]:
    """The scores, lowest first, and the rounds survived."""
    ends = [simulation.play_game(level, seed, {"bot": bot}, 1000).state for seed in range(games)]
    return sorted(end.score for end in ends), [end.round - 1 for end in ends]


def medals(careful: list[int], coach: list[int]) -> tuple[int, int, int]:
    """From each bot's scores, lowest first."""
    bronze = careful[len(careful) // 2]
    silver = next((score for score in coach[len(coach) // 2 :] if score > bronze), bronze + 1)
    return bronze, silver, max(silver + 1, coach[len(coach) * 9 // 10])


def solve(level: Level) -> Solution | None:
    board = Board(level)
    pieces = 2 + (LAST_ROUND - 1) // board.spawn_every
    fits = len(board.distances(STAG, board.circles[0])) ** pieces <= MOST_POSITIONS
    return Solution(board, LAST_ROUND) if fits else None


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.chase", description=__doc__)
    parser.add_argument("table", choices=("boards", "coach", "speed", "journey", "shipped-speed"))
    parser.add_argument("levels", nargs="*", type=Path, help="in place of the table's usual ones")
    parser.add_argument("--games", type=int, default=200, help="for the coach to play on each board")
    call = parser.parse_args()
    if call.table == "shipped-speed":
        shipped_speed()
        return
    levels = []
    folder = {"boards": SHIPPED, "journey": SHIPPED / "journey"}.get(call.table, TRIALS)
    for path in call.levels or sorted(set(folder.glob("*.yaml")) - {folder / "pack.yaml"}):
        level = read_level(path, [MONSTER_CHASE]).level
        if level is None:
            parser.error(f"{path} does not load. 'dice-in-the-dark check' says why.")
        levels.append(level)
    if call.table == "speed":
        speed(levels if call.levels else levels + trial_levels())
    else:
        {"boards": boards, "coach": coach, "journey": journey}[call.table](levels, call.games)


main()
