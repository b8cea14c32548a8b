"""What the recorded narrator says in any scene."""

from engine.core.chance import FACES
from engine.core.sentences import Sentence
from engine.ui.input import intents
from engine.ui.input.controls import KeyTip

BACK = "Back"
MENU_KEYS = (
    KeyTip(None, "choose"),
    KeyTip(intents.CONFIRM, "confirm"),
    KeyTip(intents.BACK, "go back"),
    KeyTip(intents.STATUS, "hear the whole screen"),
)
CLOSE_ERROR = KeyTip(intents.BACK, "close this message")

PAD_CONNECTED = "A gamepad is connected."
PAD_UNPLUGGED = "A gamepad was unplugged."
SAVED_AFTER_ALL = "Everything is saved now."
SPEECH_ON = "Speech is on."
SPEECH_OFF = "Speech is off."
NO_VOICE = "Some words are not recorded. To hear them, start a screen reader, then start the game again."

# Dialogs.
OK = "OK"
OPEN, CLOSE = "Open", "Close"
WHAT_DIE_SHOWS = "What does your die show?"
DIE_SHOWS = Sentence("It shows {face}", face=FACES)
ROLL_FOR_ME = "Roll this one for me"
PAUSE = "Pause"
