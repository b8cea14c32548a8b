"""The Cave Game as the engine sees it."""

from typing import TYPE_CHECKING

from cavegame import level, rules
from engine.core.game import Game
from engine.core.simulation import Simulator

if TYPE_CHECKING:
    from engine.ui.screens import Screens


def _screens() -> "Screens":
    from cavegame.ui import screens

    return screens


def _simulator() -> Simulator:
    from cavegame import simulation

    return simulation


CAVE_GAME = Game(
    id="cavegame",
    title="The Cave Game",
    tagline="One to four friends feel their way out.",
    symbols=level.SYMBOLS,
    house_rules=level.HOUSE_RULES,
    check_level=level.check_level,
    rules=rules,
    screens=_screens,
    simulator=_simulator,
)
