"""Monster Chase as the engine sees it."""

from typing import TYPE_CHECKING, Any

from engine.core.game import Game, RecordCommand
from engine.core.match import Match
from engine.core.simulation import Simulator
from monsterchase import level, rules

if TYPE_CHECKING:
    from engine.ui.screens import Screens


def _screens() -> "Screens":
    from monsterchase.ui import screens

    return screens


def _simulator() -> Simulator:
    from monsterchase import simulation

    return simulation


def _analyse(match: Match[Any, Any]) -> dict[str, object]:
    from monsterchase.analysis import analyse

    return analyse(match)


MONSTER_CHASE = Game(
    id="monsterchase",
    title="Monster Chase",
    tagline="Alone in a dark forest. Roll, run, stay alive.",
    symbols=level.SYMBOLS,
    house_rules=level.HOUSE_RULES,
    check_level=level.check_level,
    rules=rules,
    screens=_screens,
    simulator=_simulator,
    commands=(
        RecordCommand(
            "analyse", "give the coach's choice in Monster Chase records, and each move's risk", _analyse
        ),
    ),
)
