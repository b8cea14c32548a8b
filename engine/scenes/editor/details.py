"""The editor's two forms: a level's words and house rules, and its size."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from engine.core.grid import FLOOR, MAX_SIDE, WALL, Grid
from engine.core.level import HouseRule
from engine.core.words import count
from engine.formats.levels.reading import LONGEST_PROSE
from engine.game import Game
from engine.scenes.dialogs.form import BUTTONS_MARGIN, LONE_BUTTON_WIDTH, MAP_FORM_SIZE, SETTINGS_WIDTH, Form
from engine.scenes.editor.draft import Draft, resized
from engine.scenes.level_tools.preview import Preview
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import Button, Choice, Drawing, Label, Widget, sentence

LARGEST_RULE = 9999
PROSE = {
    "name": "What the level is called.",
    "author": "Who made it.",
    "description": "A line or two that players read before they start.",
}
ANCHORS = {"end": 0.0, "middle": 0.5, "start": 1.0}
EDGES = {"end": "right and bottom", "middle": "all round", "start": "left and top"}
DETAILS_WIDTH, HEIGHT_WITHOUT_RULES = 900, 394
WARNING_HEIGHT = 70


class DetailsForm(Form):
    title = "Name and rules"

    def __init__(self, app: App, game: Game, draft: Draft) -> None:
        super().__init__(app)
        self._game, self._draft = game, draft

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        rules, level = self._game.house_rules, self._draft.level
        pairs = [rules[first : first + 2] for first in range(0, len(rules), 2)]
        space, frame = self.panel(
            canvas, DETAILS_WIDTH, HEIGHT_WITHOUT_RULES + (theme.BUTTON + theme.PADDING) * len(pairs)
        )
        yield from frame
        for key, text in PROSE.items():
            accept = partial(self._set_words, key)
            yield self.words(
                space.top(theme.BUTTON),
                key,
                key.capitalize(),
                getattr(level, key),
                LONGEST_PROSE[key],
                accept,
                text,
            )
        yield Label(space.top(theme.HEADING_ROW), "House rules", theme.SUBHEADING, align=MIDDLE)
        for pair in pairs:
            yield from map(self._rule, columns(space.top(theme.BUTTON), 2, theme.PADDING), pair)
        yield Button(
            centred(space.bottom(theme.BUTTON).center, LONE_BUTTON_WIDTH, theme.BUTTON),
            "Done",
            self.back,
            id="done",
            primary=True,
        )

    def _rule(self, rect: FRect, rule: HouseRule) -> Widget:
        def shown(value: int) -> str:
            return ("on" if value else "off") if rule.is_switch else str(value)

        def choose(value: int) -> None:
            level = self._draft.level
            self._draft.change(replace(level, rules={**level.rules, rule.key: value}))

        value = self._draft.level.rules[rule.key]
        text = f"{sentence(rule.meaning[:1].upper() + rule.meaning[1:])} Usually {shown(rule.default)}."
        if rule.is_switch:
            return Choice(
                rect,
                rule.label,
                ("off", "on"),
                shown(value),
                lambda word: choose(word == "on"),
                id=rule.key,
                help=text,
            )
        return self.number(
            rect, rule.key, rule.label, value, range(rule.least, max(value, LARGEST_RULE) + 1), choose, text
        )

    def _set_words(self, key: str, text: str) -> None:
        if key == "name" and not text:
            raise ValueError("Type a name, or cancel.")
        words: dict[str, Any] = {key: text}
        self._draft.change(replace(self._draft.level, **words))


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
        yield Drawing(space.rest, "", partial(self._preview.draw_grid, game=self._game, grid=grid))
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
