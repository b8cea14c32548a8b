"""What the recorded narrator says on Monster Chase's screens."""

from engine.core.chance import FACES
from engine.core.sentences import Sentence
from engine.core.words import alternatives, count
from engine.ui.input.controls import KeyTip
from engine.ui.input.intents import CONFIRM
from monsterchase import sentences as _game
from monsterchase.rules.state import Phase
from monsterchase.ui.controls import HINT, NEXT_CHOICE, NEXT_DIE

# Prompts.
CHASE_IS_ON = "The chase is on."
MUST_STAY = "You are boxed in, so you have to stay put."
OUT_OF_TIME = "No die gets you out in time. You can undo a move."
CORNERED = "You are cornered! Nowhere is safe."
RUN_EXACTLY = Sentence("Run exactly {steps}.", steps=(count(pips, "step") for pips in FACES))
PROMPTS = {
    Phase.START: "Pick a circle to start on.",
    Phase.ROLL: "Roll your die.",
    Phase.TAKE: "Take a die, then pick a lit tile.",
    Phase.MOVE: "Pick where to stop.",
    Phase.DASH: "An arrow! Dash two tiles, or stay.",
    Phase.SPAWN: "A new monster is coming. Pick its circle.",
}
THEY_ROLL_LATER = "You run first. Then each monster rolls its own die."
ROLL_FIRST_DIE, ROLL_NEXT_DIE = "Roll the first die", "Roll the next die"
ROLL_FOR = Sentence("{name} rolls next", name=_game.NAMES)
KEY_TIPS = (
    KeyTip(CONFIRM, "roll, and to take a choice"),
    KeyTip(None, "hear your choices"),
    KeyTip(NEXT_CHOICE, "go through them in order"),
    KeyTip(HINT, "ask the coach"),
)
DIE_TIP = KeyTip(NEXT_DIE, "take another die")

# Choosing a die and a tile.
YOU_HOLD = Sentence("You take the {pips}.", pips=FACES)
MONSTERS_GET_THE_REST = "The monsters get the dice you leave."
NO_SAFE_TILE = "Nowhere is safe with this die."
DIE_WINS, DIE_LIGHTS = "This die can win.", "This die can light a lantern."
ROLLS_TO_GOAL = Sentence(
    "From here, a {rolls} reaches the goal.", rolls=(alternatives(FACES[least::2]) for least in range(6))
)
PICK_FIRST = "Pick a lit tile first."
NO_MORE_THAT_WAY = "There is nothing further that way."
FIRST_CIRCLE, SECOND_CIRCLE = "This is the first circle.", "This is the second circle."
OTHER_CIRCLE_IS_TAKEN = "The first monster takes the other circle."
STAY_HERE = "Stay where you are."
SAFE = "You are safe here."
SAFE_AFTER_DASH = "You are safe here only if you dash on."
TOO_LATE = "It is the last round, and this is not the way out."
DEADLY = "You would be caught here."
WOULD_CATCH = Sentence("{name} would catch you here.", name=_game.NAMES)
RISK = Sentence("The risk is about {percent} percent.", percent=range(10, 100, 10))

# Odds, hints and undo.
ODDS_ON = "Green tiles are safe. A triangle is a gamble, and a cross is a bad one."
ODDS_OFF = "Odds are off."
HELP_WILL_MARK = "With help, you get no medal or record. Press again for help."
ROLL_BEFORE_HINT = "Roll first, and then the coach can help."
COACH_IS_THINKING = "The coach is thinking."
COACH_PICKS = "The coach picks this tile."
NOTHING_TO_UNDO = "There is nothing to take back."
UNDONE = "You take back your last choice."

# Buttons.
ROLL_LABEL = "Roll"
HURRY_LABEL = "Hurry"
STAY_LABEL = "Stay"
ODDS_LABEL = "Odds"
ODDS_HELP = "Show or hide each tile's chance of capture."
HINT_LABEL = "Hint"
HINT_HELP = "Ask the coach for the best move. With help, you get no medal or record."
UNDO_LABEL = "Undo"
UNDO_HELP = "Take back your last choice. With help, you get no medal or record."
FREE_UNDO_HELP = "Take back your last choice. In a puzzle, that is free."
START_OVER_LABEL = "Start over"
START_OVER_HELP = "Give up this run, and begin a new one on this board."

# Results.
CAUGHT_TITLE, LATE_TITLE, RECORD_TITLE = "Caught!", "Too late!", "New record!"
ESCAPED_TITLE, DAWN_TITLE, SOLVED_TITLE = "Escaped!", "Dawn at last!", "Solved!"
ESCAPED_PICTURE = "You run out of the trees, and the sun is rising over a village."
DAWN_PICTURE = "You rest against a tree, as the monster slinks away from the sun."
CAUGHT_PICTURE = "A monster towers over you, and your lantern lies in the grass."
LATE_PICTURE = "The gate is barred, and eyes shine between the trees."
REVIEW = "Review"
REVIEW_HELP = "See where the game turned, and how much was luck."
REVIEW_SPOILS = "It shows the better move, so undoing after it counts as help."
UNDO_IS_FREE = "Undo is free, so take that move back."
NO_MEDAL_WITH_HELP = "You had help, so no medal or record this time."
NO_MEDAL_IN_PRACTICE = "This was practice, so no medal or record."
MEDAL_WON = Sentence("You won {medal}!", medal=("bronze", "silver", "gold"))

# Challenges.
ONLY_FIRST_TRY = "Only the day's first try is ranked. This one is practice."
COPIED, NO_CLIPBOARD = "It is on the clipboard.", "There is no clipboard here."
DAILY_LABEL = "Daily challenge"
DAILY_HELP = "The printed game, with the same board and dice for everyone today."
CODE_LABEL, CODE_HELP = "A friend's code", "Play the board and the dice that a friend had."
STORY_LABEL = "The story"

# Puzzles.
TODAY_LABEL, TODAY_HELP = "Today's puzzle", "A new one every day, the same for everyone."
SOLVED_TODAY = "You have solved it. Come back tomorrow!"
STREAK = Sentence("That makes {days} days running.", days=range(2, 8))
COPY_LINE_LABEL, COPY_LINE_HELP = "Tell a friend", "Copies a line to paste. It gives nothing away."
NEW_PUZZLE_LABEL, NEW_PUZZLE_HELP = "A new puzzle", "Made just for you, with only one way to win."
DIFFICULTIES = {"easy": "Easy", "normal": "Normal", "hard": "Hard"}
ANOTHER_PUZZLE = "Another puzzle"
MAKING_PUZZLE, CANCEL = "Making a puzzle", "Cancel"
