"""What the recorded narrator says in any scene."""

from engine.core.chance import FACES
from engine.core.words import Message
from engine.ui.input import intents
from engine.ui.input.controls import KeyTip

MENU_KEYS = (
    KeyTip(None, Message("Use {key} to choose.")),
    KeyTip(intents.CONFIRM, Message("Press {key} to confirm.")),
    KeyTip(intents.BACK, Message("Press {key} to go back.")),
    KeyTip(intents.STATUS, Message("Press {key} to hear the whole screen.")),
)
CLOSE_ERROR = KeyTip(intents.BACK, Message("Press {key} to close this message."))

PAD_CONNECTED = Message("A gamepad is connected.")
PAD_UNPLUGGED = Message("A gamepad was unplugged.")
SAVED_AFTER_ALL = Message("Everything is saved now.")
SPEECH_ON = Message("Speech is on.")
SPEECH_OFF = Message("Speech is off.")
NO_VOICE = Message(
    "Some words are not recorded. To hear them, start a screen reader, then start the game again."
)


# Asking for a real die.
WHAT_DIE_SHOWS = Message("What does your die show?")
DIE_SHOWS = Message("It shows {face}", face=FACES)
ROLL_FOR_ME = Message("Roll this one for me")
PAUSE = Message("Pause")
