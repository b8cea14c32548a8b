"""How much of the exact optimum the coach keeps.

The coach plays, and each choice is charged the chance that it gives away by the exact solution. The mean
charge a game is exactly the coach's shortfall, and it varies far less than wins and losses do.
"""

from itertools import pairwise
from statistics import fmean, stdev

from engine.core.level import Level
from monsterchase.ai import simulation
from monsterchase.rules import rules
from monsterchase.rules.state import Phase, State
from tools.chase.solver import Solution


def exact(solution: Solution, state: State) -> float:
    if state.phase is Phase.ROLL:
        return solution.at_roll(state)
    if state.phase is Phase.MONSTER_ROLL:
        return solution.at_monsters(state)
    return max(exact(solution, rules.apply(state, move)[0]) for move in rules.legal_moves(state))


def kept(level: Level, solution: Solution, last_round: int, games: int) -> tuple[float, float]:
    """The share of the optimum, and its standard error."""
    charges = []
    for seed in range(games):
        states = [
            step.state for step in simulation.play_game(level, seed, {"bot": "coach"}, last_round).steps
        ]
        charges.append(
            sum(
                exact(solution, before) - exact(solution, after)
                for before, after in pairwise(states)
                if rules.die_due(before) is None
            )
            / solution.optimum
        )
    return 1 - fmean(charges), stdev(charges) / games**0.5
