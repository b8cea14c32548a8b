"""Text that always stays inside its box: it wraps, then shrinks, and only then is cut short."""

import io
from functools import cache, lru_cache

import fontpkg_atkinson_hyperlegible
import fontpkg_cinzel
import pygame
from pygame import Font, Surface
from pygame.transform import smoothscale

from engine.formats.problems import printable
from engine.ui.theme import Color

_FILES = {
    "regular": fontpkg_atkinson_hyperlegible.ROOT / "files/AtkinsonHyperlegible-Regular.ttf",
    "bold": fontpkg_atkinson_hyperlegible.ROOT / "files/AtkinsonHyperlegible-Bold.ttf",
    "display": fontpkg_cinzel.ROOT / "files/Cinzel[wght].ttf",
}
# The first code point of a range, and system fonts that have it on Windows, macOS and Linux.
_SYSTEM_FONTS = (
    (0xAC00, "malgungothic,applesdgothicneo,notosanscjkkr,notosanscjksc,wenquanyimicrohei,droidsansfallback"),
    (
        0x2E80,
        "microsoftyahei,pingfangsc,hiraginosansgb,notosanscjksc,notosanscjkjp,wenquanyimicrohei,droidsansfallback",
    ),
    (0x2000, "segoeuisymbol,applesymbols,dejavusans"),
    (0x0900, "nirmalaui,leelawadeeui,arialunicodems,freeserif,notosans"),
    (0, "segoeui,arial,dejavusans,freesans"),
)
_RIGHT_TO_LEFT = {"Hebr": ("\u0590", "\u05ff"), "Arab": ("\u0600", "\u06ff")}
_PUNCTUATION = "\u2013\u2014\u2018\u2019\u201c\u201d\u2022\u2026"
LINE_HEIGHT = 1.24
MOST_LETTERS = 1200


def font_for(text: str, face: str, pixels: int) -> Font:
    """Our fonts have Latin only, pygame's adds Greek and Cyrillic, and the system may have the rest."""
    highest = 0 if text.isascii() else max((ord(c) for c in text if c not in _PUNCTUATION), default=0)
    if highest < 0x100:
        return _own_font(face, pixels)
    names = None if highest < 0x500 else next(names for first, names in _SYSTEM_FONTS if highest >= first)
    scripts = (name for name, (low, high) in _RIGHT_TO_LEFT.items() if low <= chr(highest) <= high)
    return _other_font(names, pixels, next(scripts, None))


@cache
def _font_bytes(face: str) -> bytes:
    return bytes(_FILES[face].read_bytes())


@lru_cache(48)
def _own_font(face: str, pixels: int) -> Font:
    font = Font(io.BytesIO(_font_bytes(face)), pixels)
    font.bold = face == "display"
    return font


@lru_cache(16)
def _other_font(names: str | None, pixels: int, script: str | None) -> Font:
    path = pygame.font.match_font(names) if names else None
    # pygame draws its own font at about two thirds of the size that is asked for.
    font = Font(path, pixels) if path else Font(None, round(pixels * 1.42))
    if script:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def wrap(text: str, font: Font, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if font.size(longer)[0] <= width:
                line = longer
                continue
            if line:
                lines.append(line)
            line = ""
            for letter in word:  # A path, or a script with no spaces, must break somewhere.
                if line and font.size(line + letter)[0] > width:
                    lines.append(line)
                    line = ""
                line += letter
        lines.append(line)
    return lines


@lru_cache(512)
def fit(
    text: str, face: str, pixels: int, least: int, box: tuple[int, int]
) -> tuple[int, tuple[str, ...], bool]:
    """The size and lines that fit the box, and whether text had to be cut."""
    text = "".join(c if c.isprintable() or c == "\n" else " " for c in text[:MOST_LETTERS])
    size = pixels
    while True:
        font = font_for(text, face, size)
        lines, room = wrap(text, font, box[0]), max(1, int(box[1] / (size * LINE_HEIGHT)))
        words_whole = all(font.size(word)[0] <= box[0] for word in text.split())
        if size <= least or (len(lines) <= room and words_whole and size <= box[1]):
            break
        size = max(least, size - max(1, size // 16))
    if len(lines) <= room:
        return size, tuple(lines), False
    last = lines[room - 1]
    while last and font.size(last + "\u2026")[0] > box[0]:
        last = last[:-1]
    return size, (*lines[: room - 1], last + "\u2026"), True


def render(lines: tuple[str, ...], face: str, pixels: int, color: Color, align: float) -> Surface:
    font, step = font_for("".join(lines), face, pixels), pixels * LINE_HEIGHT
    # SDL_ttf refuses to draw a line with no width, such as a lone accent.
    lines = tuple(line if font.size(line)[0] else " " for line in lines)
    if face == "display" and font is _own_font(face, pixels):
        # SDL_ttf thickens by smearing, which leaves steps in the edges unless they are scaled down.
        large = _own_font(face, 2 * pixels)
        drawn = [smoothscale(large.render(line, True, color), font.size(line)) for line in lines]
    else:
        drawn = [font.render(line, True, color) for line in lines]
    block = Surface((max(line.width for line in drawn), round(step * len(lines)) + 2), pygame.SRCALPHA)
    for number, line in enumerate(drawn):
        top = step * number + (step - line.height) / 2 + 1
        block.blit(line, (round((block.width - line.width) * align), round(top)))
    return block


def shortened(text: str, longest: int) -> str:
    """An author's words, on one line."""
    text = printable(text[: longest + 1])
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "\u2026"
