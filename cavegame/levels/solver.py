"""Whether a cave with counts needs a guess, and how many rounds its gems would take to fetch quietly."""

from collections.abc import Iterable
from functools import cache, partial
from math import ceil, inf
from typing import NamedTuple

from cavegame.rules.cave import Cave
from cavegame.rules.sounds import QUIET_FEELS
from cavegame.rules.tiles import Place
from cavegame.team.deduction import Deduction
from engine.core.grid import Tile
from engine.core.paths import distances


class Solution(NamedTuple):
    out_of_reach: tuple[Tile, ...]  # The gems, and the exits if all of them are, that only a guess leads to.
    stuck_at: Tile | None  # Then, a tile that would have to be guessed.
    pair_steps: int  # How often no single count would do.
    behind: dict[Tile, int]  # For each tile that it felt, how many of those steps came first.

    @property
    def needs_guess(self) -> bool:
        return bool(self.out_of_reach)


def solve(cave: Cave) -> Solution:
    """Feels whatever is proved safe, and puts two counts together only when there is nothing else to do."""
    deduction, pair_steps = Deduction(), 0
    felt: dict[Tile, int] = {}
    unfelt: set[Tile] = set()  # Beside a felt tile.
    ready = {cave.start}
    while True:
        for tile in sorted(ready):
            sides = cave.open_sides(tile)
            deduction.learn(Place(tile, cave.kind(tile), sides, count=cave.traps_around(tile)))
            felt[tile] = pair_steps
            unfelt.update(sides)
        unfelt -= felt.keys()
        exits = cave.exits if felt.keys().isdisjoint(cave.exits) else ()
        missing = (*exits, *(gem for gem in cave.gems if gem not in felt))
        if not missing:
            return Solution((), None, pair_steps, felt)
        deduction.by_one_count()
        pair_steps += unfelt.isdisjoint(deduction.proofs.safe)
        while not (ready := unfelt & deduction.proofs.safe.keys()):
            if not deduction.by_two_counts():
                guesses = sorted(unfelt - deduction.proofs.traps.keys())
                stuck_at = min(guesses, key=missing[0].steps_to, default=None)
                return Solution(missing, stuck_at, pair_steps - 1, felt)
            deduction.by_one_count()


def _safe_sides(cave: Cave, tile: Tile) -> list[Tile]:
    return [side for side in cave.open_sides(tile) if side not in cave.traps]


def can_be_emptied(cave: Cave, players: int, lamp: int) -> bool:
    """Whether a party that knew the map could carry out every gem in time without a noise. A trap is loud."""
    loads = _quiet_loads(cave, lamp)
    most = max((load.bit_count() for load in loads), default=0)

    @cache
    def can_share(gems: int, party: int) -> bool:
        if party == 1 or not gems or gems.bit_count() > party * most:
            return gems in loads
        first = gems & -gems
        return any(can_share(gems ^ load, party - 1) for load in loads if load & first and not load & ~gems)

    return can_share((1 << len(cave.gems)) - 1, players)


def _quiet_loads(cave: Cave, lamp: int) -> set[int]:
    """Each set of gems that one explorer could carry out, with a bit for each gem."""
    stops = (*cave.gems, cave.start)
    steps = [distances([stop], partial(_safe_sides, cave)) for stop in stops]

    def rounds(origin: int, goals: Iterable[Tile]) -> float:
        away = steps[origin]
        return min((ceil(away[goal] / QUIET_FEELS) for goal in goals if goal in away), default=inf)

    legs = [[rounds(origin, [gem]) for gem in cave.gems] for origin in range(len(stops))]
    latest = [lamp - rounds(origin, cave.exits) for origin in range(len(stops))]
    loads: set[int] = set()
    soonest: dict[tuple[int, int], float] = {(len(cave.gems), 0): 0} if latest[-1] >= 0 else {}
    while soonest:
        loads.update(load for _, load in soonest)
        longer: dict[tuple[int, int], float] = {}
        for (at, load), spent in soonest.items():
            for gem, leg in enumerate(legs[at]):
                if spent + leg <= latest[gem] and not load >> gem & 1:
                    trip = gem, load | 1 << gem
                    longer[trip] = min(longer.get(trip, inf), spent + leg)
        soonest = longer
    return loads
