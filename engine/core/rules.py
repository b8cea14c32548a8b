"""What the engine asks of a game's rules. A module of plain functions satisfies it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from engine.core.level import Level
from engine.core.moves import Move

State = TypeVar("State")
Event_co = TypeVar("Event_co", covariant=True)


class BadSetup(ValueError):
    """These players cannot start a game. The message says why."""


@dataclass(frozen=True)
class Setup:
    """Everything that is decided before the first move. Only the game reads `players` and `options`."""

    level: Level
    players: tuple[Mapping[str, str], ...] = ()
    options: Mapping[str, str] = field(default_factory=dict)
    seed: int = 0


class Rules(Protocol[State, Event_co]):
    def opening(self, setup: Setup) -> tuple[State, Sequence[Event_co]]:
        """The first position, and what happens before anyone moves. Raises BadSetup."""

    def parse_move(self, text: str) -> Move:
        """The inverse of `str(move)`. Raises IllegalMove."""

    def legal_moves(self, state: State) -> Sequence[Move]: ...

    def apply(self, state: State, move: Move) -> tuple[State, Sequence[Event_co]]:
        """The next position, and what happened on the way there. Raises IllegalMove."""

    def die_due(self, state: State) -> str | None:
        """If the game waits for a roll: a name that no other die of this game has."""

    def is_over(self, state: State) -> bool: ...

    def position(self, state: State) -> dict[str, object]:
        """The position as `replay --json` prints it, less the legal moves."""
