"""The dice as they lie, and a pip for each feel that is left."""

import math

from pygame import FRect, Vector2

from cavegame.rules import events
from cavegame.rules.events import PublicEvent
from cavegame.rules.sounds import QUIET_FEELS
from cavegame.team.view import View
from cavegame.ui.colors import MONSTER_ORANGE, TEAM_COLORS
from engine.session.timeline import Animation, Beat
from engine.ui import theme
from engine.ui.board.die import Die
from engine.ui.layout import Point, centred
from engine.ui.render.canvas import Canvas

MOST_PIPS = 12
_PIP, _PIPS_IN_A_ROW = 18, 6
FACE = 0.56  # Of the box that a die tumbles in.
_TUMBLE_SECONDS = 0.35


def draw_die_and_feels(canvas: Canvas, centre: Point, face: float, die: Die, view: View) -> None:
    die.draw(canvas, centred(centre, face / FACE))
    if die.progress == 1:
        draw_feels(canvas, (centre[0], centre[1] + face / 2 + theme.GAP), view)


def draw_feels(canvas: Canvas, midtop: Point, view: View) -> None:
    turn = view.turn
    if not turn or not turn.rolled:
        return
    color, pips = TEAM_COLORS[turn.color], min(MOST_PIPS, turn.feels + turn.spent)
    most = MOST_PIPS if view.open_dice else _PIPS_IN_A_ROW  # Their tray is wide and low.
    across, down = min(pips, most), math.ceil(pips / most)
    row = FRect(0, 0, across * _PIP, down * _PIP).move_to(midtop=midtop)
    canvas.panel(row.inflate(theme.PADDING, theme.GAP), theme.NIGHT, color, radius=13, thickness=2)
    for pip in range(pips):
        at = Vector2(row.topleft) + Vector2(pip % across + 0.5, pip // across + 0.5) * _PIP
        if pip < turn.spent:
            canvas.disc(at, 2.5, theme.LINE)
        elif view.noise_matters and pip >= QUIET_FEELS:
            canvas.sprite("cavegame/noise", centred(at, _PIP))
        else:
            canvas.disc(at, _PIP * 0.36, color)


def _lying(pips: int, color: theme.Color) -> Die:
    die = Die()
    next(die.roll(pips, color))  # Which gives it an axis to tumble round.
    return die


class OpenDice:
    """One that is taken keeps its place, in its taker's colour."""

    def __init__(self) -> None:
        self.dice: list[Die] = []
        self.left: list[Die] = []  # Those that nobody has taken.
        self.monsters = _lying(0, MONSTER_ORANGE)

    def follow(self, event: PublicEvent) -> None:
        if isinstance(event, events.Dealt):
            self.dice = [_lying(pips, theme.TEXT) for pips in event.dice]
            self.left, self.monsters.number = list(self.dice), event.monster
        elif isinstance(event, events.Took) and event.index < len(self.left):
            self.left.pop(event.index).color = TEAM_COLORS[event.color]

    def tumble(self, is_still: bool) -> Animation:
        def show(progress: float) -> None:
            for die in (*self.dice, self.monsters):
                die.progress = 1 if is_still else progress

        yield Beat(_TUMBLE_SECONDS, show)
