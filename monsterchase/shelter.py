"""The coach's cheapest guess: how good each tile is with the pack at the player's heels, wherever it is."""

from collections.abc import Iterable, Sequence
from operator import mul

from engine.core.grid import Tile
from monsterchase.odds import SIDES
from monsterchase.plan import Plan, crowding

HEAD_START = 0.5  # In steps, over a monster that is right beside the player.


class Shelter:
    def __init__(
        self, tiles: Sequence[Tile], is_heart: Sequence[bool], reach: Iterable[Iterable[Iterable[int]]]
    ) -> None:
        """`reach[start][roll - 1]` are the tiles on which that turn can end, all by their numbers."""
        self._turns: list[tuple[list[int], list[int]]] = []
        for (row, column), by_roll in zip(tiles, reach, strict=True):
            away = [
                SIDES if heart else max(abs(r - row), abs(c - column))
                for (r, c), heart in zip(tiles, is_heart, strict=True)
            ]
            for ends in by_roll:
                self._turns.append((list(ends), [min(away[end], SIDES) for end in ends]))
        self._size = len(tiles)

    def worth(self, plan: Plan) -> list[float]:
        """Of standing on each tile as the plan's first round begins."""
        worth = [1.0] * self._size
        for monsters, banked in reversed(plan):
            escape = [
                min(1.0, (away + HEAD_START) / SIDES) ** crowding(monsters) for away in range(SIDES + 1)
            ]
            alive = [banked + (1 - banked) * later for later in worth]
            best = [
                max(map(mul, map(alive.__getitem__, ends), map(escape.__getitem__, aways)), default=0.0)
                for ends, aways in self._turns
            ]
            worth = [sum(best[first : first + SIDES]) / SIDES for first in range(0, len(best), SIDES)]
        return worth
