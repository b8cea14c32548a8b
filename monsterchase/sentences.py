"""What the recorded narrator says of the game itself. The screens' own are in ui/sentences.py."""

from engine.core.chance import FACES
from engine.core.sentences import Sentence
from engine.core.words import count
from monsterchase.rules import monsters
from monsterchase.rules.tiles import Kind

STAG_COLORS = ("red", "gold", "green", "blue", "pink")
NEAR, FAR = 6, 12  # Up to NEAR steps, a place takes one sentence; up to FAR each way, two.
MOST_COUNTED = 12

_STAGS = tuple(f"{color} stag" for color in STAG_COLORS)
NAMES = (*_STAGS, "wolf", "spider", "ghost")
_WAYS = ("north", "south", "east", "west")
_COUNTS = range(1, MOST_COUNTED + 1)

# Where something is, from the player.
STRAIGHT = Sentence("It is {steps} {way}.", steps=range(1, FAR + 1), way=_WAYS)
SLANTED = Sentence(
    "It is {both}.",
    both=(
        f"{down} {north} and {across} {east}"
        for down in range(1, NEAR)
        for across in range(1, NEAR + 1 - down)
        for north in _WAYS[:2]
        for east in _WAYS[2:]
    ),
)
ALSO = Sentence("It is also {steps} {way}.", steps=range(1, FAR + 1), way=_WAYS[2:])
DISTANT = Sentence("It is far to the {way}.", way=_WAYS)
HERE = "It is where you stand."

# The player's turn.
YOU_ROLL = Sentence("You roll a {pips}.", pips=FACES)
A_DIE_SHOWS = Sentence("A die shows {pips}.", pips=FACES)
ROLL_FIRST = "Roll your die first."
STUCK = "There is nowhere to run!"
STAYED = "You stay on the arrow."
PROTECTED = "The heart protects you this round."
HEART_BURNT = "The heart burns away."
LANTERN_LIT = "The lantern is lit."
EXIT_OPENS = "The exit is open!"

# The monsters' turn.
GETS = Sentence("The {name} gets a {pips}.", name=NAMES, pips=FACES)
HUNTS = Sentence("The {name} is after you.", name=NAMES)
ARRIVES = Sentence("The {name} arrives.", name=_STAGS)
CAUGHT = Sentence("The {name} has caught you!", name=NAMES)
HELD_OFF = "The heart holds it off."
NEAR_MISS = "That was close!"
SURVIVED = "You survive the round."
ESCAPED = "You got through the gate!"
LASTED = "You have lasted till dawn!"
OUT_OF_TIME = "You have run out of rounds."

# How things stand.
LIGHT_LANTERNS = "Light every lantern, then reach the exit."
REACH_EXIT = "Reach the exit."
LAST_TILL_DAWN = "Stay alive till dawn."
LAST_LONG = "Last as long as you can."
ROUNDS_LEFT = Sentence("You have {rounds} left.", rounds=(count(left, "round") for left in _COUNTS))
NEW_MONSTER_NEXT = "A new monster comes after this round."
A_LANTERN, THE_EXIT, A_HEART = "A lantern is unlit.", "There is the exit.", "There is a heart."
NEXT_DICE = "These are the dice of the next round."
LATER_DICE = "These are the dice of the round after that."

# Tiles.
TILES = {kind: kind.value.caption for kind in Kind}
HABITS = tuple(kind.habit for kind in monsters.BY_LETTER.values())
HAUNTED_HEART = "A heart: stop here and only a ghost can catch you this round."
SPENT_HEART = "A spent heart: you may cross it, but not stop on it this round."
BURNING_HEART = "A heart: it shelters you for one round, and then it burns."
HEART_BURNT_OUT = "This heart has burnt, and shelters nobody."
LIT_LANTERN = "This lantern is lit."
OPEN_EXIT = "The exit is open: stop here and you win."
