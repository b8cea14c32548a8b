"""What the cave's screens give the narrator to say, their buttons' labels included."""

from cavegame.rules import party
from cavegame.rules.sentences import about_a_player
from cavegame.team.sentences import spoken_name
from cavegame.ui import controls
from engine.core import grid
from engine.core.sentences import Sentence
from engine.ui.input import intents
from engine.ui.input.controls import KeyTip

_NAMES = [color.capitalize() for color in party.COLORS]

# Keys.
WAIT_KEY = KeyTip(intents.CONFIRM, "wait")
CLIMB_KEY = KeyTip(intents.UP, "climb")
GO_ON_KEY = KeyTip(intents.CONFIRM, "go on")
ABILITY_KEY = KeyTip(controls.ABILITY, "use your ability")
KEY_HELP = (
    KeyTip(intents.CONFIRM, "roll, and to move to your finger"),
    KeyTip(None, "feel"),
    KeyTip(controls.WHERE, "hear where you are"),
    ABILITY_KEY,
    KeyTip(controls.REVIEW, "look over the map"),
)
FIRST_KEYS = (*KEY_HELP[:2], KeyTip(intents.BACK, "pause, and hear all the keys"))

# The whole cave.
ROCK = "Solid rock."
WAS_DISARMED = "It was disarmed."

# The team's board.
OVERTIME = "Overtime!"
HELP = "Help!"

# The set-up. What its controls say is found by going through them.
PLAYERS_TITLE = "Players"
PLAYERS_HELP = "Who plays, their names, and the way to play."
ADD_NAME = "Add a name"
YOUR_NAME = "Your name"
NAME_HELP = "The screen shows your name. The narrator calls you by your colour."
TUTORIAL, TUTORIAL_HELP = "Tutorial", "Learn by playing, in about two minutes."
PRACTICE, PRACTICE_HELP = "Practice room", "Hear how each kind of ground sounds."
NEEDS_A_PERSON = "At least one seat needs a person."
NEEDS_CLAIRVOYANT = "Someone must be the Clairvoyant."
TAKES_IT_ON = about_a_player("{name} takes that on.")

# The tutorial.
TIP_ROLL = "It is pitch dark, and you must find the exit by touch. Roll to see how many tiles you may feel."
TIP_FEEL = "Feel two tiles to the east, with the arrows or by dragging. Then confirm, to move to your finger."
TIP_HIDE = (
    "Footsteps! The monster is within one roll, to the east. Roll, and slip two tiles down the south passage."
)
TIP_LOUD = "It went by. Two feels are quiet, but the third is loud. Try it: roll, and go three tiles east."
TIP_CAUGHT = (
    "It heard you, and came straight to the noise. That is the choice in every turn: far, or quietly?"
)
TIP_EYES_CLOSED = (
    "Close your eyes, roll, and find the exit. Air blows from each open side: high is north, low is south."
)
FAREWELL = (
    "Real caves have traps, which fire as soon as you feel them. Each of you has an ability, with three uses. "
    "Say what you hear, and stay close enough to help each other."
)

# Before the DM's screen.
EYES_CLOSED_TITLE = "Eyes closed?"
ONLY_THE_DM = "The next screen shows the whole cave. Only the Dungeon Master may look."
THEY_ARE_CLOSED = "They are closed"
BACK, PAUSE = "Back", "Pause"
BRIEFING = (
    "You work the keys. Each player tells you which way to feel, and you say what they find.",
    "After each round you roll for the monster, and pick where it ends. Ending on a player is a capture.",
    "Never say where it is. A good monster frightens more often than it catches.",
)
BRIEFING_WINDOW = "The players feel their way on their own screen."
BRIEFING_NOISE = "Play fair: hunt only by the noises, which are marked on your map."

# The Clairvoyant's look.
GET_READY = "Get ready to look."
OPEN_AT_CHIME = "Open them again at the chime."
SHOW_ME, TELL_ME = "Show me", "Tell me aloud"
COVER_EARS = "Everyone else must cover their ears."
KEEP_THEM_CLOSED = "Everyone else, keep them closed."
OPEN_YOUR_EYES = about_a_player("{name}, open your eyes.")
CLOSE_THEM_AGAIN = about_a_player("{name}, close your eyes again.")
CARRY_ON = "Everyone may carry on."
SEE_MONSTER = "You see the monster."
SEE_EXIT = "You see the exit."
PAUSED = "Paused"
RESUME = "Resume"
CLOSE_YOUR_EYES = about_a_player("Everyone but {name}, close your eyes.")

# The replay.
LIGHTS_ON = "Lights on"
WHOLE_CAVE = "The paw prints show where the monster went."
NEXT_CLOSE_CALL = "Next close call"
CLOSE_CALL_HELP = "Jump to the next time that the monster was near."
FAR_AWAY = "The monster is far away."
STRIKES = "The monster strikes!"

# The results.
ALL_ESCAPED = "You escaped!"
WON = "The team wins!"
LOST = "Lost in the dark"
FRESH_CAVE = "A fresh cave"
FRESH_CAVE_HELP = "Play a new cave, much like this one."
DAYLIGHT_PICTURE = "You walk out into the sun, while two eyes watch from the dark."
DARK_PICTURE = "The monster rises up, and fills the cave."
GOLD, SILVER = "You won gold!", "You won silver! For gold, turn Forgiving off under Players."
NO_MISSES = "There were no near misses."
BRUSHED = about_a_player("The monster brushed past {name}.")
CAME_CLOSE = about_a_player("The monster came close to {name}.")
LIGHTS_ON_HELP = "See the whole cave, and how close the monster came."
NEW_BEST = "That is a new best!"

# The finger.
BUMPED_ROCK = "That is solid rock."
REVIEWING = "You are looking over the map."
BACK_IN_GAME = "You are back in the game."
MAP_ENDS = "The map ends here."
ON_MONSTER = "Your finger is on the monster."
ON_OWN_PIECE = "This is where you stand."
FROM_THE_START = "You remember the start."
FEEL = "Feel your way."
CORNERED = "Your only move is into the monster."
MOVE_NOW = "You can feel no further. Pick a lit tile, and move."
ONLY_STAY = "You can only stay here."
LOUD_OR_MOVE = "The next feel is loud. Risk it, or move."
TRAP_IS_NEAR = "Careful: a trap is next to this tile."
FEEL_OR_MOVE = "Keep feeling, or move here."
FEEL_IN_THE_DARK = "Feel your way in the dark."
STAY_HERE = "Stay here"
MOVE_HERE = "Move here"
LISTEN = "Close your eyes, and listen."

# Prompts.
HURRY = "Hurry"
SKIP_TO_END = "Skip to the end"
SKIP_KEY = KeyTip(intents.CONFIRM, "skip to the end")
MONSTERS_TURN = "It is the monster's turn."
ROLL = "Roll"
WAIT = "Wait"
WAIT_IN_JAIL = "Wait one turn, and you are free."
DM_ROLL = "Dungeon Master, roll for the monster."
DM_MOVE = "Dungeon Master, move the monster."
MOVE_IT = "Move it"
STOP_OR_LET = "Stop the monster, or let it move."
LET_IT_MOVE = "Let it move"
ROLL_FOR_ORDER = about_a_player("{name}, roll to see who goes first.")
ROLL_EXTRA = about_a_player("{name}, take your extra roll.")
ROLL_DIE = about_a_player("{name}, roll the die.")
ROLL_FOR = Sentence("Roll for {name}", name=(*_NAMES, "the monster"))
CAN_USE = Sentence(
    "{name} can use the {ability}.", name=_NAMES, ability=(each.label for each in party.MONSTER_STOPPERS)
)

# Abilities.
WHICH_ABILITY = "Which ability?"
USE_THE = Sentence("Use the {ability}", ability=map(spoken_name, party.Ability))
CALL, CALL_HELP = "Call from the exit", "Guide the others over ground that the team has felt."
WHICH_TO_COPY = "Which ability will you copy?"
USE_NOW = "Use it now"
NOT_NOW = "Not now"
ABILITY_NAMES = tuple(ability.label for ability in party.Ability)
CARD = about_a_player("{name}'s ability")
USE_TOWARD = Sentence("Use it to the {way}", way=grid.COMPASS.values())
SWAP_WITH = about_a_player("Swap with {name}")

# Play.
KEEP_WAITING = "Keep waiting"
CLIMB_ANYWAY = "Climb anyway"
ASK_CLIMB = "Climb out?"
CLIMB_OUT = "Climb out"
CLIMB_HELP = "It costs a token, and you take your turn at once."
NO_SOUND = "No sound device was found, so the narrator can only be read."
KEEP_GOING = "Keep going"
GIVE_UP = "Give up"
ASK_GIVE_UP = "Give up?"
GIVE_UP_WARNING = "Everyone who is still in the cave will be out."
GIVE_UP_HELP = "End the game, and see the cave."
ROLL_FIRST = "Roll the die first."
NOTHING_TO_FEEL = "There is nothing to feel just now."
ORDER_STATUS = "Everyone rolls, and the highest goes first."
DONE = "Done"
TRAP_GUIDE = "Trap guide"
