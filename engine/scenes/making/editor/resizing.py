"""A map at a new size. What stood beyond the new edge moves inside it."""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from engine.core.grid import FLOOR, WALL, Grid, Tile

FEW = 2  # So few of a letter are a start, an exit or a pair, which a level cannot do without.
CROWDED = 0.25  # Once this share of the map is taken, the plentiful kinds are left out.


class Resized(NamedTuple):
    grid: Grid
    moved: int
    lost: Counter[str]  # By letter.


def resized(old: Grid, width: int, height: int, anchor: float = 0) -> Resized:
    """The old map keeps to the top left at `anchor` 0, and to the bottom right at 1."""
    left, top = int((width - old.width) * anchor), int((height - old.height) * anchor)
    grid = _cropped(old, width, height, left, top)
    had = Counter("".join(old.rows))
    things = [
        (letter, Tile(row + top, column + left))
        for row, letters in enumerate(old.rows)
        for column, letter in enumerate(letters)
        if letter not in (FLOOR, WALL)
    ]
    outside = [(letter, tile) for letter, tile in things if tile not in grid]
    room = CROWDED * width * height - (len(things) - len(outside))
    free, moved, lost = set(grid.find(FLOOR)), dict[Tile, str](), Counter[str]()
    for letter, tile in sorted(outside, key=lambda thing: had[thing[0]]):
        if free and (had[letter] <= FEW or len(moved) < room):
            edge = Tile(min(max(tile.row, 0), height - 1), min(max(tile.column, 0), width - 1))
            place = next(near for near in _nearest_first(edge) if near in free)
            free.remove(place)
            moved[place] = letter
        else:
            lost[letter] += 1
    return Resized(grid.painted(moved), len(moved), lost)


def _cropped(grid: Grid, width: int, height: int, left: int, top: int) -> Grid:
    rim = grid.rows[0] + grid.rows[-1] + "".join(row[0] + row[-1] for row in grid.rows)
    filler = WALL if 4 * rim.count(WALL) > 3 * len(rim) else FLOOR  # A map cut from rock grows more rock.

    def row(number: int) -> str:
        old = grid.rows[number - top] if 0 <= number - top < grid.height else ""
        return (filler * left + old[max(0, -left) :]).ljust(width, filler)[:width]

    return Grid(tuple(map(row, range(height))))


def _nearest_first(start: Tile) -> Iterator[Tile]:
    for steps in count():
        for down in range(-steps, steps + 1):
            across = steps - abs(down)
            yield Tile(start.row + down, start.column - across)
            yield Tile(start.row + down, start.column + across)
