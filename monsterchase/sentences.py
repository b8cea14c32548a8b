"""What the recorded narrator says of the game itself. The screens' own are in ui/sentences.py."""

from engine.core.chance import FACES
from engine.core.grid import EAST, NORTH, SOUTH, WEST
from engine.core.words import Message, Plural
from monsterchase.rules.charms import CHARMS
from monsterchase.rules.house_rules import LIVES
from monsterchase.rules.monsters import KINDS, STAG
from monsterchase.rules.tiles import SYMBOLS

NEAR, FAR = 6, 12  # Up to NEAR steps, a place takes one sentence; up to FAR each way, two.
MOST_COUNTED = 12

NAMES = tuple(name for kind in KINDS for name in kind.subjects)
_NEAR, _FAR = range(1, NEAR), range(1, FAR + 1)

# Where something is, from the player.
STRAIGHT = {
    NORTH: Message("It is {steps} north.", steps=_FAR),
    SOUTH: Message("It is {steps} south.", steps=_FAR),
    EAST: Message("It is {steps} east.", steps=_FAR),
    WEST: Message("It is {steps} west.", steps=_FAR),
}
SLANTED = {
    (NORTH, EAST): Message("It is {rows} north and {columns} east.", rows=_NEAR, columns=_NEAR),
    (NORTH, WEST): Message("It is {rows} north and {columns} west.", rows=_NEAR, columns=_NEAR),
    (SOUTH, EAST): Message("It is {rows} south and {columns} east.", rows=_NEAR, columns=_NEAR),
    (SOUTH, WEST): Message("It is {rows} south and {columns} west.", rows=_NEAR, columns=_NEAR),
}
ALSO = {
    EAST: Message("It is also {steps} east.", steps=_FAR),
    WEST: Message("It is also {steps} west.", steps=_FAR),
}
DISTANT = {
    NORTH: Message("It is far to the north."),
    SOUTH: Message("It is far to the south."),
    EAST: Message("It is far to the east."),
    WEST: Message("It is far to the west."),
}
HERE = Message("It is where you stand.")

# The player's turn.
YOU_ROLL = Message("You roll a {pips}.", pips=FACES)
A_DIE_SHOWS = Message("A die shows {pips}.", pips=FACES)
ROLL_FIRST = Message("Roll your die first.")
STUCK = Message("There is nowhere to run!")
STAYED = Message("You do not dash.")
PROTECTED = Message("The heart protects you this round.")
HEART_BURNT = Message("The heart burns away.")
LANTERN_LIT = Message("The lantern is lit.")
EXIT_OPENS = Message("The exit is open!")
CHARM_WORKS = Message("{charm}!", charm=(charm.label for charm in CHARMS))
CHARM_MEANINGS = tuple(charm.meaning for charm in CHARMS)
BOG_MADE = Message("A bog opens behind you.")
DEAD_END = Message("A dead end: safe now, but you would be caught next round.")

# The monsters' turn.
GETS = Message("{name} gets a {pips}.", name=NAMES, pips=FACES)
HUNTS = Message("{name} is after you.", name=NAMES)
ARRIVES = Message("{name} arrives.", name=STAG.subjects)
CAUGHT = Message("{name} has caught you!", name=NAMES)
HELD_OFF = Message("The heart holds it off.")
WARDED_OFF = Message("Your ward holds it off.")
NUMBER = Message("Number {number}.", number=range(1, 10))  # Before a sentence about one of several alike.
HAS_NO_WAY = Message("{name} has no way to get there.", name=NAMES)
TRIPS = Message("{name} trips.", name=NAMES)
SINKS = Message("{name} sinks!", name=NAMES)
LIVES_LEFT = Plural(
    "You have {count} life left.", "You have {count} lives left.", count=range(1, LIVES.most + 1)
)
ALL_SUNK = Message("You have sunk them all!")
NEAR_MISS = Message("That was close!")
SURVIVED = Message("You survive the round.")
ESCAPED = Message("You got through the gate!")
LASTED = Message("You have outlasted them!")
OUT_OF_TIME = Message("You have run out of rounds.")

# How things stand.
LIGHT_LANTERNS = Message("Light every lantern, then reach the exit.")
REACH_EXIT = Message("Reach the exit.")
LAST_TO_THE_END = Message("Stay alive to the end of the last round.")
SINK_THEM = Message("Sink every monster in a bog.")
OR_SINK_THEM = Message("Or sink every monster.")
LAST_LONG = Message("Last as long as you can.")
ROUNDS_LEFT = Plural(
    "You have {count} round left.", "You have {count} rounds left.", count=range(1, MOST_COUNTED + 1)
)
NEW_MONSTER_NEXT = Message("A new monster comes after this round.")
A_LANTERN = Message("A lantern is unlit.")
THE_EXIT = Message("There is the exit.")
A_HEART = Message("There is a heart.")
A_BOG = Message("There is a bog.")
NEXT_DICE = Message("These are the dice of the next round.")
LATER_DICE = Message("These are the dice of the round after that.")

# Tiles.
CAPTIONS = tuple(symbol.caption for symbol in SYMBOLS)
HABITS = tuple(kind.habit for kind in KINDS)
CANNOT_SINK = Message("{name} cannot sink.", name=tuple(kind.subject for kind in KINDS if kind.floats))
NO_STOPPING = Message("Blocked: you cannot stop here.")
CROSSES = Message(
    "{name} can cross it.", name=tuple(kind.subject for kind in KINDS if kind.crosses_blocked_tiles)
)
LEAP_CROSSES = Message("A leap takes you over it.")
HAUNTED_HEART = Message("A heart: it holds off most monsters for a round.")
IGNORES_HEARTS = Message(
    "{name} is not stopped by hearts.", name=tuple(kind.subject for kind in KINDS if kind.ignores_hearts)
)
SPENT_HEART = Message("A spent heart: you may cross it, but not stop on it this round.")
BURNING_HEART = Message("A heart: it shelters you for one round, and then it burns.")
HEART_BURNT_OUT = Message("This heart has burnt, and shelters nobody.")
FILLED_BOG = Message("A monster sank here, and it is firm ground now.")
LIT_LANTERN = Message("This lantern is lit.")
OPEN_EXIT = Message("The exit is open: stop here and you win.")
