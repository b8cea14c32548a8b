"""Lays a floor plan's traps so that steps need two counts together, and gems can be foreseen all over the cave.

The search judges hundreds of layouts, so a set of tiles is a whole number here, with a bit for each tile.
It only rates them: `solver.py` and `laws.py` have the last word on the one that is chosen.
"""

from collections.abc import Iterable, Iterator
from itertools import permutations
from math import inf
from typing import NamedTuple

from cavegame.levels.laws import Law
from cavegame.rules.cave import Cave
from cavegame.rules.tiles import around
from engine.core.generation import SeededRandom
from engine.core.grid import FLOOR, WALL, Tile

_DETOUR = 2  # Steps that traps may add to the way from any tile to a stair.
_DELAY = 2  # Steps that waiting for a proof may add to the way from the start to each stair.
_EARLY = 3  # Steps from the start.
# What a layout's score gains or loses by each of these. A gem that the law shows before it is felt gains 1.
_PER_TRAP, _PER_GEM_AMISS, _PER_TILE_FAR_FROM_GEMS, _PER_ZERO = 2, -2, -0.7, -1.8
_PER_HALT_AMISS, _PER_HALT_BEFORE_A_STAIR, _PER_HARD_TILE = -4, 3, 0.12
_PER_UNREACHED, _PER_GEM_UNREACHED, _PER_STEP_LATE = -0.8, -4, -1.2
_FOR_AN_EARLY_GEM, _PER_ZERO_AT_THE_START, _PER_STAIR_UNREACHED = 3, -3, -10


class Wanted(NamedTuple):
    law: Law
    traps: int
    gems: int
    halts: int  # How often even a team that has felt all it can must compare two counts.


def lay_traps(rng: SeededRandom, bare: Cave, wanted: Wanted, tries: int) -> list[Tile]:
    """Lays or moves one at a time, and keeps each change that scores no worse."""
    board = _Board(bare, wanted)
    barred = around(bare.jail) | around(bare.start)
    places = [board.bit(tile) for tile in bare.grid.find(FLOOR) if tile not in barred]
    laid, best, seen = 0, -inf, set[int]()
    for _ in range(tries):
        tried = laid ^ rng.pick(places)
        if tried < laid:
            continue
        if tried.bit_count() > wanted.traps or (laid and rng.happens(0.4)):
            tried ^= rng.pick(list(_each(laid)))
        if tried not in seen and board.has_room_for_gems(tried) and board.has_no_pocket(tried):
            seen.add(tried)
            score = board.rate(tried)
            if score >= best and board.has_two_ways_out(tried):
                laid, best = tried, score
    return board.tiles(laid)


def _each(tiles: int) -> Iterator[int]:
    while tiles:
        yield (lowest := tiles & -tiles)
        tiles ^= lowest


class _Board:
    def __init__(self, bare: Cave, wanted: Wanted) -> None:
        self._wanted = wanted
        self._stride = bare.grid.width + 2  # With a border of rock.
        self._plain = self._bits(bare.grid.find(FLOOR))
        self._tiles = {self.bit(tile): tile for tile in bare.grid if bare.grid[tile] != WALL}
        self._around = {bit: self._bits(around(tile)) for bit, tile in self._tiles.items()}
        self._floor, self._start, self._exits = sum(self._tiles), self.bit(bare.start), self._bits(bare.exits)
        self._from_start = self._spread(self._start, self._floor)
        self._from_exits = self._spread(self._exits, self._floor)
        self._first_counts = [self._around[bit] for bit in _each(self._around[self._start] & self._floor)]
        self._wings = [  # They share the start's column and the two beside it.
            self._bits(
                tile for tile in self._tiles.values() if side * (tile.column - bare.start.column) >= -1
            )
            for side in (-1, 1)
        ]

    def bit(self, tile: Tile) -> int:
        return 1 << (tile.row + 1) * self._stride + tile.column + 1

    def tiles(self, bits: int) -> list[Tile]:
        return [self._tiles[bit] for bit in _each(bits)]

    def has_room_for_gems(self, traps: int) -> bool:
        return not self._gems(traps) & (traps | ~self._plain)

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

    def rate(self, traps: int) -> float:
        gems, safe = self._gems(traps), self._floor & ~traps
        before_a_stair, halts = self._halts(traps, gems)
        return (
            sum(self._rate_wing(traps, gems, wing) for wing in self._wings)
            + _PER_TRAP * traps.bit_count()
            + _PER_GEM_AMISS * abs(gems.bit_count() - self._wanted.gems)
            + _PER_TILE_FAR_FROM_GEMS * (safe & ~gems & ~self._beside(gems)).bit_count()
            + _PER_ZERO_AT_THE_START * sum(not count & traps for count in self._first_counts)
            + _PER_HALT_AMISS * abs(halts - self._wanted.halts)
            + _PER_HALT_BEFORE_A_STAIR * min(before_a_stair, self._wanted.halts)
        )

    def _rate_wing(self, traps: int, gems: int, wing: int) -> float:
        """For an explorer who keeps to one side, with no help from the other, and takes every proved step at once."""
        felt = hard = foreseen = zeros = late = step = 0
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
            foreseen |= self._gems(proved & traps) & ~felt
            if step >= _DELAY:
                due = self._from_start[min(step - _DELAY, len(self._from_start) - 1)]
                late += (due & wing & self._exits & ~felt).bit_count()
            ready, step = beside & proved & wing & ~traps & ~felt, step + 1
        return (
            (foreseen & wing).bit_count()
            + _FOR_AN_EARLY_GEM * bool(gems & felt & self._from_start[_EARLY])
            + _PER_ZERO * zeros
            + _PER_HARD_TILE * self._wanted.halts * hard.bit_count()
            + _PER_UNREACHED * (wing & ~traps & ~felt).bit_count()
            + _PER_GEM_UNREACHED * (wing & gems & ~felt).bit_count()
            + _PER_STAIR_UNREACHED * (wing & self._exits & ~felt).bit_count()
            + _PER_STEP_LATE * late
        )

    def _halts(self, traps: int, gems: int) -> tuple[int, int]:
        """Those before the first stair, and those before the last gem too."""
        felt = halts = before_a_stair = 0
        ready = proved = self._start
        counts: list[int] = []
        while gems & ~(felt := felt | ready) or not felt & self._exits:
            beside = self._beside(felt)
            counts += [self._around[bit] for bit in _each(ready)]
            proved, counts = _by_one_count(proved | beside & ~self._floor, counts, traps)
            unfelt = beside & self._floor & ~traps & ~felt
            halts += not unfelt & proved
            before_a_stair = before_a_stair if felt & self._exits else halts
            while not (ready := unfelt & proved):
                if not (more := _by_two_counts(counts, traps)):
                    return before_a_stair, halts - 1
                proved, counts = _by_one_count(proved | more, counts, traps)
        return before_a_stair, halts

    def _gems(self, traps: int) -> int:
        gems, law = 0, self._wanted.law
        for group in law.groups:
            with_at_least = [self._floor] + [0] * law.least  # So many traps, on the spots so far.
            for right, down in group:
                by = down * self._stride + right
                trapped = traps >> by if by > 0 else traps << -by
                for number in range(law.least, 0, -1):
                    with_at_least[number] |= with_at_least[number - 1] & trapped
            gems |= with_at_least[-1]
        return gems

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
