"""What happens in Monster Chase. Each event carries all that is needed to show or tell it."""

from dataclasses import dataclass, field

from engine.core.grid import Tile
from monsterchase.rules.board import Path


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
class Walked:
    path: Path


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
    monster: int  # From 0, oldest first.
    pips: int


@dataclass(frozen=True)
class MonsterMoved:
    monster: int
    path: Path
    held_off: bool  # Only the heart stopped it.
    pips: int = field(default=0, compare=False)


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
    by_exit: bool  # Otherwise by lasting to the end.


@dataclass(frozen=True)
class OutOfTime:
    round: int


Event = (
    Started
    | RoundBegan
    | PlayerRolled
    | SharedDieRolled
    | Took
    | Walked
    | Dashed
    | Stayed
    | Protected
    | HeartBurnt
    | LanternLit
    | DashOffered
    | MonsterRolled
    | MonsterMoved
    | Caught
    | Scored
    | Spawned
    | Won
    | OutOfTime
)
