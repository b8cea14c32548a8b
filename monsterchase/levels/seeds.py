"""Seeds for games in which nobody asked for one."""

from collections.abc import Callable
from dataclasses import replace

from engine.core import dice
from engine.core.level import Level
from engine.core.rules import Setup
from monsterchase.rules import rules
from monsterchase.rules.state import State

OPENING_ROUNDS = (1, 2)


def with_a_choice(level: Level, draw: Callable[[], int]) -> int:
    """Where dice are shared, one whose first rounds are no doubles, so that taking a die means something."""
    state, _ = rules.opening(Setup(level))
    seed = draw()
    if state.board.shared_dice and state.board.start and not state.board.known_dice:
        while any(_all_alike(replace(state, round=number), seed) for number in OPENING_ROUNDS):
            seed = draw()
    return seed


def _all_alike(state: State, seed: int) -> bool:
    while die := rules.die_due(state):
        state, _ = rules.apply(state, dice.roll(seed, die))
    return len(set(state.dice)) == 1
