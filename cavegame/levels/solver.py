"""Whether a cave with counts needs a guess, and how many rounds its gems would take to fetch quietly."""

from functools import cache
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

    @property
    def needs_guess(self) -> bool:
        return bool(self.out_of_reach)


def solve(cave: Cave, rows: range | None = None) -> Solution:
    """Feels whatever is proved safe, and puts two counts together only when there is nothing else to do.

    With `rows`, it keeps to those, and wants only the exit.
    """
    gems = set(() if rows else cave.gems)
    deduction, pair_steps = Deduction(), 0
    felt: set[Tile] = set()
    unfelt: set[Tile] = set()  # Beside a felt tile.
    ready = {cave.start}
    while True:
        for tile in sorted(ready):
            sides = cave.open_sides(tile)
            deduction.learn(Place(tile, cave.kind(tile), sides, count=cave.traps_around(tile)))
            felt.add(tile)
            unfelt.update(side for side in sides if not rows or side.row in rows)
        unfelt -= felt
        missing = (*(cave.exits if felt.isdisjoint(cave.exits) else ()), *sorted(gems - felt))
        if not missing:
            return Solution((), None, pair_steps)
        deduction.by_one_count()
        ready = {tile for tile in unfelt if tile in deduction.proofs.safe}
        if not ready:
            if not deduction.by_two_counts():
                guesses = sorted(unfelt - deduction.proofs.traps.keys())
                return Solution(missing, min(guesses, key=missing[0].steps_to, default=None), pair_steps)
            pair_steps += 1


def quiet_rounds(cave: Cave, players: int) -> float:
    """The fewest in which a party could carry out every gem without a noise, if it knew the map and had no traps."""
    steps = {tile: distances([tile], cave.open_sides) for tile in (cave.start, *cave.gems)}

    def rounds(origin: Tile, goal: Tile) -> int:
        return ceil(steps[origin][goal] / QUIET_FEELS)

    @cache
    def alone(origin: Tile, gems: frozenset[Tile]) -> int:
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
