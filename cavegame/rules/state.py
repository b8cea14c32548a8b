"""A position in the Cave Game, as the Dungeon Master sees it. The team gets a `cavegame.team.view.View`."""

from collections.abc import Mapping
from typing import NamedTuple

from cavegame.rules.cave import Cave
from cavegame.rules.events import MadeNoise
from cavegame.rules.party import Player, halved
from cavegame.rules.phases import Outcome, Phase, Turn
from cavegame.rules.tiles import Kind, Path, Place
from engine.core.grid import Tile


class State(NamedTuple):
    """A long game makes thousands, and a tuple's `_replace` is several times quicker than a dataclass's."""

    cave: Cave
    players: tuple[Player, ...]  # In seat order.
    hp: int
    monster: Tile
    overtime_at: int  # In seconds, like the next two.
    ends_at: int
    clock: int = 0
    forgiving: bool = False
    hearing: bool = False
    capture_hurts: bool = False  # Before overtime too.
    open_dice: bool = False
    may_stay: bool = False
    lamp: int = 0  # The last round. With 0 there is a clock instead.
    counted: bool = False
    look_radius: int = 0
    gems: frozenset[Tile] = frozenset()  # Those that still lie in the cave.
    dice: tuple[int, ...] = ()  # The players' open dice that are left.
    monster_die: int = 0  # Its open die, which becomes its roll as its turn begins.
    holding_breath: tuple[str, ...] = ()
    noises: tuple[MadeNoise, ...] = ()  # This round's.
    phase: Phase = Phase.ORDER
    places: tuple[tuple[str, ...], ...] = ()  # The order of play. Colours that share a place are still tied.
    order_rolls: tuple[int, ...] = ()  # So far, of the highest tie.
    round: int = 1
    turn: Turn | None = None  # None unless it is a player's.
    monster_roll: int = 0
    flash_bang: bool = False
    bear_trap: bool = False
    disarmed: frozenset[Tile] = frozenset()
    dice_rolled: int = 0
    outcome: Outcome | None = None

    @property
    def overtime(self) -> bool:
        return self.clock >= self.overtime_at

    @property
    def order(self) -> tuple[str, ...]:
        return tuple(color for place in self.places for color in place)

    @property
    def in_cave(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.in_cave)

    @property
    def gems_out(self) -> int:
        """The team's score."""
        return sum(player.gems for player in self.players if not player.in_cave)

    @property
    def monster_steps(self) -> int:
        return halved(self.monster_roll) if self.flash_bang else self.monster_roll

    @property
    def monster_walks(self) -> Mapping[Tile, Path]:
        """Where the roll just made can take it, with a way to each."""
        return self.cave.monster_walks(self.monster, self.monster_steps)

    def player(self, color: str) -> Player:
        return next(player for player in self.players if player.color == color)

    def is_armed(self, tile: Tile) -> bool:
        return self.cave.kind(tile).is_trap and tile not in self.disarmed

    def kind(self, tile: Tile) -> Kind:
        """As it is now: where a gem was taken, there is bare stone."""
        kind = self.cave.kind(tile)
        return Kind.PATH if kind is Kind.GEM and tile not in self.gems else kind

    def in_sight(self, color: str, tile: Tile) -> bool:
        """Of this player's look."""
        at = self.player(color).at
        away = max(abs(tile.row - at.row), abs(tile.column - at.column))
        return not self.look_radius or away <= self.look_radius

    def place(self, tile: Tile) -> Place:
        sides = self.cave.open_sides(tile)
        if self.counted:
            return Place(tile, self.kind(tile), sides, count=self.cave.traps_around(tile))
        # The draught blows from disarmed traps too, or it would tell what a Tool Kit found.
        draught = self.forgiving and any(self.cave.kind(side).is_trap for side in sides)
        return Place(tile, self.kind(tile), sides, draught)

    def __str__(self) -> str:
        """A diagram: players by their colour's small initial, and & for the monster."""
        pieces = {player.at: player.color[0] for player in self.in_cave} | {self.monster: "&"}
        return f"{self.cave.grid.painted(pieces)}\nround {self.round}, {self.hp} HP, {self.phase}"
