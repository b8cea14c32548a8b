"""Text that always stays inside its box: it wraps, then shrinks, and only then is cut short."""

import re
from functools import lru_cache

import pygame
from pygame import Surface

from engine.core.words import END_ISOLATE, ISOLATE
from engine.formats.problems import printable
from engine.ui.render.fonts import Typeface
from engine.ui.theme import Color

LINE_HEIGHT = 1.24
MOST_LETTERS = 1200
_JOINER = "\u200d"  # It makes one emoji of several.


def wrap(text: str, typeface: Typeface, width: int) -> list[str]:
    return [text[start:end] for start, end in line_spans(text, typeface, width)]


def line_spans(text: str, typeface: Typeface, width: int) -> list[tuple[int, int]]:
    """Where each line starts and ends. The space at a break belongs to neither."""
    spans, offset = [], 0
    for paragraph in text.split("\n"):
        spans += [(offset + start, offset + end) for start, end in _break(paragraph, typeface, width)]
        offset += len(paragraph) + 1
    return spans


@lru_cache(128)
def _break(paragraph: str, typeface: Typeface, width: int) -> tuple[tuple[int, int], ...]:
    def fits(start: int, end: int) -> bool:
        return typeface.width(paragraph[start:end].replace("\0", " ")) <= width

    if len(paragraph) < width and fits(0, len(paragraph)):
        return ((0, len(paragraph)),)
    spans, start = [], 0
    for word in re.finditer("[^ ]+", paragraph):
        if word.start() > start and not fits(start, word.end()):
            spans.append((start, word.start() - 1))
            start = word.start()
        if word.start() == start and not fits(start, word.end()):
            for end in range(start + 2, word.end() + 1):  # A path, or Chinese, must break somewhere.
                if end - start > 1 and not fits(start, end):
                    spans.append((start, end - 1))
                    start = end - 1
    return (*spans, (start, len(paragraph)))


@lru_cache(512)
def fit(
    text: str, face: str, pixels: int, least: int, box: tuple[int, int]
) -> tuple[int, tuple[str, ...], bool]:
    """The size and lines that fit the box, and whether text had to be cut."""
    text = "".join(
        c if c.isprintable() or c in ("\n", _JOINER, ISOLATE, END_ISOLATE) else " "
        for c in text[:MOST_LETTERS]
    )
    size = pixels
    while True:
        typeface = Typeface(face, size)
        lines, room = wrap(text, typeface, box[0]), max(1, int(box[1] / (size * LINE_HEIGHT)))
        words_whole = len(lines) == 1 or all(typeface.width(word) <= box[0] for word in text.split())
        if size <= least or (len(lines) <= room and words_whole and size <= box[1]):
            break
        size = max(least, size - max(1, size // 16))
    if len(lines) <= room:
        return size, tuple(lines), False
    last = lines[room - 1]
    while last and typeface.width(last + "\u2026") > box[0]:
        last = last[:-1]
    return size, (*lines[: room - 1], last + "\u2026"), True


def render(lines: tuple[str, ...], face: str, pixels: int, color: Color, align: float) -> Surface:
    drawn, step = [Typeface(face, pixels).render(line, color) for line in lines], pixels * LINE_HEIGHT
    block = Surface((max(line.width for line in drawn), round(step * len(lines)) + 2), pygame.SRCALPHA)
    for number, line in enumerate(drawn):
        top = step * number + (step - line.height) / 2 + 1
        block.blit(line, (round((block.width - line.width) * align), round(top)))
    return block


def shortened(text: str, longest: int) -> str:
    """An author's words, on one line."""
    text = printable(text[: longest + 1])
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "\u2026"
