"""Everything that a teammate can say. Each sentence has a voice clip, so none names a tile or a player."""

from engine.core.grid import Direction
from engine.core.words import Message

SIGHTINGS = {
    Direction(0, -1): Message("I saw the exit. It lies to the north."),
    Direction(1, -1): Message("I saw the exit. It lies to the north-east."),
    Direction(1, 0): Message("I saw the exit. It lies to the east."),
    Direction(1, 1): Message("I saw the exit. It lies to the south-east."),
    Direction(0, 1): Message("I saw the exit. It lies to the south."),
    Direction(-1, 1): Message("I saw the exit. It lies to the south-west."),
    Direction(-1, 0): Message("I saw the exit. It lies to the west."),
    Direction(-1, -1): Message("I saw the exit. It lies to the north-west."),
}
LOOKING = Message("Let me take a look.")
DEAD_END = Message("This is a dead end.")
MONSTER = Message("The monster is right here!")
SHORTCUT = Message("I know where this one leads.")
RISKING = Message("I see no way round. I will risk it.")
HEADING_OUT = Message("I am heading for the exit.")
LEAVING = Message("Here is the exit. See you outside!")
WAITING = Message("I will wait for you by the exit.")
COMING = Message("Hold on. I am coming to help.")
STUCK = Message("I am stuck. Can someone help me?")
CLIMBING = Message("I cannot wait any longer. I will climb.")
DISARMING = Message("I can make this trap safe.")
FREEING = Message("Keep still. I will get you out.")
FLASHING = Message("The monster is close. Cover your ears!")
TRAPPING = Message("The monster is close. A Bear Trap will hold it.")
PROBING = Message("We have no tokens. I will make this tile safe.")
HURRYING = Message("Come on, everyone. Run!")
GIVING_UP = Message("I cannot get through. Go on without me.")
SWAPPING = Message("Let us change places.")
