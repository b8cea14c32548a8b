"""What the recorded narrator says in any game."""

from engine.ui.input import intents
from engine.ui.input.controls import KeyTip

BOARD = "The board"
PICK_THE_STAR = "For this lesson, pick the tile with the star."
YOUR_ROLL = "Your roll"
READY = "You are ready"
KEY_TIPS = (
    KeyTip(intents.STATUS, "hear how things stand"),
    KeyTip(intents.REPEAT, "hear that again"),
    KeyTip(intents.BACK, "pause"),
)

PAUSED = "Paused"
THE_CONTROLS = "These are the game's controls."
LEAVE = "Leave"
TO_EDITOR = "Back to the editor"

LEVEL_CHANGED = "The level has changed"
ASK_TO_RESTART = (
    "Its file was saved just now. Restart on the new version? This game would stay under Continue."
)
PLAY_ON, RESTART = "Play on", "Restart"
LEVEL_BROKE = "The level's file now has a problem. See Levels for what to mend."

PLAY_AGAIN, DONE, MAIN_MENU = "Play again", "Done", "Main menu"
NEXT_LEVEL, TRY_AGAIN, TO_THE_MAP, MORE = "Next level", "Try again", "Back to the map", "More"
WELL_PLAYED, THE_END, REPLAY = "Well played!", "The end", "Replay"
UNDER_THE_MOON = "You stand on a hill, under a full moon."
GO_ON, EARLIER = "Go on", "Earlier"
WENT_ON_ELSEWHERE = "This game went on in another window."
