"""What the cave's screens give the narrator to say, their buttons' labels included."""

from cavegame.rules.party import ABILITIES, NAMES
from cavegame.seat.sentences import WAYS
from cavegame.ui import controls
from engine.core.words import Message
from engine.ui.input import intents
from engine.ui.input.controls import KeyTip

# Keys.
WAIT_KEY = KeyTip(intents.CONFIRM, Message("Press {key} to wait."))
CLIMB_KEY = KeyTip(intents.UP, Message("Press {key} to climb."))
GO_ON_KEY = KeyTip(intents.CONFIRM, Message("Press {key} to go on."))
ABILITY_KEY = KeyTip(controls.ABILITY, Message("Press {key} to use your ability."))
KEY_HELP = (
    KeyTip(intents.CONFIRM, Message("Press {key} to roll, and to move to your finger.")),
    KeyTip(None, Message("Use {key} to feel.")),
    KeyTip(controls.WHERE, Message("Press {key} to hear where you are.")),
    ABILITY_KEY,
    KeyTip(controls.REVIEW, Message("Press {key} to look over the map.")),
)
MARK_KEY = KeyTip(controls.MARK, Message("Press {key} to mark a trap."))
TAKE_KEYS = (
    KeyTip(None, Message("Use {key} to pick a die.")),
    KeyTip(intents.CONFIRM, Message("Press {key} to take it.")),
)
MOVE_KEY = KeyTip(intents.CONFIRM, Message("Press {key} to move to your finger."))
PAUSE_KEY = KeyTip(intents.BACK, Message("Press {key} to pause, and hear all the keys."))

# The team's board.
OVERTIME = Message("Overtime!")
HELP = Message("Help!")

# The set-up. What its controls say is found by going through them.
YOUR_NAME = Message("Your name")
NEEDS_CLAIRVOYANT = Message("Someone must be the Clairvoyant.")
TAKES_IT_ON = Message("{name} takes that on.", name=NAMES)

# Before the DM's screen.
EYES_CLOSED_TITLE = Message("Eyes closed?")
ONLY_THE_DM = Message("The next screen shows the whole cave. Only the Dungeon Master may look.")
THEY_ARE_CLOSED = Message("They are closed")
BACK = Message("Back")
PAUSE = Message("Pause")
BRIEFING_KEYS = Message(
    "You work the keys. Each player tells you which way to feel, and you say what they find."
)
BRIEFING = (
    Message(
        "After each round you roll for the monster, and pick where it ends. Ending on a player is a capture."
    ),
    Message("Never say where it is. A good monster frightens more often than it catches."),
)
BRIEFING_WINDOW = Message("The players feel their way on their own screen.")
BRIEFING_NOISE = Message("Play fair: hunt only by the noises, which are marked on your map.")

# The Clairvoyant's look.
GET_READY = Message("Get ready to look.")
OPEN_AT_CHIME = Message("Open them again at the chime.")
SHOW_ME = Message("Show me")
TELL_ME = Message("Tell me aloud")
COVER_EARS = Message("Everyone else must cover their ears.")
KEEP_THEM_CLOSED = Message("Everyone else, keep them closed.")
OPEN_YOUR_EYES = Message("{name}, open your eyes.", name=NAMES)
CLOSE_THEM_AGAIN = Message("{name}, close your eyes again.", name=NAMES)
CARRY_ON = Message("Everyone may carry on.")
PAUSED = Message("Paused")
RESUME = Message("Resume")
CLOSE_YOUR_EYES = Message("Everyone but {name}, close your eyes.", name=NAMES)

# The replay.
LIGHTS_ON = Message("Lights on")
WHAT_COUNTS_TOLD = Message("Flags are traps that your counts proved. Ticks were proved safe.")
WHOLE_CAVE = Message("The paw prints show where the monster went.")
NEXT_CLOSE_CALL = Message("Next close call")
CLOSE_CALL_HELP = Message("Jump to the next time that the monster was near.")
STRIKES = Message("The monster strikes!")

# The results.
ALL_ESCAPED = Message("You escaped!")
FOUND_THE_STAIR = Message("You found the stair!")
WON = Message("The team wins!")
LOST = Message("Lost in the dark")
FRESH_CAVE = Message("A fresh cave")
FRESH_CAVE_HELP = Message("Play a new cave, much like this one.")
DAYLIGHT_PICTURE = Message("You walk out into the sun, while two eyes watch from the dark.")
STAIR_PICTURE = Message("You stand at the head of a stair, which leads down into a blue glow.")
DARK_PICTURE = Message("The monster rises up, and fills the cave.")
GOLD = Message("You won gold!")
SILVER = Message("You won silver!")
BRONZE = Message("You won bronze!")
NO_MISSES = Message("There were no near misses.")
TOUCHED_A_PROVED_TRAP = Message("{name} touched a trap that the counts proved.", name=NAMES)
BRUSHED = Message("The monster brushed past {name}.", name=NAMES)
CAME_CLOSE = Message("The monster came close to {name}.", name=NAMES)
LIGHTS_ON_HELP = Message("See the whole cave, and how close the monster came.")
NEW_BEST = Message("That is a new best!")

# Looking over the map.
REVIEWING = Message("You are looking over the map.")
PICK_A_TRAP = Message("Pick the tile to mark as a trap.")
WALK_OUT_HELP = Message("Everyone walks to the way out over safe ground, and stops if there is danger.")
MARK = Message("Mark")
BACK_IN_GAME = Message("You are back in the game.")
MAP_ENDS = Message("The map ends here.")
LISTEN = Message("Close your eyes, and listen.")

# Prompts.
HURRY = Message("Hurry")
SKIP_TO_END = Message("Skip to the end")
SKIP_KEY = KeyTip(intents.CONFIRM, Message("Press {key} to skip to the end."))
MOVE_IT = Message("Move it")
ROLL_FOR = Message("Roll for {name}", name=NAMES)
ROLL_FOR_MONSTER = Message("Roll for the monster")

# Abilities.
WHICH_ABILITY = Message("Which ability?")
CALL = Message("Call from the exit")
CALL_HELP = Message("Guide the others over ground that the team has felt.")
WHICH_TO_COPY = Message("Which ability will you copy?")
USE_NOW = Message("Use it now")
NOT_NOW = Message("Not now")
ABILITY_BUTTONS = tuple(words for row in ABILITIES.values() for words in (row.label, row.use))
CARD = Message("{name}'s ability", name=NAMES)
USE_TOWARD = Message("Use it to the {way}", way=WAYS.values())
SWAP_WITH = Message("Swap with {name}", name=NAMES)

# Play.
KEEP_WAITING = Message("Keep waiting")
CLIMB_ANYWAY = Message("Climb anyway")
ASK_CLIMB = Message("Climb out?")
CLIMB_HELP = Message("It costs a token, and you take your turn at once.")
NO_SOUND = Message("No sound device was found, so the narrator can only be read.")
KEEP_GOING = Message("Keep going")
GIVE_UP = Message("Give up")
ASK_GIVE_UP = Message("Give up?")
GIVE_UP_WARNING = Message("Everyone who is still in the cave will be out.")
GIVE_UP_HELP = Message("End the game, and see the cave.")
ROLL_FIRST = Message("Roll the die first.")
TAKE_FIRST = Message("Take a die first.")
DICE = Message("These are the dice.")
ROLL_FOR_TEAM = Message("Roll for the team")
NOTHING_TO_FEEL = Message("There is nothing to feel just now.")
DONE = Message("Done")
TRAP_GUIDE = Message("Trap guide")
