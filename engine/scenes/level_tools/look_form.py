"""The theme and the pictures of a level, or of a whole pack."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Protocol

from pygame import FRect

from engine.core.level import Level
from engine.game import Game
from engine.scenes.dialogs.form import LONE_BUTTON_WIDTH, MAP_FORM_SIZE, SETTINGS_WIDTH, Form
from engine.scenes.level_tools.photo_form import PhotoForm, photo_or_apology
from engine.scenes.level_tools.photo_picker import PhotoPicker, is_photo
from engine.scenes.level_tools.preview import Preview
from engine.scenes.maker_guide import Role
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.render.photos import photo_sprite
from engine.ui.widgets import Button, Choice, Drawing, Label, Widget

ACROSS, TALLEST_PORTRAIT = 4, 96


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
        app.notices.show(f"Your photo now stands for: {looks.roles[name].label}.")
        app.scene.refresh()
        take_photo(app, looks, photos[1:])

    if photos and (photo := photo_or_apology(app, photos[0])):
        app.push(
            PhotoForm(app, photo, looks.folder / photos[0].name, looks.roles, take, looks.can_reach_pack)
        )
    return bool(photos)


class LookForm(Form):
    title = "Look and photos"

    def __init__(self, app: App, looks: Looks) -> None:
        super().__init__(app)
        self._looks = looks
        self._preview = Preview()

    def take_drop(self, paths: list[Path]) -> bool:
        return take_photo(self.app, self._looks, paths)

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.panel(canvas, *MAP_FORM_SIZE)
        yield from frame
        looks, done = self._looks, centred(space.bottom(theme.BUTTON).center, LONE_BUTTON_WIDTH, theme.BUTTON)
        left = Space(space.left(SETTINGS_WIDTH), gap=theme.PADDING)
        yield Drawing(space.rest, "", self._paint_sample)
        if looks.themes:
            place, names = left.top(theme.BIG_CONTROL), looks.themes
            yield Choice(place, "Place", list(names), looks.theme, looks.set_theme, id="theme", names=names)
        if looks.roles:
            text = "Put someone you know in the game, as the hero or as a monster."
            yield Button(left.top(theme.BIG_CONTROL), "Add a photo", self._pick, id="photo", help=text)
            yield from self._portraits(Space(left.rest, gap=theme.GAP))
        yield Button(done, "Done", self.back, id="done", primary=True)

    def _portraits(self, space: Space) -> Iterator[Widget]:
        looks = self._looks
        names = [name for name in looks.roles if name in looks.pictures]
        if not names:
            text = "Or drop a photo on this window."
            yield Label(space.top(theme.TEXT_ROW), text, theme.SMALL, theme.MUTED, MIDDLE)
            return
        lines = -(-len(names) // ACROSS)
        height = min(TALLEST_PORTRAIT, space.rest.height / lines - theme.GAP)
        places = [place for _ in range(lines) for place in columns(space.top(height), ACROSS, theme.GAP)]
        for name, place in zip(names, places, strict=False):
            role = looks.roles[name]
            yield Button(
                place,
                f"Remove the photo of: {role.label}",
                partial(looks.remove_picture, name),
                id=f"picture {name}",
                paint=partial(
                    _paint_portrait, photo_sprite(looks.pictures[name], "ui/warning", role.frame), role
                ),
                help="Takes this photo out of the game.",
            )

    def _paint_sample(self, canvas: Canvas, rect: FRect) -> None:
        self._preview.draw_level(canvas, rect, *self._looks.sample)

    def _pick(self) -> None:
        self.app.push(PhotoPicker(self.app, lambda path: self.take_drop([path])))


def _paint_portrait(sprite: str, role: Role, canvas: Canvas, rect: FRect) -> None:
    space = Space(inset(rect, theme.TIGHT), gap=0)
    canvas.text(role.label, space.bottom(theme.WIDE), theme.TINY, align=MIDDLE)
    canvas.sprite(sprite, centred(space.rest.center, space.rest.height))
    corner = Space(space.right(theme.MARGIN)).top(theme.MARGIN)
    canvas.outline(corner, "M20 20L80 80M80 20L20 80", theme.MUTED, 14)
