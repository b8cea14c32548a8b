"""Tracing: a fingertip that is dragged along the passages. It makes the same feels as the arrow keys.

Distances are in tiles, and only motion counts, never where the pointer is. So the same code serves a mouse, a stick
and a touch screen, with eyes open or closed.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, hypot

from cavegame.team.finger import Finger, Refusal, Response, Thud
from engine.core.grid import Direction

WALL = 0.3  # From the middle of a tile to the rock.
EDGE = 0.56  # And to the next tile: a little past halfway, so that a trembling hand does not go to and fro.
GRAIN = 0.3  # The floor, or a wall, is heard once in this distance.
_STRIDE = 0.1  # A quick drag is taken in steps this long, so that it jumps no wall.


@dataclass(frozen=True)
class Grain:
    """The floor passes under the finger."""


@dataclass(frozen=True)
class Scrape:
    """The finger rubs along rock."""


Touch = tuple[Response | Grain | Scrape, Direction]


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

    def drag(self, right: float, down: float) -> Iterator[Touch]:
        """Play any feels, and let the finger follow, before taking the next touch. Stop if a trap fires."""
        strides = ceil(hypot(right, down) / _STRIDE)
        for _ in range(strides):
            yield from self._stride(right / strides, down / strides)

    def _stride(self, right: float, down: float) -> Iterator[Touch]:
        # Only the main direction can leave a tile, so drifting sideways never spends a feel.
        sideways = abs(right) >= abs(down)
        way = Direction(1 if right > 0 else -1, 0) if sideways else Direction(0, 1 if down > 0 else -1)
        x, y = self.tip[0] + right, self.tip[1] + down
        ahead = x * way.right + y * way.down
        beside = y if sideways else x
        is_open = self._finger.is_open(way)
        if not is_open and ahead > WALL:
            ahead = WALL
            if self._leaning != way:
                self._leaning, self._travelled = way, 0
                yield Thud(), way
        elif ahead > EDGE:
            was_on = self._finger.tile
            if way not in self._stopped:
                response = self._finger.push(way, gliding=True)
                if isinstance(response, Refusal):
                    self._stopped.add(way)
                yield response, way
            if self._finger.tile == was_on:
                ahead = EDGE
                self._stopped.add(way)
            else:
                ahead, self._stopped, self._travelled = ahead - 1, set(), 0
        elif self._leaning != way:
            self._leaning = None
        if abs(beside) > WALL:
            # Eased back, as it may have come round a corner.
            beside = (1 if beside > 0 else -1) * max(WALL, abs(beside) - _STRIDE)
        self.tip = (ahead * way.right, beside) if sideways else (beside, ahead * way.down)
        self._travelled += hypot(right, down)
        if self._travelled >= GRAIN and way not in self._stopped:
            self._travelled = 0
            side = Direction(0, 1 if beside > 0 else -1) if sideways else Direction(1 if beside > 0 else -1, 0)
            if self._leaning:
                yield Scrape(), way
            elif abs(beside) >= WALL and not self._finger.is_open(side):
                yield Scrape(), side
            else:
                yield Grain(), way
