"""What the recorded narrator says on Monster Chase's screens."""

from engine.ui.input.controls import KeyTip
from engine.ui.input.intents import CONFIRM
from monsterchase.rules.moves import Dash, Spawn, Start, Stay, Walk
from monsterchase.rules.state import Phase
from monsterchase.ui.controls import HINT, NEXT_CHOICE

# Prompts.
DIE_TUMBLES = "The die tumbles."
CHASE_IS_ON = "The chase is on."
MUST_STAY = "No walk is possible. You must stay."
PROMPTS = {
    Phase.START: "Pick the circle that you start on.",
    Phase.ROLL: "Roll your die.",
    Phase.MOVE: "Pick where to stop.",
    Phase.DASH: "An arrow! Dash two tiles, or stay.",
    Phase.SPAWN: "A new monster is coming. Pick its circle.",
}
KEY_TIPS = (
    KeyTip(CONFIRM, "roll, and to take a choice"),
    KeyTip(None, "hear your choices"),
    KeyTip(NEXT_CHOICE, "go through them in order"),
    KeyTip(HINT, "ask the coach"),
)

# Choosing a tile.
NO_MORE_THAT_WAY = "There is no more that way."
STARRED_TILE = "This is the tile with the star."
OTHER_CIRCLE_IS_TAKEN = "The first monster takes the other circle."
STAY_HERE = "Stay where you are."

# Odds, hints and undo.
ODDS_ON = "Lit tiles show your chance of capture. Small dice show where each monster would land."
ODDS_OFF = "Odds are off."
RANKED_APART = "With help, this run is ranked apart."
ROLL_BEFORE_HINT = "Roll first. Then the coach can help you to choose."
COACH_IS_THINKING = "The coach is thinking."
NOTHING_TO_UNDO = "There is nothing to take back."
UNDONE = "You take back your last choice."

# Buttons.
MOVE_LABELS = {Start: "Start here", Walk: "Run there", Dash: "Dash there", Stay: "Stay", Spawn: "Put it here"}
ROLL_LABEL = "Roll"
HURRY_LABEL = "Hurry"
OTHER_CIRCLE_LABEL = "Other circle"
ODDS_LABEL = "Odds"
HINT_LABEL = "Hint"
HINT_HELP = "Ask the coach for the best move. The run is then ranked as assisted."
UNDO_LABEL = "Undo"
UNDO_HELP = "Take back your last choice. The run is then ranked as assisted."
START_OVER_LABEL = "Start over"
START_OVER_HELP = "Give up this run, and begin a new one on this board."

# The tutorial.
TIP_START = "You start on one circle, and a monster on the other. Take the western one."
TIP_ROLL = "You always go first. Roll your die."
TIP_HEART = "Run exactly 3 steps. Nothing can catch you on a heart, so run to the one in the east."
TIP_SPENT_HEART = "Safe, and a point scored! But that heart is now spent, so you must leave it. Roll again."
TIP_ARROW = "No heart is 4 steps away. Run to the arrow in the south-west instead."
TIP_DASH = (
    "In the open, a monster that reaches you ends the game. An arrow lets you dash two tiles: dash west."
)
FAREWELL = "Every five rounds another monster joins in. Keep a heart within reach, and see how long you last."
