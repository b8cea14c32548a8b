"""A plan for building the cave by hand, and the Dungeon Master's guide to it."""

from cavegame.rules.tiles import TILES, Kind
from engine.core.grid import WALL, Grid
from engine.core.level import Level
from engine.core.printable import Printable, PrintedEntry, Section
from engine.core.words import count, listing

_MOST_NAMED = 8  # Past this many tiles, the plan is quicker to read than a list.


_PICTURES = {WALL: '<rect width="100" height="100" fill="#b4b0a8"/>'} | {
    letter: row.printed.svg.format(letter=letter)
    for row in TILES.values()
    if row.printed
    for letter in row.letters
}


def printable(level: Level) -> Printable:
    grid, rules = level.grid, level.rules
    present = [
        (row.letters, row.printed) for kind in Kind if (row := TILES[kind]).printed and grid.find(row.letters)
    ]
    board = f"{grid.width} by {grid.height} squares of 2 cm ({2 * grid.width} by {2 * grid.height} cm)"
    materials = (
        PrintedEntry("Base:", f"stiff card, ruled into {board}."),
        PrintedEntry(
            "Rock:", f"{count(len(grid.find(WALL)), 'square')} of thick card or foam, glued on top.", WALL
        ),
        *(
            PrintedEntry(f"{printed.name}:", f"{printed.material} {_places(grid, letters)}.", letters[0])
            for letters, printed in present
        ),
        PrintedEntry("Also:", "a die, a timer, HP tokens, a piece for each player and one for the monster."),
    )
    guide = tuple(
        PrintedEntry(f"{printed.name}.", printed.ruling, letters[0]) for letters, printed in present
    )
    pool = "one fewer than the players" + (f", plus {rules['extra_hp']}" if rules["extra_hp"] else "")
    running = (
        PrintedEntry(
            "Set up.", f"HP tokens: {pool}. Each ability has {count(rules['ability_uses'], 'use')}."
        ),
        PrintedEntry(
            "A turn.", "Roll, feel that many tiles, and move to one of them. Traps fire at a touch."
        ),
        PrintedEntry(
            "The monster", "goes last, exactly its roll, never into the jail. It captures where it ends."
        ),
        PrintedEntry(
            "The clock:",
            f"{count(rules['minutes'], 'minute')}, then {rules['overtime_minutes']} of overtime, "
            "when a capture also costs an HP token.",
        ),
        PrintedEntry("The team wins", "once the cave is empty, if two have escaped (or a lone player has)."),
    )
    sections = (Section("Materials", materials), Section("Trap guide", guide), Section("Running it", running))
    return Printable("A build plan, for the Dungeon Master's eyes only.", _PICTURES, sections)


def _places(grid: Grid, letters: str) -> str:
    tiles = grid.find(letters)
    return f"at {listing(tiles)}" if len(tiles) <= _MOST_NAMED else f"at each of {len(tiles)} places"
