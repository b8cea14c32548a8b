"""Making the map larger or smaller."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from engine.core.grid import FLOOR, MAX_SIDE, WALL, Grid
from engine.core.words import count
from engine.game import Game
from engine.scenes.dialogs.form import BUTTONS_MARGIN, MAP_FORM_SIZE, SETTINGS_WIDTH, Form
from engine.scenes.editor.draft import Draft, resized
from engine.scenes.level_tools.preview import Preview
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, columns, inset
from engine.ui.render.canvas import Canvas
from engine.ui.widgets import Button, Choice, Drawing, Label, Widget

ANCHORS = {"end": 0.0, "middle": 0.5, "start": 1.0}
EDGES = {"end": "right and bottom", "middle": "all round", "start": "left and top"}
WARNING_HEIGHT = 70


class ResizeForm(Form):
    title = "Size"

    def __init__(self, app: App, game: Game, draft: Draft) -> None:
        super().__init__(app)
        self._game, self._draft = game, draft
        self._width, self._height = draft.level.grid.width, draft.level.grid.height
        self._edges = next(iter(ANCHORS))
        self._preview = Preview()

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.panel(canvas, *MAP_FORM_SIZE)
        yield from frame
        old, sides = self._draft.level.grid, range(1, MAX_SIDE + 1)
        grid = resized(old, self._width, self._height, ANCHORS[self._edges])
        accept, cancel = columns(inset(space.bottom(theme.BUTTON), BUTTONS_MARGIN, 0), 2)
        left = Space(space.left(SETTINGS_WIDTH), gap=theme.PADDING)
        yield Drawing(
            space.rest,
            "",
            partial(self._preview.draw_level, game=self._game, level=replace(self._draft.level, grid=grid)),
        )
        text = f"From 1 to {MAX_SIDE} tiles. Pick the number to type it."
        yield self.number(
            left.top(theme.BIG_CONTROL),
            "width",
            "Width",
            self._width,
            sides,
            partial(setattr, self, "_width"),
            text,
        )
        yield self.number(
            left.top(theme.BIG_CONTROL),
            "height",
            "Height",
            self._height,
            sides,
            partial(setattr, self, "_height"),
            text,
        )
        choose, text = partial(setattr, self, "_edges"), "Where tiles are added or cut off."
        yield Choice(
            left.top(theme.BIG_CONTROL),
            "Edges",
            list(ANCHORS),
            self._edges,
            choose,
            id="edges",
            names=EDGES,
            help=text,
        )
        sizes = self._game.sizes
        for (name, size), place in zip(
            sizes.items(), columns(left.top(theme.BUTTON), len(sizes)), strict=True
        ):
            yield Button(
                place,
                name.capitalize(),
                partial(self._set_size, *size),
                id=name,
                help=f"{size[0]} by {size[1]}.",
            )
        lost = _features(old) - _features(grid)
        warning = f"This cuts off {count(lost, 'special tile')}. Undo can bring it all back." if lost else ""
        yield Label(left.top(WARNING_HEIGHT), warning, color=theme.AMBER)
        yield Button(accept, "Resize", partial(self._accept, grid), id="resize", primary=True, help=warning)
        yield Button(cancel, "Cancel", self.back, id="cancel")

    def _set_size(self, width: int, height: int) -> None:
        self._width, self._height = width, height

    def _accept(self, grid: Grid) -> None:
        self._draft.redraw(grid)
        self.app.pop()


def _features(grid: Grid) -> int:
    return sum(len(row) - row.count(FLOOR) - row.count(WALL) for row in grid.rows)
