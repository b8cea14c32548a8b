"""A pack's own words, and the look that it gives to all its levels."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from engine.core.words import tr
from engine.formats.pack_file import PROSE
from engine.game import Game
from engine.scenes import desktop
from engine.scenes.dialogs.dialog import Answer
from engine.scenes.dialogs.form import Form
from engine.scenes.game_scenes import scenes_of
from engine.scenes.making.editor.draft import blank_level
from engine.scenes.making.own_files import open_folder
from engine.scenes.making.photos.looks import (
    PHOTOS_HEIGHT,
    Looks,
    photo_strip,
    place_choice,
    take_photo,
    without,
)
from engine.scenes.making.preview import Preview
from engine.scenes.making.words_page import WordsPage
from engine.scenes.making.workshop.pack_edits import PackEdits
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, columns
from engine.ui.widgets import Label, Widget


def _games(app: App, edits: PackEdits) -> list[Game]:
    return list(dict.fromkeys(file.game for file in edits.pack.levels if file.game)) or [app.games[0]]


def pack_looks(app: App, edits: PackEdits) -> Looks:
    """What a pack gives to all its levels, of any game."""
    guides = [scenes_of(game).making for game in _games(app, edits)]
    unusual = {id: name() for guide in guides for id, name in list(guide.places.items())[1:]}
    return Looks(
        edits.folder,
        {"": tr("The usual")} | unusual,
        edits.file.theme,
        {name: role for guide in guides for name, role in guide.roles.items()},
        edits.file.pictures,
        lambda id: edits.set(tr("Changing the place"), theme=id),
        lambda name, path, _: edits.set(tr("Adding a photo"), pictures={**edits.file.pictures, name: path}),
        lambda name: edits.set(tr("Removing a photo"), pictures=without(edits.file.pictures, name)),
    )


class PackPage(WordsPage):
    def __init__(self, form: Form, edits: PackEdits) -> None:
        self._changes: dict[str, str] = {}  # Written at the end, so that they are one step to undo.
        words = {key: getattr(edits.file, key) or getattr(edits.pack, key) for key in PROSE}
        super().__init__(form, words, self._changes.__setitem__)
        self._edits, self._preview = edits, Preview()

    def build(self, area: FRect) -> Iterator[Widget]:
        space, looks = Space(area, theme.PADDING), pack_looks(self.app, self._edits)
        photos = list(photo_strip(self.app, looks, space.bottom(PHOTOS_HEIGHT))) if looks.roles else []
        words, look = columns(space.rest, 2, theme.WIDE)
        yield from super().build(words)
        right = Space(look, theme.TIGHT)
        yield Label(right.top(theme.KEY_SIZE), tr("The look of every level"), theme.TAG, theme.AMBER)
        yield place_choice(looks, right.top(theme.BIG_CONTROL))
        # Not one of the pack's own levels, which might be a secret or have another look.
        games = _games(self.app, self._edits)
        game = next((game for game in games if looks.theme in game.themes), games[0])
        place = looks.theme if looks.theme in game.themes else ""
        sample = replace(blank_level(game, ""), theme=place, pictures=looks.pictures)
        yield self._preview.of_level(right.rest, game, sample)
        yield from photos

    @property
    def small_buttons(self) -> Sequence[Answer]:
        app, path = self.app, self._edits.file.path
        folder = Answer(tr("Open its folder"), partial(open_folder, app, self._edits.folder), id="folder")
        as_text = Answer(tr("Open as text"), partial(desktop.show, app, path, as_text=True), id="as text")
        return [folder, as_text] if path.is_file() else [folder]

    def take_drop(self, paths: list[Path]) -> bool:
        return take_photo(self.app, pack_looks(self.app, self._edits), paths)

    def finish(self) -> None:
        self._edits.set(tr("Changing the pack's words"), **self._changes)
