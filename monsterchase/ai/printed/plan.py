"""What the coach plays for: the rounds ahead, and how much it cares to survive each."""

from typing import NamedTuple

from monsterchase.rules.state import State

MILESTONE = 10
ROUNDS_AHEAD = 6  # Past the milestone, the coach looks this far.
MOST_PLANNED = 6  # Of the nearest monsters. The others count only for this round's risk.


class Round(NamedTuple):
    monsters: int
    banked: float = 0.0  # Of all that is still to play for, the share won by surviving this round.


Plan = tuple[Round, ...]  # From the round in play. To survive the last is to win everything.


def survive(state: State, last_round: int) -> Plan:
    """Nothing counts but to be alive at the end, so a position's worth is the chance of that."""
    every = state.board.spawn_every
    return tuple(
        Round(min(len(state.monsters), MOST_PLANNED) + (number - 1) // every - (state.round - 1) // every)
        for number in range(state.round, last_round + 1)
    )


def play_on(state: State) -> Plan:
    """Above all to survive the milestone round, and then as many more as can be had."""
    last_round = MILESTONE + 3 if state.round <= MILESTONE else state.round + ROUNDS_AHEAD - 1
    return tuple(
        Round(ahead.monsters, 1e-6 if number < MILESTONE else 0.7 if number == MILESTONE else 0.15)
        for number, ahead in enumerate(survive(state, last_round), state.round)
    )
