"""Every kind of tile, as one row of `Kind`: what it does when it is felt, and all that is said and printed of it.

The rules, the teammates, the level checks, the editor and the printout read these rows. A new trap is one more
row here, and one in `cavegame/team/looks.py`.
"""

from dataclasses import KW_ONLY, dataclass
from enum import Enum, StrEnum, auto
from functools import cache
from typing import Self

from cavegame.rules.party import NAMES
from engine.core.grid import EIGHT_WAYS, FLOOR, WALL, Tile
from engine.core.level import Symbol
from engine.core.words import Message

Path = tuple[Tile, ...]  # Begins with the tile that the piece stood on.
NOWHERE = Tile(-9, -9)  # With private senses, it stands for a tile that only someone else knows.
_USUAL_CURE = Message("The trap at {tile} does the most harm. To be kinder, open a way round it, or move it.")


class Sends(Enum):
    PAIR = auto()  # To the other tile with the same letter.
    START = auto()


@dataclass(frozen=True, kw_only=True)
class Trap:
    """What a touch does, in this order."""

    hurts: bool = False
    sends: Sends | None = None  # If the turn then goes on, the player is displaced.
    holds: bool = False  # Instead of sending: the piece is stuck on it, as in a pit, which ends the turn.
    ends_turn: bool = False
    put: Message | None = None  # What the narrator says as it sends or holds a player.
    cure: Message = _USUAL_CURE  # The playtest's advice, when this trap is to blame.

    def __post_init__(self) -> None:
        assert self.put or not self.moves_piece, "a trap that sends or holds a player needs a `put` sentence"

    @property
    def moves_piece(self) -> bool:
        return self.holds or self.sends is not None

    @property
    def is_harmful(self) -> bool:
        return self.hurts or self.holds


@dataclass(frozen=True)
class TileKind(Symbol):
    _: KW_ONLY
    trap: Trap | None = None
    texture: Message  # What it feels like, and what that marks.
    found: Message  # To the player who feels it.
    finds: Message | None = None  # To the others, if it is news.
    remembered: Message
    effect: Message
    guide: Message | None = None  # In "How to play" and in print, if it says more than `effect`.
    material: Message | None = None  # What to make it of, in a cardboard cave.
    missing: Message | None = None  # The level's fault, if a cave must have one.
    too_many: Message | None = None  # The same, if it is `single`.


class Kind(StrEnum):
    """As text, a kind is its row's name."""

    row: TileKind

    def __new__(cls, row: TileKind) -> Self:
        kind = str.__new__(cls, row.name)
        kind._value_, kind.row = row.name, row
        return kind

    @property
    def is_trap(self) -> bool:
        return self.row.trap is not None

    @property
    def comes_in_pairs(self) -> bool:
        return self.row.trap is not None and self.row.trap.sends is Sends.PAIR

    PATH = TileKind(
        FLOOR,
        "path",
        Message("It is bare stone."),
        label=Message("Path"),
        texture=Message("Bare stone"),
        found=Message("You feel bare stone."),
        remembered=Message("You remember bare stone here."),
        effect=Message("It is safe."),
    )
    START = TileKind(
        "S",
        "start",
        Message("Everyone begins here. A cave has exactly one."),
        single=True,
        label=Message("Start"),
        texture=Message("The campfire at the start"),
        found=Message("You feel the campfire at the start."),
        remembered=Message("You remember the start here."),
        effect=Message("Everyone begins here."),
        material=Message("A pencil mark."),
        missing=Message("The cave has no start. Put one S on the map."),
        too_many=Message("The cave has {count} starts (S). Keep exactly one."),
    )
    EXIT = TileKind(
        "E",
        "exit",
        Message("This is the way out. A cave has one or more."),
        label=Message("Exit"),
        texture=Message("Staples: the exit"),
        found=Message("You feel the staples that mark the exit!"),
        finds=Message("{name} finds the exit.", name=NAMES),
        remembered=Message("You remember the exit here."),
        effect=Message("Move onto it to escape."),
        guide=Message("Feeling it only finds it. Move onto it to escape."),
        material=Message("A row of staples."),
        missing=Message("The cave has no exit. Put an E on the map."),
    )
    JAIL = TileKind(
        "J",
        "jail",
        Message("Captured players go here. A cave has exactly one."),
        single=True,
        label=Message("Jail"),
        texture=Message("The bars of the jail"),
        found=Message("You feel the bars of the jail."),
        remembered=Message("You remember the jail here."),
        effect=Message("A captured player spends one turn here."),
        guide=Message("A captured player waits one turn here, and is then free."),
        material=Message("Toothpick bars."),
        missing=Message("The cave has no jail. Put one J on the map."),
        too_many=Message("The cave has {count} jails (J). Keep exactly one."),
    )
    LAIR = TileKind(
        "M",
        "lair",
        Message("The monster begins here. A cave has exactly one."),
        single=True,
        label=Message("Lair"),
        texture=Message("A carved face: the monster's lair"),
        found=Message("You feel the carved face that marks the monster's lair."),
        remembered=Message("You remember the lair here."),
        effect=Message("The monster returns here after a capture."),
        guide=Message("The monster begins here, and returns after each capture."),
        material=Message("A raised monster's face."),
        missing=Message("The cave has no lair. Put one M on the map."),
        too_many=Message("The cave has {count} lairs (M). Keep exactly one."),
    )
    GEM = TileKind(
        "G",
        "gem",
        Message("A player who ends a move here picks up the gem."),
        ranks_by_rounds=True,
        label=Message("Gem"),
        texture=Message("A glass bead: a gem"),
        found=Message("You feel a gem!"),
        finds=Message("{name} finds a gem.", name=NAMES),
        remembered=Message("You remember a gem here."),
        effect=Message("Move onto it to pick it up."),
        guide=Message("Move onto it to pick it up. If you are caught, you lose your gems."),
        material=Message("A loose glass bead."),
    )
    SPIKES = TileKind(
        "^",
        "spikes",
        Message("This trap costs an HP token."),
        label=Message("Spikes"),
        trap=Trap(
            hurts=True,
            cure=Message(
                "The spikes at {tile} do the most harm. To be kinder, move them to a dead end, or add Extra HP."
            ),
        ),
        texture=Message("Sandpaper: spikes"),
        found=Message("You feel the sandpaper that marks spikes!"),
        finds=Message("{name} finds spikes.", name=NAMES),
        remembered=Message("You remember spikes here."),
        effect=Message("Touching them costs a token."),
        guide=Message("Feel them, and you lose a token but play on. With no token left, you are out."),
        material=Message("A square of sandpaper."),
    )
    RESTART = TileKind(
        "R",
        "restart",
        Message("This trap sends a player back to the start."),
        label=Message("Restart"),
        trap=Trap(
            sends=Sends.START,
            ends_turn=True,
            put=Message("{name} is swept back to the start.", name=NAMES),
        ),
        texture=Message("Velcro: a restart trap"),
        found=Message("You feel the velcro that marks a restart trap!"),
        finds=Message("{name} finds a restart trap.", name=NAMES),
        remembered=Message("You remember a restart trap here."),
        effect=Message("Touching it sends you back to the start."),
        guide=Message("You go back to the start, and your turn ends."),
        material=Message("A patch of soft velcro."),
    )
    PIT = TileKind(
        "P",
        "pit",
        Message("This trap holds a player until a friend comes."),
        label=Message("Pit"),
        trap=Trap(
            holds=True,
            put=Message("{name} falls in, and is stuck.", name=NAMES),
            cure=Message(
                "The pit at {tile} swallows the most players. To be kinder, open a way round it, or move it."
            ),
        ),
        texture=Message("A pipe cleaner: a pit"),
        found=Message("You feel the pipe cleaner that marks a pit!"),
        finds=Message("{name} finds a pit.", name=NAMES),
        remembered=Message("You remember a pit here."),
        effect=Message("Touch it, and you are stuck until a friend comes."),
        guide=Message(
            "You are stuck until a friend feels the pit. After three waits you may climb out, for a token."
        ),
        material=Message("A ring of pipe cleaner."),
    )
    HOLE = TileKind(
        "123456789",
        "hole",
        Message("This trap leads to the other hole with the same digit."),
        label=Message("Hole"),
        trap=Trap(
            sends=Sends.PAIR,
            put=Message("{name} tumbles through to the other hole.", name=NAMES),
        ),
        texture=Message("A hole: a trick wall"),
        found=Message("You feel the hole of a trick wall!"),
        finds=Message("{name} finds a trick wall.", name=NAMES),
        remembered=Message("You remember a trick wall here."),
        effect=Message("Touching it takes you to its other hole."),
        guide=Message("You come out at its other hole, and feel on from there, or stay."),
        material=Message("A punched hole."),
    )


@dataclass(frozen=True)
class Place:
    """What a finger learns of one tile."""

    tile: Tile
    kind: Kind
    open_sides: tuple[Tile, ...]
    draught: bool = False  # A trap lies next to it. Only a Forgiving game tells.
    count: int | None = None  # With counted draughts: the traps on the eight tiles around it.


@cache
def around(tile: Tile) -> frozenset[Tile]:
    """The eight tiles that a count covers."""
    return frozenset(map(tile.step, EIGHT_WAYS))


KIND_OF = {letter: kind for kind in Kind for letter in kind.row.letters}
HOLES = "".join(kind.row.letters for kind in Kind if kind.comes_in_pairs)
TRAPS = tuple(kind for kind in Kind if kind.is_trap)
TRAP_LETTERS = "".join(kind.row.letters for kind in TRAPS)
PLACES = tuple(kind for kind in Kind if kind not in (*TRAPS, Kind.PATH, Kind.START))

# No finger rests on rock, so it has no kind.
ROCK = Symbol(WALL, "rock", Message("Nobody can pass."), label=Message("Rock"))
SYMBOLS = (Kind.PATH.row, ROCK, *(kind.row for kind in Kind if kind is not Kind.PATH))
