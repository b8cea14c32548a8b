"""The Cave Game as the engine sees it."""

from cavegame.levels.house_rules import HOUSE_RULES, LEAST_SIDE, THEMES
from engine.core.words import Message
from engine.game import Game, Parts


def _parts() -> Parts:
    from cavegame.parts import PARTS

    return PARTS


def _scenes() -> type:
    from cavegame.ui.scenes import CaveScenes

    return CaveScenes


CAVE_GAME = Game(
    id="cavegame",
    title=Message("The Cave Game"),
    tagline=Message("One to four friends feel their way out."),
    load_parts=_parts,
    load_scenes=_scenes,
    house_rules=HOUSE_RULES,
    sizes={"small": (13, 11), "medium": (17, 13), "large": (23, 17)},
    least_side=LEAST_SIDE,
    themes=THEMES,
    picture_names=("red", "blue", "green", "yellow", "monster", "exit"),
)
