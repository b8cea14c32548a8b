"""Games played by bots, for `simulate`."""

from collections.abc import Iterable, Mapping, Sequence

from engine.core.level import Level
from engine.core.match import Match
from engine.core.simulation import Flag
from monsterchase.ai.bots import BOTS, played_by
from monsterchase.ai.playtest import playtest
from monsterchase.rules.events import Event
from monsterchase.rules.state import Ending, State

FLAGS = (
    Flag(
        "bot",
        tuple(BOTS),
        "careful",
        "who plays: any legal move, the least risk now, that and then the nearest goal, or the coach",  # In English
    ),
)

__all__ = ["FLAGS", "play_game", "playtest", "tally"]


def play_game(level: Level, seed: int, flags: Mapping[str, str], max_rounds: int) -> Match[State, Event]:
    return played_by(flags.get("bot", FLAGS[0].default), level, seed, max_rounds)


def tally(matches: Iterable[Match[State, Event]]) -> dict[str, object]:
    ends = [(match.state.rounds_survived, match.state.score, match.state.result) for match in matches]
    return {
        "mean_score": sum(score for _, score, _ in ends) / max(1, len(ends)),
        "survived": _survived([rounds for rounds, _, _ in ends]),
        "won": sum(result is Ending.WON for _, _, result in ends) / max(1, len(ends)),
    }


def _survived(rounds: Sequence[int]) -> list[float]:
    """The share of games that survived round 1, 2 and so on, as far as any did."""
    numbers = range(1, max([1, *rounds]) + 1)
    return [sum(each >= number for each in rounds) / max(1, len(rounds)) for number in numbers]
