"""What the recorded narrator says in any game."""

from engine.core.words import Message
from engine.ui.input import intents
from engine.ui.input.controls import KeyTip

BOARD = Message("The board")
YOUR_ROLL = Message("Your roll")
KEY_TIPS = (
    KeyTip(intents.STATUS, Message("Press {key} to hear how things stand.")),
    KeyTip(intents.REPEAT, Message("Press {key} to hear that again.")),
    KeyTip(intents.BACK, Message("Press {key} to pause.")),
)

PAUSED = Message("Paused")
THE_CONTROLS = Message("These are the game's controls.")
LEAVE = Message("Leave")
TO_EDITOR = Message("Back to the editor")
WENT_ON_ELSEWHERE = Message("This game went on in another window.")

LEVEL_CHANGED = Message("The level has changed")
ASK_TO_RESTART = Message(
    "Its file was saved just now. Restart on the new version? This game would stay under Continue."
)
PLAY_ON, RESTART = Message("Play on"), Message("Restart")
LEVEL_BROKE = Message("The level's file now has a problem. See Levels for what to mend.")

PLAY_AGAIN, TRY_AGAIN, NEXT_LEVEL = Message("Play again"), Message("Try again"), Message("Next level")
DONE, TO_THE_MAP = Message("Done"), Message("Back to the map")
REPLAY = Message("Replay")
WELL_PLAYED, THE_END = Message("Well played!"), Message("The end")
UNDER_THE_MOON = Message("You stand on a hill, under a full moon.")
GO_ON, EARLIER, SKIP = Message("Go on"), Message("Earlier"), Message("Skip")
