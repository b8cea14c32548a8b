"""How a monster moves, from its kind's row. The rules, the odds, the coach and the solver all ask here."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, chain, islice, pairwise, repeat
from math import inf

from monsterchase.rules.bitboard import Bitboard, TileSet, members, stepped
from monsterchase.rules.monsters import DIRECTIONS, MonsterKind

NEARBY = 24  # Steps. The rest of a huge map is searched only for a monster that is further off.
BEYOND_REACH = 2  # Steps. For the coach, to end so near a monster is a close call.
WAYS_KEPT = 30_000


class Pursuit:
    """One kind of monster on one map."""

    def __init__(self, bits: Bitboard, kind: MonsterKind) -> None:
        self.kind, self._most_steps, self._stride = kind, max(kind.steps), bits.stride
        self._ground = bits.whole if kind.climbs else bits.open
        self._shifts = bits.shifts(DIRECTIONS[kind.way])
        self.way = lru_cache(WAYS_KEPT)(self._way)
        self.step = lru_cache(WAYS_KEPT)(self._step)
        self.within = lru_cache(4096 // bits.slowness)(self._within)
        self._neighbours = lru_cache(4096)(self._steps_from)
        self._bands = lru_cache(1024 // bits.slowness)(self._flood)

    def rings(self, centre: int) -> Iterator[TileSet]:
        """The tiles that are 0, 1, 2 and so on of its steps away. Every step can be taken both ways."""
        ring, unseen = 1 << centre, self._ground
        while ring:
            yield ring
            unseen &= ~ring
            ring = stepped(ring, self._shifts, unseen)

    def _within(self, centre: int) -> list[TileSet]:
        """The tiles that it gets to in 0, 1, 2 and so on steps, up to a few more than any roll gives it."""
        rings = chain(self.rings(centre), repeat(0))
        return list(accumulate(islice(rings, self._most_steps + BEYOND_REACH + 1)))

    def _way(self, monster: int, target: int) -> tuple[int, ...]:
        """From its own tile, as far toward the target as any roll takes it."""
        way = [monster]
        for _ in range(self._most_steps):
            ahead = self.step(way[-1], target)
            if ahead == way[-1]:
                break
            way.append(ahead)
        return tuple(way)

    def _step(self, monster: int, target: int) -> int:
        """Its own tile, if it is there or has no way there."""
        here = 1 << monster
        for most in (NEARBY, None):
            bands = self._bands(target, most)
            for remainder, band in enumerate(bands):
                if band & here:
                    return self._best_step(monster, target, bands[remainder - 1])
        return monster

    def steps_toward(self, target: int) -> dict[int, int]:
        """`step` from every tile that has a way there."""
        return {
            monster: self._best_step(monster, target, nearer)
            for nearer, ring in pairwise(self.rings(target))
            for monster in members(ring)
        }

    def _best_step(self, monster: int, target: int, nearer: TileSet) -> int:
        """Of the steps onto a shortest way: the nearest to the target, then the topmost, then the leftmost."""
        row, column = divmod(target, self._stride)
        best, least = monster, inf
        for to, its_row, its_column in self._neighbours(monster):
            if nearer >> to & 1 and (gap := (its_row - row) ** 2 + (its_column - column) ** 2) < least:
                best, least = to, gap
        return best

    def _steps_from(self, tile: int) -> list[tuple[int, int, int]]:
        """In reading order, each with its row and column."""
        return [
            (to, *divmod(to, self._stride)) for to in members(stepped(1 << tile, self._shifts, self._ground))
        ]

    def _flood(self, target: int, most: int | None) -> list[TileSet]:
        """Tiles by their distance's remainder by 3, which is enough, as neighbours differ by one step at most."""
        bands = [0, 0, 0]
        for distance, ring in enumerate(islice(self.rings(target), most)):
            bands[distance % 3] |= ring
        return bands
