"""The monster's side of a finished game: whom it nearly had."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cavegame.rules import events
from cavegame.rules.cave import within
from cavegame.rules.events import Event
from cavegame.rules.sounds import ONE_ROLL
from cavegame.rules.state import State
from engine.core.grid import Tile
from engine.core.match import Step

Steps = Sequence[Step[State, Event]]


@dataclass(frozen=True)
class NearMiss:
    color: str
    round: int
    at: Tile  # The player's.
    steps: int  # From where the monster stopped, along the passages.
    brushed: bool  # It passed through the player's tile on the way.
    step: int  # Of the match, for the replay.


def nearest_misses(steps: Steps, most: int = 3) -> list[NearMiss]:
    """The closest first. One long chase is one miss: the rounds on either side of it are left out."""
    misses = [miss for number in range(1, len(steps)) for miss in _misses(steps, number)]
    kept: list[NearMiss] = []
    for miss in sorted(misses, key=lambda miss: (not miss.brushed, miss.steps)):
        if len(kept) == most:
            break
        if all(other.color != miss.color or abs(other.round - miss.round) > 1 for other in kept):
            kept.append(miss)
    return kept


def _misses(steps: Steps, number: int) -> Iterator[NearMiss]:
    before = steps[number - 1].state
    for walk in (each.path for each in steps[number].events if isinstance(each, events.MonsterWalked)):
        away = within(ONE_ROLL, walk[-1], before.cave.monster_steps)
        for player in (each for each in before.in_cave if away.get(each.at)):
            yield NearMiss(
                player.color, before.round, player.at, away[player.at], player.at in walk[1:], number
            )
