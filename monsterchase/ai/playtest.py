"""The editor's playtest: how hard a level is, where players die, and what to try."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from statistics import fmean, median_low

from engine.core.dice import Roll
from engine.core.grid import Tile
from engine.core.level import Level
from engine.core.rules import Setup
from engine.core.simulation import Verdict
from engine.core.words import count
from monsterchase.ai import puzzles
from monsterchase.ai.bots import bot_session
from monsterchase.ai.printed import patch
from monsterchase.levels.solver import solutions
from monsterchase.rules import rules
from monsterchase.rules.board import Board
from monsterchase.rules.state import Ending, State
from monsterchase.rules.tiles import EXIT

GAMES = 200
LONGEST = 36  # Rounds. With no goal, next to nobody gets this far but by a trick of the board.
LONGEST_ERRAND = 100
HUGE, OPENING = 1600, 8  # Past so many tiles, only so many rounds of one game are played.
# Rounds in all. Counted rather than timed, so that one level always gets one verdict.
WORK_PRINTED, WORK_BEYOND = 600, 160
HASTY_GAMES = 2  # For each of the coach's.
BY_SURVIVAL = ((0.5, "Gentle"), (0.3, "Fair"), (0.15, "Hard"), (0.04, "Very hard"), (0.0, "Brutal"))
SOLUTIONS_COUNTED = 100
SMALL_PUZZLE = 150  # Tiles. A bigger one is not searched for parts that could go.


def playtest(level: Level) -> Iterator[Verdict]:
    verdict = Verdict(0.0, "Playing it through...")
    yield verdict
    if level.dice:
        yield from _puzzle(level)
        return
    board = Board(level)
    if not board.is_printed and level.grid.width * level.grid.height > HUGE:
        end = yield from _game(level, 0, "coach", verdict, OPENING)
        fate = f"is caught in round {end.round}" if end.player in end.monsters else "gets off to a safe start"
        yield Verdict(
            1.0,
            f"Too big to play through. In one game, a good player {fate}.",
            advice="Try it yourself, or make it smaller.",
        )
        return
    longest = LONGEST_ERRAND if board.has_goal else LONGEST
    work = WORK_BEYOND
    if board.is_printed:
        work = WORK_PRINTED if patch.whole(board) else WORK_PRINTED // 4  # Patches are slow.
    coached: list[State] = []
    hasty: list[State] = []
    while verdict.progress < 1:
        coached.append((yield from _game(level, len(coached), "coach", verdict, longest)))
        for _ in range(HASTY_GAMES * board.has_goal):
            hasty.append((yield from _game(level, len(hasty), "greedy", verdict, longest)))
        progress = min(1.0, max(len(coached) / GAMES, sum(end.round for end in coached) / work))
        captures = Counter(end.player for end in coached + hasty if end.player in end.monsters)
        words, advice = _of_goal(coached, hasty) if board.has_goal else _of_survival(coached)
        danger = {tile: many / captures.total() for tile, many in captures.items()}
        verdict = Verdict(progress, words + _where(captures), danger=danger, advice=advice)
        yield verdict


def _game(
    level: Level, seed: int, bot: str, meanwhile: Verdict, longest: int
) -> Generator[Verdict, None, State]:
    """Yields after every choice, so that the caller can stop it, and returns the last position."""
    session = bot_session(level, seed, bot)
    while session.match.state.round <= longest and session.step():
        if not isinstance(session.match.moves[-1], Roll):
            yield meanwhile
    return session.match.state


def _where(captures: Counter[Tile]) -> str:
    def round_about(centre: Tile) -> int:
        return sum(many for tile, many in captures.items() if tile.steps_to(centre) <= 2)

    worst = max(captures, key=lambda tile: (round_about(tile), captures[tile]), default=None)
    if worst is None or round_about(worst) < max(3, captures.total() / 3):
        return ""
    return f" Many are caught near {worst}."


def _of_survival(ends: Sequence[State]) -> tuple[str, str]:
    def survived(number: int) -> float:
        return fmean(end.rounds_survived >= number for end in ends)

    if survived(LONGEST) >= max(0.1, 0.75 * survived(LONGEST // 2)):
        return (
            f"Endless: a good player is still alive after {LONGEST} rounds in {survived(LONGEST):.0%} of games.",
            "Try fewer hearts, or move them further apart. Or add an exit, so that it can be won.",
        )
    difficulty = next(word for least, word in BY_SURVIVAL if survived(10) >= least)
    return (
        f"{difficulty}: a good player survives round 5 in {survived(5):.0%} of games, "
        f"and round 10 in {survived(10):.0%}.",
        "More hearts would help: about one tile in ten." if survived(10) < 0.15 else "",
    )


def _of_goal(coached: Sequence[State], hasty: Sequence[State]) -> tuple[str, str]:
    board = coached[0].board
    good, quick = (fmean(end.result is Ending.WON for end in ends) for ends in (coached, hasty))
    losses = [end for end in coached if end.result is not Ending.WON]
    if good < 0.6:
        difficulty, advice = "Very hard" if good >= 0.25 else "Brutal", _to_ease(losses)
    elif quick >= 0.8:
        difficulty, advice = "Easy", "For more of a challenge, add a monster or take a heart away."
    else:
        difficulty = "Fair" if quick >= 0.45 else "Hard"
        advice = "Thinking ahead pays off here." if good - quick >= 0.25 else _to_ease(losses)
    wins = [end.round for end in coached if end.result is Ending.WON]
    if wins and board.exits and good >= 0.6:
        advice += f" A good win takes about {count(median_low(wins), 'round')}."
    return (
        f"{difficulty}: a good player wins {good:.0%} of games, and a hasty one {quick:.0%}.",
        advice.strip(),
    )


def _to_ease(losses: Sequence[State]) -> str:
    if not losses:
        return ""
    board = losses[0].board
    caught = [end for end in losses if end.player in end.monsters]
    if len(caught) < len(losses) / 2:
        return "Time runs out. " + ("Allow more rounds." if board.last_round else "Bring the goals nearer.")
    if not board.shared_dice:
        return "Turn on shared dice, so that choices count for more than luck."
    if median_low(end.round for end in caught) == 1:
        return "Many games end in round 1. Move the monsters further from the start."
    kind = Counter(end.kind_of(end.monsters_moved - 1) for end in caught).most_common(1)[0][0]
    cure = "a heart or an arrow" if kind.fears_hearts else "an arrow, or a wall to run round,"
    return f"The {kind.name} catches most. Add {cure} where that happens."


def _puzzle(level: Level) -> Iterator[Verdict]:
    solved = solutions(level, SOLUTIONS_COUNTED)
    many = len(solved.found)
    if not many and solved.complete:
        yield Verdict(1.0, "No solution.", advice="Change a die, or move a monster further off.")
    elif not many:
        yield Verdict(1.0, "Too big to solve: no solution was found in time.", advice="Try fewer rounds.")
    elif many > 1 or not solved.complete:
        words = f"{'' if solved.complete else 'At least '}{count(many, 'solution')}."
        routes = "; ".join(" ".join(map(str, line[:6])) for line in solved.found[:2])
        yield Verdict(
            1.0, words, advice=f"The best puzzles have one. Block a way, or raise a die. It allows {routes}."
        )
    else:
        words = f"Exactly 1 solution: {' '.join(map(str, solved.found[0][:12]))}."
        yield Verdict(0.5, words)
        yield Verdict(
            1.0,
            words,
            advice=_puzzle_advice(level) if level.grid.width * level.grid.height <= SMALL_PUZZLE else "",
        )


def _puzzle_advice(level: Level) -> str:
    if idle := next(puzzles.idle_props(level), None) or next(puzzles.idle_monsters(level), None):
        return f"What is at {idle} makes no difference to it, so it could go."
    if level.grid.find(EXIT) and puzzles.greedy_can_win(rules.opening(Setup(level))[0]):
        return "Heading straight for the goal solves it. Try making the nearest way a trap."
    return "Everything on the board plays a part."
