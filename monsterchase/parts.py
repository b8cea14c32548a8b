"""Monster Chase's rules, bots and generators, which are imported when they are first needed."""

from engine.core.generation import SeededRandom
from engine.core.level import Level
from engine.game import Parts
from monsterchase.ai import simulation
from monsterchase.ai.analysis import analyse
from monsterchase.ai.puzzles import RECIPES, draw_puzzle
from monsterchase.levels.checks import check_level
from monsterchase.levels.generator import draw_errand, draw_level
from monsterchase.levels.printable import printable
from monsterchase.night.night import LONG_NIGHT
from monsterchase.rules import rules
from monsterchase.rules.tiles import SYMBOLS
from monsterchase.session import ChaseSession


def _draw_puzzle(rng: SeededRandom, width: int, height: int, difficulty: str) -> Level:
    """A puzzle's size goes by its difficulty."""
    return draw_puzzle(rng, RECIPES[difficulty])


PARTS = Parts(
    symbols=SYMBOLS,
    check_level=check_level,
    rules=rules,
    session=ChaseSession,
    simulator=simulation,
    draw_level=draw_level,
    printable=printable,
    styles={"lanterns": draw_errand, "puzzle": _draw_puzzle},
    unsized_styles=("puzzle",),
    answers={"analyse": analyse},
    run=LONG_NIGHT,
)
