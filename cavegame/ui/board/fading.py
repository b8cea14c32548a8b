"""The setting that lets felt tiles fade from the map, for those who would rather remember them."""

from cavegame.team.view import View
from engine.core.words import Message
from engine.storage.settings import Setting

FADING = Setting(
    "chalk",
    "stays",
    ("stays", "fades", "off"),
    Message("Cave chalk"),
    Message("How long the tiles you felt stay on the map."),
    (Message("Stays"), Message("Fades"), Message("Off")),
)
_ROUNDS_KEPT = {"fades": 4, "off": 0}


def faded(view: View, choice: str) -> View:
    """Counts are there to be compared, and so never fade."""
    return view.remembering(_ROUNDS_KEPT[choice]) if choice in _ROUNDS_KEPT and not view.counted else view
