"""The kinds of tile. The reader, schema, palette, legend, printout, sprites and captions all come from here.

A new kind is a row of `Kind`, its picture in assets/art/monsterchase, and its rule in `rules._land`.
"""

from dataclasses import dataclass
from enum import Enum

from engine.core import grid
from engine.core.grid import Grid, Tile
from engine.core.level import Level, Symbol
from monsterchase.rules import monsters


@dataclass(frozen=True, kw_only=True)
class ChaseSymbol(Symbol):
    caption: str  # Shown and spoken when a player points at it.
    blocks: bool = False
    sprites: tuple[str, ...] = ()  # One of them is drawn on the ground.
    piece: str = ""  # Who stands on it as the game begins. The tile itself is floor.
    glows: bool = False
    guide: str = ""  # Its entry among the tiles in "How to play".
    printed_rule: str = ""
    printed_picture: str = ""  # SVG, in a square of 100.


def _initial(letter: str, color: str) -> str:
    return (
        f'<circle cx="50" cy="50" r="34" fill="#fff" stroke="{color}" stroke-width="7"/><text x="50" y="66" '
        f'font-size="44" font-family="sans-serif" font-weight="bold" text-anchor="middle">{letter}</text>'
    )


def _monster(letter: str) -> ChaseSymbol:
    kind = monsters.BY_LETTER[letter]
    return ChaseSymbol(
        letter,
        kind.name,
        kind.habit[0].lower() + kind.habit[1:-1],
        since=2,
        caption="Open ground.",
        piece=kind.name,
        printed_rule=kind.habit + (" Round up." if kind.steps[-1] < len(kind.steps) else ""),
        printed_picture=_initial(letter, "#000"),
    )


class Kind(Enum):
    FLOOR = ChaseSymbol(grid.FLOOR, "floor", "open ground", caption="Open ground.")
    BLOCKED = ChaseSymbol(
        grid.WALL,
        "blocked",
        "nobody can pass",
        caption="Blocked: neither you nor a monster can pass.",
        blocks=True,
        guide="Nobody can enter. A diagonal step can still slip between two of them.",
        printed_rule="Nobody passes.",
        printed_picture='<path d="M22 22 78 78M78 22 22 78" stroke="#000" stroke-width="15" stroke-linecap="round"/>',
    )
    CIRCLE = ChaseSymbol(
        "O",
        "circle",
        "where you and the monsters begin (two, or none with a start)",
        caption="A circle: new monsters arrive here.",
        sprites=("circle",),
        glows=True,
        printed_rule="Begin on one. The first monster takes the other.",
        printed_picture='<circle cx="50" cy="50" r="29" fill="none" stroke="#1b7f37" stroke-width="13"/>',
    )
    HEART = ChaseSymbol(
        "H",
        "heart",
        "end a move here to be safe for the round",
        caption="A heart: it shelters you for the round.",
        sprites=("heart",),
        glows=True,
        guide="End your move here, and only a ghost can reach you this round.",
        printed_rule="End here, and monsters stop beside you. You cannot end on it next round.",
        printed_picture='<path d="M50 83C6 54 12 20 34 20q11 0 16 13 5-13 16-13C88 20 94 54 50 83z" '
        'fill="#dc2a3a" stroke="#000" stroke-width="3" stroke-linejoin="round"/>',
    )
    ARROW = ChaseSymbol(
        "A",
        "arrow",
        "end a move here to dash two more tiles",
        caption="An arrow: stop here and you may dash two more tiles.",
        sprites=("arrow",),
        glows=True,
        guide="End your move here, and you may dash two tiles in a straight line, diagonals too. Land on another "
        "arrow to dash again.",
        printed_rule="End here, and you may dash two tiles in a line, even diagonally.",
        printed_picture='<path d="M15 39H51V20L86 50 51 80V61H15z" '
        'fill="#ffd930" stroke="#000" stroke-width="4" stroke-linejoin="round"/>',
    )
    LANTERN = ChaseSymbol(
        "L",
        "lantern",
        "end a move here to light it",
        since=2,
        caption="A lantern: stop here to light it.",
        sprites=("lantern",),
        glows=True,
        guide="End your move here to light it. The exit opens when every lantern is lit.",
        printed_rule="End here to light it.",
        printed_picture='<path d="M40 30V20H60V30M34 30H66L71 80H29z" '
        'fill="#ffb23e" stroke="#000" stroke-width="5" stroke-linejoin="round"/>',
    )
    EXIT = ChaseSymbol(
        "E",
        "exit",
        "end a move here, with every lantern lit, to win",
        since=2,
        caption="The exit: stop here with every lantern lit, and you win.",
        ranks_by_rounds=True,
        sprites=("exit",),
        glows=True,
        guide="End your move here with every lantern lit, and you win at once.",
        printed_rule="End here with every lantern lit, and you win at once.",
        printed_picture='<path d="M27 84V44a23 23 0 0 1 46 0V84z" fill="#7cc4ff" stroke="#000" stroke-width="5"/>',
    )
    START = ChaseSymbol(
        "P",
        "start",
        "where you begin, in place of choosing a circle",
        single=True,
        since=2,
        caption="Open ground.",
        piece="player",
        printed_rule="You begin here.",
        printed_picture=_initial("P", "#1b7f37"),
    )
    STAG = _monster("M")
    WOLF = _monster("W")
    SPIDER = _monster("S")
    GHOST = _monster("G")


SYMBOLS = tuple(kind.value for kind in Kind)
LEGEND = tuple(sorted(SYMBOLS, key=lambda symbol: symbol.blocks))  # What helps a player comes first.
OPEN = "".join(symbol.letters for symbol in SYMBOLS if not symbol.blocks)
CIRCLE, HEART, ARROW = Kind.CIRCLE.value.letters, Kind.HEART.value.letters, Kind.ARROW.value.letters
LANTERN, EXIT, START = Kind.LANTERN.value.letters, Kind.EXIT.value.letters, Kind.START.value.letters
MONSTERS = "".join(monsters.BY_LETTER)

_BY_LETTER = {letter: kind for kind in Kind for letter in kind.value.letters}


def legend(level: Level) -> list[ChaseSymbol]:
    """The part of `LEGEND` that is on its map."""
    letters = set("".join(level.grid.rows))
    return [symbol for symbol in LEGEND if symbol.letters in letters]


def kind_at(grid: Grid, tile: Tile) -> Kind:
    """The editor also shows maps with unknown letters, which count as floor."""
    return _BY_LETTER.get(grid[tile], Kind.FLOOR)
