"""A plan for building the cave by hand, and the Dungeon Master's guide to it."""

from collections.abc import Iterator, Mapping

from cavegame.rules.tiles import ROCK, Kind
from engine.core.grid import WALL, Grid
from engine.core.level import Level, Symbol
from engine.core.printable import Printable, PrintedEntry, Section
from engine.core.words import listing, tr, tr_n

_SQUARE = 2  # Centimetres.
_MOST_NAMED = 8  # Past this many tiles, the plan is quicker to read than a list.


def printable(level: Level) -> Printable:
    pictures, marks, guide = {WALL: '<rect width="100" height="100" fill="#b4b0a8"/>'}, [], []
    for row in (kind.row for kind in Kind):
        if row.printed and level.grid.find(row.letters):
            pictures |= {letter: row.printed.svg.format(letter=letter) for letter in row.letters}
            marks.append(_entry(row, f"{row.printed.material} {_places(level.grid, row.letters)}"))
            guide.append(_entry(row, row.printed.ruling()))
    pieces = tr("A die, a timer, HP tokens, a piece for each player and one for the monster.")
    sections = (
        Section(tr("Materials"), (*_board(level.grid), *marks, PrintedEntry(tr("Also:"), pieces))),
        Section(tr("Trap guide"), tuple(guide)),
        Section(tr("Running it"), tuple(_running(level.rules))),
    )
    return Printable(tr("A build plan, for the Dungeon Master's eyes only."), pictures, sections)


def _entry(symbol: Symbol, text: str) -> PrintedEntry:
    return PrintedEntry(tr("{label}:", label=symbol.label), text, symbol.letters[0])


def _places(grid: Grid, letters: str) -> str:
    tiles = grid.find(letters)
    if len(tiles) <= _MOST_NAMED:
        return tr("Where: {tiles}.", tiles=listing(tiles))
    return tr_n("The plan shows {count} place.", "The plan shows {count} places.", len(tiles))


def _board(grid: Grid) -> Iterator[PrintedEntry]:
    base = tr(
        "Stiff card, ruled into {columns} by {rows} squares of {side} cm ({width} by {height} cm).",
        columns=grid.width,
        rows=grid.height,
        side=_SQUARE,
        width=_SQUARE * grid.width,
        height=_SQUARE * grid.height,
    )
    rock = tr_n(
        "{count} square of thick card or foam, glued on top.",
        "{count} squares of thick card or foam, glued on top.",
        len(grid.find(WALL)),
    )
    yield PrintedEntry(tr("Base:"), base)
    yield _entry(ROCK, rock)


def _running(rules: Mapping[str, int]) -> Iterator[PrintedEntry]:
    pool = tr("HP tokens: one fewer than the players.")
    if rules["extra_hp"]:
        pool = tr("HP tokens: one fewer than the players, plus {count}.", count=rules["extra_hp"])
    uses = tr_n("Each ability has {count} use.", "Each ability has {count} uses.", rules["ability_uses"])
    clock = tr_n(
        "{count} minute, then {overtime} of overtime, when a capture also costs an HP token.",
        "{count} minutes, then {overtime} of overtime, when a capture also costs an HP token.",
        rules["minutes"],
        overtime=rules["overtime_minutes"],
    )
    monster = tr("It goes last, exactly its roll, never into the jail. It captures where it ends.")
    if rules["capture_hurts"]:
        monster += " " + tr("In this cave, every capture costs an HP token.")
    yield PrintedEntry(tr("Set up:"), f"{pool} {uses}")
    yield PrintedEntry(
        tr("A turn:"), tr("Roll, feel that many tiles, and move to one of them. Traps fire at a touch.")
    )
    yield PrintedEntry(tr("The monster:"), monster)
    yield PrintedEntry(tr("The clock:"), clock)
    yield PrintedEntry(
        tr("The end:"),
        tr("The team wins once the cave is empty, if two have escaped (or a lone player has)."),
    )
