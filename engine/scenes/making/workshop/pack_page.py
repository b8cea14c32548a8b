"""A pack's own words, and the look that it gives to all its levels."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from pygame import FRect

from engine.core.words import tr
from engine.formats.pack_file import PROSE
from engine.game import Game
from engine.scenes.dialogs.form import Form
from engine.scenes.dialogs.overlay import Overlay
from engine.scenes.game_scenes import scenes_of
from engine.scenes.maker_guide import Role
from engine.scenes.making.editor.draft import blank_level
from engine.scenes.making.pack_edits import PackEdits
from engine.scenes.making.photos.looks import PHOTOS_HEIGHT, Looks, without
from engine.scenes.making.preview import Preview
from engine.scenes.making.words_page import WordsPage
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, columns
from engine.ui.widgets import Label, Widget


def _games(app: App, edits: PackEdits) -> list[Game]:
    return list(dict.fromkeys(file.game for file in edits.pack.levels if file.game)) or [app.games[0]]


def _roles(app: App, edits: PackEdits) -> dict[str, Role]:
    """Those of any of its levels, but for a level's own letters."""
    levels = [(file.game, file.draft) for file in edits.pack.levels if file.game and file.draft]
    return {
        name: role
        for game, level in levels or [(app.games[0], blank_level(app.games[0], ""))]
        for name, role in scenes_of(game)
        .making.offered_roles(replace(level, pictures=edits.file.pictures))
        .items()
        if name in game.picture_names
    }


def pack_looks(app: App, edits: PackEdits) -> Looks:
    """What a pack gives to all its levels, of any game."""
    guides = [scenes_of(game).making for game in _games(app, edits)]
    unusual = {id: name for guide in guides for id, name in list(guide.places.items())[1:]}
    return Looks(
        app,
        edits.folder,
        {"": tr("The usual"), **unusual},
        edits.file.theme,
        _roles(app, edits),
        edits.file.pictures,
        lambda id: edits.set(tr("Changing the place"), theme=id),
        lambda name, path, _: edits.set(tr("Adding a photo"), pictures={**edits.file.pictures, name: path}),
        lambda name: edits.set(tr("Removing a photo"), pictures=without(edits.file.pictures, name)),
    )


def pack_form(app: App, edits: PackEdits) -> Form:
    return Form(app, tr("This pack"), {"pack": ("", lambda form: PackPage(form, edits))}, "pack")


class PackPage(WordsPage):
    def __init__(self, form: Overlay, edits: PackEdits) -> None:
        self._edits, self._preview = edits, Preview()
        self._changes: dict[str, str] = {}  # Written at the end, so that they are one step to undo.
        words = {key: getattr(edits.file, key) or getattr(edits.pack, key) for key in PROSE}
        super().__init__(form, words, self._changes.__setitem__)

    def build(self, area: FRect) -> Iterator[Widget]:
        space, looks = Space(area), pack_looks(self.app, self._edits)
        photos = list(looks.photo_strip(space.bottom(PHOTOS_HEIGHT))) if looks.roles else []
        words, look = columns(space.rest, 2, theme.WIDE)
        yield from super().build(words)
        right = Space(look, theme.TIGHT)
        yield Label(right.top(theme.KEY_SIZE), tr("The look of every level"), theme.TAG, theme.AMBER)
        yield looks.place_choice(right.top(theme.BIG_CONTROL))
        # Not one of the pack's own levels, which might be a secret or have another look.
        games = _games(self.app, self._edits)
        game = next((game for game in games if looks.theme in game.themes), games[0])
        place = looks.theme if looks.theme in game.themes else ""
        sample = replace(blank_level(game, ""), theme=place, pictures=looks.pictures)
        yield self._preview.of_level(right.rest, game, sample)
        yield from photos

    def take_drop(self, paths: list[Path]) -> bool:
        return pack_looks(self.app, self._edits).take_photo(paths)

    def keep(self) -> None:
        self._edits.set(tr("Changing the pack's words"), **self._changes)
