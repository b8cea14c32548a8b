"""What the recorded narrator says of the game itself. The screens' own are in ui/sentences.py."""

from engine.core.dice import FACES
from engine.core.sentences import Sentence
from monsterchase.rules.tiles import Kind

YOU_ROLL = Sentence("You roll a {pips}.", pips=FACES)
ROLL_FIRST = "Roll your die first."
STUCK = "There is nowhere to run!"
STAYED = "You stay on the arrow."
PROTECTED = "The heart protects you this round."
SPENT_HEART = "A spent heart: you may cross it, but not stop on it this round."
TILES = {kind: kind.value.caption for kind in Kind}
