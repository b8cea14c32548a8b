"""Games played by bots, for `simulate` and the playtest button."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil

from engine.core.dice import chance
from engine.core.level import Level
from engine.core.match import Match
from engine.core.rules import Setup
from engine.core.simulation import Flag, Verdict
from engine.core.words import count
from monsterchase.ai.bots import BOTS
from monsterchase.ai.printed import patch
from monsterchase.rules import rules
from monsterchase.rules.board import Board
from monsterchase.rules.events import Event
from monsterchase.rules.state import State
from monsterchase.session import ChaseSession

FLAGS = (Flag("bot", tuple(BOTS), "careful", "who plays: any legal move, the least risk now, or the coach"),)

PLAYTEST_GAMES = 200
PLAYTEST_ROUNDS = 36  # Next to nobody gets this far but by a trick of the board.
PLAYTEST_WORK = 600  # Rounds in all. Counted rather than timed, so that one level always gets one verdict.
BARS = 12
DIFFICULTIES = ((0.5, "Gentle"), (0.3, "Fair"), (0.15, "Hard"), (0.04, "Very hard"), (0.0, "Brutal"))


def play_game(level: Level, seed: int, flags: Mapping[str, str], max_rounds: int) -> Match[State, Event]:
    bot, rng = BOTS[flags.get("bot", FLAGS[0].default)], chance(seed, "bot")
    session = ChaseSession.for_bot(Match(rules, Setup(level, seed=seed)), lambda state: bot(state, rng))
    while session.match.state.round <= max_rounds and session.step():
        pass
    return session.match


def tally(matches: Iterable[Match[State, Event]]) -> dict[str, object]:
    ends = [(match.state.round - 1, match.state.score) for match in matches]
    return {
        "mean_score": sum(score for _, score in ends) / max(1, len(ends)),
        "survived": _survived([rounds for rounds, _ in ends]),
    }


def _survived(lives: Sequence[int]) -> list[float]:
    """The share of games that survived round 1, 2 and so on, as far as any did."""
    ended, alive, shares = Counter(lives), len(lives), []
    for before in range(max([1, *lives])):
        alive -= ended[before]
        shares.append(alive / max(1, len(lives)))
    return shares


def playtest(level: Level) -> Iterator[Verdict]:
    lives: list[int] = []
    progress = 0.0
    work = PLAYTEST_WORK if patch.whole(Board(level)) else PLAYTEST_WORK // 4  # Patches are slow.
    while progress < 1:
        match = play_game(level, len(lives), {"bot": "coach"}, PLAYTEST_ROUNDS)
        lives.append(match.state.round - 1)
        rounds_played = sum(lives) + len(lives)
        progress = min(1.0, max(len(lives) / PLAYTEST_GAMES, rounds_played / work))
        survived = _survived(lives) + [0.0] * PLAYTEST_ROUNDS
        stride = ceil(max([1, *lives]) / BARS)
        shown = range(stride, min(PLAYTEST_ROUNDS, stride * BARS) + 1, stride)
        bars = tuple((str(number), survived[number - 1]) for number in shown)
        yield Verdict(
            progress, _words(survived, len(lives)), "Games in which the coach survives each round", bars
        )


def _words(survived: Sequence[float], games: int) -> str:
    late, last = survived[PLAYTEST_ROUNDS // 2 - 1], survived[PLAYTEST_ROUNDS - 1]
    if last >= 0.1 and last >= 0.75 * late:
        return (
            f"A player seems able to live for ever: the coach is still alive after {PLAYTEST_ROUNDS} rounds "
            f"in {last:.0%} of {count(games, 'game')}. Try fewer hearts, or move them further apart."
        )
    difficulty = next(word for least, word in DIFFICULTIES if survived[9] >= least)
    cure = " More hearts would help: about one tile in ten." if difficulty == DIFFICULTIES[-1][1] else ""
    return (
        f"{difficulty}. In {count(games, 'game')}, the coach survives round 5 in {survived[4]:.0%} "
        f"and round 10 in {survived[9]:.0%}.{cure}"
    )
