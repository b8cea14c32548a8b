"""The theme and the pictures of a level, or of a whole pack."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from engine.core.words import tr
from engine.scenes.dialogs.dialog import Dialog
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

    folder: Path
    places: Mapping[str, str]  # The name of each theme that may be chosen.
    theme: str
    roles: Mapping[str, Role]
    pictures: Pictures
    set_theme: Callable[[str], object]
    set_picture: Callable[[str, Path, bool], object]  # The last says whether it is for the whole pack.
    remove_picture: Callable[[str], object]
    can_reach_pack: bool = False  # Whether a photo may be given to the pack that this is a part of.


def without(pictures: Pictures, name: str) -> Pictures:
    return {other: path for other, path in pictures.items() if other != name}


def take_photo(app: App, looks: Looks, paths: Sequence[Path]) -> bool:
    """Whether there was a photo among them. With several, it asks about each in turn."""
    photos = [path for path in paths if is_photo(path)] if looks.roles else []
    if not photos:
        return False

    def take(name: str, copy: Path, for_pack: bool) -> None:
        looks.set_picture(name, copy, for_pack)
        app.notices.show(tr("{role}: your photo is in the game.", role=looks.roles[name].label))
        app.scene.refresh()
        take_photo(app, looks, photos[1:])

    if isinstance(photo := photo_or_reason(photos[0]), str):
        app.push(Dialog(app, tr("That picture cannot be used"), photo))
    else:
        app.push(
            PhotoForm(app, photo, looks.folder / photos[0].name, looks.roles, take, looks.can_reach_pack)
        )
    return True


def place_choice(looks: Looks, rect: FRect) -> Choice:
    names = looks.places
    return Choice(rect, tr("Place"), list(names), looks.theme, looks.set_theme, id="theme", names=names)


def photo_strip(app: App, looks: Looks, strip: FRect) -> Iterator[Widget]:
    """A button that adds a photo, and then those that are in use."""

    def pick() -> None:
        app.push(PhotoPicker(app, lambda path: take_photo(app, looks, [path])))

    space, text = (
        Space(strip, theme.GAP),
        tr("Put someone you know in the game, as the hero or as a monster."),
    )
    yield Button(space.left(ADD_WIDTH), tr("Add a photo"), pick, id="photo", help=text)
    names = [name for name in looks.roles if name in looks.pictures]
    if not names:
        yield Label(inset(space.rest, theme.GAP, 0), tr("Or drop one on this window."), color=theme.MUTED)
    width = min(WIDEST_PORTRAIT, space.rest.width / max(1, len(names)) - theme.GAP)
    for name in names:
        role = looks.roles[name]
        yield Button(
            space.left(width),
            tr("{role}: take your photo out", role=role.label),
            partial(looks.remove_picture, name),
            id=f"picture {name}",
            paint=partial(
                _paint_portrait, photo_sprite(looks.pictures[name], "ui/warning", role.frame), role
            ),
            help=tr("Take this photo out of the game."),
        )


def _paint_portrait(sprite: str, role: Role, canvas: Canvas, rect: FRect) -> None:
    space = Space(inset(rect, theme.TIGHT), gap=0)
    canvas.text(role.label(), space.bottom(theme.WIDE), theme.TINY, align=MIDDLE)
    canvas.sprite(sprite, centred(space.rest.center, min(space.rest.size)))
    corner = Space(space.right(theme.MARGIN)).top(theme.MARGIN)
    canvas.outline(corner, CROSS, theme.MUTED, 14)
