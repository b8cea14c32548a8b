"""The cave's own colours."""

from collections.abc import Mapping

from engine.ui.theme import Color

TEAM_COLORS: Mapping[str, Color] = {
    "red": (255, 122, 122),
    "blue": (112, 176, 255),
    "green": (88, 210, 140),
    "yellow": (245, 213, 71),
}
MONSTER_ORANGE: Color = (255, 150, 60)
NOISE_YELLOW: Color = (255, 224, 102)
GEM_GREEN: Color = (122, 240, 212)
LISTENING_BLUE: Color = (159, 224, 255)
