"""Everything that a teammate can say. Each sentence has a voice clip, so none names a tile or a player."""

from dataclasses import dataclass
from enum import StrEnum

from engine.core.grid import Direction
from engine.core.moves import Move


class Remark(StrEnum):
    SAW_NORTH = "I saw the exit. It lies to the north."
    SAW_NORTH_EAST = "I saw the exit. It lies to the north-east."
    SAW_EAST = "I saw the exit. It lies to the east."
    SAW_SOUTH_EAST = "I saw the exit. It lies to the south-east."
    SAW_SOUTH = "I saw the exit. It lies to the south."
    SAW_SOUTH_WEST = "I saw the exit. It lies to the south-west."
    SAW_WEST = "I saw the exit. It lies to the west."
    SAW_NORTH_WEST = "I saw the exit. It lies to the north-west."
    LOOKING = "Let me take a look."
    DEAD_END = "This is a dead end."
    MONSTER = "The monster is right here!"
    SHORTCUT = "I know where this one leads."
    RISKING = "I see no way round. I will risk it."
    HEADING_OUT = "I am heading for the exit."
    LEAVING = "Here is the exit. See you outside!"
    WAITING = "I will wait for you by the exit."
    COMING = "Hold on. I am coming to help."
    STUCK = "I am stuck. Can someone help me?"
    CLIMBING = "I cannot wait any longer. I will climb."
    DISARMING = "I can make this trap safe."
    FREEING = "Keep still. I will get you out."
    FLASHING = "The monster is close. Cover your ears!"
    TRAPPING = "The monster is close. A Bear Trap will hold it."
    WARY = "That roll might reach us. I will not chance it."
    PROBING = "We have no tokens. I will make this tile safe."
    HURRYING = "Come on, everyone. Run!"
    SWAPPING = "Let us change places."


SIGHTINGS = {
    Direction(0, -1): Remark.SAW_NORTH,
    Direction(1, -1): Remark.SAW_NORTH_EAST,
    Direction(1, 0): Remark.SAW_EAST,
    Direction(1, 1): Remark.SAW_SOUTH_EAST,
    Direction(0, 1): Remark.SAW_SOUTH,
    Direction(-1, 1): Remark.SAW_SOUTH_WEST,
    Direction(-1, 0): Remark.SAW_WEST,
    Direction(-1, -1): Remark.SAW_NORTH_WEST,
}


@dataclass(frozen=True)
class Decision:
    """A move, the teammate who makes it, and what they say as they do."""

    move: Move
    color: str
    remark: Remark | None = None
