"""The Cave Game's rules, bots and generator, which are imported when they are first needed."""

from typing import TYPE_CHECKING

from cavegame.levels.chambers import draw_style
from cavegame.levels.checks import check_level
from cavegame.levels.generator import draw_level
from cavegame.rules import rules
from cavegame.rules.tiles import SYMBOLS
from cavegame.session import CaveSession
from engine.core.level import Level
from engine.parts import Parts

if TYPE_CHECKING:
    from engine.core.printable import Printable
    from engine.core.run import RunRules
    from engine.core.simulation import Simulator


def _simulator() -> "Simulator":
    from cavegame import simulation

    return simulation


def _run() -> "RunRules":
    from cavegame.descent.rules import Descent

    return Descent()


def _printable(level: Level) -> "Printable":
    from cavegame.levels.printable import printable

    return printable(level)


PARTS = Parts(
    symbols=SYMBOLS,
    check_level=check_level,
    rules=rules,
    session=CaveSession,
    load_simulator=_simulator,
    draw_level=draw_level,
    printable=_printable,
    load_run=_run,
    styles={"chambers": draw_style},
    unsized_styles=("chambers",),
)
