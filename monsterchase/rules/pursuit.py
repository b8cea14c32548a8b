"""How a monster moves, from its kind's row. The rules, the odds, the coach and the solver all ask here."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from monsterchase.rules.bitboard import Bitboard, TileSet, members, stepped
from monsterchase.rules.monsters import DIRECTIONS, MonsterKind

NEARBY = 24  # Steps. The rest of a huge map is searched only for a monster that is further off.
WAYS_KEPT = 30_000


class Pursuit:
    """One kind of monster on one map."""

    def __init__(self, bits: Bitboard, kind: MonsterKind) -> None:
        self.kind, self._stride = kind, bits.stride
        self._ground = bits.whole if kind.climbs else bits.open
        self._shifts = bits.shifts(DIRECTIONS[kind.way])
        self.way = lru_cache(WAYS_KEPT)(self._way)
        self.within = lru_cache(8192 // bits.slowness)(self._within)
        self._bands = lru_cache(1024 // bits.slowness)(self._flood)

    def rings(self, centre: int) -> Iterator[TileSet]:
        """The tiles that are 0, 1, 2 and so on of its steps away. Every step can be taken both ways."""
        ring, unseen = 1 << centre, self._ground
        while ring:
            yield ring
            unseen &= ~ring
            ring = stepped(ring, self._shifts) & unseen

    def _within(self, centre: int, steps: int) -> TileSet:
        return sum(islice(self.rings(centre), steps + 1))

    def _way(self, monster: int, target: int) -> tuple[int, ...]:
        """From its own tile, as far toward the target as any roll takes it."""
        way = [monster]
        for _ in range(max(self.kind.steps)):
            ahead = self.step(way[-1], target)
            if ahead == way[-1]:
                break
            way.append(ahead)
        return tuple(way)

    def step(self, monster: int, target: int) -> int:
        """Along a shortest way. Of equal steps: the nearest to the target, the topmost, the leftmost."""
        steps = self._nearer(monster, target)
        if not steps & steps - 1:
            return steps.bit_length() - 1 if steps else monster
        stride = self._stride
        row, column = divmod(target, stride)
        return min([((to // stride - row) ** 2 + (to % stride - column) ** 2, to) for to in members(steps)])[
            1
        ]

    def _nearer(self, monster: int, target: int) -> TileSet:
        here = 1 << monster
        for most in (NEARBY, None):
            bands = self._bands(target, most)
            for remainder, band in enumerate(bands):
                if band & here:
                    return bands[remainder - 1] & self.within(monster, 1)
        return 0

    def _flood(self, target: int, most: int | None) -> list[TileSet]:
        """Tiles by their distance's remainder by 3, which is enough, as neighbours differ by one step at most."""
        bands = [0, 0, 0]
        for distance, ring in enumerate(islice(self.rings(target), most)):
            bands[distance % 3] |= ring
        return bands
