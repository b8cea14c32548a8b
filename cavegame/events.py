"""What happens in the cave. The team is told only `News`, so a new event is secret by default."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from cavegame.cave import Path, Place
from cavegame.party import Ability, Player, Status
from cavegame.state import Outcome
from engine.core.grid import Tile


class Cause(StrEnum):
    SPIKES = auto()
    HOLE = auto()
    RESTART = auto()
    PIT = auto()
    RESCUE = auto()
    CLIMB = auto()
    CAPTURE = auto()
    SWAP = auto()
    TOOLKIT = auto()
    SERVED = auto()  # The turn in jail.
    TIME = auto()
    RESIGNED = auto()


class Event:
    pass


class News(Event):
    """An event that the whole team learns of."""


def told_to_team(events: Iterable[Event]) -> list[News]:
    return [event for event in events if isinstance(event, News)]


@dataclass(frozen=True)
class Gathered(News):
    players: tuple[Player, ...]
    hp: int
    start: Place
    overtime_at: int
    ends_at: int


@dataclass(frozen=True)
class RolledForOrder(News):
    color: str
    pips: int


@dataclass(frozen=True)
class Tied(News):
    colors: tuple[str, ...]


@dataclass(frozen=True)
class BoardTurned(News):
    order: tuple[str, ...]


@dataclass(frozen=True)
class TurnBegan(News):
    color: str
    round: int


@dataclass(frozen=True)
class Rolled(News):
    color: str
    pips: int
    extra: bool


@dataclass(frozen=True)
class Felt(News):
    color: str
    place: Place
    disarmed: bool
    teammates: tuple[str, ...]


@dataclass(frozen=True)
class FeltMonster(News):
    color: str
    tile: Tile


@dataclass(frozen=True)
class Walked(News):
    color: str
    path: Path


@dataclass(frozen=True)
class Stayed(News):
    color: str


@dataclass(frozen=True)
class Escaped(News):
    color: str


@dataclass(frozen=True)
class Hurt(News):
    color: str
    cause: Cause
    hp: int


@dataclass(frozen=True)
class WentOut(News):
    color: str
    cause: Cause


@dataclass(frozen=True)
class Put(News):
    """A piece is put somewhere, and its player feels the open sides there."""

    color: str
    place: Place
    cause: Cause
    status: Status
    waits: int = 0


@dataclass(frozen=True)
class Displaced(News):
    color: str


@dataclass(frozen=True)
class Freed(News):
    color: str
    cause: Cause


@dataclass(frozen=True)
class Waited(News):
    color: str
    status: Status
    waits: int


@dataclass(frozen=True)
class Captured(News):
    color: str
    ran_into_it: bool


@dataclass(frozen=True)
class Used(News):
    color: str
    ability: Ability
    target: Tile | str | None


@dataclass(frozen=True)
class MonsterTurnBegan(News):
    pass


@dataclass(frozen=True)
class MonsterRolled(News):
    pips: int


@dataclass(frozen=True)
class MonsterMoved(News):
    """Somewhere in the dark."""

    steps: int


@dataclass(frozen=True)
class MonsterTrapped(News):
    pass


@dataclass(frozen=True)
class MonsterThreatens(News):
    """Forgiving games only: the roll just made can end on a player."""


@dataclass(frozen=True)
class MonsterGrowled(News):
    """Forgiving games only: it is near the player whose turn begins."""

    color: str


@dataclass(frozen=True)
class ClockSet(News):
    seconds: int


@dataclass(frozen=True)
class OvertimeBegan(News):
    pass


@dataclass(frozen=True)
class Ended(News):
    outcome: Outcome


@dataclass(frozen=True)
class MonsterWalked(Event):
    path: Path


@dataclass(frozen=True)
class MonsterWentHome(Event):
    lair: Tile
