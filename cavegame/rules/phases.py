"""How far a game and a turn have got. All of it is known to the whole team."""

from dataclasses import dataclass
from enum import StrEnum, auto

from engine.core.grid import Tile


class Phase(StrEnum):
    ORDER = auto()
    DEAL = auto()  # Open dice only, like the next.
    TAKE = auto()
    ROLL = auto()
    FEEL = auto()
    HELD = auto()
    MONSTER_ROLL = auto()
    MONSTER_MOVE = auto()
    OVER = auto()


class Ending(StrEnum):
    ESCAPED = auto()  # The last one in the cave walked out.
    FELL = auto()  # The last one in the cave was put out, or one too many was.
    TIME = auto()  # The clock ran out, or the lamp did.
    RESIGNED = auto()


@dataclass(frozen=True)
class Outcome:
    won: bool
    ending: Ending


@dataclass(frozen=True)
class Turn:
    """What lasts for one player's turn only."""

    color: str
    rolled: bool = False
    feels: int = 0
    felt: tuple[Tile, ...] = ()
    displaced: bool = False
    spent: int = 0  # Feels made, even before being displaced.
