"""A plan for building the cave by hand, and the Dungeon Master's guide to it."""

from cavegame.rules.cave import HOLES
from engine.core.grid import WALL, Grid
from engine.core.level import Level
from engine.core.printable import Printable, PrintedEntry, Section
from engine.core.words import count, listing

_LINE = 'stroke="#000" stroke-width="6" stroke-linejoin="round" stroke-linecap="round"'
_MOST_NAMED = 8  # Past this many tiles, the plan is quicker to read than a list.


def _letter(text: str, colour: str = "#000") -> str:
    style = f'font-size="54" font-weight="bold" text-anchor="middle" fill="{colour}"'
    return f'<text x="50" y="69" {style}>{text}</text>'


_PICTURES = {
    WALL: '<rect width="100" height="100" fill="#b4b0a8"/>',
    "S": f'<rect x="14" y="14" width="72" height="72" rx="10" fill="#cdeccf" {_LINE}/>{_letter("S")}',
    "E": f'<rect x="11" y="11" width="78" height="78" rx="10" fill="#14602a"/>{_letter("E", "#fff")}',
    "J": f'<path d="M16 18H84M16 82H84M26 18V82M42 18V82M58 18V82M74 18V82" fill="none" {_LINE}/>',
    "M": (
        f'<path d="M17 14 37 28H63L83 14V58C83 96 17 96 17 58z" fill="#f7a04a" {_LINE}/>'
        f'<path d="M32 46 43 52M68 46 57 52M33 66l8 7 9-7 9 7 8-7" fill="none" {_LINE}/>'
    ),
    "^": '<path d="M10 80 23 26 36 68 50 16 64 68 77 26 90 80z"/>',
    "R": f'<path d="M26 36A29 29 0 1 1 23 60M20 16l4 22 22-3" fill="none" {_LINE}/>',
    "P": "".join(f'<circle cx="50" cy="50" r="{radius}" fill="none" {_LINE}/>' for radius in (17, 34)),
} | {digit: f'<circle cx="50" cy="50" r="39"/>{_letter(digit, "#fff")}' for digit in HOLES}

# Letters, name, what one is made of, and what the DM does when a finger finds it.
_TILES = (
    ("S", "Start", "a pencil mark", "Everyone begins here."),
    ("E", "Exit", "a row of staples", "Moving onto it is an escape; a touch only finds it."),
    ("J", "Jail", "toothpick bars", "A captured player waits here for one turn."),
    ("M", "Lair", "a raised monster's face", "The monster begins here, and returns after a capture."),
    ("^", "Spikes", "a square of sandpaper", "Take an HP token; with none left, the player is out."),
    (HOLES, "Trick wall", "a punched hole", "Put the piece on the other hole of that number."),
    ("R", "Restart", "a patch of soft velcro", "Put the piece on the start. The turn ends."),
    (
        "P",
        "Pit",
        "a ring of pipe cleaner",
        "Stuck until a friend touches it, or climbs after three waits, for 1 HP.",
    ),
)


def printable(level: Level) -> Printable:
    grid, rules = level.grid, level.rules
    present = [tile for tile in _TILES if grid.find(tile[0])]
    board = f"{grid.width} by {grid.height} squares of 2 cm ({2 * grid.width} by {2 * grid.height} cm)"
    materials = (
        PrintedEntry("Base:", f"stiff card, ruled into {board}."),
        PrintedEntry(
            "Rock:", f"{count(len(grid.find(WALL)), 'square')} of thick card or foam, glued on top.", WALL
        ),
        *(
            PrintedEntry(f"{name}:", f"{stuff} {_places(grid, letters)}.", letters[0])
            for letters, name, stuff, _ in present
        ),
        PrintedEntry("Also:", "a die, a timer, HP tokens, a piece for each player and one for the monster."),
    )
    guide = tuple(PrintedEntry(f"{name}.", effect, letters[0]) for letters, name, _, effect in present)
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
