"""The editor's playtest: how hard a level is, where players die, and what to try."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from statistics import fmean, median_low

from engine.core.dice import Roll
from engine.core.grid import Tile
from engine.core.level import Level
from engine.core.rules import Setup
from engine.core.simulation import Verdict
from engine.core.words import Message, tr, tr_n
from monsterchase.ai import puzzles
from monsterchase.ai.bots import bot_session
from monsterchase.ai.printed.judge import can_judge
from monsterchase.levels.solver import solutions
from monsterchase.rules import rules
from monsterchase.rules.board import Board
from monsterchase.rules.level_keys import DICE
from monsterchase.rules.state import Ending, State
from monsterchase.rules.tiles import EXIT

GAMES = 200
LONGEST = 36  # Rounds. With no goal, next to nobody gets this far but by a trick of the board.
LONGEST_ERRAND = 100
HUGE, OPENING = 1600, 8  # Past so many tiles, only so many rounds of one game are played.
# Rounds in all. Counted rather than timed, so that one level always gets one verdict.
WORK_PRINTED, WORK_BEYOND = 600, 160
HASTY_GAMES = 2  # For each of the coach's.
GENTLE, EASY, FAIR = Message("Gentle"), Message("Easy"), Message("Fair")
HARD, VERY_HARD, BRUTAL = Message("Hard"), Message("Very hard"), Message("Brutal")
BY_SURVIVAL = ((0.5, GENTLE), (0.3, FAIR), (0.15, HARD), (0.04, VERY_HARD), (0.0, BRUTAL))
SOLUTIONS_COUNTED = 100
SMALL_PUZZLE = 150  # Tiles. A bigger one is not searched for parts that could go.


def playtest(level: Level) -> Iterator[Verdict]:
    verdict = Verdict(0.0, tr("Playing it through..."))
    yield verdict
    if DICE.of(level):
        yield from _puzzle(level)
        return
    board = Board(level)
    if not board.is_printed and level.grid.width * level.grid.height > HUGE:
        end = yield from _game(level, 0, "coach", verdict, OPENING)
        if end.position.caught:
            fate = tr("In one game, a good player is caught in round {round}.", round=end.round)
        else:
            fate = tr("In one game, a good player gets off to a safe start.")
        words = f"{tr('Too big to play through.')} {fate}"
        yield Verdict(1.0, words, advice=tr("Try it yourself, or make it smaller."))
        return
    longest = LONGEST_ERRAND if board.has_goal else LONGEST
    work = WORK_PRINTED if can_judge(board) else WORK_BEYOND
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
    return " " + tr("Many are caught near {tile}.", tile=worst)


def _of_survival(ends: Sequence[State]) -> tuple[str, str]:
    def survived(number: int) -> float:
        return fmean(end.rounds_survived >= number for end in ends)

    if survived(LONGEST) >= max(0.1, 0.75 * survived(LONGEST // 2)):
        endless = tr(
            "Endless: a good player is still alive after {rounds} rounds in {share} of games.",
            rounds=LONGEST,
            share=f"{survived(LONGEST):.0%}",
        )
        return endless, tr(
            "Try fewer hearts, or move them further apart. Or add an exit, so that it can be won."
        )
    difficulty = next(word for least, word in BY_SURVIVAL if survived(10) >= least)
    shares = tr(
        "{difficulty}: a good player survives round 5 in {fifth} of games, and round 10 in {tenth}.",
        difficulty=difficulty,
        fifth=f"{survived(5):.0%}",
        tenth=f"{survived(10):.0%}",
    )
    advice = tr("More hearts would help: about one tile in ten.") if survived(10) < 0.15 else ""
    return shares, advice


def _of_goal(coached: Sequence[State], hasty: Sequence[State]) -> tuple[str, str]:
    board = coached[0].board
    good, quick = (fmean(end.result is Ending.WON for end in ends) for ends in (coached, hasty))
    losses = [end for end in coached if end.result is not Ending.WON]
    if good < 0.6:
        difficulty, advice = VERY_HARD if good >= 0.25 else BRUTAL, _to_ease(losses)
    elif quick >= 0.8:
        difficulty, advice = EASY, tr("For more of a challenge, add a monster or take a heart away.")
    else:
        difficulty = FAIR if quick >= 0.45 else HARD
        advice = tr("Thinking ahead pays off here.") if good - quick >= 0.25 else _to_ease(losses)
    wins = [end.round for end in coached if end.result is Ending.WON]
    if wins and board.exits and good >= 0.6:
        pace = tr_n(
            "A good win takes about {count} round.",
            "A good win takes about {count} rounds.",
            median_low(wins),
        )
        advice = f"{advice} {pace}" if advice else pace
    shares = tr(
        "{difficulty}: a good player wins {good} of games, and a hasty one {hasty}.",
        difficulty=difficulty,
        good=f"{good:.0%}",
        hasty=f"{quick:.0%}",
    )
    return shares, advice


def _to_ease(losses: Sequence[State]) -> str:
    if not losses:
        return ""
    board = losses[0].board
    caught = [end for end in losses if end.position.caught]
    if len(caught) < len(losses) / 2:
        if board.last_round:
            return tr("Time runs out. Allow more rounds.")
        return tr("Time runs out. Bring the goals nearer.")
    if not board.shared_dice:
        return tr("Turn on shared dice, so that choices count for more than luck.")
    if median_low(end.round for end in caught) == 1:
        return tr("Many games end in round 1. Move the monsters further from the start.")
    kind = Counter(end.kinds[end.monsters_moved - 1] for end in caught).most_common(1)[0][0]
    if kind.ignores_hearts:
        return tr(
            "{name} catches most. Add an arrow, or a wall to run round, where that happens.",
            name=kind.subject,
        )
    return tr("{name} catches most. Add a heart or an arrow where that happens.", name=kind.subject)


def _puzzle(level: Level) -> Iterator[Verdict]:
    solved = solutions(level, SOLUTIONS_COUNTED)
    many = len(solved.found)
    if not many and solved.complete:
        yield Verdict(1.0, tr("No solution."), advice=tr("Change a die, or move a monster further off."))
    elif not many:
        words = tr("Too big to solve: the game could not tell whether it has a solution.")
        yield Verdict(1.0, words, advice=tr("Try fewer rounds."))
    elif many > 1 or not solved.complete:
        if solved.complete:
            words = tr_n("{count} solution.", "{count} solutions.", many)
        else:
            words = tr_n("At least {count} solution.", "At least {count} solutions.", many)
        routes = "; ".join(" ".join(map(str, line[:6])) for line in solved.found[:2])
        advice = tr(
            "The best puzzles have one. Block a way, or raise a die. It allows {routes}.", routes=routes
        )
        yield Verdict(1.0, words, advice=advice)
    else:
        words = tr("Exactly 1 solution: {tiles}.", tiles=" ".join(map(str, solved.found[0][:12])))
        yield Verdict(0.5, words)
        is_small = level.grid.width * level.grid.height <= SMALL_PUZZLE
        yield Verdict(1.0, words, advice=_puzzle_advice(level) if is_small else "")


def _puzzle_advice(level: Level) -> str:
    if idle := next(puzzles.idle_props(level), None) or next(puzzles.idle_monsters(level), None):
        return tr("What is at {tile} makes no difference to it, so it could go.", tile=idle)
    if charm := next(puzzles.idle_charms(level), None):
        return tr("The charm {charm} makes no difference to it, so it could go.", charm=charm.label)
    if level.grid.find(EXIT) and puzzles.greedy_can_win(rules.opening(Setup(level))[0]):
        return tr("Heading straight for the goal solves it. Try making the nearest way a trap.")
    return tr("Everything on the board plays a part.")
