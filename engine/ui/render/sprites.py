"""SVG art, rendered at the exact size that it is shown at, and kept.

SDL's renderer ignores blur, clips, masks, `use`, patterns and text, and garbles dashes under a rotation.
"""

import io
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from functools import cache
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from engine.core.grid import EIGHT_WAYS
from engine.storage.folders import gentle_twin, shipped
from engine.ui.render import costumes, photos
from engine.ui.theme import BLACK, Color, mix

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Size = tuple[int, int]

# For windows from 720p to 4K. Those of 720p and 1080p are exact, and need no resampling.
BAKED_WIDTHS = {"backdrop": (1280, 1920, 2560, 3840), "card": (422, 633, 1400)}
GLOW_RINGS = 48


@cache
def sprites_in(folder: str) -> list[str]:
    files = (shipped("assets") / "art" / folder).glob("*.svg")
    return [f"{folder}/{path.stem}" for path in files if not path.stem.endswith("-gentle")]


def patch(size: Size) -> Surface:
    """A small opaque picture, one pixel askew: SDL copies aligned rows past the cache, 20 times slower."""
    return Surface((size[0] + 1, size[1])).subsurface((1, 0), size)


class SpriteCache:
    """Whatever was not used for longest goes once the budget is spent, so memory stays flat."""

    def __init__(self, budget_in_pixels: int, gentle: bool = False) -> None:
        self._gentle = gentle
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self._room = budget_in_pixels
        self._folder = shipped("assets") / "art"
        self._ahead: dict[tuple[str, Size], Future[Surface]] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._kept

    def cached(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if (surface := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
            return surface
        surface = self._kept[key] = make()
        self._room -= surface.width * surface.height
        while self._room < 0 and len(self._kept) > 1:
            _, old = self._kept.popitem(last=False)
            self._room += old.width * old.height
        return surface

    def sprite(self, name: str, size: Size, mirrored: bool = False) -> Surface:
        """As large as fits in `size`."""
        if mirrored:
            return self.cached(
                (name, size, "mirrored"), lambda: pygame.transform.flip(self.sprite(name, size), True, False)
            )
        return self.cached((name, size), lambda: self._fetch(name, size))

    def load_ahead(self, wanted: Iterable[tuple[str, Size]]) -> None:
        """Has a thread render these, in place of the last list. One takes up to a few milliseconds."""
        for future in self._ahead.values():
            future.cancel()
        self._ahead = {
            key: _loader().submit(self._load, *key)
            for key in dict.fromkeys(wanted)
            if key not in self._kept and not key[0].startswith(photos.PHOTO)
        }

    def _fetch(self, name: str, size: Size) -> Surface:
        future = self._ahead.pop((name, size), None)
        return future.result() if future and not future.cancel() else self._load(name, size)

    def figure(self, name: str, size: Size, mirrored: bool, rim: Color) -> Surface:
        """A sprite with a thin rim, so that it stands out from whatever it stands on."""

        def make() -> Surface:
            sprite, width = self.sprite(name, size, mirrored), max(1, size[0] // 45)
            shape = pygame.mask.from_surface(sprite, 240).to_surface(
                setcolor=(*rim, 110), unsetcolor=(*rim, 0)
            )
            rimmed = Surface(sprite.size, pygame.SRCALPHA)
            rimmed.blits((shape, (way.right * width, way.down * width)) for way in EIGHT_WAYS)
            rimmed.blit(sprite)
            return rimmed

        return self.cached((name, size, mirrored, rim), make)

    def cover(self, name: str, size: Size, aspect: float) -> Surface:
        """Fills `size`, cropped at the sides or at top and bottom."""

        def make() -> Surface:
            width = round(max(size[0], size[1] * aspect))
            whole = self._scenery(name, (width, round(width / aspect)))
            if whole.size == size:
                return whole  # A baked one stays in 24 bits, which blit almost as fast and spare a copy.
            cropped = Surface(size)
            cropped.blit(whole, whole.get_rect(center=cropped.get_rect().center))
            return cropped

        return self.cached((name, size, "cover"), make)

    def shape(self, body: str, size: Size) -> Surface:
        """SVG elements in pixels: the smooth corners and gradients that `pygame.draw` lacks."""

        def make() -> Surface:
            svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">{body}</svg>'
            return _rasterise(svg.encode(), size)

        return self.cached((body, size), make)

    def glow(self, radius: int, color: Color) -> Surface:
        """A soft disc on black, to add to a picture or to multiply it by."""

        def make() -> Surface:
            disc = Surface((2 * GLOW_RINGS, 2 * GLOW_RINGS))
            for ring in range(GLOW_RINGS, 0, -1):
                shade = mix(BLACK, color, (1 - (ring / GLOW_RINGS) ** 2) ** 2)
                pygame.draw.circle(disc, shade, (GLOW_RINGS, GLOW_RINGS), ring)
            return pygame.transform.smoothscale(disc, (2 * radius, 2 * radius))

        return self.cached(("glow", radius, color), make)

    def _scenery(self, name: str, size: Size) -> Surface:
        """The main menu's pictures take too long to render at start-up, so `tools.bake_art` has done it."""
        widths = BAKED_WIDTHS.get(name.split("/")[-1], (0,))
        width = next((each for each in widths if each >= size[0]), widths[-1])
        baked = self._folder / f"{self._shown_for(name)}-{width}.jpg"
        if baked.exists():
            picture = pygame.image.load(io.BytesIO(baked.read_bytes()), "jpg")
            if width == size[0]:
                return picture
            if width == widths[-1] and 0.85 < size[0] / width < 1:  # At 4K, nobody sees a dropped pixel.
                return pygame.transform.scale(picture, size)
            picture = picture.convert(Surface((1, 1)))  # Smoothing is quick only in 32 bits.
            return pygame.transform.smoothscale(picture, size)
        return self._load(name, (size[0] + 2, size[1] + 2))

    def _load(self, name: str, size: Size) -> Surface:
        if name.startswith(photos.PHOTO):
            return photos.render_photo(name, size)
        is_costume = name.startswith(costumes.COSTUME)
        return _rasterise(costumes.costume_svg(name, self._read) if is_costume else self._read(name), size)

    def _read(self, name: str) -> bytes:
        """By Python, as SDL's own paths have failed in folders with non-Latin names."""
        return (self._folder / f"{self._shown_for(name)}.svg").read_bytes()

    def _shown_for(self, name: str) -> str:
        return gentle_twin(name) if self._gentle else name


@cache
def _loader() -> "Executor":
    """pygame lets other threads run while it renders an SVG."""
    from concurrent.futures import ThreadPoolExecutor  # The main menu need not wait for this.

    return ThreadPoolExecutor(1, "sprites")


def _rasterise(svg: bytes, size: Size) -> Surface:
    loaded = pygame.image.load_sized_svg(io.BytesIO(svg), (max(1, size[0]), max(1, size[1])))
    return loaded.convert(Surface((1, 1), pygame.SRCALPHA))  # The pixel order that blits fastest.
