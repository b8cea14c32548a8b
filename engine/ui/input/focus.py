"""Where an arrow key leads: among the widgets of a scene, or among the lit tiles of a board."""

from collections.abc import Collection, Sequence
from typing import Protocol, TypeVar

from pygame import FRect

from engine.core.grid import Direction, Tile


class Focusable(Protocol):
    rect: FRect
    keeps_left_and_right: bool


Control = TypeVar("Control", bound=Focusable)


def neighbour(widgets: Sequence[Control], current: Control, way: Direction) -> Control | None:
    index = next(number for number, widget in enumerate(widgets) if widget is current)
    in_order = widgets[(index + way.down) % len(widgets)]
    # These keep left and right for themselves, so up and down must lead through every one of them.
    if way.down and (current.keeps_left_and_right or in_order.keeps_left_and_right):
        return in_order
    ahead = [widget for widget in widgets if _gap(current.rect, widget.rect, way) > -1]
    across = Direction(abs(way.down), abs(way.right))

    def effort(widget: Control) -> float:
        aside = max(_gap(current.rect, widget.rect, across), _gap(widget.rect, current.rect, across))
        return round(_gap(current.rect, widget.rect, way) + (40 + 3 * aside if aside > -1 else 0))

    return min(ahead, key=effort, default=in_order if way.down else None)


def _gap(start: FRect, end: FRect, way: Direction) -> float:
    if way.right:
        return end.left - start.right if way.right > 0 else start.left - end.right
    return end.top - start.bottom if way.down > 0 else start.top - end.bottom


class TileCursor:
    """Jumps between chosen tiles. Like a text cursor, it remembers the line that it set out along."""

    def __init__(self, tile: Tile) -> None:
        self.tile = self._aim = tile

    def put(self, tile: Tile) -> None:
        self.tile = self._aim = tile

    def jump(self, tiles: Collection[Tile], way: Direction) -> bool:
        """To the next row or column that has one, so that every tile can be reached."""
        if way.right and way.down:
            return self._jump_diagonally(tiles, way)

        def along(tile: Tile) -> int:
            return (tile.row - self.tile.row) * way.down + (tile.column - self.tile.column) * way.right

        def aside(tile: Tile) -> int:
            return abs(tile.column - self._aim.column if way.down else tile.row - self._aim.row)

        ahead = [tile for tile in tiles if along(tile) > 0]
        if ahead:
            self.tile = min(ahead, key=lambda tile: (along(tile), aside(tile), tile))
            self._aim = (
                Tile(self.tile.row, self._aim.column) if way.down else Tile(self._aim.row, self.tile.column)
            )
        return bool(ahead)

    def _jump_diagonally(self, tiles: Collection[Tile], way: Direction) -> bool:
        def offsets(tile: Tile) -> tuple[int, int]:
            return (tile.row - self.tile.row) * way.down, (tile.column - self.tile.column) * way.right

        ahead = [tile for tile in tiles if min(offsets(tile)) > 0]
        if ahead:
            self.put(min(ahead, key=lambda tile: (2 * max(offsets(tile)) - min(offsets(tile)), tile)))
        return bool(ahead)
