"""Drawing in layout units. The window is at least 1280 by 720 of them, and is drawn at its own resolution."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

import pygame
from pygame import FRect, Rect, Surface, Vector2

from engine.ui import theme
from engine.ui.layout import Point, centred, inset
from engine.ui.render import text_layout
from engine.ui.render.fonts import Typeface
from engine.ui.render.sprites import SpriteCache, patch
from engine.ui.theme import Color, Style

WIDTH, HEIGHT = 1280, 720
LEFT = TOP = 0.0
MIDDLE = 0.5
RIGHT = BOTTOM = 1.0
SMALLEST_TEXT = 12
VEIL_HEIGHT = 16
_ROUNDED = 'stroke-linecap="round" stroke-linejoin="round"'


def darken(surface: Surface, box: Rect, brightness: float) -> None:
    veil = Surface((box.width, VEIL_HEIGHT))  # A blit multiplies several times faster than a fill does.
    veil.fill(theme.mix(theme.BLACK, theme.WHITE, brightness))
    for y in range(box.top, box.bottom, VEIL_HEIGHT):
        surface.blit(veil, (box.x, y), (0, 0, box.width, box.bottom - y), pygame.BLEND_RGB_MULT)


class Canvas:
    def __init__(
        self, surface: Surface, text_scale: float = 1, high_contrast: bool = False, gentle: bool = False
    ) -> None:
        self.surface, self.text_scale, self.high_contrast = surface, text_scale, high_contrast
        self.scale = min(surface.width / WIDTH, surface.height / HEIGHT)
        self.area = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.safe_area = centred(self.area.center, WIDTH, HEIGHT)  # Where menus go, however wide the window.
        self.sprites = SpriteCache(4 * max(surface.width * surface.height, WIDTH * HEIGHT), gentle)
        self.cut_short: set[str] = set()  # Text that did not fit. Tests demand that there is none.

    def pixels(self, rect: FRect) -> Rect:
        scale = self.scale
        x, y, width, height = rect
        return Rect(round(x * scale), round(y * scale), round(width * scale) or 1, round(height * scale) or 1)

    def square(self, side: float) -> tuple[int, int]:
        """Its size in pixels."""
        return (self.length(side),) * 2

    def length(self, units: float) -> int:
        """In pixels, and never too small to see."""
        return max(1, round(units * self.scale))

    def ink(self, color: Color) -> Color:
        return theme.HIGH_CONTRAST.get(color, color) if self.high_contrast else color

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def blit(self, picture: Surface, where: Point | Rect, alpha: float = 1) -> None:
        """In pixels."""
        if alpha >= 1:
            self.surface.blit(picture, where)
        elif alpha > 0:
            before = picture.get_alpha()
            picture.set_alpha(round(255 * alpha))
            self.surface.blit(picture, where)
            picture.set_alpha(before if picture.get_masks()[3] else None)

    def fill(self, rect: FRect, color: Color) -> None:
        self.surface.fill(self.ink(color), self.pixels(rect).clip(self.surface.get_rect()))

    def fill_around(self, rect: FRect, color: Color) -> None:
        """All but `rect`, which is about to be painted over."""
        hole, (width, height) = self.pixels(rect), self.surface.size
        for part in (
            (0, 0, width, hole.top),
            (0, hole.top, hole.left, hole.height),
            (hole.right, hole.top, width, hole.height),
            (0, hole.bottom, width, height),
        ):
            self.surface.fill(self.ink(color), part)

    def shade(self, rect: FRect, brightness: float) -> None:
        darken(self.surface, self.pixels(rect), brightness)

    def tilt(self, rect: FRect, share: float) -> None:
        """Squashes what is there to a share of its height, like a board that is seen at a slant."""
        box = self.pixels(rect).clip(self.surface.get_rect())
        slanted = pygame.transform.scale(self.surface.subsurface(box), (box.width, round(box.height * share)))
        self.surface.fill(theme.BLACK, box)
        self.surface.blit(slanted, slanted.get_rect(center=box.center))

    def backdrop(self, name: str, brightness: float = 1) -> None:
        size, pictures = self.surface.size, self.sprites

        def dimmed() -> Surface:
            picture = Surface(size)
            if not self.high_contrast:
                picture.fill(theme.mix(theme.BLACK, theme.WHITE, brightness))
                picture.blit(pictures.cover(name, size, 16 / 9), special_flags=pygame.BLEND_RGB_MULT)
            return picture

        plain = brightness == 1 and not self.high_contrast
        self.surface.blit(
            pictures.cover(name, size, 16 / 9) if plain else pictures.cached((name, brightness), dimmed)
        )

    def cover(self, name: str, rect: FRect, aspect: float = 16 / 9) -> None:
        box = self.pixels(rect)
        self.surface.blit(self.sprites.cover(name, box.size, aspect), box)

    def sprite(self, name: str, rect: FRect, alpha: float = 1, mirrored: bool = False) -> None:
        box = self.pixels(rect)
        picture = self.sprites.sprite(name, box.size, mirrored)
        self.blit(picture, picture.get_rect(center=box.center), alpha)

    def shape(self, body: str, box: Rect) -> None:
        """SVG elements, in pixels."""
        self.surface.blit(self.sprites.shape(body, box.size), box)

    def panel(
        self,
        rect: FRect,
        fill: Color | None = theme.PANEL,
        edge: Color | None = theme.LINE,
        radius: float = 12,
        thickness: float = 1.5,
        opacity: float = 1,
    ) -> None:
        """`opacity` is the fill's alone."""
        box = self.pixels(rect)
        line = self.length(thickness) if edge else 0
        corner = min(radius * self.scale, min(box.size) / 2)
        paint = f'fill="rgb{self.ink(fill)}" fill-opacity="{opacity}"' if fill else 'fill="none"'
        stroke = f'stroke="rgb{self.ink(edge)}" stroke-width="{line}"' if edge else ""
        place = f'x="{line / 2}" y="{line / 2}" width="{box.width - line}" height="{box.height - line}"'
        self.shape(f'<rect {place} rx="{corner:.1f}" {paint} {stroke}/>', box)

    def frame(self, rect: FRect) -> None:
        """A square edge round a picture."""
        pygame.draw.rect(self.surface, self.ink(theme.LINE), self.pixels(rect), self.length(1.5))

    def disc(self, centre: Point, radius: float, color: Color, thickness: float = 0) -> None:
        width = self.length(thickness) if thickness else 0
        pygame.draw.aacircle(
            self.surface, self.ink(color), Vector2(centre) * self.scale, radius * self.scale, width
        )

    def line(self, points: Sequence[Point], color: Color, thickness: float = 2) -> None:
        width, ink = self.length(thickness), self.ink(color)
        for start, end in pairwise(Vector2(point) * self.scale for point in points):
            pygame.draw.aaline(self.surface, ink, start, end, width)
        if width > 2:
            for point in points:
                self.disc(point, thickness / 2, color)

    def outline(self, rect: FRect, path: str, color: Color, thickness: float = 0) -> None:
        """An SVG path on a 100 by 100 square: filled, or stroked if it has a thickness."""
        box, ink = self.pixels(rect), f"rgb{self.ink(color)}"
        stroked = f'fill="none" stroke="{ink}" stroke-width="{thickness}" {_ROUNDED}'
        paint = stroked if thickness else f'fill="{ink}"'
        self.shape(f'<path transform="scale({box.width / 100} {box.height / 100})" d="{path}" {paint}/>', box)

    def glow(self, centre: Point, radius: float, color: Color) -> None:
        disc = self.sprites.glow(self.length(radius), color)
        self.surface.blit(
            disc, disc.get_rect(center=Vector2(centre) * self.scale), special_flags=pygame.BLEND_RGB_ADD
        )

    def haze(self, rect: FRect, color: Color) -> None:
        """A glow that is wider than it is tall."""
        box, pictures = self.pixels(rect), self.sprites
        cloud = pictures.cached(
            ("haze", box.size, color),
            lambda: pygame.transform.smoothscale(pictures.glow(48, color), box.size),
        )
        self.surface.blit(cloud, box, special_flags=pygame.BLEND_RGB_ADD)

    def light(self, centre: Point, radius: float, color: Color) -> None:
        """Brightens what is there, as a lantern would, where a glow would only fog it."""
        disc = self.sprites.glow(self.length(radius), color)
        box = disc.get_rect(center=Vector2(centre) * self.scale)
        seen = box.clip(self.surface.get_clip())
        if seen:
            lit = self.sprites.cached(("lit", box.size), lambda: patch(box.size))
            part = lit.blit(self.surface, seen.move(-box.x, -box.y), seen)
            lit.blit(disc, part, part, pygame.BLEND_RGB_MULT)
            self.surface.blit(lit, seen, part, pygame.BLEND_RGB_ADD)

    def text(
        self,
        text: str,
        rect: FRect,
        style: Style = theme.BODY,
        color: Color = theme.TEXT,
        align: float = LEFT,
        down: float = MIDDLE,
        alpha: float = 1,
    ) -> FRect:
        """Returns the part of `rect` that it used."""
        if not text:
            return FRect(rect.topleft, (0, 0))
        box, ink = self.pixels(rect), self.ink(color)
        least = max(6, round(min(style.size, max(SMALLEST_TEXT, style.size * 0.55)) * self.scale))
        size, lines, cut = text_layout.fit(
            text, style.face, max(least, self._type_size(style)), least, box.size
        )
        if cut:
            self.cut_short.add(text)
        key = (lines, style.face, size, ink, align)
        block = self.sprites.cached(key, lambda: text_layout.render(*key))
        x, y = box.x + (box.width - block.width) * align, box.y + (box.height - block.height) * down
        self.blit(block, (round(x), round(y)), alpha)
        return FRect(x / self.scale, y / self.scale, block.width / self.scale, block.height / self.scale)

    def line_of_text(self, line: str, left_middle: Point, style: Style, color: Color = theme.TEXT) -> None:
        """At its full size, however long it is."""
        typeface, ink = self.typeface(style), self.ink(color)
        picture = self.sprites.cached((line, typeface, ink), lambda: typeface.render(line, ink))
        self.blit(picture, picture.get_rect(midleft=Vector2(left_middle) * self.scale))

    def typeface(self, style: Style) -> Typeface:
        return Typeface(style.face, self._type_size(style))

    @property
    def dialog_centre(self) -> Point:
        """A little above the middle, to leave room for the bar of keys."""
        return self.safe_area.centerx, self.safe_area.centery - theme.CONTROL / 2

    @property
    def play_area(self) -> FRect:
        """For a board and what is beside it: the window, but not spread across all of an ultrawide one."""
        area = inset(self.area, theme.PADDING)
        return inset(area, max(0, area.width - area.height * 2.1) / 2, 0)

    def text_width(self, text: str, style: Style) -> float:
        return (self.typeface(style).width(text.replace("\0", " ")) + 2) / self.scale

    def text_height(self, text: str, style: Style, width: float) -> float:
        size = self._type_size(style)
        _, lines, _ = text_layout.fit(text, style.face, size, size, (round(width * self.scale), 100_000))
        return (len(lines) * size * text_layout.LINE_HEIGHT + 3) / self.scale

    def _type_size(self, style: Style) -> int:
        return max(6, round(style.size * self.text_scale * self.scale))
