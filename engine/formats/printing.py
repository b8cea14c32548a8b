"""A level as one web page that needs no other file, laid out to print on A4 and Letter alike."""

import re
from html import escape
from math import ceil

from engine.core.grid import Grid, Tile, column_name
from engine.core.level import Level
from engine.core.printable import Printable, PrintedEntry, Section
from engine.core.words import language, tr
from engine.game import Game

MOST_TILES_A_SIDE = 32  # Any more on one sheet, and a tile is under 5 mm.

# A4 is the narrower paper and Letter the shorter: 186 by 255 mm fits inside the margins of both.
_STYLE = """
@page { margin: 12mm }
body { max-width: 186mm; margin: 0 auto; color: #000; background: #fff; overflow-wrap: anywhere;
  font: 8.5pt/1.25 "Atkinson Hyperlegible", Arial, Helvetica, sans-serif }
@media screen { body { padding: 12mm } }
h1 { margin: 0; font: bold 22pt/1.1 Georgia, serif }
h2 { margin: 0 0 1.5mm; font: bold 11pt Georgia, serif; border-bottom: 0.3mm solid }
p { margin: 0 0 1.2mm }
figure { margin: 2mm 0 4mm; break-inside: avoid }
figure svg { display: block; width: 100%; max-height: 122mm }
figure.part { break-before: page }
figure.part svg { max-height: 235mm }
.notes { display: flex; flex-wrap: wrap; gap: 3mm 6mm }
section { flex: 1 1 50mm; break-inside: avoid }
section p { display: flex; gap: 1.5mm }
section svg { flex: none; width: 5.5mm; height: 5.5mm }
"""


def page_html(level: Level, game: Game) -> str:
    page, grid = game.parts.printable(level), level.grid
    byline = f"{game.title}."
    if level.author:
        byline = tr("{game}, a level by {author}.", game=game.title, author=level.author)
    pictures = "".join(f'<g id="tile{ord(letter)}">{svg}</g>' for letter, svg in page.pictures.items())
    parts = [(rows, columns) for rows in _split(grid.height) for columns in _split(grid.width)]
    notes = f'<div class="notes">{"".join(map(_section, page.sections))}</div>'
    if len(parts) == 1:
        body = [f"<figure>{_board(grid, page, *parts[0])}</figure>", notes]
    else:
        advice = tr(
            "The map follows in {number} parts. Join them by their letters and numbers.", number=len(parts)
        )
        body = [f"<p>{_text(advice)}</p>", notes]
        body += [f'<figure class="part">{_board(grid, page, *part)}</figure>' for part in parts]
    if level.ending:
        body += [f"<h2>{_text(tr('The ending, for when you have won'))}</h2>", *_paragraphs(level.ending)]
    code = _text(language().info().get("language", "en").replace("_", "-"))
    lines = [
        f'<!DOCTYPE html>\n<html lang="{code}">\n<head>\n<meta charset="utf-8">',
        f"<title>{_text(level.name)}</title>\n<style>{_STYLE}</style>\n</head>\n<body>",
        f'<svg height="0" style="position: absolute" aria-hidden="true"><defs>{pictures}</defs></svg>',
        f'<h1 dir="auto">{_text(level.name)}</h1>',
        f"<p><b>{_text(byline)}</b> {_text(page.subtitle)}</p>",
        *([f'<p dir="auto"><i>{_text(level.description)}</i></p>'] if level.description else []),
        *_paragraphs(level.story),
        *body,
        "</body>\n</html>\n",
    ]
    return "\n".join(lines)


def _text(text: str) -> str:
    """Marks of direction and joiners stay: Persian and Hebrew need them."""
    return escape(re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text))


def _paragraphs(text: str) -> list[str]:
    paragraphs = (paragraph.split("\n") for paragraph in text.split("\n\n") if paragraph.strip())
    return [f'<p dir="auto">{"<br>".join(map(_text, lines))}</p>' for lines in paragraphs]


def _split(length: int) -> list[range]:
    share = ceil(length / ceil(length / MOST_TILES_A_SIDE))
    return [range(first, min(first + share, length)) for first in range(0, length, share)]


def _board(grid: Grid, page: Printable, rows: range, columns: range) -> str:
    left, top, width, height = 100 * columns[0], 100 * rows[0], 100 * len(columns), 100 * len(rows)
    font = 14 + max(len(columns), len(rows))  # So that labels print at much the same size on any board.
    shapes = [
        f'<use href="#tile{ord(letter)}" x="{100 * column}" y="{100 * row}"/>'
        for row in rows
        for column in columns
        if (letter := grid[Tile(row, column)]) in page.pictures
    ]
    lines = [f"M{left} {100 * row}h{width}" for row in rows]
    lines += [f"M{100 * column} {top}v{height}" for column in columns]
    shapes.append(f'<path d="{"".join(lines)}" stroke="#555" stroke-width="2"/>')
    shapes.append(
        f'<path d="M{left} {top}h{width}v{height}H{left}z" fill="none" stroke="#000" stroke-width="6"/>'
    )
    labels = [(100 * column + 50, top - font // 2, column_name(column)) for column in columns]
    labels += [(left - font, 100 * row + 50 + font // 3, str(row + 1)) for row in rows]
    shapes += [f'<text x="{x}" y="{y}" text-anchor="middle">{label}</text>' for x, y, label in labels]
    box = f"{left - 2 * font} {top - 2 * font} {width + 2 * font + 4} {height + 2 * font + 4}"
    first, last = Tile(rows[0], columns[0]), Tile(rows[-1], columns[-1])
    name = _text(tr("The map from {first} to {last}", first=first, last=last))
    return f'<svg viewBox="{box}" font-size="{font}" role="img" aria-label="{name}">{"".join(shapes)}</svg>'


def _section(section: Section) -> str:
    return f"<section><h2>{_text(section.title)}</h2>{''.join(map(_entry, section.entries))}</section>\n"


def _entry(entry: PrintedEntry) -> str:
    picture = ""
    if entry.letter:
        picture = (
            f'<svg viewBox="0 0 100 100" aria-hidden="true"><use href="#tile{ord(entry.letter)}"/></svg>'
        )
    return f"<p>{picture}<span><b>{_text(entry.lead)}</b> {_text(entry.text)}</span></p>"
