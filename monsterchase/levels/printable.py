"""A board to play on at the table, with the rules beneath it."""

from engine.core.level import Level
from engine.core.printable import Printable, PrintedEntry, Section
from engine.core.words import count
from monsterchase.rules.tiles import LEGEND, SYMBOLS


def printable(level: Level) -> Printable:
    retrace = "You may retrace your steps." if level.rules["backtracking"] else "Visit no tile twice."
    rounds = (
        PrintedEntry(
            "Run.",
            f"Roll, and walk exactly that far: straight steps only, never through a monster. {retrace}",
        ),
        PrintedEntry(
            "Chase.", "Roll for each monster, oldest first. It takes the shortest way to you, diagonals too."
        ),
        PrintedEntry("Score", "a point for each monster, unless one has reached you. Then the game is over."),
        PrintedEntry(
            f"Every {count(level.rules['spawn_every'], 'round')}",
            "put a new monster on a circle of your choice.",
        ),
    )
    legend = [symbol for symbol in LEGEND if symbol.printed_picture]
    tiles = tuple(
        PrintedEntry(f"{each.name.capitalize()}.", each.printed_rule, each.letters) for each in legend
    )
    pictures = {symbol.letters: symbol.printed_picture for symbol in SYMBOLS if symbol.printed_picture}
    sections = [Section("Each round", rounds), Section("The tiles", tiles)]
    if level.medals:
        names = ("Bronze", "Silver", "Gold")
        medals = (
            PrintedEntry(name, count(score, "point")) for name, score in zip(names, level.medals, strict=True)
        )
        sections.append(Section("Medals", tuple(medals)))
    return Printable(
        "Bring a die, a piece for yourself, and a few coins for monsters.", pictures, tuple(sections)
    )
