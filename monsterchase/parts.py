"""Monster Chase's rules, bots and generators, which are imported when they are first needed."""

from typing import TYPE_CHECKING

from engine.core.generation import SeededRandom
from engine.core.level import Level
from engine.parts import Parts
from monsterchase.ai.analysis import analyse
from monsterchase.ai.puzzles import RECIPES, draw_puzzle
from monsterchase.levels.checks import check_level
from monsterchase.levels.generator import draw_errand, draw_level
from monsterchase.rules import rules
from monsterchase.rules.tiles import SYMBOLS
from monsterchase.session import ChaseSession

if TYPE_CHECKING:
    from engine.core.printable import Printable
    from engine.core.run import RunRules
    from engine.core.simulation import Simulator


def _draw_puzzle(rng: SeededRandom, width: int, height: int, difficulty: str) -> Level:
    """A puzzle's size goes by its difficulty."""
    return draw_puzzle(rng, RECIPES[difficulty])


def _simulator() -> "Simulator":
    from monsterchase.ai import simulation

    return simulation


def _run() -> "RunRules":
    from monsterchase.night.night import LONG_NIGHT

    return LONG_NIGHT


def _printable(level: Level) -> "Printable":
    from monsterchase.levels.printable import printable

    return printable(level)


PARTS = Parts(
    symbols=SYMBOLS,
    check_level=check_level,
    rules=rules,
    session=ChaseSession,
    load_simulator=_simulator,
    draw_level=draw_level,
    printable=_printable,
    styles={"lanterns": draw_errand, "puzzle": _draw_puzzle},
    unsized_styles=("puzzle",),
    answers={"analyse": analyse},
    load_run=_run,
)
