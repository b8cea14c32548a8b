"""The quick search for a cave's traps, held against the solver."""

import pytest

from cavegame.descent.caves import BETWEEN, DEPTHS
from cavegame.levels.solver import solve
from cavegame.levels.traps import lay_traps
from cavegame.rules.cave import Cave
from engine.core.generation import SeededRandom

PLANS = [plan for each in (*(depth.recipe for depth in DEPTHS), *BETWEEN) for plan in each.plans]


@pytest.mark.parametrize("plan", PLANS)
def test_every_floor_plan_can_hide_its_stairs_behind_two_steps_by_two_counts(plan):
    def steps_to_a_stair(seed):
        traps = lay_traps(SeededRandom(seed, "traps"), Cave(plan), 12, 600).traps
        cave = Cave(plan.painted(dict.fromkeys(traps, "^")))
        solution = solve(cave)
        return 0 if solution.needs_guess else solution.pair_steps

    assert any(steps_to_a_stair(seed) >= 2 for seed in range(3))
