"""Monster Chase as the engine sees it."""

from typing import Any

from engine.core.level import LevelKey
from engine.core.words import Message
from engine.game import Game, Parts
from monsterchase.rules.house_rules import HOUSE_RULES, THEMES
from monsterchase.rules.monsters import KINDS


def _parts() -> Parts:
    from monsterchase.parts import PARTS

    return PARTS


def _level_keys() -> tuple[LevelKey[Any], ...]:
    from monsterchase.rules.level_keys import LEVEL_KEYS

    return LEVEL_KEYS


def _scenes() -> type:
    from monsterchase.ui.scenes import ChaseScenes

    return ChaseScenes


MONSTER_CHASE = Game(
    id="monsterchase",
    title=Message("Monster Chase"),
    tagline=Message("Alone in a dark forest. Roll, run, stay alive."),
    load_parts=_parts,
    load_scenes=_scenes,
    house_rules=HOUSE_RULES,
    sizes={"small": (10, 8), "medium": (12, 9), "large": (16, 12)},
    least_side=5,
    themes=THEMES,
    picture_names=("player", "monster", *(kind.name for kind in KINDS), "heart", "lantern", "exit"),
    load_level_keys=_level_keys,
    commands={
        "analyse": "give the coach's choice in Monster Chase records, and each move's risk",  # In English.
    },
)
