"""The theme and the pictures of a level, or of a whole pack."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Protocol

from pygame import FRect

from engine.core.level import Level
from engine.game import Game
from engine.scenes.maker_guide import Role
from engine.scenes.making.photos.photo_form import PhotoForm, photo_or_apology
from engine.scenes.making.photos.photo_picker import PhotoPicker, is_photo
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, centred, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.render.photos import photo_sprite
from engine.ui.widgets import CROSS, Button, Choice, Label, Widget

PHOTOS_HEIGHT, ADD_WIDTH, WIDEST_PORTRAIT = 84, 180, 120


class Looks(Protocol):
    """Whatever has a theme and pictures."""

    @property
    def folder(self) -> Path: ...

    @property
    def themes(self) -> Mapping[str, str]:
        """What to show for each that may be chosen."""

    @property
    def theme(self) -> str: ...

    @property
    def roles(self) -> Mapping[str, Role]: ...

    @property
    def pictures(self) -> Mapping[str, Path]: ...

    @property
    def sample(self) -> tuple[Game, Level]:
        """A level that shows them."""

    @property
    def can_reach_pack(self) -> bool:
        """Whether a photo may be given to the pack that this is a part of."""

    def set_theme(self, theme: str) -> None: ...

    def set_picture(self, name: str, path: Path, for_pack: bool) -> None: ...

    def remove_picture(self, name: str) -> None: ...


def take_photo(app: App, looks: Looks, paths: Sequence[Path]) -> bool:
    """Whether there was a photo among them. With several, it asks about each in turn."""
    photos = [path for path in paths if is_photo(path)] if looks.roles else []

    def take(name: str, copy: Path, for_pack: bool) -> None:
        looks.set_picture(name, copy, for_pack)
        app.notices.show(f"Your photo now stands for {looks.roles[name].label.lower()}.")
        app.scene.refresh()
        take_photo(app, looks, photos[1:])

    if photos and (photo := photo_or_apology(app, photos[0])):
        app.push(
            PhotoForm(app, photo, looks.folder / photos[0].name, looks.roles, take, looks.can_reach_pack)
        )
    return bool(photos)


def place_choice(looks: Looks, rect: FRect) -> Choice:
    names = looks.themes
    return Choice(rect, "Place", list(names), looks.theme, looks.set_theme, id="theme", names=names)


def photo_strip(app: App, looks: Looks, strip: FRect) -> Iterator[Widget]:
    """A button that adds a photo, and then those that are in use."""

    def pick() -> None:
        app.push(PhotoPicker(app, lambda path: take_photo(app, looks, [path])))

    space, text = Space(strip, theme.GAP), "Put someone you know in the game, as the hero or as a monster."
    yield Button(space.left(ADD_WIDTH), "Add a photo", pick, id="photo", help=text)
    names = [name for name in looks.roles if name in looks.pictures]
    if not names:
        yield Label(inset(space.rest, theme.GAP, 0), "Or drop one on this window.", color=theme.MUTED)
    width = min(WIDEST_PORTRAIT, space.rest.width / max(1, len(names)) - theme.GAP)
    for name in names:
        role = looks.roles[name]
        yield Button(
            space.left(width),
            f"{role.label} has your photo. Take it out",
            partial(looks.remove_picture, name),
            id=f"picture {name}",
            paint=partial(
                _paint_portrait, photo_sprite(looks.pictures[name], "ui/warning", role.frame), role
            ),
            help="Take this photo out of the game.",
        )


def _paint_portrait(sprite: str, role: Role, canvas: Canvas, rect: FRect) -> None:
    space = Space(inset(rect, theme.TIGHT), gap=0)
    canvas.text(role.label, space.bottom(theme.WIDE), theme.TINY, align=MIDDLE)
    canvas.sprite(sprite, centred(space.rest.center, min(space.rest.size)))
    corner = Space(space.right(theme.MARGIN)).top(theme.MARGIN)
    canvas.outline(corner, CROSS, theme.MUTED, 14)
