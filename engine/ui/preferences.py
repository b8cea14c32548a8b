"""The settings that the engine itself reads."""

from engine.core.words import Message
from engine.storage import people
from engine.storage.settings import Setting, switch

_PERCENTS = tuple(f"{percent}%" for percent in range(0, 101, 10))
_SLOW, _NORMAL, _FAST = Message("Slow"), Message("Normal"), Message("Fast")

MUSIC = Setting("music", "50%", _PERCENTS, Message("Music"))
EFFECTS = Setting("effects", "80%", _PERCENTS, Message("Effects"))
VOICE = Setting("voice", "100%", _PERCENTS, Message("Voice"))
VOLUMES = (MUSIC, EFFECTS, VOICE)
SPEECH = switch("speech", False, Message("Speak everything"), Message("Reads out every menu and every move."))
SPEECH_RATE = Setting(
    "speech_rate",
    "normal",
    ("slow", "normal", "fast", "faster", "fastest"),
    Message("Speaking speed"),
    names=(_SLOW, _NORMAL, _FAST, Message("Faster"), Message("Fastest")),
)
DETAIL = Setting(
    "detail",
    "brief",
    ("brief", "full"),
    Message("Narration"),
    Message("Full also puts into words what a sound tells you."),
    (Message("Brief"), Message("Full")),
)
RUMBLE = switch("rumble", True, Message("Rumble"), Message("Your gamepad shakes with what happens."))
FULLSCREEN = switch("fullscreen", False, Message("Fullscreen"))._replace(is_shared=True)
TEXT_SIZE = Setting(
    "text_size",
    "normal",
    ("normal", "large", "largest"),
    Message("Text size"),
    names=(_NORMAL, Message("Large"), Message("Largest")),
)
HIGH_CONTRAST = switch(
    "high_contrast", False, Message("High contrast"), Message("White on black, and no shadow on the board.")
)
REDUCED_MOTION = switch(
    "reduced_motion", False, Message("Reduced motion"), Message("No shaking, drifting, bobbing or tumbling.")
)
SPEED = Setting(
    "speed",
    "normal",
    ("slow", "normal", "fast", "instant"),
    Message("Animation"),
    Message("You can always hurry it with a key."),
    (_SLOW, _NORMAL, _FAST, Message("Instant")),
)
REAL_DICE = switch(
    "real_dice", False, Message("Real dice"), Message("Roll your own die, and tell the game what it shows.")
)
GENTLE = switch("gentle", False, Message("Gentle monsters"), Message("Friendly faces, and no screams."))
MONO = switch(
    "mono", False, Message("Mono sound"), Message("For one ear. East rings a bell, and west knocks.")
)
LANGUAGE = Setting("language", "")  # A code. Empty follows the system.
PLAYER_NAME = people.NAME

TEXT_SCALES = {"normal": 1.0, "large": 1.15, "largest": 1.3}
SPEECH_RATES = {"slow": 0.85, "normal": 1.0, "fast": 1.25, "faster": 1.55, "fastest": 2.0}
SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "instant": 1000.0}


def share(percent: str) -> float:
    return int(percent.rstrip("%")) / 100
