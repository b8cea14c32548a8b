"""What the counts prove: by one alone, or by two together."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cavegame.rules.tiles import Place, around
from engine.core.grid import STRAIGHT, Tile

Because = tuple[Tile, ...]  # The one or two tiles whose counts prove something.


class Proofs(NamedTuple):
    """Of tiles that nobody has felt. A safe one may yet turn out to be rock."""

    safe: dict[Tile, Because]
    traps: dict[Tile, Because]


class _Count(NamedTuple):
    """What is left of one, less all that is known already."""

    traps: int
    among: frozenset[Tile]


class Deduction:
    """Learns one place at a time, so that a solver need not begin again after each feel."""

    def __init__(self, places: Iterable[Place] = ()) -> None:
        self.proofs = Proofs({}, {})
        self.is_trap: dict[Tile, bool] = {}
        self._counts: dict[Tile, _Count] = {}  # Those that still cover an unproved tile.
        self._changed: dict[Tile, None] = {}  # Counts to look at again. A dict keeps them in order.
        for place in places:
            self.learn(place)

    def learn(self, place: Place) -> None:
        self._settle(place.tile, place.kind.is_trap)
        for proved in self.proofs:
            proved.pop(place.tile, None)
        for rock in (near for way in STRAIGHT if (near := place.tile.step(way)) not in place.open_sides):
            self._settle(rock, False)
        if place.count is not None and (unproved := around(place.tile).difference(self.is_trap)):
            found = sum(self.is_trap.get(near, False) for near in around(place.tile))
            self._counts[place.tile] = _Count(place.count - found, unproved)
            self._changed[place.tile] = None

    def by_one_count(self) -> bool:
        """Proves all that single counts can, and says whether that was anything."""
        proved = False
        while self._changed:
            tile, _ = self._changed.popitem()
            count = self._counts.get(tile)
            if count and count.traps in (0, len(count.among)):
                self.prove(count.among, count.traps > 0, (tile,))
                proved = True
        return proved

    def by_two_counts(self) -> bool:
        """Makes one such step, if there is one."""
        for one, other in self._overlapping():
            more, fewer = self._counts[one], self._counts[other]
            traps, safe = more.among - fewer.among, fewer.among - more.among
            if more.traps - fewer.traps == len(traps) and (traps or safe):
                self.prove(traps, True, (one, other))
                self.prove(safe, False, (one, other))
                return True
        return False

    def _overlapping(self) -> Iterator[tuple[Tile, Tile]]:
        for one, count in self._counts.items():
            others = {other for tile in count.among for other in around(tile) if other in self._counts}
            yield from ((one, other) for other in sorted(others - {one}))

    def prove(self, tiles: Iterable[Tile], are_traps: bool, because: Because) -> None:
        for tile in sorted(tiles):
            (self.proofs.traps if are_traps else self.proofs.safe)[tile] = because
            self._settle(tile, are_traps)

    def _settle(self, tile: Tile, is_trap: bool) -> None:
        if tile in self.is_trap:
            return
        self.is_trap[tile] = is_trap
        for near in sorted(around(tile).intersection(self._counts)):
            count = self._counts[near]
            self._counts[near] = _Count(count.traps - is_trap, count.among - {tile})
            self._changed[near] = None
            if len(count.among) == 1:
                del self._counts[near]


def proofs(places: Iterable[Place]) -> Proofs:
    """All that follows from these felt places, each by the simplest proof that there is."""
    deduction = Deduction(places)
    while deduction.by_one_count() or deduction.by_two_counts():
        pass
    return deduction.proofs
