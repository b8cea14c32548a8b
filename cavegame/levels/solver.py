"""Whether a cave with counts needs a guess, and how many rounds its gems would take to fetch quietly."""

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


def safe_sides(cave: Cave, tile: Tile) -> list[Tile]:
    return [side for side in cave.open_sides(tile) if side not in cave.traps]


def quiet_rounds(cave: Cave, players: int) -> float:
    """The fewest in which a party could carry out every gem without a noise, if it knew the map. A trap is loud."""
    steps = {tile: distances([tile], partial(safe_sides, cave)) for tile in (cave.start, *cave.gems)}

    def rounds(origin: Tile, goal: Tile) -> float:
        return ceil(steps[origin][goal] / QUIET_FEELS) if goal in steps[origin] else inf

    @cache
    def alone(origin: Tile, gems: frozenset[Tile]) -> float:
        if not gems:
            return min(rounds(origin, each) for each in cave.exits)
        return min(rounds(origin, gem) + alone(gem, gems - {gem}) for gem in gems)

    @cache
    def together(party: int, gems: frozenset[Tile]) -> float:
        if party == 1 or not gems:
            return alone(cave.start, gems)
        first, *others = sorted(gems)
        shares = [frozenset([first])]
        for gem in others:
            shares += [share | {gem} for share in shares]
        best = inf
        for share in shares:
            if (own := alone(cave.start, share)) < best:
                best = min(best, max(own, together(party - 1, gems - share)))
        return best

    return together(players, frozenset(cave.gems))
