"""Measuring and drawing one line of any text. SDL_ttf takes one font and one direction, so it is cut into runs."""

import io
import re
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import fontpkg_atkinson_hyperlegible
import fontpkg_cinzel
import pygame
from pygame import Font, Surface
from pygame.transform import smoothscale

from engine.core.words import END_ISOLATE, ISOLATE
from engine.ui.theme import Color

FILES = {
    "regular": fontpkg_atkinson_hyperlegible.ROOT / "files/AtkinsonHyperlegible-Regular.ttf",
    "bold": fontpkg_atkinson_hyperlegible.ROOT / "files/AtkinsonHyperlegible-Bold.ttf",
    "display": fontpkg_cinzel.ROOT / "files/Cinzel[wght].ttf",
}
SMOOTH_FROM = 120  # In pixels.
OURS, PYGAMES = "ours", "pygame's"
_ACCENTS_AND_JOINERS = ("Mn", "Me", "Cf")
_INDIC = "nirmalaui,leelawadeeui,arialunicodems,freeserif"
_GENERAL = "segoeui,arial,dejavusans,freesans"
_CHINESE = "notosanscjksc,notosanscjkjp,wenquanyimicrohei,droidsansfallback"
# The first code point of a range, the fonts to try first on Windows, macOS and Linux, and its script.
_RANGES = (
    (0x1F000, "segoeuiemoji,applecoloremoji,notocoloremoji,notoemoji,symbola,dejavusans", ""),
    (0xAC00, f"malgungothic,applesdgothicneo,notosanscjkkr,{_CHINESE}", ""),
    (0x2E80, f"microsoftyahei,pingfangsc,hiraginosansgb,{_CHINESE}", ""),
    (0x2000, "segoeuisymbol,applesymbols,dejavusans", ""),
    (0x1E00, _GENERAL, ""),
    (0x0E80, _INDIC, ""),
    (0x0E00, _INDIC, "thai"),
    (0x0980, _INDIC, ""),
    (0x0900, _INDIC, "deva"),
    (0x0600, _GENERAL, "arab"),
    (0x0590, _GENERAL, "hebr"),
    (0x0500, _GENERAL, ""),
    (0x0100, PYGAMES, ""),
    (0, OURS, ""),
)
# What all our fonts have beyond Latin-1: the letters of Europe's other Latin alphabets, and punctuation.
_ALSO_OURS = (
    "[\u0100-\u0107\u010a-\u0113\u0116-\u011b\u011e-\u0123\u012a\u012b\u012e\u012f\u0131\u0136\u0137"
    "\u013b-\u013e\u0141-\u0148\u0150-\u0155\u0158-\u015b\u015e-\u0165\u016a\u016b\u016e-\u0173"
    "\u0178-\u017e\u0218-\u021b\u2013\u2014\u2018-\u201a\u201c-\u201e\u2022\u2026\u20ac]"
)


class Run(NamedTuple):
    start: int
    text: str
    fonts: str
    script: str
    leftward: bool


@lru_cache(256)
def runs(line: str) -> tuple[Run, ...]:
    """From left to right."""
    if max(line, default="") < "\u0100":  # Latin-1, which is nearly all that is ever shown.
        return (Run(0, line, OURS, "", False),)
    stretches = re.finditer(f"[^{ISOLATE}{END_ISOLATE}]+", line)
    return tuple(run for each in stretches for run in _runs_within(each[0], each.start()))


def _runs_within(line: str, offset: int) -> list[Run]:
    kinds: list[tuple[str, str]] = []
    for letter in line:
        code = 0 if re.match(_ALSO_OURS, letter) else ord(letter)
        joins_last = kinds and unicodedata.category(letter) in _ACCENTS_AND_JOINERS
        kinds.append(kinds[-1] if joins_last else next(each[1:] for each in _RANGES if code >= each[0]))
    found, start = [], 0
    for (level, (fonts, script)), letters in groupby(zip(_levels(line), kinds, strict=True)):
        end = start + len(list(letters))
        found.append((level, Run(offset + start, line[start:end], fonts, script, level % 2 == 1)))
        start = end
    return [run for _, run in _turn(_turn(found, 2), 1)]


def _turn(found: list[tuple[int, Run]], least: int) -> list[tuple[int, Run]]:
    """Reverses every stretch of runs that are at that level or deeper."""
    stretches = [(turned, list(each)) for turned, each in groupby(found, lambda run: run[0] >= least)]
    return [run for turned, each in stretches for run in (reversed(each) if turned else each)]


def _levels(line: str) -> list[int]:
    """The core of Unicode's bidirectional algorithm: an odd level runs leftward, and a higher one is nested.

    A line runs leftward as a whole only if it has no Latin letter, since ours run rightward around a name.
    """
    classes = [unicodedata.bidirectional(letter) for letter in line]
    if not {"R", "AL"} & set(classes):
        return [0] * len(line)
    base = 0 if "L" in classes else 1
    levels: list[int | None] = []
    for kind in classes:
        strong = {"R": 1, "AL": 1, "L": 0, "EN": 2 * base, "AN": 2 * base}.get(kind)
        levels.append(levels[-1] if kind == "NSM" and levels else strong)
    settled: list[int] = []
    for level, stretch in groupby(levels):
        length = len(list(stretch))
        if level is None:
            before, after = settled[-1:], levels[len(settled) + length : len(settled) + length + 1]
            in_number = before == after == [2] and length == 1 and line[len(settled)] != " "
            level = 2 if in_number else 1 if before == after == [1] else base
        settled += [level] * length
    return settled


class Typeface(NamedTuple):
    face: str
    pixels: int

    def width(self, line: str) -> int:
        return sum(self._run_width(run, run.text) for run in runs(line))

    def caret_x(self, line: str, index: int) -> int:
        """How far from the left the caret stands when it is before `line[index]`."""
        x = 0
        for run in runs(line):
            whole = self._run_width(run, run.text)
            if run.start < index <= run.start + len(run.text) or index == run.start == 0:
                part = self._run_width(run, run.text[: index - run.start])
                return x + (whole - part if run.leftward else part)
            x += whole
        return x

    def render(self, line: str, color: Color) -> Surface:
        # SDL_ttf refuses to draw text with no width, such as a lone accent.
        drawn = [(run, self._render_run(run, color)) for run in runs(line) if self._run_width(run, run.text)]
        if len(drawn) == 1 and drawn[0][0].fonts == OURS:
            return drawn[0][1]
        own, own_scale = self._font(Run(0, "", OURS, "", False))
        margin = self.pixels // 4  # For letters that are taller than ours.
        height = round(own.get_height() * own_scale) + 2 * margin
        whole, x = Surface((max(1, sum(picture.width for _, picture in drawn)), height), pygame.SRCALPHA), 0
        for run, picture in drawn:
            font, scale = self._font(run)
            whole.blit(picture, (x, margin + round(own.get_ascent() * own_scale - font.get_ascent() * scale)))
            x += picture.width
        return whole

    def _font(self, run: Run) -> tuple[Font, float]:
        """And what to scale its letters by."""
        if run.fonts == OURS:
            # SDL_ttf thickens by smearing, which leaves steps in the edges unless they are scaled down.
            times = 2 if self.face == "display" and self.pixels < SMOOTH_FROM else 1
            return _own_font(self.face, times * self.pixels, run.leftward), 1 / times
        font = _other_font(_file_with(run.text[0], run.fonts), self.pixels, run.script, run.leftward)
        # Colour emoji come in one size, whatever is asked for.
        return font, 1 if font.get_height() < 2 * self.pixels else 1.15 * self.pixels / font.get_height()

    def _run_width(self, run: Run, text: str) -> int:
        font, scale = self._font(run)
        return round(font.size(text)[0] * scale)

    def _render_run(self, run: Run, color: Color) -> Surface:
        font, scale = self._font(run)
        picture = font.render(run.text, True, color)
        size = (round(picture.width * scale), round(picture.height * scale))
        return picture if picture.size == size else smoothscale(picture, size)


@cache
def _font_file(face: str) -> bytes:
    """Every size reads from this one copy."""
    return FILES[face].read_bytes()


@lru_cache(32)  # Each takes 100 kB.
def _own_font(face: str, pixels: int, leftward: bool) -> Font:
    font = Font(io.BytesIO(_font_file(face)), pixels)
    font.bold = face == "display"
    if leftward:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@lru_cache(1024)
def _file_with(letter: str, names: str) -> str | None:
    """The first font that has the letter: of those named, and then of all on this computer. None is pygame's."""
    if names == PYGAMES:
        return None
    files = filter(None, map(pygame.font.match_font, [*names.split(","), *sorted(pygame.font.get_fonts())]))
    return next((file for file in files if _has(file, letter)), None)


def _has(file: str, letter: str) -> bool:
    """SDL_ttf draws a missing letter as it draws one that Unicode will never assign."""
    try:
        font = Font(file, 16)
        drawn, missing = (font.render(f" {each}", True, "white") for each in (letter, "\ufdd0"))
    except (OSError, pygame.error):
        return False
    return pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(missing, "RGBA")


@lru_cache(16)
def _other_font(path: str | None, pixels: int, script: str, leftward: bool) -> Font:
    # pygame draws its own font at about two thirds of the size that is asked for.
    font = Font(path, pixels) if path else Font(None, round(pixels * 1.42))
    if script:
        font.set_script(script.title())
    if leftward:
        font.set_direction(pygame.DIRECTION_RTL)
    return font
