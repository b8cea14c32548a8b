"""The Cave Game as the engine sees it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from cavegame.levels.house_rules import HOUSE_RULES, LEAST_SIDE
from engine.core.generation import SeededRandom
from engine.core.grid import Grid
from engine.core.level import Fault, Level, Symbol
from engine.core.words import Message
from engine.game import Game

if TYPE_CHECKING:  # The main menu does not wait for these.
    from engine.core.printable import Printable
    from engine.core.rules import Rules
    from engine.core.simulation import Simulator
    from engine.session.session import Session


def _symbols() -> tuple[Symbol, ...]:
    from cavegame.rules.tiles import SYMBOLS

    return SYMBOLS


def _check_level(level: Level) -> Iterable[Fault]:
    from cavegame.levels.checks import check_level

    return check_level(level)


def _rules() -> Rules[Any, Any]:
    from cavegame.rules import rules

    return rules


def _session() -> type[Session[Any, Any]]:
    from cavegame.session import CaveSession

    return CaveSession


def _scenes() -> type:
    from cavegame.ui.scenes import CaveScenes

    return CaveScenes


def _simulator() -> Simulator:
    from cavegame import simulation

    return simulation


def _draw_level(rng: SeededRandom, width: int, height: int, difficulty: str) -> tuple[str, Grid]:
    from cavegame.levels.generator import draw_level

    return draw_level(rng, width, height, difficulty)


def _printable(level: Level) -> Printable:
    from cavegame.levels.printable import printable

    return printable(level)


CAVE_GAME = Game(
    id="cavegame",
    title=Message("The Cave Game"),
    tagline=Message("One to four friends feel their way out."),
    load_symbols=_symbols,
    house_rules=HOUSE_RULES,
    check_level=_check_level,
    load_rules=_rules,
    load_session=_session,
    load_scenes=_scenes,
    simulator=_simulator,
    draw_level=_draw_level,
    sizes={"small": (13, 11), "medium": (17, 13), "large": (23, 17)},
    least_side=LEAST_SIDE,
    themes=("cavern", "mine", "crystal", "bones"),
    picture_names=("red", "blue", "green", "yellow", "monster", "exit"),
    printable=_printable,
)
