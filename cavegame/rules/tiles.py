"""The table of tile kinds. The reader, the editor, the printout, the guide and the narrator all draw on it.

A new trap is a name in `Kind`, a row in `TILES` and a sprite called `cavegame/NAME`. Then mypy names each `match`
that must say what it does.
"""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from engine.core.grid import FLOOR, WALL, Tile
from engine.core.level import Symbol

HOLES = "123456789"

Path = tuple[Tile, ...]  # Begins with the tile that the piece stood on.
NOWHERE = Tile(-9, -9)  # With private senses, it stands for a tile that only someone else knows.


class Kind(StrEnum):
    PATH = auto()
    START = auto()
    EXIT = auto()
    JAIL = auto()
    LAIR = auto()
    SPIKES = auto()
    HOLE = auto()
    RESTART = auto()
    PIT = auto()

    @property
    def is_trap(self) -> bool:
        return TILES[self].is_trap

    @property
    def sprite(self) -> str:
        return "cavegame/cavern/floor-1" if self is Kind.PATH else f"cavegame/{self}"


@dataclass(frozen=True)
class Place:
    """What a finger learns of one tile."""

    tile: Tile
    kind: Kind
    open_sides: tuple[Tile, ...]
    draught: bool = False  # A trap lies next to it. Only a Forgiving game tells.


class Printed(NamedTuple):
    """A kind on the plan for a cardboard cave."""

    name: str
    material: str
    ruling: str  # What the DM does when a finger finds it.
    svg: str  # In a square of 100. `{letter}` stands for the tile's letter on the map.


@dataclass(frozen=True, kw_only=True)
class TileKind(Symbol):
    is_trap: bool = False
    called: str  # In the middle of a sentence.
    texture: str  # What it feels like, and what that marks.
    found: str  # The narrator's words when it is felt.
    effect: str
    sound: str
    rumble: tuple[float, float, float]  # The low motor, the high motor, and seconds.
    guide: tuple[str, str] | None = None  # Its heading and text in "How to play".
    printed: Printed | None = None


_LINE = 'stroke="#000" stroke-width="6" stroke-linejoin="round" stroke-linecap="round"'


def _letter(text: str, colour: str = "#000") -> str:
    style = f'font-size="54" font-weight="bold" text-anchor="middle" fill="{colour}"'
    return f'<text x="50" y="69" {style}>{text}</text>'


TILES = {
    Kind.PATH: TileKind(
        FLOOR,
        "path",
        "bare stone",
        called="bare stone",
        texture="bare stone",
        found="You feel bare stone.",
        effect="It is safe.",
        sound="stone",
        rumble=(0, 0.2, 0.05),
    ),
    Kind.START: TileKind(
        "S",
        "start",
        "where everyone begins (exactly one)",
        single=True,
        called="the start",
        texture="the campfire at the start",
        found="You feel the campfire at the start.",
        effect="Everyone begins here.",
        sound="start",
        rumble=(0.2, 0.2, 0.2),
        guide=("Start (a campfire)", "Everyone begins here."),
        printed=Printed(
            "Start",
            "a pencil mark",
            "Everyone begins here.",
            (f'<rect x="14" y="14" width="72" height="72" rx="10" fill="#cdeccf" {_LINE}/>{_letter("S")}'),
        ),
    ),
    Kind.EXIT: TileKind(
        "E",
        "exit",
        "the way out (one or more)",
        called="the exit",
        texture="staples: the exit",
        found="You feel the staples that mark the exit!",
        effect="Move onto it to escape.",
        sound="staples",
        rumble=(0, 1, 0.45),
        guide=("Exit (staples)", "Feeling it only finds it. Move onto it to escape."),
        printed=Printed(
            "Exit",
            "a row of staples",
            "Moving onto it is an escape; a touch only finds it.",
            (f'<rect x="11" y="11" width="78" height="78" rx="10" fill="#14602a"/>{_letter("E", "#fff")}'),
        ),
    ),
    Kind.JAIL: TileKind(
        "J",
        "jail",
        "where captured players go (exactly one)",
        single=True,
        called="the jail",
        texture="the bars of the jail",
        found="You feel the bars of the jail.",
        effect="A captured player spends one turn here.",
        sound="bars",
        rumble=(0.6, 0.6, 0.1),
        guide=("Jail (bars)", "A captured player waits one turn here, and is then free."),
        printed=Printed(
            "Jail",
            "toothpick bars",
            "A captured player waits here for one turn.",
            (f'<path d="M16 18H84M16 82H84M26 18V82M42 18V82M58 18V82M74 18V82" fill="none" {_LINE}/>'),
        ),
    ),
    Kind.LAIR: TileKind(
        "M",
        "lair",
        "where the monster begins (exactly one)",
        single=True,
        called="the lair",
        texture="a carved face: the monster's lair",
        found="You feel the carved face that marks the monster's lair.",
        effect="The monster returns here after a capture.",
        sound="lair",
        rumble=(0.5, 0, 0.5),
        guide=("Lair (a monster's face)", "The monster begins here, and returns after each capture."),
        printed=Printed(
            "Lair",
            "a raised monster's face",
            "The monster begins here, and returns after a capture.",
            (
                f'<path d="M17 14 37 28H63L83 14V58C83 96 17 96 17 58z" fill="#f7a04a" {_LINE}/>'
                f'<path d="M32 46 43 52M68 46 57 52M33 66l8 7 9-7 9 7 8-7" fill="none" {_LINE}/>'
            ),
        ),
    ),
    Kind.SPIKES: TileKind(
        "^",
        "spikes",
        "trap: costs an HP token",
        is_trap=True,
        called="spikes",
        texture="sandpaper: spikes",
        found="You feel the sandpaper that marks spikes!",
        effect="Touching them costs a token.",
        sound="sandpaper",
        rumble=(0.3, 1, 0.2),
        guide=(
            "Spikes (sandpaper)",
            "Like every trap, they fire when felt. You are hurt, and your turn goes on.",
        ),
        printed=Printed(
            "Spikes",
            "a square of sandpaper",
            "Take an HP token; with none left, the player is out.",
            ('<path d="M10 80 23 26 36 68 50 16 64 68 77 26 90 80z"/>'),
        ),
    ),
    Kind.RESTART: TileKind(
        "R",
        "restart",
        "trap: back to the start",
        is_trap=True,
        called="a restart trap",
        texture="velcro: a restart trap",
        found="You feel the velcro that marks a restart trap!",
        effect="Touching it sends you back to the start.",
        sound="velcro",
        rumble=(0, 0.55, 0.35),
        guide=("Restart (velcro)", "You go back to the start, and your turn ends."),
        printed=Printed(
            "Restart",
            "a patch of soft velcro",
            "Put the piece on the start. The turn ends.",
            (f'<path d="M26 36A29 29 0 1 1 23 60M20 16l4 22 22-3" fill="none" {_LINE}/>'),
        ),
    ),
    Kind.PIT: TileKind(
        "P",
        "pit",
        "trap: stuck until a friend comes",
        is_trap=True,
        called="a pit",
        texture="a pipe cleaner: a pit",
        found="You feel the pipe cleaner that marks a pit!",
        effect="Touch it, and you are stuck until a friend comes.",
        sound="pipecleaner",
        rumble=(0.8, 0.3, 0.35),
        guide=(
            "Pit (a pipe cleaner)",
            "You are stuck until a friend feels the pit. After three waits you may climb out, which hurts.",
        ),
        printed=Printed(
            "Pit",
            "a ring of pipe cleaner",
            "Stuck until a friend touches it, or climbs after three waits, for 1 HP.",
            ("".join(f'<circle cx="50" cy="50" r="{radius}" fill="none" {_LINE}/>' for radius in (17, 34))),
        ),
    ),
    Kind.HOLE: TileKind(
        HOLES,
        "hole",
        "trap: leads to the other hole with the same digit",
        is_trap=True,
        called="a trick wall",
        texture="a hole: a trick wall",
        found="You feel the hole of a trick wall!",
        effect="Touching it takes you to its other hole.",
        sound="hole",
        rumble=(0.9, 0, 0.15),
        guide=("Trick wall (a hole)", "You come out at its other hole, and feel on from there, or stay."),
        printed=Printed(
            "Trick wall",
            "a punched hole",
            "Put the piece on the other hole of that number.",
            ('<circle cx="50" cy="50" r="39"/>' + _letter("{letter}", "#fff")),
        ),
    ),
}
KIND_OF = {letter: kind for kind, row in TILES.items() for letter in row.letters}
TRAPS = tuple(kind for kind in Kind if kind.is_trap)
PLACES = tuple(kind for kind in Kind if kind not in (*TRAPS, Kind.PATH, Kind.START))

_path, *_marked = TILES.values()
# No finger rests on rock, so it has no kind.
SYMBOLS = (_path, Symbol(WALL, "rock", "nobody can pass"), *_marked)
