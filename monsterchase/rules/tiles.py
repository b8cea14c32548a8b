"""The kinds of tile. The reader, schema, palette, legend, printout and captions all come from here.

A new kind is a row in `SYMBOLS`, what it does in `rounds`, and a row of looks in the ui.
"""

from dataclasses import dataclass

from engine.core.grid import FLOOR, WALL, Grid, Tile
from engine.core.level import Level, Symbol
from engine.core.words import Message
from monsterchase.rules import monsters

CIRCLE, HEART, ARROW, LANTERN, EXIT, START, BOG = "O", "H", "A", "L", "E", "P", "B"
MONSTERS = "CDFGIJKMNQRSTUVWYZ"  # The usual kinds' letters, and all that a level may give to its own.
PRINTED = FLOOR + WALL + CIRCLE + HEART + ARROW  # All that the printed game has.
OPEN_GROUND = Message("Open ground.")


@dataclass(frozen=True, kw_only=True)
class ChaseSymbol(Symbol):
    caption: Message = OPEN_GROUND  # Shown and spoken when a player points at it.
    blocks: bool = False
    guide: Message | None = None  # Its entry among the tiles in "How to play".
    printed_rule: Message | None = None


def monster_symbol(kind: monsters.MonsterKind) -> ChaseSymbol:
    return ChaseSymbol(
        kind.letter,
        kind.name,
        kind.habit,
        label=kind.label,
        printed_rule=kind.habit,
    )


SYMBOLS = (
    ChaseSymbol(FLOOR, "floor", Message("Open ground."), label=Message("Floor")),
    ChaseSymbol(
        WALL,
        "blocked",
        Message("Nobody can pass."),
        label=Message("Blocked"),
        caption=Message("Blocked: neither you nor a monster can pass."),
        blocks=True,
        guide=Message("Nobody can enter. A diagonal step can still slip between two of them."),
        printed_rule=Message("Nobody passes."),
    ),
    ChaseSymbol(
        CIRCLE,
        "circle",
        Message("Where you and the monsters begin (two, or none with a start)."),
        label=Message("Circle"),
        caption=Message("A circle: new monsters arrive here."),
        printed_rule=Message("Begin on one. The first monster takes the other."),
    ),
    ChaseSymbol(
        HEART,
        "heart",
        Message("End a move here to be safe for the round."),
        label=Message("Heart"),
        caption=Message("A heart: it shelters you for the round."),
        guide=Message("End your move here, and most monsters cannot reach you this round."),
        printed_rule=Message("End here, and monsters stop beside you. You cannot end on it next round."),
    ),
    ChaseSymbol(
        ARROW,
        "arrow",
        Message("End a move here to dash two more tiles."),
        label=Message("Arrow"),
        caption=Message("An arrow: stop here and you may dash two more tiles."),
        guide=Message(
            "End your move here, and you may dash two tiles in a straight line, diagonals too. "
            "Land on another arrow to dash again."
        ),
        printed_rule=Message("End here, and you may dash two tiles in a line, even diagonally."),
    ),
    ChaseSymbol(
        LANTERN,
        "lantern",
        Message("End a move here to light it."),
        label=Message("Lantern"),
        caption=Message("A lantern: stop here to light it."),
        guide=Message("End your move here to light it. The exit opens when every lantern is lit."),
        printed_rule=Message("End here to light it."),
    ),
    ChaseSymbol(
        EXIT,
        "exit",
        Message("End a move here, with every lantern lit, to win."),
        label=Message("Exit"),
        caption=Message("The exit: stop here with every lantern lit, and you win."),
        ranks_by_rounds=True,
        guide=Message("End your move here with every lantern lit, and you win at once."),
        printed_rule=Message("End here with every lantern lit, and you win at once."),
    ),
    ChaseSymbol(
        BOG,
        "bog",
        Message("A monster that ends its move here sinks."),
        label=Message("Bog"),
        caption=Message("A bog: safe for you, but a monster that stops here sinks."),
        guide=Message(
            "A monster that stops here sinks, unless it floats or flies. Sink them all, and you win."
        ),
        printed_rule=Message("Floor to you. A monster that moves and ends here sinks. Then cross it out."),
    ),
    ChaseSymbol(
        START,
        "start",
        Message("Where you begin, in place of choosing a circle."),
        label=Message("Start"),
        single=True,
        printed_rule=Message("You begin here."),
    ),
    *map(monster_symbol, monsters.KINDS),
)
LEGEND = tuple(sorted(SYMBOLS, key=lambda symbol: symbol.blocks))  # What helps a player comes first.
BLOCKING = "".join(symbol.letters for symbol in SYMBOLS if symbol.blocks)

BY_LETTER = {symbol.letters: symbol for symbol in SYMBOLS}


def legend(level: Level) -> list[ChaseSymbol]:
    """The part of `LEGEND` that is on its map, and its own monsters."""
    own = (symbol for key, value in level.extras.items() for symbol in key.symbols(value))
    symbols = {symbol.letters: symbol for symbol in (*LEGEND, *own) if isinstance(symbol, ChaseSymbol)}
    letters = set("".join(level.grid.rows))
    return [symbol for letter, symbol in symbols.items() if letter in letters]


def kind_at(grid: Grid, tile: Tile) -> ChaseSymbol:
    """The editor also shows maps with unknown letters, which count as floor."""
    return BY_LETTER.get(grid[tile], BY_LETTER[FLOOR])
