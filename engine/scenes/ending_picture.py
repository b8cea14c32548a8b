"""The picture that a game ends on: scenery from a file, and in it whoever took part."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from engine.ui import theme
from engine.ui.layout import centred
from engine.ui.render import photos
from engine.ui.render.canvas import HEIGHT, MIDDLE, WIDTH, Canvas
from engine.ui.theme import Color

SCENERY = Vector2(1600, 900)  # The size of every `ending` SVG, in which actors are placed.
CENTRE, GROUND = 535, 620  # What the scenery is composed round. The results cover its right third.
FEET = 0.9  # How far down a sprite its feet are.
MOST_ZOOM = 1.4  # On a window wider still, the scenery leaves the sides dark.
SHARPEST = 2800  # Pixels across. Wider scenery takes too long to render, so it is enlarged from half size.
LARGEST_PHOTO = 400
NAME_WIDTH = 140
SUNLIGHT: Color = (255, 232, 170)
FIRELIGHT: Color = (255, 150, 84)


class Actor(NamedTuple):
    sprite: str
    x: float
    size: float
    y: float = GROUND  # Of its feet.
    faces_left: bool = False
    light: tuple[Color, Color] = (theme.WHITE, theme.WHITE)  # On its head, and on its feet.
    rim: Color | None = None  # Of a light behind it.
    opacity: float = 1
    comes_from: tuple[float, float] = (0, 0)  # How far from its place it starts.
    name: str = ""  # Written over its head.


class Picture(NamedTuple):
    scenery: str
    described: str  # What a blind player hears in its place.
    actors: Sequence[Actor] = ()


def ground_line(canvas: Canvas) -> float:
    """Below this the picture is dark enough to write on."""
    return canvas.area.height * GROUND / SCENERY.y


def draw_picture(canvas: Canvas, picture: Picture, centre: float, entered: float) -> None:
    """With its middle near `centre`. The actors reach their places as `entered` goes from 0 to 1."""
    area = canvas.area
    zoom = min(MOST_ZOOM, max(area.width / WIDTH, area.height / HEIGHT)) * WIDTH / SCENERY.x
    place = FRect((centre - CENTRE * zoom, ground_line(canvas) - GROUND * zoom), SCENERY * zoom)
    spare = area.width - place.width
    place.x = spare / 2 if spare > 0 else max(spare, min(0, place.x))
    if not place.inflate(1, 1).contains(area):
        canvas.fill(area, theme.NIGHT)
    _draw_scenery(canvas, picture.scenery, place)
    for actor in picture.actors:
        size = min(actor.size, LARGEST_PHOTO) if actor.sprite.startswith(photos.PHOTO) else actor.size
        size = min(size, (place.top / zoom + actor.y) / FEET)  # A wide window crops the sky, but no heads.
        middle = Vector2(actor.x, actor.y - (FEET - 0.5) * size) + Vector2(actor.comes_from) * (1 - entered)
        box = centred(middle * zoom + place.topleft, size * zoom)
        figure = _lit(canvas, actor, round(box.width * canvas.scale))
        canvas.blit(figure, figure.get_rect(center=canvas.pixels(box).center), actor.opacity * entered)
        if actor.name and entered == 1:
            _draw_name(canvas, actor.name, box)
    if canvas.high_contrast:
        canvas.fill(FRect(0, ground_line(canvas) + theme.WIDE, area.width, area.height), theme.BLACK)


def _draw_scenery(canvas: Canvas, name: str, rect: FRect) -> None:
    box = canvas.pixels(rect)
    if box.width <= SHARPEST:
        canvas.cover(name, rect)
        return

    def enlarged() -> Surface:
        half = canvas.sprites.cover(name, (box.width // 2, box.height // 2), SCENERY.x / SCENERY.y)
        return pygame.transform.smoothscale(half, box.size)

    canvas.blit(canvas.sprites.cached((name, box.size, "enlarged"), enlarged), box)


def _draw_name(canvas: Canvas, name: str, figure: FRect) -> None:
    width = min(NAME_WIDTH, canvas.text_width(name, theme.TAG) + theme.WIDE)
    tag = centred((figure.centerx, figure.top - theme.PADDING), width, theme.TEXT_ROW)
    canvas.panel(tag, theme.NIGHT, None, opacity=0.85)
    canvas.text(name, tag.inflate(-theme.GAP, 0), theme.TAG, align=MIDDLE)


def _lit(canvas: Canvas, actor: Actor, side: int) -> Surface:
    """A board's sprite is lit flatly. This gives it the scenery's light."""

    def make() -> Surface:
        sprite = canvas.sprites.sprite(actor.sprite, (side, side), actor.faces_left)
        light = Surface((1, 2), pygame.SRCALPHA)
        for row, color in enumerate(actor.light):
            light.set_at((0, row), color)
        shaded = pygame.transform.smoothscale(light, sprite.size)
        shaded.blit(sprite, special_flags=pygame.BLEND_RGBA_MULT)
        if not actor.rim:
            return shaded
        edge = sprite.copy()
        for _ in range(3):  # Leaves only what is solid, without the sprite's own shadow and glow.
            edge.blit(edge.copy(), special_flags=pygame.BLEND_RGBA_MULT)
        paint = Surface(edge.size)
        edge.blit(paint, special_flags=pygame.BLEND_RGB_MULT)
        paint.fill(actor.rim)
        edge.blit(paint, special_flags=pygame.BLEND_RGB_ADD)
        figure, width = Surface(sprite.size, pygame.SRCALPHA), max(1, round(2 * canvas.scale))
        figure.blits(((edge, (width, -width)), (edge, (-width // 2, -width)), (shaded, (0, 0))))
        return figure

    return canvas.sprites.cached((actor, side), make)
