"""The rules again, in the form that searches need: a tile is a number, and a set of tiles is an integer's bits.

One shift moves every tile of a set at once, so a whole turn costs microseconds. Tests hold this to `rules`.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from engine.core.grid import STRAIGHT, Tile
from monsterchase.rules.board import Board
from monsterchase.rules.monsters import MonsterKind
from monsterchase.rules.state import State
from monsterchase.rules.tiles import OPEN

TileSet = int

ORDINARY_AREA = 600  # On a bigger board, each shift takes longer and searches are cut shorter.


class Position(NamedTuple):
    """All that changes from one round to the next."""

    player: int
    monsters: tuple[int, ...]
    hearts: TileSet
    lanterns: TileSet
    spent: TileSet


def members(tiles: TileSet) -> Iterator[int]:
    while tiles:
        lowest = tiles & -tiles
        yield lowest.bit_length() - 1
        tiles ^= lowest


class Bitboard:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.stride = board.grid.width + 1  # A column of nothing keeps a shift from wrapping round.
        self.slowness = 1 + self.stride * board.grid.height // ORDINARY_AREA
        self.whole = self._marked(None)
        self.open = self._marked(OPEN)
        self.arrows, self.exits = self.tile_set(board.arrows), self.tile_set(board.exits)
        self.hunter = cache(lambda kind: Hunter(self, kind))
        self._dashes = lru_cache(512)(self._dashes_from)

    def _marked(self, letters: str | None) -> TileSet:
        bits = "0".join(
            "".join("01"[letters is None or letter in letters] for letter in row)
            for row in self.board.grid.rows
        )
        return int(bits[::-1], 2)

    def number(self, tile: Tile) -> int:
        return tile.row * self.stride + tile.column

    def tile(self, number: int) -> Tile:
        return Tile(*divmod(number, self.stride))

    def tile_set(self, tiles: Iterable[Tile]) -> TileSet:
        return sum(1 << self.number(tile) for tile in set(tiles))

    def position(self, state: State) -> Position:
        return Position(
            self.number(state.player),
            tuple(map(self.number, state.monsters)),
            self.tile_set(state.hearts),
            self.tile_set(state.lanterns),
            self.tile_set([state.spent_heart] if state.spent_heart else []),
        )

    def spread(self, tiles: TileSet, ground: TileSet, diagonals: bool = False) -> TileSet:
        """These tiles and all that are a step from one."""
        row = tiles | tiles << 1 | tiles >> 1
        middle = row if diagonals else tiles
        return (row | middle << self.stride | middle >> self.stride) & ground

    def walks(self, player: int, occupied: TileSet, most: int) -> list[TileSet]:
        """Where a walk of 0, 1, 2 and so on steps can end, if it may double back."""
        free, stride, ends = self.open & ~occupied, self.stride, 1 << player
        found = [ends]
        for _ in range(most):
            ends = (ends << 1 | ends >> 1 | ends << stride | ends >> stride) & free
            found.append(ends)
        return found

    def with_dashes(self, ends: TileSet, occupied: TileSet, spent: TileSet, most: int = -1) -> TileSet:
        """Where a turn can end, given where its walk can. A rough answer may follow only so many arrows."""
        ends &= ~spent
        followed = 0
        while most and (arrows := ends & self.arrows & ~followed):
            most -= 1
            arrow = arrows & -arrows
            followed |= arrow
            swept, landings, lines = self._dashes(arrow)
            if swept & occupied:
                landings = sum(end for line, end in lines if not line & occupied)
            ends |= landings & ~spent
        return ends

    def _dashes_from(self, arrow: TileSet) -> tuple[TileSet, TileSet, list[tuple[TileSet, TileSet]]]:
        paths = self.board.dashes(self.tile(arrow.bit_length() - 1), ()).values()
        lines = [(self.tile_set(path[1:]), self.tile_set(path[2:])) for path in paths]
        return sum(line for line, _ in lines), sum(end for _, end in lines), lines

    def turn_ends(self, position: Position, pips: int) -> TileSet:
        """Empty if the player is stuck."""
        occupied = 0
        for monster in position.monsters:
            occupied |= 1 << monster
        if self.board.backtracking:
            ends = self.walks(position.player, occupied, pips)[pips]
        else:
            monsters = set(map(self.tile, position.monsters))
            ends = self.tile_set(self.board.walk_ends(self.tile(position.player), pips, monsters))
        return self.with_dashes(ends, occupied, position.spent)

    def after(
        self, position: Position, end: int, stuck: bool, hunters: Sequence["Hunter"], dealt: Sequence[int]
    ) -> Position:
        """The next round's position. The player is caught if a monster is on their tile."""
        _, monsters, hearts, lanterns, _ = position
        here = 0 if stuck else 1 << end
        heart = hearts & here
        landed = [
            hunter.landings(monster, end, heart > 0)[pips]
            for hunter, monster, pips in zip(hunters, monsters, dealt, strict=True)
        ]
        if self.board.hearts_burn:
            return Position(end, tuple(landed), hearts ^ heart, lanterns & ~here, 0)
        return Position(end, tuple(landed), hearts, lanterns & ~here, heart)


class Hunter:
    """One kind of monster on one bitboard. What it returns for each roll is indexed by the pips."""

    def __init__(self, bits: Bitboard, kind: MonsterKind) -> None:
        self.kind, self.fears_hearts, self._bits = kind, kind.fears_hearts, bits
        self._ground = bits.whole if kind.climbs else bits.open
        self._diagonals = kind.ways != STRAIGHT
        self.reach = lru_cache(4096 // bits.slowness)(self._reach)
        self.landings = lru_cache(50_000)(self._landings)
        self._rings = lru_cache(max(4, 512 // bits.slowness))(lambda player: [1 << player])
        self._step = lru_cache(50_000)(self._next_step)

    def _reach(self, monster: int) -> tuple[tuple[TileSet, TileSet], ...]:
        """For each roll, the tiles that it gets to, and those that it ends within two steps of."""
        near = [1 << monster]
        for _ in range(self.kind.steps[-1] + 2):
            near.append(self._bits.spread(near[-1], self._ground, self._diagonals))
        return tuple((near[steps], near[steps + 2]) for steps in (0, *self.kind.steps))

    def _landings(self, monster: int, player: int, protected: bool) -> tuple[int, ...]:
        path, shy = [monster], protected and self.fears_hearts
        for _ in range(self.kind.steps[-1]):
            ahead = self._step(path[-1], player)
            path.append(path[-1] if shy and ahead == player else ahead)
        return (monster, *[path[steps] for steps in self.kind.steps])

    def _next_step(self, monster: int, player: int) -> int:
        bits, here, within = self._bits, 1 << monster, self._rings(player)
        while not within[-1] & here:
            further = bits.spread(within[-1], self._ground, self._diagonals)
            if further == within[-1]:
                return monster
            within.append(further)
        around = bits.spread(here, self._ground, self._diagonals)
        steps: TileSet = next(nearer for ring in within if (nearer := ring & around))
        if not steps & steps - 1:
            return steps.bit_length() - 1
        stride = bits.stride
        row, column = divmod(player, stride)
        gaps = [((to // stride - row) ** 2 + (to % stride - column) ** 2, to) for to in members(steps)]
        return min(gaps)[1]


@lru_cache(2)
def bitboard(board: Board) -> Bitboard:
    """Kept, with all that it has worked out, from one turn to the next."""
    return Bitboard(board)


def threats(position: Position, hunters: Sequence[Hunter], dealt: Sequence[int]) -> tuple[TileSet, TileSet]:
    """The tiles on which a turn ends in capture, and those on which it ends with a monster close by."""
    deadly = close = 0
    for hunter, monster, pips in zip(hunters, position.monsters, dealt, strict=True):
        reached, neared = hunter.reach(monster)[pips]
        deadly |= reached & ~position.hearts if hunter.fears_hearts else reached
        close |= neared
    return deadly, close


def deals(dice: tuple[int, ...], shared: bool) -> list[tuple[int, tuple[int, ...]]]:
    """Each die that the player may have, with those that it leaves the monsters."""
    return [(dice[at], dice[:at] + dice[at + 1 :]) for at in range(len(dice) if shared else 1)]
