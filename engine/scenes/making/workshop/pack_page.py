"""A pack's own words, and the look that it gives to all its levels."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from engine.formats.pack_file import PROSE
from engine.scenes import desktop
from engine.scenes.dialogs.dialog import Answer
from engine.scenes.dialogs.form import Form
from engine.scenes.making.own_files import open_folder
from engine.scenes.making.photos.looks import PHOTOS_HEIGHT, photo_strip, place_choice, take_photo
from engine.scenes.making.preview import Preview
from engine.scenes.making.words_page import WordsPage
from engine.scenes.making.workshop.pack_edits import PackEdits, PackLook
from engine.ui import theme
from engine.ui.layout import Space, columns
from engine.ui.widgets import Drawing, Label, Widget


class PackPage(WordsPage):
    def __init__(self, form: Form, edits: PackEdits) -> None:
        self._changes: dict[str, str] = {}  # Written at the end, so that they are one step to undo.
        super().__init__(form, {key: getattr(edits.pack, key) for key in PROSE}, self._changes.__setitem__)
        self._edits, self._looks = edits, PackLook(self.app, edits)
        self._preview = Preview()

    def build(self, area: FRect) -> Iterator[Widget]:
        space, looks = Space(area, theme.PADDING), self._looks
        photos = list(photo_strip(self.app, looks, space.bottom(PHOTOS_HEIGHT))) if looks.roles else []
        words, look = columns(space.rest, 2, theme.WIDE)
        yield from super().build(words)
        right = Space(look, theme.TIGHT)
        yield Label(right.top(theme.KEY_SIZE), "The look of every level", theme.TAG, theme.AMBER)
        yield place_choice(looks, right.top(theme.BIG_CONTROL))
        game, level = looks.sample
        yield Drawing(right.rest, "", partial(self._preview.draw_level, game=game, level=level))
        yield from photos

    @property
    def small_buttons(self) -> Sequence[Answer]:
        app, path = self.app, self._edits.file.path
        folder = Answer("Open its folder", partial(open_folder, app, self._edits.folder), id="folder")
        as_text = Answer("Open as text", partial(desktop.show, app, path, as_text=True), id="as text")
        return [folder, as_text] if path.is_file() else [folder]

    def take_drop(self, paths: list[Path]) -> bool:
        return take_photo(self.app, self._looks, paths)

    def finish(self) -> None:
        self._edits.set("changing the pack's words", **self._changes)
