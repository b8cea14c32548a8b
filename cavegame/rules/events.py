"""What happens in the cave. The team is told only each `PublicEvent`, so a new event is secret by default."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from cavegame.options import Temper
from cavegame.rules.party import Ability, Player, Status
from cavegame.rules.phases import Outcome
from cavegame.rules.sounds import Sound
from cavegame.rules.tiles import Kind, Path, Place
from engine.core.grid import Direction, Tile
from engine.core.words import Message


class Cause(StrEnum):
    """Why something befell a player. If a trap did it, an event names the trap's `Kind` instead."""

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


class PublicEvent(Event):
    """An event that the whole team learns of."""


def told_to_team(events: Iterable[Event]) -> list[PublicEvent]:
    return [event for event in events if isinstance(event, PublicEvent)]


@dataclass(frozen=True, kw_only=True)
class Gathered(PublicEvent):
    players: tuple[Player, ...]
    hp: int
    start: Place
    overtime_at: int
    ends_at: int
    hearing: bool
    open_dice: bool
    may_stay: bool
    lamp: int
    look_radius: int
    gems: int  # How many the cave holds.
    temper: Temper | None = None  # If the monster keeps to a rule that the team is told.


@dataclass(frozen=True)
class RolledForOrder(PublicEvent):
    color: str
    pips: int


@dataclass(frozen=True)
class Tied(PublicEvent):
    colors: tuple[str, ...]


@dataclass(frozen=True)
class BoardTurned(PublicEvent):
    order: tuple[str, ...]


@dataclass(frozen=True)
class DealBegan(PublicEvent):
    """Open dice only: a round begins, and it is nobody's turn."""

    round: int


@dataclass(frozen=True)
class Dealt(PublicEvent):
    """Once the last of the round's open dice has been rolled."""

    dice: tuple[int, ...]
    monster: int


@dataclass(frozen=True)
class Took(PublicEvent):
    """An open die, in place of the turn's first roll."""

    color: str
    pips: int
    index: int  # Among those that were left, from 0.


@dataclass(frozen=True)
class TurnBegan(PublicEvent):
    color: str
    round: int


@dataclass(frozen=True)
class Rolled(PublicEvent):
    color: str
    pips: int
    extra: bool


@dataclass(frozen=True)
class Felt(PublicEvent):
    color: str
    place: Place
    disarmed: bool
    teammates: tuple[str, ...]


@dataclass(frozen=True)
class FeltMonster(PublicEvent):
    color: str
    tile: Tile


@dataclass(frozen=True)
class FeltInPrivate(PublicEvent):
    """Private senses only: someone else felt something."""

    color: str


@dataclass(frozen=True)
class Together(PublicEvent):
    """Private senses only: who shares this player's tile, now that a piece has moved."""

    color: str
    teammates: tuple[str, ...]


@dataclass(frozen=True)
class MadeNoise(PublicEvent):
    """Hearing only. A trap is heard everywhere, and a loud feel within earshot."""

    color: str
    tile: Tile
    is_trap: bool


@dataclass(frozen=True)
class Heard(PublicEvent):
    """Hearing only: after each move of the monster, one for every player in the cave."""

    color: str
    at: Tile  # Where the player stood.
    sound: Sound
    side: Direction | None  # Of breath and footsteps, unless the monster is on this very tile.


@dataclass(frozen=True)
class Walked(PublicEvent):
    color: str
    path: Path


@dataclass(frozen=True)
class Stayed(PublicEvent):
    color: str
    holds_breath: bool = False


@dataclass(frozen=True)
class Listened(PublicEvent):
    """As the round ends, one for each player who held their breath."""

    color: str
    at: Tile
    steps: int | None  # To the monster, along the passages. None is beyond earshot.


@dataclass(frozen=True)
class TookGem(PublicEvent):
    color: str
    tile: Tile


@dataclass(frozen=True)
class LostGems(PublicEvent):
    color: str
    count: int


@dataclass(frozen=True)
class Saw(PublicEvent):
    """Open dice only: the Clairvoyant's look, which stays on the map until the round ends."""

    color: str
    places: tuple[Place, ...]  # Without their counts, which only a touch tells.
    monster: Tile | None  # If it is in sight.


@dataclass(frozen=True)
class Escaped(PublicEvent):
    color: str


@dataclass(frozen=True)
class Hurt(PublicEvent):
    color: str
    cause: Cause | Kind
    hp: int


@dataclass(frozen=True)
class WentOut(PublicEvent):
    color: str
    cause: Cause | Kind


@dataclass(frozen=True)
class Put(PublicEvent):
    """A piece is put somewhere, and its player feels the open sides there."""

    color: str
    place: Place
    cause: Cause | Kind
    status: Status
    waits: int = 0


@dataclass(frozen=True)
class Displaced(PublicEvent):
    color: str


@dataclass(frozen=True)
class Freed(PublicEvent):
    color: str
    cause: Cause


@dataclass(frozen=True)
class Waited(PublicEvent):
    color: str
    status: Status
    waits: int


@dataclass(frozen=True)
class Captured(PublicEvent):
    color: str
    ran_into_it: bool


@dataclass(frozen=True)
class Used(PublicEvent):
    color: str
    ability: Ability
    target: Tile | str | None


@dataclass(frozen=True)
class Spoke(PublicEvent):
    """A computer teammate says what it is up to. The session adds these; no rule does."""

    color: str
    words: Message


@dataclass(frozen=True)
class MonsterTurnBegan(PublicEvent):
    pass


@dataclass(frozen=True)
class MonsterRolled(PublicEvent):
    pips: int


@dataclass(frozen=True)
class MonsterMoved(PublicEvent):
    """Somewhere in the dark."""

    steps: int


@dataclass(frozen=True)
class MonsterTrapped(PublicEvent):
    pass


@dataclass(frozen=True)
class MonsterThreatens(PublicEvent):
    """Forgiving without hearing only: the roll just made can end on a player."""


@dataclass(frozen=True)
class MonsterGrowled(PublicEvent):
    """Forgiving without hearing only: it is near the player whose turn begins."""

    color: str


@dataclass(frozen=True)
class ClockSet(PublicEvent):
    seconds: int


@dataclass(frozen=True)
class OvertimeBegan(PublicEvent):
    pass


@dataclass(frozen=True)
class Ended(PublicEvent):
    outcome: Outcome


@dataclass(frozen=True)
class MonsterListened(Event):
    """Hearing only: as its turn begins, the noises of this round that reach it."""

    noises: tuple[MadeNoise, ...]


@dataclass(frozen=True)
class MonsterWalked(Event):
    path: Path


@dataclass(frozen=True)
class MonsterWentHome(Event):
    lair: Tile
