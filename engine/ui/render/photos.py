"""A maker's own pictures as pieces: upright, cropped square, and framed as a medallion."""

import io
import re
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Rect, Surface

from engine.core.words import tr
from engine.storage.folders import stamp
from engine.ui import theme
from engine.ui.theme import Color

PHOTO = "photo:"  # How such a sprite's name begins.
HERO: Color = (255, 205, 96)
FOE: Color = (214, 58, 74)
SIDE = 512  # Enough for a piece at 4K.
LONGEST_SIDE = 1600  # Of a whole photo, as it is kept in memory.

# By EXIF orientation: degrees anticlockwise, and then whether to swap left and right.
_TURNS = {
    2: (0, True),
    3: (180, False),
    4: (180, True),
    5: (-90, True),
    6: (-90, False),
    7: (90, True),
    8: (90, False),
}


def photo_sprite(path: Path | None, usual: str = "ui/pawn", frame: Color = HERO) -> str:
    """A sprite's name: `usual` if there is no picture that can be shown. It looks at the disk, so keep it."""
    version = stamp(path).modified if path else 0
    if path is None or _square(path, version) is None:
        return usual
    return f"{PHOTO}{bytes(frame).hex()}:{version}:{path}"


def render_photo(name: str, size: tuple[int, int]) -> Surface:
    """For the sprite cache, given a name from `photo_sprite`."""
    frame, version, path = name.removeprefix(PHOTO).split(":", 2)
    red, green, blue = bytes.fromhex(frame)
    square = _square(Path(path), int(version)) or Surface((1, 1))
    return medallion(square, max(1, min(size)), (red, green, blue))


def read_photo(path: Path) -> Surface:
    """Upright, opaque, and no larger than it need be. Raises ValueError with a sentence for the player."""
    # The main menu need not wait for these.
    import imagesize  # type: ignore[import-untyped]

    from engine.formats.pictures import check_picture
    from engine.formats.problems import shown

    check_picture(path)
    try:
        data = path.read_bytes()  # SDL's own paths have failed in folders with non-Latin names.
        facts = imagesize.get_info(io.BytesIO(data), dpi=False, colors=False)
        loaded = pygame.image.load(io.BytesIO(data))
        is_png = data.startswith(b"\x89PNG")
        photo = _reduced(_from_cmyk(loaded) if facts.channels == 4 and not is_png else loaded)
    except (OSError, ValueError, MemoryError, pygame.error):
        words = tr("{file} cannot be shown. Save it again as a JPEG or a PNG.", file=shown(path.name))
        raise ValueError(words) from None
    degrees, swapped = _TURNS.get(_png_orientation(data) if is_png else facts.rotation, (0, False))
    return pygame.transform.flip(pygame.transform.rotate(photo, degrees), swapped, False)


def _from_cmyk(loaded: Surface) -> Surface:
    """SDL hands over what the four inks leave of the light as blue, green, red and alpha."""
    photo = Surface(loaded.size, depth=32)
    photo.blit(pygame.image.frombytes(pygame.image.tobytes(loaded, "BGRA"), loaded.size, "RGBA"))
    return photo


def _png_orientation(data: bytes) -> int:
    """`imagesize` reads it from JPEGs only, and Pillow would not fit in the download."""
    start = data.find(b"eXIf")
    exif = data[start : start + 4 + int.from_bytes(data[start - 4 : start])] if start > 0 else b""
    tag = re.search(rb"(?:\x01\x12\0\x03\0\0\0\x01\0|\x12\x01\x03\0\x01\0\0\0)([\x01-\x08])", exif)
    return ord(tag[1]) if tag else 1


def _reduced(photo: Surface) -> Surface:
    # The quick way down to twice the size, and then the smooth way.
    shrink = min(1, 2 * LONGEST_SIDE / max(photo.size))
    size = (max(1, round(photo.width * shrink)), max(1, round(photo.height * shrink)))
    opaque = Surface(size, depth=32)
    opaque.fill(theme.TEXT)
    opaque.blit(pygame.transform.scale(photo, size))
    shrink = min(1, LONGEST_SIDE / max(size))
    return pygame.transform.smoothscale(opaque, [max(1, round(side * shrink)) for side in size])


def usual_crop(photo: Surface) -> Rect:
    """The largest square: above the middle of a tall photo, where a face tends to be."""
    side = min(photo.size)
    return Rect((photo.width - side) // 2, (photo.height - side) // 3, side, side)


def cropped(photo: Surface, crop: Rect) -> Surface:
    return pygame.transform.smoothscale(photo.subsurface(crop), (SIDE, SIDE))


@lru_cache(16)
def _square(path: Path, version: int) -> Surface | None:
    """`version` changes with the file, so that a new picture under an old name is read afresh."""
    try:
        photo = read_photo(path)
    except ValueError:  # Whoever read the level has warned of it.
        return None
    return cropped(photo, usual_crop(photo))


def medallion(square: Surface, side: int, frame: Color) -> Surface:
    """A round portrait in a bevelled ring, with its shadow on the ground."""
    dark, light = theme.mix(frame, theme.BLACK, 0.55), theme.mix(frame, theme.WHITE, 0.45)
    piece = _drawn(
        '<ellipse cx="50" cy="90" rx="31" ry="6.5" fill-opacity=".4"/>'
        f'<circle cx="50" cy="50" r="42.5" fill="rgb{dark}" stroke="rgb{theme.NIGHT}" stroke-width="2"/>'
        f'<circle cx="50" cy="47" r="42" fill="rgb{frame}" stroke="rgb{dark}" stroke-width="1.5"/>'
        f'<path d="M13 35A39 39 0 0 1 62 10" fill="none" stroke="rgb{light}" stroke-width="2.5"/>'
        f'<circle cx="50" cy="47" r="36.5" fill="rgb{dark}"/>',
        side,
    )
    face, across = Surface(piece.size, pygame.SRCALPHA), max(1, round(side * 0.72))
    portrait = pygame.transform.smoothscale(square, (across, across))
    face.blit(portrait, portrait.get_rect(center=(side * 0.5, side * 0.47)))
    window = _drawn('<circle cx="50" cy="47" r="35" fill="white"/>', side)
    face.blit(window, special_flags=pygame.BLEND_RGBA_MULT)
    piece.blit(face)
    return piece


def _drawn(body: str, side: int) -> Surface:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">{body}</svg>'
    drawing = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (side, side))
    return drawing.convert(Surface((1, 1), pygame.SRCALPHA))
