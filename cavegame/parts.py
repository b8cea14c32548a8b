"""The Cave Game's rules, bots and generator, which are imported when they are first needed."""

from cavegame import simulation
from cavegame.descent.rules import Descent
from cavegame.levels.chambers import draw_style
from cavegame.levels.checks import check_level
from cavegame.levels.generator import draw_level
from cavegame.levels.printable import printable
from cavegame.rules import rules
from cavegame.rules.tiles import SYMBOLS
from cavegame.session import CaveSession
from engine.game import Parts

PARTS = Parts(
    symbols=SYMBOLS,
    check_level=check_level,
    rules=rules,
    session=CaveSession,
    simulator=simulation,
    draw_level=draw_level,
    printable=printable,
    run=Descent(),
    styles={"chambers": draw_style},
    unsized_styles=("chambers",),
)
