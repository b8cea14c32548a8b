"""The die of whoever's turn it is. It lies on the rock beside them, over a pip for each feel."""

import math
from collections.abc import Callable
from functools import cache
from itertools import product

from pygame import FRect, Vector2

from cavegame.rules.sounds import QUIET_FEELS
from cavegame.team.view import View
from cavegame.ui.colors import TEAM_COLORS
from engine.core.grid import Tile
from engine.ui import theme
from engine.ui.board.camera import Camera, middle
from engine.ui.board.die import Die
from engine.ui.layout import Point, centred
from engine.ui.render.canvas import Canvas

MOST_PIPS = 12
_PIP, _PIPS_IN_A_ROW = 19, 6
FACE = 0.56  # Of the box that a die tumbles in.
_STEPS = (-2, -1.5, -1, 0, 1, 1.5, 2)
# In tiles.
_SPOTS = sorted((Vector2(right, down) for down, right in product(_STEPS, _STEPS)), key=Vector2.length)
_WORTH_MOVING = 1.5  # It stays where it lies until that spot has become this much worse.


def draw_die_and_feels(canvas: Canvas, centre: Point, face: float, die: Die, view: View) -> None:
    die.draw(canvas, centred(centre, face / FACE))
    if die.progress == 1:
        draw_feels(canvas, (centre[0], centre[1] + face / 2 + theme.GAP), view)


def draw_feels(canvas: Canvas, midtop: Point, view: View) -> None:
    turn = view.turn
    if not turn or not turn.rolled:
        return
    color, pips = TEAM_COLORS[turn.color], min(MOST_PIPS, turn.feels + turn.spent)
    across, down = min(pips, _PIPS_IN_A_ROW), math.ceil(pips / _PIPS_IN_A_ROW)
    row = FRect(0, 0, across * _PIP, down * _PIP).move_to(midtop=midtop)
    canvas.panel(row.inflate(theme.PADDING, theme.GAP), theme.NIGHT, color, radius=13, thickness=2)
    for pip in range(pips):
        at = Vector2(row.topleft) + Vector2(pip % across + 0.5, pip // across + 0.5) * _PIP
        if pip < turn.spent:
            canvas.disc(at, 2.5, theme.LINE)
        elif view.hearing and pip >= QUIET_FEELS:
            canvas.sprite("cavegame/noise", centred(at, _PIP))
        else:
            canvas.disc(at, _PIP * 0.36, color)


class TurnDie:
    def __init__(self, die: Die, camera: Camera, in_the_way: Callable[[Tile], float]) -> None:
        """`in_the_way` says how bad it is to cover a tile."""
        self._die, self._camera, self._in_the_way = die, camera, in_the_way
        self._thrower: Tile | None = None
        self._goal = self._spot = Vector2()  # From the thrower, in tiles.
        self._goal_cost = 0.0
        self._placed_for: object = None

    @property
    def moving(self) -> bool:
        return self._spot != self._goal

    @property
    def _face(self) -> float:
        return round(min(104, max(60, self._camera.size * 0.86)))

    def _box(self, centre: Vector2) -> FRect:
        """With room for its pips."""
        return centred(centre + Vector2(0, _PIP * 0.8), _PIP * _PIPS_IN_A_ROW, self._face + _PIP * 2)

    def _cost(self, spot: Vector2, seen: FRect, harm_at: Callable[[int, int], float]) -> float:
        size = self._camera.size
        box = self._box((spot + Vector2(0.5)) * size).clamp(seen)  # As it will be drawn.
        cost = spot.length() + 0.1 * spot.y
        for row in range(math.floor(box.top / size), math.ceil(box.bottom / size)):
            for column in range(math.floor(box.left / size), math.ceil(box.right / size)):
                if harm := harm_at(row, column):
                    covered = box.clip((column * size, row * size, size, size))
                    cost += harm * covered.width * covered.height / size**2
        return cost

    def place(self, view: View, thrower: Tile) -> None:
        camera = self._camera
        now = (view.turn, thrower, camera.size, camera.moving)
        if now == self._placed_for:
            return
        seen = camera.viewport.move(-Vector2(camera.box(thrower).topleft))
        if camera.moving:  # What is in view is about to change.
            seen.inflate_ip(seen.width * 99, seen.height * 99)
        harm_at = cache(
            lambda down, right: self._in_the_way(Tile(thrower.row + down, thrower.column + right))
        )
        is_new = thrower != self._thrower
        cost = math.inf if is_new else self._cost(self._goal, seen, harm_at)
        if is_new or cost > self._goal_cost + _WORTH_MOVING:
            self._goal_cost = math.inf
            for spot in _SPOTS:
                if (
                    spot.length() < self._goal_cost
                    and (cost := self._cost(spot, seen, harm_at)) < self._goal_cost
                ):
                    self._goal, self._goal_cost = spot, cost
        if is_new:
            self._spot = self._goal
        self._thrower, self._placed_for = thrower, now

    def put_away(self) -> None:
        self._thrower = self._placed_for = None
        self._spot = self._goal

    def update(self, seconds: float) -> None:
        self._spot = self._spot.move_towards(self._goal, 12 * seconds)

    def draw(self, canvas: Canvas, view: View, time: float) -> None:
        """It flies out of the thrower's hand, and floats while it waits to be rolled."""
        if self._thrower is None:
            return
        flown = 1 - 0.5 * (1 - self._die.progress) ** 3
        centre = self._camera.point(middle(self._thrower) + self._spot * flown)
        box = self._box(centre)
        centre += Vector2(box.clamp(self._camera.viewport).center) - box.center
        if not self._die.number:
            centre.y += 4 * math.sin(time * 3)
        draw_die_and_feels(canvas, centre, self._face, self._die, view)
