"""The Cave Game as the engine sees it."""

from typing import TYPE_CHECKING

from engine.core.words import Message
from engine.game import Game

if TYPE_CHECKING:
    from engine.core.level import LevelFormat
    from engine.parts import Parts


def _parts() -> "Parts":
    from cavegame.parts import PARTS

    return PARTS


def _format() -> "LevelFormat":
    from cavegame.levels.house_rules import FORMAT

    return FORMAT


def _scenes() -> type:
    from cavegame.ui.scenes import CaveScenes

    return CaveScenes


CAVE_GAME = Game(
    id="cavegame",
    title=Message("The Cave Game"),
    tagline=Message("One to four friends feel their way out."),
    load_parts=_parts,
    load_scenes=_scenes,
    load_format=_format,
    sizes={"small": (13, 11), "medium": (17, 13), "large": (23, 17)},
)
