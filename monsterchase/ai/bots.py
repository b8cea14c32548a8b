"""Players that the computer can be. Each picks a legal move at a choice."""

from collections.abc import Callable, Sequence
from random import Random

from engine.core.moves import Move
from monsterchase.ai.judge import best_choice
from monsterchase.ai.odds import risks
from monsterchase.rules import rules
from monsterchase.rules.state import State

Bot = Callable[[State, Random], Move]


def random(state: State, chance: Random) -> Move:
    return _any(rules.legal_moves(state), chance)


def careful(state: State, chance: Random) -> Move:
    """The least risk in this round, with no thought for the next."""
    risk = risks(state)
    if not risk:
        return random(state, chance)
    least = min(risk.values())
    return _any([move for move in risk if risk[move] == least], chance)


def coach(state: State, chance: Random) -> Move:
    return best_choice(state).move


def _any(moves: Sequence[Move], chance: Random) -> Move:
    # Not Random.choice, which may change from one version of Python to the next.
    return moves[int(chance.random() * len(moves))]


BOTS: dict[str, Bot] = {"random": random, "careful": careful, "coach": coach}
