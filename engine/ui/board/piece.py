"""A figure on the board, and the ways that it can move."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from engine.core.grid import Tile
from engine.session.timeline import Animation, Beat, arch, smooth
from engine.ui import theme
from engine.ui.board.camera import Camera, middle
from engine.ui.layout import centred
from engine.ui.render.canvas import Canvas
from engine.ui.theme import Color

PIECE_SIZE = 1.06  # In tiles.


class Piece:
    def __init__(self, sprite: str, tile: Tile, rim: Color = theme.NIGHT) -> None:
        self.sprite, self.rim = sprite, rim
        self.tile = tile  # The last one that it stood on.
        self.position = middle(tile)
        self.lift = 0.0
        self.presence = 1.0  # It shrinks and fades as this goes to 0.
        self.faces_left = False
        self.full_size = 0.0  # In tiles. When it stands smaller, that picture is shrunk, which is quick.

    def put(self, tile: Tile) -> None:
        self.tile, self.position = tile, middle(tile)

    def face(self, point: Vector2) -> None:
        if point.x != self.position.x:
            self.faces_left = point.x < self.position.x

    def walk(
        self, path: Sequence[Tile], step_seconds: float, on_step: Callable[[Tile], None], hop: float = 0.14
    ) -> Animation:
        for _, tile in pairwise(path):
            yield from self.leap(tile, step_seconds, hop)
            on_step(tile)

    def leap(self, tile: Tile, seconds: float, height: float) -> Animation:
        start, end = middle(self.tile), middle(tile)
        self.face(end)

        def show(progress: float) -> None:
            self.position, self.lift = start.lerp(end, progress), height * arch(progress)

        yield Beat(seconds, show)
        self.put(tile)

    def lunge(self, toward: Tile, seconds: float = 0.3) -> Animation:
        """Part of the way there, and back."""
        start = middle(self.tile)
        yield Beat(
            seconds,
            lambda progress: setattr(self, "position", start.lerp(middle(toward), 0.35 * arch(progress))),
        )

    def fade(self, presence: float, seconds: float = 0.3) -> Animation:
        start = self.presence
        yield Beat(
            seconds, lambda progress: setattr(self, "presence", start + (presence - start) * smooth(progress))
        )

    def picture(self, canvas: Canvas, size: tuple[int, int]) -> Surface:
        return canvas.sprites.figure(self.sprite, size, self.faces_left, self.rim)

    def draw(
        self,
        canvas: Canvas,
        camera: Camera,
        time: float = 0,
        size: float = PIECE_SIZE,
        offset: tuple[float, float] = (0, 0),
    ) -> None:
        """While `time` runs, it breathes."""
        breath = 0.018 * math.sin(time * 2.6 + len(self.sprite) + ord(self.sprite[-1])) if time else 0
        centre = camera.point(self.position + offset - Vector2(0, 0.07 + self.lift + breath))
        box = canvas.pixels(centred(centre, camera.size * size))
        picture = full = self.picture(canvas, canvas.square(camera.size * max(size, self.full_size)))
        if size < self.full_size:
            shrink = partial(pygame.transform.smoothscale_by, full, size / self.full_size)
            picture = canvas.sprites.cached((full, size), shrink)
        if 0 < self.presence < 1:
            picture = pygame.transform.smoothscale_by(picture, 0.4 + 0.6 * self.presence)
        canvas.blit(picture, picture.get_rect(center=box.center), self.presence)
