"""Breadth-first search on a bitboard: one bit for each tile, so a whole ring of tiles spreads in a few shifts.

Tile by tile, a 128x128 board would take longer than a frame, every time that the player moves.
"""

from collections.abc import Callable, Collection, Iterable

from engine.core.grid import Direction, Tile

# Given a tile and its neighbours, those of them that are a step nearer to the goal.
Nearer = Callable[[Tile, Iterable[Tile]], list[Tile]]


class Flood:
    def __init__(self, open_tiles: Collection[Tile], ways: Iterable[Direction]) -> None:
        """The opposite of each way must be a way too."""
        self._row = max(tile.column for tile in open_tiles) + 2  # A closed column, so that rows do not join.
        self._open = sum(1 << self._bit(tile) for tile in open_tiles)
        self._shifts = {abs(way.down * self._row + way.right) for way in ways}

    def _bit(self, tile: Tile) -> int:
        return tile[0] * self._row + tile[1]

    def toward(self, goal: Tile) -> Nearer:
        # Neighbours differ by one step at most, so it is enough to keep each distance's remainder by 3.
        by_remainder, distance = [0, 0, 0], 0
        ring, unseen = 1 << self._bit(goal), self._open
        while ring:
            by_remainder[distance % 3] |= ring
            unseen &= ~ring
            spread = 0
            for shift in self._shifts:
                spread |= ring << shift | ring >> shift
            ring, distance = spread & unseen, distance + 1

        def nearer(tile: Tile, neighbours: Iterable[Tile]) -> list[Tile]:
            for remainder, tiles in enumerate(by_remainder):
                if tiles >> self._bit(tile) & 1:
                    return [near for near in neighbours if by_remainder[remainder - 1] >> self._bit(near) & 1]
            return []

        return nearer
