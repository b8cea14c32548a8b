"""The theme and the pictures of a level, or of a whole pack."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from engine.core.words import Words, tr
from engine.scenes.dialogs.dialog import Dialog
from engine.scenes.dialogs.fields import choice
from engine.scenes.maker_guide import Role
from engine.scenes.making.photos.photo_form import PhotoForm
from engine.scenes.making.photos.photo_picker import PhotoPicker, is_photo, photo_or_reason
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, centred, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.render.photos import photo_sprite
from engine.ui.widgets import CROSS, Button, Choice, Label, Widget

PHOTOS_HEIGHT, ADD_WIDTH, WIDEST_PORTRAIT = 84, 180, 120


Pictures = Mapping[str, Path]


class Looks(NamedTuple):
    """The look of a level or a pack as it is now, and how to change it."""

    app: App
    folder: Path
    places: Mapping[str, Words]  # The name of each theme that may be chosen.
    theme: str
    roles: Mapping[str, Role]
    pictures: Pictures
    set_theme: Callable[[str], object]
    set_picture: Callable[[str, Path, bool], object]  # The last says whether it is for the whole pack.
    remove_picture: Callable[[str], object]
    can_reach_pack: bool = False  # Whether a photo may be given to the pack that this is a part of.

    def take_photo(self, paths: Sequence[Path]) -> bool:
        """Whether there was a photo among them. With several, it asks about each in turn."""
        photos = [path for path in paths if is_photo(path)] if self.roles else []
        if not photos:
            return False

        def take(name: str, copy: Path, for_pack: bool) -> None:
            self.set_picture(name, copy, for_pack)
            self.app.notices.show(tr("{role}: your photo is in the game.", role=self.roles[name].label))
            self.app.scene.refresh()
            self.take_photo(photos[1:])

        if isinstance(photo := photo_or_reason(photos[0]), str):
            self.app.push(Dialog(self.app, tr("That picture cannot be used"), photo))
        else:
            copy = self.folder / photos[0].name
            self.app.push(PhotoForm(self.app, photo, copy, self.roles, take, self.can_reach_pack))
        return True

    def place_choice(self, rect: FRect) -> Choice:
        return choice(rect, "theme", tr("Place"), self.theme, self.places, self.set_theme)

    def pick_photo(self) -> None:
        self.app.push(PhotoPicker(self.app, lambda path: self.take_photo([path])))

    def photo_strip(self, strip: FRect) -> Iterator[Widget]:
        """A button that adds a photo, and then those that are in use."""
        space = Space(strip, theme.GAP)
        text = tr("Put someone you know in the game, as the hero or as a monster.")
        yield Button(space.left(ADD_WIDTH), tr("Add a photo"), self.pick_photo, id="photo", help=text)
        names = [name for name in self.roles if name in self.pictures]
        if not names:
            yield Label(inset(space.rest, theme.GAP, 0), tr("Or drop one on this window."), color=theme.MUTED)
        width = min(WIDEST_PORTRAIT, space.rest.width / max(1, len(names)) - theme.GAP)
        for name in names:
            role = self.roles[name]
            paint = partial(
                _paint_portrait, photo_sprite(self.pictures[name], "ui/warning", role.frame), role
            )
            label, remove = (
                tr("{role}: take your photo out", role=role.label),
                partial(self.remove_picture, name),
            )
            text = tr("Take this photo out of the game.")
            yield Button(space.left(width), label, remove, id=f"picture {name}", paint=paint, help=text)


def without(pictures: Pictures, name: str) -> Pictures:
    return {other: path for other, path in pictures.items() if other != name}


def _paint_portrait(sprite: str, role: Role, canvas: Canvas, rect: FRect) -> None:
    space = Space(inset(rect, theme.TIGHT), gap=0)
    canvas.text(role.label(), space.bottom(theme.WIDE), theme.TINY, align=MIDDLE)
    canvas.sprite(sprite, centred(space.rest.center, min(space.rest.size)))
    corner = Space(space.right(theme.MARGIN)).top(theme.MARGIN)
    canvas.outline(corner, CROSS, theme.MUTED, 14)
