"""The map as a whole: its place, its size and its photos."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from engine.core.grid import MAX_SIDE
from engine.core.words import count
from engine.scenes.dialogs.fields import number
from engine.scenes.dialogs.form import SETTINGS_WIDTH, Form, Page
from engine.scenes.making.editor.draft import symbol_of
from engine.scenes.making.editor.level_document import LevelDocument
from engine.scenes.making.editor.level_look import LevelLook
from engine.scenes.making.editor.resizing import Resized, resized
from engine.scenes.making.photos.looks import PHOTOS_HEIGHT, photo_strip, place_choice, take_photo
from engine.scenes.making.preview import Preview
from engine.ui import theme
from engine.ui.layout import Space
from engine.ui.render.text_layout import shortened
from engine.ui.widgets import Choice, Drawing, Label, Widget

ANCHORS = {"right and bottom": 0.0, "all round": 0.5, "left and top": 1.0}


class MapPage(Page):
    def __init__(self, form: Form, document: LevelDocument) -> None:
        super().__init__(form)
        self._document, self._looks = document, LevelLook(self.app, document)
        self._first = (
            document.draft.level
        )  # Each size starts from this, so shrinking and growing loses nothing.
        self._size = {"width": self._first.grid.width, "height": self._first.grid.height}
        self._edges, self._warning = next(iter(ANCHORS)), ""
        self._preview = Preview()

    def take_drop(self, paths: list[Path]) -> bool:
        return take_photo(self.app, self._looks, paths)

    def build(self, area: FRect) -> Iterator[Widget]:
        space = Space(area, theme.PADDING)
        photos = (
            list(photo_strip(self.app, self._looks, space.bottom(PHOTOS_HEIGHT))) if self._looks.roles else []
        )
        left, game = Space(space.left(SETTINGS_WIDTH), theme.GAP), self._document.game
        yield Drawing(
            space.rest, "", partial(self._preview.draw_level, game=game, level=self._document.shown)
        )
        if self._looks.themes:
            yield place_choice(self._looks, left.top(theme.BIG_CONTROL))
        text = self._warning or f"From 1 to {MAX_SIDE} tiles. Pick the number to type it."
        for side, tiles in self._size.items():
            place, sides, choose = (
                left.top(theme.BIG_CONTROL),
                range(1, MAX_SIDE + 1),
                partial(self._set, side),
            )
            yield number(self.app, place, side, side.capitalize(), tiles, sides, choose, text)
        text = "Which edges move when the size changes."
        yield Choice(
            left.top(theme.BIG_CONTROL),
            "Grows",
            list(ANCHORS),
            self._edges,
            self._anchor,
            id="edges",
            help=text,
        )
        yield Label(left.rest, self._warning, theme.SMALL, theme.AMBER)
        yield from photos

    def _set(self, side: str, tiles: int) -> None:
        self._size[side] = tiles
        self._anchor(self._edges)

    def _anchor(self, edges: str) -> None:
        new = resized(self._first.grid, self._size["width"], self._size["height"], ANCHORS[edges])
        self._edges, self._warning = edges, self._what_changes(new)
        draft = self._document.draft
        draft.reshape(replace(draft.level, grid=new.grid, dice=self._first.dice))

    def _what_changes(self, new: Resized) -> str:
        kinds = Counter[str]()
        for letter, times in new.lost.items():
            symbol = symbol_of(self._document.game, letter)
            kinds[symbol.name if symbol else letter] += times
        lost = ", ".join(f"{name} ({times})" for name, times in kinds.items())
        moved = f"This moves {count(new.moved, 'thing')} inside the new edge. " if new.moved else ""
        return (moved + (f"There is no room for {shortened(lost, 60)}." if lost else "")).strip()
