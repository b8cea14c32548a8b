"""Monster Chase as the engine sees it."""

from typing import TYPE_CHECKING

from engine.core.words import Message
from engine.game import Game

if TYPE_CHECKING:
    from engine.core.level import LevelFormat
    from engine.parts import Parts


def _parts() -> "Parts":
    from monsterchase.parts import PARTS

    return PARTS


def _format() -> "LevelFormat":
    from monsterchase.rules.level_keys import FORMAT

    return FORMAT


def _scenes() -> type:
    from monsterchase.ui.scenes import ChaseScenes

    return ChaseScenes


MONSTER_CHASE = Game(
    id="monsterchase",
    title=Message("Monster Chase"),
    tagline=Message("Alone in a dark forest. Roll, run, stay alive."),
    load_parts=_parts,
    load_scenes=_scenes,
    load_format=_format,
    sizes={"small": (10, 8), "medium": (12, 9), "large": (16, 12)},
    commands={
        "analyse": "give the coach's choice in Monster Chase records, and each move's risk",  # In English.
    },
)
