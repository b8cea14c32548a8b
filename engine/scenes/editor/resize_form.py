"""Making the map larger or smaller."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from engine.core.grid import MAX_SIDE, Grid
from engine.core.words import count
from engine.scenes.dialogs.form import BUTTONS_MARGIN, MAP_FORM_SIZE, SETTINGS_WIDTH, Form
from engine.scenes.editor.draft import symbol_of
from engine.scenes.editor.level_document import LevelDocument
from engine.scenes.editor.resizing import Resized, resized
from engine.scenes.level_tools.preview import Preview
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, columns, inset
from engine.ui.render.canvas import Canvas
from engine.ui.render.text_layout import shortened
from engine.ui.widgets import Button, Choice, Drawing, Label, Widget

ANCHORS = {"end": 0.0, "middle": 0.5, "start": 1.0}
EDGES = {"end": "right and bottom", "middle": "all round", "start": "left and top"}
WARNING_HEIGHT = 90
STEP = 4 / 3  # Of each side, for Smaller and Larger.


class ResizeForm(Form):
    title = "Size"

    def __init__(self, app: App, document: LevelDocument) -> None:
        super().__init__(app)
        self._game, self._draft, self._level = document.game, document.draft, document.shown
        self._width, self._height = self._level.grid.width, self._level.grid.height
        self._edges = next(iter(ANCHORS))
        self._preview = Preview()

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.panel(canvas, *MAP_FORM_SIZE)
        yield from frame
        old, sides = self._level.grid, range(1, MAX_SIDE + 1)
        new = resized(old, self._width, self._height, ANCHORS[self._edges])
        accept, cancel = columns(inset(space.bottom(theme.BUTTON), BUTTONS_MARGIN, 0), 2)
        left = Space(space.left(SETTINGS_WIDTH), gap=theme.PADDING)
        yield Drawing(
            space.rest,
            "",
            partial(self._preview.draw_level, game=self._game, level=replace(self._level, grid=new.grid)),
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
        smaller, larger = columns(left.top(theme.BUTTON), 2)
        yield Button(smaller, "Smaller", partial(self._scale, 1 / STEP), id="smaller")
        yield Button(larger, "Larger", partial(self._scale, STEP), id="larger")
        warning = self._warning(new)
        yield Label(left.top(WARNING_HEIGHT), warning, color=theme.AMBER)
        yield Button(
            accept, "Resize", partial(self._accept, new.grid), id="resize", primary=True, help=warning
        )
        yield Button(cancel, "Cancel", self.back, id="cancel")

    def _scale(self, by: float) -> None:
        def scaled(side: int) -> int:
            least = min(side + (by > 1), self._game.least_side)
            return min(MAX_SIDE, max(least, round(side * by)))

        self._width, self._height = scaled(self._width), scaled(self._height)
        self.app.speech.say(f"{self._width} by {self._height}.")

    def _warning(self, new: Resized) -> str:
        kinds = Counter[str]()
        for letter, number in new.lost.items():
            symbol = symbol_of(self._game, letter)
            kinds[symbol.name if symbol else letter] += number
        lost = ", ".join(f"{name} ({number})" for name, number in kinds.items())
        moved = f"This moves {count(new.moved, 'thing')} inside the new edge. " if new.moved else ""
        return (moved + (f"No room for: {shortened(lost, 70)}." if lost else "")).strip()

    def _accept(self, grid: Grid) -> None:
        self._draft.redraw(grid)
        self.app.pop()
