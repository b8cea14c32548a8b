"""The ways that a click takes: over ground that is sure to hold no trap, and round the monster."""

from collections.abc import Collection, Iterator
from functools import cached_property, partial

from cavegame.seat.chart import chart_of, in_sight, tracks_of
from cavegame.team.view import View
from engine.core.grid import STRAIGHT, Tile
from engine.core.paths import distances, shortest_path


class Routes:
    """For one moment of a turn. Each is worked out once, as the screen asks in every frame."""

    def __init__(self, view: View, footholds: list[Tile], marks: Collection[Tile]) -> None:
        """`footholds` are the piece's tile, and then those felt in this turn, which are as near."""
        self._view, self._footholds = view, footholds
        self._ground, chart = in_sight(view), chart_of(view)
        self._open = chart.passages.union(self._ground)
        self._may_be = frozenset([view.monster_seen]) if view.monster_seen else tracks_of(view).may_be
        self.monster = self._may_be if len(self._may_be) == 1 else frozenset()  # Its tile, if that is sure.
        unarmed = (at for at, place in self._ground.items() if not place.kind.is_trap or at in view.made_safe)
        self.safe = (chart.clear & chart.passages).union(unarmed).difference(marks, self.monster)
        self._found: dict[tuple[Tile, frozenset[Tile]], list[Tile]] = {}

    def _steps(self, avoided: frozenset[Tile], tile: Tile) -> Iterator[Tile]:
        if tile == self._footholds[0]:
            yield from (side for at in self._footholds for side in self._view.known[at].open_sides)
        elif tile in self.safe and tile not in avoided and tile not in self._footholds:
            place = self._ground.get(tile)
            yield from (
                place.open_sides if place else filter(self._open.__contains__, map(tile.step, STRAIGHT))
            )

    def _shortest(self, goal: Tile, avoided: frozenset[Tile]) -> list[Tile]:
        if (goal, avoided) not in self._found:
            path = shortest_path(self._footholds[0], goal.__eq__, partial(self._steps, avoided))
            self._found[goal, avoided] = list(path or ())[1:]
        return self._found[goal, avoided]

    def to(self, goal: Tile, feels: int) -> list[Tile]:
        """The whole way. It passes where the monster only may be if nothing else gets there as soon."""
        direct, around = self._shortest(goal, self.monster), self._shortest(goal, self._may_be)
        return direct if not around or len(direct) <= feels < len(around) else around

    @cached_property
    def away(self) -> dict[Tile, int]:
        """How many feels it takes to touch each tile."""
        return distances(self._footholds[:1], partial(self._steps, self.monster))
