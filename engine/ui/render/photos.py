"""A maker's own pictures as pieces: upright, cropped square, and framed as a medallion."""

import io
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Rect, Surface

from engine.ui import theme
from engine.ui.theme import Color

PHOTO = "photo:"  # How such a sprite's name begins.
HERO: Color = (255, 205, 96)
FOE: Color = (214, 58, 74)
MOST_PIXELS = 64_000_000
MOST_BYTES = 64 * 2**20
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
_SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG")


def photo_sprite(path: Path | None, usual: str = "ui/pawn", frame: Color = HERO) -> str:
    """A sprite's name: `usual` if there is no picture that can be shown. It looks at the disk, so keep it."""
    try:
        stamp = path.stat().st_mtime_ns if path else 0
    except OSError:
        return usual
    if path is None or _square(path, stamp) is None:
        return usual
    return f"{PHOTO}{bytes(frame).hex()}:{stamp}:{path}"


def render_photo(name: str, size: tuple[int, int]) -> Surface:
    """For the sprite cache, given a name from `photo_sprite`."""
    frame, stamp, path = name.removeprefix(PHOTO).split(":", 2)
    red, green, blue = bytes.fromhex(frame)
    square = _square(Path(path), int(stamp)) or Surface((1, 1))
    return medallion(square, max(1, min(size)), (red, green, blue))


def read_photo(path: Path) -> Surface:
    """Upright, opaque, and no larger than it need be. Raises ValueError with a sentence for the player."""
    # Slow to import, and most levels have no photo.
    import imagesize  # type: ignore[import-untyped]

    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise ValueError(f"It cannot be read: {error.strerror or error}.") from None
    if not data.startswith(_SIGNATURES):
        raise ValueError("It is not a JPEG or PNG picture. Save or export it as one, and try again.")
    try:
        facts = imagesize.get_info(io.BytesIO(data), dpi=False, colors=False, channels=False)
    except ValueError:
        facts = imagesize.ImageInfo()
    if len(data) > MOST_BYTES or facts.width * facts.height > MOST_PIXELS:
        limits = f"{MOST_PIXELS // 10**6} megapixels or {MOST_BYTES // 2**20} MB"
        raise ValueError(f"It is larger than {limits}. Save a smaller copy, and try again.")
    damaged = ValueError("The picture is damaged. Try another copy of it.")
    if min(facts.width, facts.height) < 1:  # Never unpack what could be of any size.
        raise damaged
    try:
        photo = _reduced(pygame.image.load(io.BytesIO(data)))
    except (pygame.error, MemoryError):
        raise damaged from None
    degrees, swapped = _TURNS.get(facts.rotation, (0, False))
    return pygame.transform.flip(pygame.transform.rotate(photo, degrees), swapped, False)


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
def _square(path: Path, stamp: int) -> Surface | None:
    """`stamp` changes with the file, so that a new picture under an old name is read afresh."""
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
