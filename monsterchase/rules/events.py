"""What happens in Monster Chase. Each event carries all that is needed to show or tell it.

A `monster` is a place in `State.roster`: from 0, oldest first, and sunk ones keep theirs.
"""

from dataclasses import dataclass, field

from engine.core.grid import Tile
from monsterchase.rules.board import Path
from monsterchase.rules.charms import Charm


@dataclass(frozen=True)
class Started:
    player: Tile
    monster: Tile


@dataclass(frozen=True)
class RoundBegan:
    round: int
    spent_heart: Tile | None


@dataclass(frozen=True)
class PlayerRolled:
    pips: int


@dataclass(frozen=True)
class SharedDieRolled:
    index: int  # From 0.
    pips: int


@dataclass(frozen=True)
class Took:
    index: int
    pips: int
    dealt: tuple[int, ...]  # What is left for the monsters, oldest first.


@dataclass(frozen=True)
class Charmed:
    """Just before a walk by a die that wears charms."""

    charms: tuple[Charm, ...]
    origin: Tile  # Where the walk begins, and so where a decoy stands.


@dataclass(frozen=True)
class Walked:
    path: Path


@dataclass(frozen=True)
class BogMade:
    tile: Tile


@dataclass(frozen=True)
class Dashed:
    path: Path


@dataclass(frozen=True)
class Stayed:
    stuck: bool  # No walk was legal; otherwise a dash was declined.


@dataclass(frozen=True)
class Protected:
    heart: Tile


@dataclass(frozen=True)
class HeartBurnt:
    tile: Tile


@dataclass(frozen=True)
class LanternLit:
    tile: Tile
    left: int


@dataclass(frozen=True)
class DashOffered:
    arrow: Tile


@dataclass(frozen=True)
class MonsterRolled:
    monster: int
    pips: int


@dataclass(frozen=True)
class MonsterMoved:
    monster: int
    path: Path
    held_off: bool  # Only a heart or a ward stopped it.
    pips: int = field(default=0, compare=False)
    by_ward: bool = False  # With no heart.
    tripped: bool = False


@dataclass(frozen=True)
class Sank:
    monster: int
    bog: Tile  # It is floor now.


@dataclass(frozen=True)
class LifeLost:
    """A capture that does not end the game."""

    monster: int
    lives: int  # Those left.
    home: Tile  # Where the monster is put.


@dataclass(frozen=True)
class Caught:
    monster: int
    round: int
    score: int


@dataclass(frozen=True)
class Scored:
    round: int
    points: int
    score: int


@dataclass(frozen=True)
class Spawned:
    monster: int
    circle: Tile


@dataclass(frozen=True)
class Won:
    round: int
    score: int
    by_exit: bool
    by_sinking: bool = False  # If neither, by lasting to the end.


@dataclass(frozen=True)
class OutOfTime:
    round: int


Event = (
    Started
    | RoundBegan
    | PlayerRolled
    | SharedDieRolled
    | Took
    | Charmed
    | Walked
    | BogMade
    | Dashed
    | Stayed
    | Protected
    | HeartBurnt
    | LanternLit
    | DashOffered
    | MonsterRolled
    | MonsterMoved
    | Sank
    | LifeLost
    | Caught
    | Scored
    | Spawned
    | Won
    | OutOfTime
)
