"""The settings that the engine itself reads."""

from engine.storage.settings import Setting, switch

_PERCENTS = tuple(f"{percent}%" for percent in range(0, 101, 10))

MUSIC = Setting("music", "50%", _PERCENTS, "Music")
EFFECTS = Setting("effects", "80%", _PERCENTS, "Effects")
VOICE = Setting("voice", "100%", _PERCENTS, "Voice")
VOLUMES = (MUSIC, EFFECTS, VOICE)
SPEECH = switch("speech", False, "Speak everything", "Reads out every menu and every move.")
SPEECH_RATE = Setting(
    "speech_rate", "normal", ("slow", "normal", "fast", "faster", "fastest"), "Speaking speed"
)
DETAIL = Setting(
    "detail", "brief", ("brief", "full"), "Narration", "Full also puts into words what a sound tells you."
)
RUMBLE = switch("rumble", True, "Rumble", "Your gamepad shakes with what happens.")
FULLSCREEN = switch("fullscreen", False, "Fullscreen")
TEXT_SIZE = Setting("text_size", "normal", ("normal", "large", "largest"), "Text size")
HIGH_CONTRAST = switch("high_contrast", False, "High contrast", "White on black, and no shadow on the board.")
REDUCED_MOTION = switch(
    "reduced_motion", False, "Reduced motion", "No shaking, drifting, bobbing or tumbling."
)
SPEED = Setting(
    "speed",
    "normal",
    ("slow", "normal", "fast", "instant"),
    "Animation",
    "You can always hurry it with a key.",
)
REAL_DICE = switch("real_dice", False, "Real dice", "Roll your own die, and tell the game what it shows.")
PLAYER_NAME = Setting("name", "You")

TEXT_SCALES = {"normal": 1.0, "large": 1.15, "largest": 1.3}
SPEECH_RATES = {"slow": 0.85, "normal": 1.0, "fast": 1.25, "faster": 1.55, "fastest": 2.0}
SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "instant": 1000.0}


def share(percent: str) -> float:
    return int(percent.rstrip("%")) / 100
