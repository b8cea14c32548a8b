"""The cave's own colours and settings."""

from collections.abc import Mapping

from cavegame.team.view import View
from engine.storage.settings import Setting
from engine.ui.theme import Color

TEAM_COLORS: Mapping[str, Color] = {
    "red": (255, 122, 122),
    "blue": (112, 176, 255),
    "green": (88, 210, 140),
    "yellow": (245, 213, 71),
}
MONSTER_ORANGE: Color = (255, 150, 60)
NOISE_YELLOW: Color = (255, 224, 102)

CHALK = Setting(
    "chalk", "stays", ("stays", "fades", "off"), "Cave chalk", "How long the tiles you felt stay on the map."
)
_CHALK_ROUNDS = {"fades": 4, "off": 0}


def as_chalked(view: View, chalk: str) -> View:
    return view.remembering(_CHALK_ROUNDS[chalk]) if chalk in _CHALK_ROUNDS else view
