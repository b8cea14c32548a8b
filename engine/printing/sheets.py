"""A sheet for each level, then the pieces and cards, and last the teacher's. They fit A4 and Letter alike."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from engine.core.grid import Grid, Tile, column_name
from engine.core.level import Level
from engine.core.printable import Card, Picture, Printable, Section
from engine.core.words import language, tr
from engine.formats.packs import Pack
from engine.game import Game
from engine.printing.gallery import Gallery, as_text

MOST_TILES_A_SIDE = 32  # Any more on one sheet, and a tile is under 5 mm.
# In millimetres. A4 is the narrower paper and Letter the shorter: 186 by 255 fits inside the margins of both.
BOARD_WIDTH, BOARD_HEIGHT, PLAN_HEIGHT, PART_HEIGHT = 178, 125, 105, 225
LEAST_PIECE, LARGEST_TILE = 12, 20

_STYLE = """
@page { margin: 12mm }
body { max-width: 186mm; margin: 0 auto; color: #000; background: #fff; overflow-wrap: anywhere;
  font: 8.5pt/1.25 "Atkinson Hyperlegible", Arial, Helvetica, sans-serif }
@media screen { article { margin: 12mm 0 } }
article + article, figure.part { break-before: page }
h1 { margin: 0 0 1mm; font: bold 20pt/1.1 Georgia, serif }
h2 { margin: 0 0 1.5mm; font: bold 11pt Georgia, serif; border-bottom: 0.3mm solid; break-after: avoid }
p { margin: 0 0 1.2mm }
figure { margin: 2mm 0 4mm; break-inside: avoid }
figure svg { display: block; margin: auto; max-width: 100% }
.pieces, .cards { display: flex; flex-wrap: wrap }
.notes { columns: 3; column-gap: 5mm }
section { margin-bottom: 2.5mm }
section p { display: flex; gap: 1.5mm; break-inside: avoid }
section svg { flex: none; width: 7mm; height: 7mm }
.pieces { gap: 2mm; margin: 3mm 0 6mm }
.pieces svg { box-sizing: border-box; border: 0.3mm dashed; border-radius: 2mm; width: 1em; height: 1em }
.card { box-sizing: border-box; width: 46mm; min-height: 64mm; padding: 3mm; margin: 0 -0.3mm -0.3mm 0;
  border: 0.3mm dashed; text-align: center; break-inside: avoid }
.card svg { width: 24mm; height: 24mm }
table { width: 100%; border-collapse: collapse; font-size: 8pt; overflow-wrap: normal }
td, th { border: 0.2mm solid; padding: 0.5mm }
.teacher h2 { margin-top: 5mm }
"""


class _Sheet(NamedTuple):
    title: str
    level: Level
    game: Game
    page: Printable

    @property
    def parts(self) -> list[tuple[range, range]]:
        """The rows and columns of each, if the map takes several sheets."""
        grid = self.level.grid
        return [(rows, columns) for rows in _split(grid.height) for columns in _split(grid.width)]

    @property
    def square(self) -> float:
        """A printed tile's side."""
        (rows, columns), *others = self.parts
        height = PART_HEIGHT if others else PLAN_HEIGHT if self.page.built_square else BOARD_HEIGHT
        return min(LARGEST_TILE, BOARD_WIDTH / len(columns), height / len(rows))


def page_html(level: Level, game: Game, gentle: bool = False) -> str:
    return _html(level.name, [_Sheet(level.name, level, game, game.parts.printable(level))], gentle)


def pack_html(pack: Pack, gentle: bool = False) -> str:
    """A level that needs mending is left out, and the others keep their numbers."""
    sheets = [
        _Sheet(
            tr("{number}. {name}", number=number, name=level.name), level, game, game.parts.printable(level)
        )
        for number, file in enumerate(pack.levels, 1)
        if (level := file.level) and (game := file.game)
    ]
    return _html(pack.name, sheets, gentle)


def _html(title: str, sheets: Sequence[_Sheet], gentle: bool) -> str:
    gallery = Gallery(gentle)
    body = [line for sheet in sheets for line in _level(sheet, gallery)]
    body += [*_cut_outs(sheets, gallery), *_teacher(sheets)]
    code = as_text(language().info().get("language", "en").replace("_", "-"))
    head = [
        f'<!DOCTYPE html>\n<html lang="{code}">\n<head>\n<meta charset="utf-8">',
        f"<title>{as_text(title)}</title>\n<style>{_STYLE}</style>\n</head>\n<body>",
    ]
    return "\n".join([*head, gallery.definitions, *body, "</body>\n</html>\n"])


def _level(sheet: _Sheet, gallery: Gallery) -> Iterator[str]:
    title, level, game, page = sheet
    byline = f"{game.title}."
    if level.author:
        byline = tr("{game}, a level by {author}.", game=game.title, author=level.author)
    yield f'<article><h1 dir="auto">{as_text(title)}</h1>'
    yield f"<p><b>{as_text(byline)}</b> {as_text(page.subtitle)}</p>"
    if level.blurb:
        yield f'<p dir="auto"><i>{as_text(level.blurb)}</i></p>'
    yield from _paragraphs(level.story)
    boards = [_board(level.grid, page, *part, sheet.square, gallery) for part in sheet.parts]
    notes = f'<div class="notes">{"".join(_section(each, gallery) for each in page.sections)}</div>'
    if len(boards) == 1:
        yield from (f"<figure>{boards[0]}</figure>", notes)
    else:
        advice = tr(
            "The map follows in {number} parts. Join them by their letters and numbers.", number=len(boards)
        )
        yield from (f"<p>{as_text(advice)}</p>", notes)
        yield from (f'<figure class="part">{board}</figure>' for board in boards)
    yield "</article>"


def _cut_outs(sheets: Sequence[_Sheet], gallery: Gallery) -> Iterator[str]:
    """Enough of each piece for any one level, and small enough for every board of its game."""
    if not any(sheet.page.pieces for sheet in sheets):
        return
    yield f"<article><h1>{as_text(tr('Pieces and cards to cut out'))}</h1>"
    for game in dict.fromkeys(sheet.game for sheet in sheets):
        own = [sheet for sheet in sheets if sheet.game is game]
        pieces = Counter[Picture]()
        for sheet in own:
            pieces |= Counter(sheet.page.pieces)
        side = max(LEAST_PIECE, min(sheet.page.built_square or sheet.square for sheet in own))
        cards = dict.fromkeys(card for sheet in own for card in sheet.page.cards)
        yield f"<h2>{as_text(str(game.title))}</h2>"
        yield f'<div class="pieces" style="font-size: {side:.1f}mm">'
        yield from map(gallery.alone, pieces.elements())
        yield f'</div><div class="cards">{"".join(_card(card, gallery) for card in cards)}</div><br>'
    yield "</article>"


def _teacher(sheets: Sequence[_Sheet]) -> Iterator[str]:
    spoilers = [sheet for sheet in sheets if sheet.page.answer or sheet.level.ending]
    if not spoilers:
        return
    yield f'<article class="teacher"><h1>{as_text(tr("For the teacher: answers and endings"))}</h1>'
    for title, level, _, page in spoilers:
        yield f'<h2 dir="auto">{as_text(title)}</h2>'
        if page.answer:
            yield f"<p><b>{as_text(page.answer)}</b></p>"
        yield from _paragraphs(level.ending)
    yield "</article>"


def _paragraphs(text: str) -> list[str]:
    paragraphs = (paragraph.split("\n") for paragraph in text.split("\n\n") if paragraph.strip())
    return [f'<p dir="auto">{"<br>".join(map(as_text, lines))}</p>' for lines in paragraphs]


def _split(length: int) -> list[range]:
    share = ceil(length / ceil(length / MOST_TILES_A_SIDE))
    return [range(first, min(first + share, length)) for first in range(0, length, share)]


def _board(grid: Grid, page: Printable, rows: range, columns: range, square: float, gallery: Gallery) -> str:
    left, top, width, height = 100 * columns[0], 100 * rows[0], 100 * len(columns), 100 * len(rows)
    font = round(320 / square)  # So that labels print at one size on any board.
    shapes = [
        gallery.use(picture, 100 * column, 100 * row)
        for row in rows
        for column in columns
        if (picture := page.tiles.get(grid[Tile(row, column)]))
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
    across = width + 2 * font + 4
    box = f"{left - 2 * font} {top - 2 * font} {across} {height + 2 * font + 4}"
    first, last = Tile(rows[0], columns[0]), Tile(rows[-1], columns[-1])
    name = as_text(tr("The map from {first} to {last}", first=first, last=last))
    size = f'viewBox="{box}" width="{across * square / 100:.1f}mm" font-size="{font}"'
    return f'<svg {size} role="img" aria-label="{name}">{"".join(shapes)}</svg>'


def _section(section: Section, gallery: Gallery) -> str:
    entries = "".join(
        f"<p>{gallery.alone(entry.picture) if entry.picture else ''}"
        f"<span><b>{as_text(entry.lead)}</b> {as_text(entry.text)}</span></p>"
        for entry in section.entries
    )
    return f"<section><h2>{as_text(section.title)}</h2>{entries}</section>\n" if entries else ""


def _card(card: Card, gallery: Gallery) -> str:
    rows = "".join(
        f"<tr><th>{as_text(head)}</th>{''.join(f'<td>{as_text(cell)}</td>' for cell in cells)}</tr>"
        for head, *cells in card.table
    )
    words = f'<h2 dir="auto">{as_text(card.title)}</h2><p>{as_text(card.text)}</p>'
    return f'<div class="card">{gallery.alone(card.picture)}{words}<table>{rows}</table></div>\n'
