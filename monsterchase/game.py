"""Monster Chase as the engine sees it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from engine.core.generation import SeededRandom
from engine.core.grid import Grid
from engine.core.level import Fault, Level, Symbol
from engine.core.words import Message, tr
from engine.game import Game, RecordCommand
from monsterchase.rules.house_rules import HOUSE_RULES, THEMES
from monsterchase.rules.level_keys import LEVEL_KEYS
from monsterchase.rules.monsters import KINDS

if TYPE_CHECKING:  # The main menu does not wait for these.
    from engine.core.match import Match
    from engine.core.printable import Printable
    from engine.core.rules import Rules
    from engine.core.simulation import Simulator
    from engine.session.session import Session


def _symbols() -> tuple[Symbol, ...]:
    from monsterchase.rules.tiles import SYMBOLS

    return SYMBOLS


def _check_level(level: Level) -> Iterable[Fault]:
    from monsterchase.levels.checks import check_level

    return check_level(level)


def _rules() -> Rules[Any, Any]:
    from monsterchase.rules import rules

    return rules


def _session() -> type[Session[Any, Any]]:
    from monsterchase.session import ChaseSession

    return ChaseSession


def _scenes() -> type:
    from monsterchase.ui.scenes import ChaseScenes

    return ChaseScenes


def _simulator() -> Simulator:
    from monsterchase.ai import simulation

    return simulation


def _analyse(match: Match[Any, Any]) -> dict[str, object]:
    from monsterchase.ai.analysis import analyse

    return analyse(match)


def _draw_level(rng: SeededRandom, width: int, height: int, difficulty: str) -> tuple[str, Grid]:
    from monsterchase.levels.generator import draw_level

    return draw_level(rng, width, height, difficulty)


def _draw_errand(rng: SeededRandom, width: int, height: int, difficulty: str) -> Level:
    from monsterchase.levels.generator import draw_errand

    level = draw_errand(rng, width, height, difficulty)
    return replace(level, description=tr("Light every lantern, and then reach the exit."))


def _draw_puzzle(rng: SeededRandom, width: int, height: int, difficulty: str) -> Level:
    """A puzzle's size goes by its difficulty."""
    from monsterchase.ai.puzzles import RECIPES, draw_puzzle

    return draw_puzzle(rng, RECIPES[difficulty])


def _printable(level: Level) -> Printable:
    from monsterchase.levels.printable import printable

    return printable(level)


MONSTER_CHASE = Game(
    id="monsterchase",
    title=Message("Monster Chase"),
    tagline=Message("Alone in a dark forest. Roll, run, stay alive."),
    load_symbols=_symbols,
    house_rules=HOUSE_RULES,
    check_level=_check_level,
    load_rules=_rules,
    load_session=_session,
    load_scenes=_scenes,
    simulator=_simulator,
    draw_level=_draw_level,
    sizes={"small": (10, 8), "medium": (12, 9), "large": (16, 12)},
    least_side=5,
    themes=THEMES,
    picture_names=("player", *(kind.name for kind in KINDS), "heart", "lantern", "exit"),
    level_keys=LEVEL_KEYS,
    takes_dice=True,
    styles={"lanterns": _draw_errand, "puzzle": _draw_puzzle},
    printable=_printable,
    commands=(
        RecordCommand(
            "analyse",
            "give the coach's choice in Monster Chase records, and each move's risk",  # In English
            _analyse,
        ),
    ),
)
