"""Turning a photo into a piece: which part of it, and whom it stands for."""

import io
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect, Rect, Surface, Vector2

from engine.core.words import tr, tr_in
from engine.scenes.dialogs.fields import choice
from engine.scenes.dialogs.overlay import Overlay
from engine.scenes.maker_guide import Role
from engine.scenes.making.own_files import attempt
from engine.scenes.making.photos.photo_picker import draw_photo
from engine.storage import atomic
from engine.storage.folders import unused_path
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Pointer, Press
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import Canvas
from engine.ui.render.photos import HERO, cropped, medallion, usual_crop
from engine.ui.widgets import BoardControl, Button, Drawing, Label, Widget, draw_ring, draw_well

SIZE = (1040, 590)
PHOTO_WIDTH, PIECE_SIZE = 500, 120
ZOOM_STEP, MOST_ZOOM = 1.2, 8

# The picture's name, its copy, and whether it is for a whole pack.
Take = Callable[[str, Path, bool], object]


class PhotoForm(Overlay):
    def __init__(
        self, app: App, photo: Surface, copy: Path, roles: Mapping[str, Role], take: Take, ask: bool
    ) -> None:
        """The copy is named after `copy`. With `ask`, it may be for one level or for its whole pack."""
        super().__init__(app)
        self._photo, self._copy, self._roles, self._take, self._ask = photo, copy, roles, take, ask
        self.title, self.crop = tr("Who is this?"), usual_crop(photo)
        self._reach = "pack"
        self._shown = FRect()  # Where the photo is on the screen.
        self.focus = f"role {next(iter(roles))}"

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.panel(canvas, *SIZE)
        yield from frame
        left = Space(space.left(PHOTO_WIDTH), gap=theme.GAP)
        space.left(theme.GAP)
        closer, further, turn = columns(left.bottom(theme.SMALL_CONTROL), 3, theme.GAP)
        self._shown = FRect(self._photo.get_rect()).fit(inset(left.rest, theme.TIGHT))
        yield Drawing(left.rest, "", self._paint_photo)
        text = tr("Drag the ring, or move it with Shift and the arrows. The wheel zooms.")
        yield BoardControl(
            left.rest, tr("The part that is used"), self._press, self._point, id="crop", help=text
        )
        yield Button(closer, tr("Closer"), partial(self._zoom, 1), id="closer")
        yield Button(further, tr("Further"), partial(self._zoom, -1), id="further")
        text = tr("For a photo that lies on its side.")
        yield Button(turn, tr_in("rotate", "Turn"), self._turn, id="turn", help=text)
        head = Space(space.top(PIECE_SIZE))
        yield Drawing(head.left(PIECE_SIZE), "", self._paint_piece)
        yield Label(head.rest, tr("Drag the ring onto the face, then pick who they will be."))
        if self._ask:
            names = {"pack": tr("Every level"), "level": tr("This level only")}
            place, choose = space.bottom(theme.CONTROL), partial(setattr, self, "_reach")
            yield choice(place, "reach", tr("Use it in"), self._reach, names, choose)
        across = 2 if len(self._roles) <= 8 else 3
        lines = -(-len(self._roles) // across)
        height = min(theme.TALL_CONTROL, (space.rest.height - theme.GAP * lines) / lines)
        grid = Space(space.rest, gap=theme.GAP)
        places = [place for _ in range(lines) for place in columns(grid.top(height), across, theme.GAP)]
        for (name, role), place in zip(self._roles.items(), places, strict=False):
            yield Button(
                place, role.label(), partial(self._accept, name), id=f"role {name}", help=str(role.note)
            )
        yield self.close_button()

    @property
    def _scale(self) -> float:
        return self._shown.width / self._photo.width

    def _paint_photo(self, canvas: Canvas, rect: FRect) -> None:
        draw_well(canvas, rect)
        if self.focus == "crop":
            draw_ring(canvas, rect, theme.WHITE, 2.5)
        draw_photo(canvas, self._shown, self._photo)
        canvas.shade(self._shown, 0.45)
        ring = centred(
            self._shown.topleft + Vector2(self.crop.center) * self._scale, self.crop.width * self._scale
        )
        with canvas.clipped(ring):
            draw_photo(canvas, self._shown, self._photo)
        canvas.disc(ring.center, ring.width / 2, theme.NIGHT, thickness=5)
        canvas.disc(ring.center, ring.width / 2 - 1, theme.AMBER, thickness=3)

    def _paint_piece(self, canvas: Canvas, rect: FRect) -> None:
        role = self._roles.get((self._hovered or self.focus).removeprefix("role "))
        box = canvas.pixels(rect)
        canvas.blit(
            medallion(self._photo.subsurface(self.crop), min(box.size), role.frame if role else HERO), box
        )

    def _move_to(self, centre: Vector2) -> None:
        self.crop = self.crop.move_to(center=centre).clamp(self._photo.get_rect())

    def _zoom(self, steps: float) -> None:
        most, centre = min(self._photo.size), Vector2(self.crop.center)
        side = round(max(1, most / MOST_ZOOM, min(most, self.crop.width / ZOOM_STEP**steps)))
        self.crop = Rect(0, 0, side, side)
        self._move_to(centre)

    def _turn(self) -> None:
        self._photo = pygame.transform.rotate(self._photo, -90)
        self.crop = usual_crop(self._photo)

    def _press(self, press: Press) -> bool:
        if press.direction and press.shift:
            way = Vector2(press.direction.right, press.direction.down)
            self._move_to(self.crop.center + way * self.crop.width / 8)
        elif press.intent in (intents.ZOOM_IN, intents.ZOOM_OUT):
            self._zoom(1 if press.intent == intents.ZOOM_IN else -1)
        else:
            return False
        return True

    def _point(self, pointer: Pointer) -> None:
        if pointer.gesture is Gesture.WHEEL:
            self._zoom(pointer.by[1])
        elif pointer.gesture in (Gesture.CLICK, Gesture.DRAG):
            self._move_to((Vector2(pointer.at) - self._shown.topleft) / self._scale)

    def _accept(self, name: str) -> None:
        """The copy is only the chosen square: small to send, and with no note of where it was taken."""
        path, jpeg = unused_path(self._copy.parent, self._copy.stem, ".jpg"), io.BytesIO()
        pygame.image.save(cropped(self._photo, self.crop), jpeg, "jpg")
        write = partial(atomic.write_bytes, path, jpeg.getvalue())
        if attempt(self.app, tr("The photo was not copied"), path, write):
            self.close_and(partial(self._take, name, path, self._reach == "pack"))
