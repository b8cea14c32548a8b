"""The map as a whole: its place, its size and its photos."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from engine.core.grid import MAX_SIDE
from engine.core.words import Message, tr, tr_n
from engine.scenes.dialogs.fields import choice, number
from engine.scenes.dialogs.form import SETTINGS_WIDTH, Page
from engine.scenes.dialogs.overlay import Overlay
from engine.scenes.game_scenes import scenes_of
from engine.scenes.making.editor.level_document import LevelDocument
from engine.scenes.making.editor.resizing import Resized, resized
from engine.scenes.making.map_picture import symbol_of
from engine.scenes.making.pack_edits import PackEdits
from engine.scenes.making.photos.looks import PHOTOS_HEIGHT, Looks, Pictures, without
from engine.scenes.making.preview import Preview
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space
from engine.ui.render.text_layout import shortened
from engine.ui.widgets import Label, Widget

ANCHORS = {  # As `resized` takes them.
    "0": Message("Right and bottom"),
    "0.5": Message("All round"),
    "1": Message("Left and top"),
}


def level_looks(app: App, document: LevelDocument) -> Looks:
    """The level's own, laid over its pack's."""
    draft, guide, folder = document.draft, scenes_of(document.game).making, document.folder

    def set_own(pictures: Pictures) -> None:
        draft.end_step()
        draft.set(pictures=pictures)

    def set_in_pack(pictures: Pictures) -> bool:
        done = PackEdits(app, folder).set(pictures=pictures)
        document.follow_pack()
        return done

    def set_picture(name: str, path: Path, for_pack: bool) -> None:
        is_for_pack = for_pack and name in document.game.picture_names
        if is_for_pack and set_in_pack({**document.pack_file.pictures, name: path}):
            set_own(without(draft.level.pictures, name))
        else:
            set_own({**draft.level.pictures, name: path})

    def remove_picture(name: str) -> None:
        if name in draft.level.pictures:
            set_own(without(draft.level.pictures, name))
        elif set_in_pack(without(document.pack_file.pictures, name)):
            app.notices.show(tr("The photo is out of every level. Its file is still in the pack's folder."))

    return Looks(
        app,
        folder,
        guide.places,
        document.shown.theme or next(iter(guide.places), ""),
        guide.offered_roles(document.shown),
        document.shown.pictures,
        lambda id: draft.set(theme=id),
        set_picture,
        remove_picture,
        can_reach_pack=folder.parent == app.library.own_folder or bool(document.pack_file.text),
    )


class MapPage(Page):
    def __init__(self, form: Overlay, document: LevelDocument) -> None:
        super().__init__(form)
        self._document = document
        # Each size starts from this, so shrinking and growing loses nothing.
        self._first = document.draft.level
        self._size = {"width": self._first.grid.width, "height": self._first.grid.height}
        self._anchor, self._warning = "0", ""
        self._preview = Preview()

    def take_drop(self, paths: list[Path]) -> bool:
        return level_looks(self.app, self._document).take_photo(paths)

    def build(self, area: FRect) -> Iterator[Widget]:
        space, looks = Space(area, theme.PADDING), level_looks(self.app, self._document)
        photos = list(looks.photo_strip(space.bottom(PHOTOS_HEIGHT))) if looks.roles else []
        left = Space(space.left(SETTINGS_WIDTH), theme.GAP)
        yield self._preview.of_level(space.rest, self._document.game, self._document.shown)
        if looks.places:
            yield looks.place_choice(left.top(theme.BIG_CONTROL))
        text = self._warning or tr("From 1 to {most} tiles. Pick the number to type it.", most=MAX_SIDE)
        for side, label in (("width", tr("Width")), ("height", tr("Height"))):
            place, choose = left.top(theme.BIG_CONTROL), partial(self._set, side)
            yield number(self.app, place, side, label, self._size[side], range(1, MAX_SIDE + 1), choose, text)
        place, text = left.top(theme.BIG_CONTROL), tr("Which edges move when the size changes.")
        yield choice(place, "edges", tr("Grows"), self._anchor, ANCHORS, self._resize, text)
        yield Label(left.rest, self._warning, theme.SMALL, theme.AMBER)
        yield from photos

    def _set(self, side: str, tiles: int) -> None:
        self._size[side] = tiles
        self._resize(self._anchor)

    def _resize(self, anchor: str) -> None:
        new = resized(self._first.grid, self._size["width"], self._size["height"], float(anchor))
        self._anchor, self._warning = anchor, " ".join(self._what_changes(new))
        draft = self._document.draft
        draft.reshape(replace(draft.level, grid=new.grid, extras=self._first.extras))

    def _what_changes(self, new: Resized) -> Iterator[str]:
        if new.moved:
            yield tr_n(
                "This moves {count} thing inside the new edge.",
                "This moves {count} things inside the new edge.",
                new.moved,
            )
        kinds = Counter[str]()
        for letter, times in new.lost.items():
            symbol = symbol_of(self._document.game, letter, self._first)
            kinds[str(symbol.label) if symbol else letter] += times
        if kinds:
            lost = ", ".join(f"{label} ({times})" for label, times in kinds.items())
            yield tr("There is no room for these: {kinds}.", kinds=shortened(lost, 60))
