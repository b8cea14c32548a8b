"""Everything that is wrong with a level's map, even one that holds symbols its game does not know."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.grid import FLOOR, WALL
from engine.core.level import Fault, Level
from engine.core.words import alternatives, tr
from engine.game import Game

# Digits, Cyrillic and Greek letters and signs that look like a symbol, or are often drawn in its place.
_LOOKALIKES = {
    FLOOR: ",-_\xb7\u2022",
    WALL: "\xd7\u0425\u0445\u03a7\u2588\u25a0",
    "O": "0\u041e\u043e\u039f\u03bf\u25cb",
    "A": "\u0410\u0430\u0391",
    "H": "\u041d\u0397\u2665\u2764",
    "E": "\u0415\u0435\u0395",
    "M": "\u041c\u039c",
    "P": "\u0420\u0440\u03a1",
    "^": "\u02c6",
}


def find_faults(level: Level, game: Game) -> Iterator[Fault]:
    grid, letters = level.grid, game.letters + level.own_letters
    strangers = "".join(sorted(set("".join(grid.rows)) - set(letters)))
    guesses = {
        char: letter for letter, chars in _LOOKALIKES.items() if letter in game.letters for char in chars
    }
    names = {letter: symbol.label for symbol in game.symbols for letter in symbol.letters}
    legend = alternatives(f"{label} ({symbol.label})" for label, symbol in game.legend)
    unknown, title, use_another = grid.find(strangers), str(game.title), tr("Use {names}.", names=legend)
    for tile in unknown:
        char = grid[tile]
        if guess := guesses.get(char):
            cure = tr("Did you mean '{letter}' ({name})?", letter=guess, name=names[guess])
        else:
            cure = use_another
        symbol = f"'{char}'" if char.isascii() else f"'{char}' (U+{ord(char):04X})"
        cause = tr("{game} has no symbol {symbol}, at {tile}.", game=title, symbol=symbol, tile=tile)
        yield Fault(f"{cause} {cure}", tile)
    likeliest = grid.painted({tile: guesses.get(grid[tile], FLOOR) for tile in unknown})
    yield from game.check_level(replace(level, grid=likeliest))
