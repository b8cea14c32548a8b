"""Tracing: a fingertip that is dragged along the passages. It makes the same feels as the arrow keys.

Distances are in tiles, and only motion counts, never where the pointer is. So the same code serves a mouse, a stick
and a touch screen, with eyes open or closed.
"""

from collections.abc import Iterator
from math import ceil, copysign, exp, hypot

from cavegame.seat import effects, sentences
from cavegame.seat.effects import Effect
from cavegame.seat.finger import Finger, Response, refusal, thud
from cavegame.seat.notices import Notice
from engine.core.grid import Direction

WALL = 0.3  # From the middle of a tile to the rock.
EDGE = 0.56  # And to the next tile: a little past halfway, so that a trembling hand does not go to and fro.
GRAIN = 0.3  # The floor, or a wall, is heard once in this distance.
_MEMORY = 0.25  # The main direction is that of about this much of the stroke, so a shaking hand keeps it.
_STRIDE = 0.1  # A quick drag is taken in steps this long, so that it jumps no wall.


class Trace:
    def __init__(self, finger: Finger) -> None:
        self._finger = finger
        self.lift()

    def lift(self) -> None:
        """The stroke ends, and the next may go where this one was stopped."""
        self.tip = (0.0, 0.0)  # Right and down from the middle of the finger's tile.
        self._stopped: set[Direction] = set()
        self._leaning: Direction | None = None
        self._travelled = 0.0
        self._heading = (0.0, 0.0)
        self._has_felt = False

    def drag(self, right: float, down: float) -> Iterator[Response]:
        """Play any feels, and let the finger follow, before taking the next touch. Stop if a trap fires."""
        strides = ceil(hypot(right, down) / _STRIDE)
        for _ in range(strides):
            yield from self._stride(right / strides, down / strides)

    def _stride(self, right: float, down: float) -> Iterator[Response]:
        x, y = self.tip[0] + right, self.tip[1] + down
        across, along = Direction(1 if x > 0 else -1, 0), Direction(0, 1 if y > 0 else -1)
        # Only the main direction of the motion can leave a tile, so a drift to one side never spends a feel.
        way = self._steer(right, down)
        rock, walls = None, {}
        for side, reach in ((across, abs(x)), (along, abs(y))):
            walls[side] = EDGE if self._finger.is_open(side) else WALL
            if reach > WALL == walls[side] and rock != way:
                rock = side
        self.tip = (copysign(min(abs(x), walls[across]), x), copysign(min(abs(y), walls[along]), y))
        self._travelled += hypot(right, down)
        if rock == way != self._leaning:
            self._leaning, self._travelled = way, 0
            yield thud(way)
        elif rock != way and x * way.right + y * way.down > EDGE:
            yield from self._cross(way)
        elif self._travelled >= GRAIN:
            self._travelled = 0
            yield Notice(effects=(Effect(effects.SCRAPE, rock) if rock else Effect(effects.GRAIN, way),))
        if self._leaning and x * self._leaning.right + y * self._leaning.down < WALL - _STRIDE:
            self._leaning = None

    def _steer(self, right: float, down: float) -> Direction:
        kept = exp(-hypot(right, down) / _MEMORY)
        x, y = self._heading = (self._heading[0] * kept + right, self._heading[1] * kept + down)
        return Direction(1 if x > 0 else -1, 0) if abs(x) >= abs(y) else Direction(0, 1 if y > 0 else -1)

    def _cross(self, way: Direction) -> Iterator[Response]:
        if way in self._stopped:
            return
        finger, was_on = self._finger, self._finger.tile
        # A stroke never slips from quiet to loud: that takes a new one.
        breaks_silence = self._has_felt and finger.quiet_feels == 0 and was_on.step(way) in finger.in_reach()
        response = refusal(sentences.WILL_BE_LOUD) if breaks_silence else finger.push(way)
        self._has_felt |= isinstance(response, list)
        yield response
        if finger.tile == was_on:
            self._stopped.add(way)
        else:
            self.tip = (self.tip[0] - way.right, self.tip[1] - way.down)
            self._stopped, self._leaning, self._travelled = set(), None, 0
