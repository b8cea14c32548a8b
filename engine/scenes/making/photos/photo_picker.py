"""Finding a photo without leaving the game, for those who cannot drag one onto it."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import platformdirs
import pygame
from pygame import FRect, Surface

from engine.core.words import tr, tr_in
from engine.scenes.dialogs.form import MAIN_BUTTON_WIDTH, SIZE
from engine.scenes.dialogs.overlay import Overlay
from engine.scenes.making.background import Background
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, columns, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.render.photos import read_photo
from engine.ui.render.text_layout import shortened
from engine.ui.widgets import Button, Drawing, Label, Widget, draw_well
from engine.ui.widgets.listing import Listing, ListRow

# With some that the game cannot show, so that it can say what to do about them.
PHOTO_ENDINGS = (".jpg", ".jpeg", ".jfif", ".png", ".heic", ".heif", ".webp", ".avif", ".gif", ".bmp")
LIST_WIDTH = 540


def is_photo(path: Path) -> bool:
    return path.suffix.lower() in PHOTO_ENDINGS


def draw_photo(canvas: Canvas, rect: FRect, photo: Surface) -> None:
    box = canvas.pixels(FRect(photo.get_rect()).fit(rect))
    fitted = canvas.sprites.cached((photo, box.size), lambda: pygame.transform.smoothscale(photo, box.size))
    canvas.blit(fitted, box)


class PhotoPicker(Overlay):
    def __init__(self, app: App, take: Callable[[Path], object]) -> None:
        super().__init__(app)
        self.title, self._take = tr("Pick a photo"), take
        places = (
            ("pictures", tr("Pictures"), platformdirs.user_pictures_path()),
            ("downloads", tr("Downloads"), platformdirs.user_downloads_path()),
            ("desktop", tr("Desktop"), platformdirs.user_desktop_path()),
            ("home", tr_in("folder", "Home"), Path.home()),
        )
        self._places = [(id, name, path) for id, name, path in places if path.is_dir()]
        self._reader = Background(photo_or_reason)
        self.visit(self._places[0][2] if self._places else Path.cwd())

    def visit(self, folder: Path) -> None:
        self._folder, self._selected, self._complaint, self.focus = folder, 0, "", "files"
        try:
            with os.scandir(folder) as entries:
                found = [(entry.is_dir(), Path(entry)) for entry in entries if not entry.name.startswith(".")]
        except OSError as error:
            found, self._complaint = [], tr("This folder cannot be read: {reason}.", reason=error.strerror)
        found.sort(key=lambda entry: (entry[0], entry[1].name.casefold()))
        self._paths = [path for is_folder, path in found if is_folder or is_photo(path)]
        self._folders = {path for is_folder, path in found if is_folder}
        self._rows = [
            ListRow(shortened(path.name, 40), tr("Folder") if path in self._folders else "")
            for path in self._paths
        ]

    @property
    def _photo(self) -> Path | None:
        path = self._paths[self._selected] if self._paths else None
        return None if path in self._folders else path

    def update(self, seconds: float) -> None:
        if self._reader.follow(self._photo):
            self.refresh()

    def take_drop(self, paths: list[Path]) -> bool:
        if photo := next(filter(is_photo, paths), None):
            self.close_and(partial(self._take, photo))
        return photo is not None

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.panel(canvas, *SIZE)
        yield from frame
        take = Space(space.bottom(theme.BUTTON)).right(MAIN_BUTTON_WIDTH)
        left = Space(space.left(LIST_WIDTH), gap=theme.GAP)
        places = [("up", tr_in("folder", "Up"), self._folder.parent), *self._places]
        strip = columns(left.top(theme.SMALL_CONTROL), len(places), theme.GAP)
        for (id, name, folder), place in zip(places, strip, strict=True):
            yield Button(place, name, partial(self.visit, folder), id=id, help=shortened(str(folder), 90))
        yield Listing(
            left.rest,
            tr("Photos and folders"),
            self._rows,
            self._selected,
            partial(setattr, self, "_selected"),
            self._open,
            id="files",
            help=shortened(str(self._folder), 90),
            row_height=theme.LIST_ROW,
        )
        yield Drawing(space.rest, "", draw_well)
        seen = self._reader.result if self._reader.subject == self._photo else ""
        if isinstance(seen, Surface):
            yield Drawing(inset(space.rest, theme.GAP), "", partial(draw_photo, photo=seen))
        else:
            hint = "" if self._photo else tr("You can also drop a photo on this window.")
            text = self._complaint or seen or hint
            yield Label(inset(space.rest, theme.WIDE), text, color=theme.MUTED, align=MIDDLE)
        if self._paths:
            label = tr("Use this photo") if self._photo else tr("Open the folder")
            yield Button(take, label, self._open, id="take", primary=True)
        yield self.close_button()

    def _open(self) -> None:
        if photo := self._photo:
            self.close_and(partial(self._take, photo))
        else:
            self.visit(self._paths[self._selected])


def photo_or_reason(path: Path) -> Surface | str:
    try:
        return read_photo(path)
    except ValueError as error:
        return str(error)
