"""Lays a floor plan's traps so that as many steps as possible need two counts together.

The search judges hundreds of layouts, so a set of tiles is a whole number here, with a bit for each tile.
It only rates them: `solver.py` has the last word on the one that is chosen.
"""

from collections.abc import Iterable, Iterator
from itertools import permutations
from math import inf
from typing import NamedTuple

from cavegame.rules.cave import Cave
from cavegame.rules.tiles import around
from engine.core.generation import SeededRandom
from engine.core.grid import FLOOR, WALL, Tile

_DETOUR = 2  # Steps that traps may add to the way from any tile to a stair.
_DELAY = 2  # Steps that waiting for a proof may add to the way from the start to each stair.
# What a layout's score gains or loses by each of these. A tile that needs two counts gains 1.
_PER_TRAP, _PER_HALT, _PER_ZERO, _PER_UNREACHED, _PER_STEP_LATE = 2, 5, -1.5, -0.8, -2


class Layout(NamedTuple):
    traps: list[Tile]
    hard: list[Tile]  # The safe tiles that a team on its way first proves by two counts.


def lay_traps(rng: SeededRandom, bare: Cave, wanted: int, tries: int) -> Layout:
    """Lays or moves one at a time, and keeps each change that scores no worse."""
    board = _Board(bare)
    barred = around(bare.jail) | around(bare.start)
    places = [board.bit(tile) for tile in bare.grid.find(FLOOR) if tile not in barred]
    laid, hard, best = 0, 0, -inf
    for _ in range(tries):
        tried = laid ^ rng.pick(places)
        if tried < laid:
            continue
        if tried.bit_count() > wanted or (laid and rng.happens(0.3)):
            tried ^= rng.pick(list(_each(laid)))
        if board.has_no_pocket(tried):
            score, found = board.rate(tried)
            if score >= best and board.has_two_ways_out(tried):
                laid, hard, best = tried, found, score
    return Layout(board.tiles(laid), board.tiles(hard))


def _each(tiles: int) -> Iterator[int]:
    while tiles:
        yield (lowest := tiles & -tiles)
        tiles ^= lowest


class _Board:
    def __init__(self, bare: Cave) -> None:
        self._stride = bare.grid.width + 2  # With a border of rock.
        self._tiles = {self.bit(tile): tile for tile in bare.grid if bare.grid[tile] != WALL}
        self._around = {bit: self._bits(around(tile)) for bit, tile in self._tiles.items()}
        self._floor, self._start, self._exits = sum(self._tiles), self.bit(bare.start), self._bits(bare.exits)
        self._from_start = self._spread(self._start, self._floor)
        self._from_exits = self._spread(self._exits, self._floor)

    def bit(self, tile: Tile) -> int:
        return 1 << (tile.row + 1) * self._stride + tile.column + 1

    def tiles(self, bits: int) -> list[Tile]:
        return [self._tiles[bit] for bit in _each(bits)]

    def has_no_pocket(self, traps: int) -> bool:
        """A deep one would be a long walk back over known ground."""
        safe = self._spread(self._exits, self._floor & ~traps)
        late = zip(self._from_exits, safe[_DETOUR:], strict=False)
        return bool(safe[-1] & self._start) and not any(due & safe[-1] & ~reached for due, reached in late)

    def has_two_ways_out(self, traps: int) -> bool:
        """So that there is no tile on which the monster could bar the way."""
        safe = self._floor & ~traps
        between = safe & ~self._start & ~self._exits
        ways = (self._spread(self._start, safe ^ barred)[-1] for barred in _each(between))
        return all(reached & self._exits for reached in ways)

    def rate(self, traps: int) -> tuple[float, int]:
        """Its score and its hard tiles, for a team that takes every proved step at once."""
        felt = hard = zeros = late = step = 0
        ready = proved = self._start
        counts: list[int] = []
        while ready:
            felt |= ready
            beside = self._beside(felt)
            fresh = [self._around[bit] for bit in _each(ready)]
            zeros += sum(not count & traps for count in fresh)
            proved, counts = _by_one_count(proved | beside & ~self._floor, counts + fresh, traps)
            while more := _by_two_counts(counts, traps):
                hard |= more
                proved, counts = _by_one_count(proved | more, counts, traps)
            if step >= _DELAY:
                due = self._from_start[min(step - _DELAY, len(self._from_start) - 1)]
                late += (due & self._exits & ~felt).bit_count()
            ready, step = beside & proved & self._floor & ~traps & ~felt, step + 1
        if self._exits & ~felt:
            return -inf, 0
        hard &= felt
        score = (
            hard.bit_count()
            + _PER_TRAP * traps.bit_count()
            + _PER_HALT * self._halts(traps)
            + _PER_ZERO * zeros
            + _PER_UNREACHED * (self._floor & ~traps & ~felt).bit_count()
            + _PER_STEP_LATE * late
        )
        return score, hard

    def _halts(self, traps: int) -> int:
        """How often, before the first stair, even a team that has felt all it can must compare two counts."""
        felt = halts = 0
        ready = proved = self._start
        counts: list[int] = []
        while not ready & self._exits:
            felt |= ready
            beside = self._beside(felt)
            counts += [self._around[bit] for bit in _each(ready)]
            proved, counts = _by_one_count(proved | beside & ~self._floor, counts, traps)
            unfelt = beside & self._floor & ~traps & ~felt
            halts += not unfelt & proved
            while not (ready := unfelt & proved):
                if not (more := _by_two_counts(counts, traps)):
                    return 0
                proved, counts = _by_one_count(proved | more, counts, traps)
        return halts

    def _bits(self, tiles: Iterable[Tile]) -> int:
        return sum(map(self.bit, tiles))

    def _beside(self, tiles: int) -> int:
        return tiles << 1 | tiles >> 1 | tiles << self._stride | tiles >> self._stride

    def _spread(self, tiles: int, over: int) -> list[int]:
        """All that lies within no step, one step, two steps and so on."""
        within = [tiles]
        while (tiles := tiles | self._beside(tiles) & over) != within[-1]:
            within.append(tiles)
        return within


def _by_one_count(proved: int, counts: list[int], traps: int) -> tuple[int, list[int]]:
    """A count is the unproved tiles that it covers. It proves them if all are traps, or none is."""
    while True:
        before, left = proved, []
        for count in counts:
            among = count & ~proved
            if among & traps in (0, among):
                proved |= among
            else:
                left.append(among)
        if proved == before:
            return proved, left
        counts = left


def _by_two_counts(counts: list[int], traps: int) -> int:
    """What only one covers must all be traps, and what only the other covers must all be safe."""
    proved = 0
    for more, fewer in permutations(counts, 2):
        if more & fewer and (more ^ fewer) & traps == more & ~fewer:
            proved |= more ^ fewer
    return proved
