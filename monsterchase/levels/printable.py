"""A board to play on at the table, with the rules beneath it."""

from engine.core.grid import WALL
from engine.core.level import Level
from engine.core.printable import Printable, PrintedEntry, Section
from engine.core.words import count
from monsterchase.rules.tiles import ARROW, CIRCLE, HEART

_PICTURES = {
    WALL: '<path d="M22 22 78 78M78 22 22 78" stroke="#000" stroke-width="15" stroke-linecap="round"/>',
    CIRCLE: '<circle cx="50" cy="50" r="29" fill="none" stroke="#1b7f37" stroke-width="13"/>',
    HEART: (
        '<path d="M50 83C6 54 12 20 34 20q11 0 16 13 5-13 16-13C88 20 94 54 50 83z" '
        'fill="#dc2a3a" stroke="#000" stroke-width="3" stroke-linejoin="round"/>'
    ),
    ARROW: (
        '<path d="M15 39H51V20L86 50 51 80V61H15z" '
        'fill="#ffd930" stroke="#000" stroke-width="4" stroke-linejoin="round"/>'
    ),
}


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
    tiles = (
        PrintedEntry("Circle.", "Begin on one. The first monster takes the other.", CIRCLE),
        PrintedEntry(
            "Heart.", "End here, and monsters stop beside you. You cannot end on it next round.", HEART
        ),
        PrintedEntry("Arrow.", "End here, and you may dash two tiles in a line, even diagonally.", ARROW),
        PrintedEntry("Blocked.", "Nobody passes.", WALL),
    )
    sections = [Section("Each round", rounds), Section("The tiles", tiles)]
    if level.medals:
        names = ("Bronze", "Silver", "Gold")
        medals = (
            PrintedEntry(name, count(score, "point")) for name, score in zip(names, level.medals, strict=True)
        )
        sections.append(Section("Medals", tuple(medals)))
    return Printable(
        "Bring a die, a piece for yourself, and a few coins for monsters.", _PICTURES, tuple(sections)
    )
