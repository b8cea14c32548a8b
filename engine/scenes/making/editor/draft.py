"""A level that is being drawn: what a stroke or a fill does to it, and the way back."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from engine.core.grid import FLOOR, STRAIGHT, Grid, Tile
from engine.core.level import Level, Symbol
from engine.core.paths import distances
from engine.game import Game
from engine.scenes.game_scenes import scenes_of
from engine.scenes.maker_guide import MakerGuide
from engine.scenes.making.map_picture import comes_in_pairs

MOST_UNDOS = 1000


class Draft:
    """Changes add up to one step of undo, until `end_step`. So a whole stroke is undone at once."""

    def __init__(
        self, level: Level, guide: MakerGuide, on_change: Callable[[], object] = lambda: None
    ) -> None:
        self.level, self._guide, self._on_change = level, guide, on_change
        self._before: deque[Level] = deque(maxlen=MOST_UNDOS)
        self._after: deque[Level] = deque()
        self._step_is_open = False

    def change(self, level: Level) -> bool:
        """Whether that made any difference."""
        if level == self.level:
            return False
        if not self._step_is_open:
            self._before.append(self.level)
        self.level, self._after, self._step_is_open = level, deque(), True
        self._on_change()
        return True

    def set(self, **fields: Any) -> None:
        self.change(replace(self.level, **fields))

    def end_step(self) -> None:
        self._step_is_open = False

    def reshape(self, level: Level) -> bool:
        """A change that the game's own keys and the medals must follow: rounds count down, and points up."""
        level = self._guide.reshaped(self.level, level)
        return self.change(replace(level, medals=tuple(sorted(level.medals, reverse=level.ranks_by_rounds))))

    def paint(self, tiles: Iterable[Tile], letter: str) -> bool:
        painted = self.level.grid.painted({tile: letter for tile in tiles if tile in self.level.grid})
        return self.reshape(replace(self.level, grid=painted))

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    @property
    def can_redo(self) -> bool:
        return bool(self._after)

    def undo(self) -> bool:
        return self._travel(self._before, self._after)

    def redo(self) -> bool:
        return self._travel(self._after, self._before)

    def _travel(self, source: deque[Level], other: deque[Level]) -> bool:
        """Whether there was a step to take."""
        if not source:
            return False
        self.end_step()
        other.append(self.level)
        self.level = source.pop()
        self._on_change()
        return True


def blank_level(game: Game, name: str) -> Level:
    width, height = min(game.sizes.values())
    return scenes_of(game).making.starter(game.level(name, Grid((FLOOR * width,) * height)))


def stroke(start: Tile, end: Tile) -> Iterator[Tile]:
    """By straight steps only, so that a path drawn aslant can be walked and a wall has no gap."""
    down, across = abs(end.row - start.row), abs(end.column - start.column)
    row, column = start
    yield start
    for _ in range(down + across):
        if (2 * abs(column - start.column) + 1) * down < (2 * abs(row - start.row) + 1) * across:
            column += 1 if end.column > column else -1
        else:
            row += 1 if end.row > row else -1
        yield Tile(row, column)


def patch(grid: Grid, start: Tile) -> Iterable[Tile]:
    """The tiles like this one that are joined to it: what a fill covers."""
    alike = set(grid.find(grid[start]))
    return distances([start], lambda tile: alike.intersection(map(tile.step, STRAIGHT))).keys()


def next_letter(grid: Grid, symbol: Symbol) -> str | None:
    """What to paint it with: for pairs, a letter that lacks its partner, or else a free one if any is left."""
    if not comes_in_pairs(symbol):
        return symbol.letters
    drawn = str(grid)
    return next((letter for had in (1, 0) for letter in symbol.letters if drawn.count(letter) == had), None)
