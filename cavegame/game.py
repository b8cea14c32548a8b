"""The Cave Game as the engine sees it."""

from typing import TYPE_CHECKING, Any

from cavegame import level
from engine.core.game import Game
from engine.core.generation import Luck
from engine.core.grid import Grid
from engine.core.level import Level
from engine.core.printable import Printable
from engine.core.rules import Rules
from engine.core.simulation import Simulator

if TYPE_CHECKING:
    from engine.ui.screens import Screens


def _rules() -> Rules[Any, Any]:
    from cavegame import rules

    return rules


def _screens() -> "Screens":
    from cavegame.ui import screens

    return screens


def _simulator() -> Simulator:
    from cavegame import simulation

    return simulation


def _draw_level(luck: Luck, width: int, height: int, difficulty: str) -> tuple[str, Grid]:
    from cavegame.generator import draw_level

    return draw_level(luck, width, height, difficulty)


def _printable(level: Level) -> Printable:
    from cavegame.printable import printable

    return printable(level)


CAVE_GAME = Game(
    id="cavegame",
    title="The Cave Game",
    tagline="One to four friends feel their way out.",
    symbols=level.SYMBOLS,
    house_rules=level.HOUSE_RULES,
    check_level=level.check_level,
    load_rules=_rules,
    screens=_screens,
    simulator=_simulator,
    draw_level=_draw_level,
    sizes={"small": (13, 11), "medium": (17, 13), "large": (23, 17)},
    least_side=7,
    printable=_printable,
)
