"""Players that the computer can be. Each picks a legal move at a choice."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import inf
from random import Random
from typing import TypeVar

from engine.core.chance import chance as seeded
from engine.core.grid import Tile
from engine.core.level import Level
from engine.core.match import Match
from engine.core.moves import Move
from engine.core.paths import distances
from engine.core.rules import Setup
from monsterchase.ai.coach import CIRCLES, best_move
from monsterchase.ai.odds import risks
from monsterchase.ai.turns import Turn, turns
from monsterchase.rules import rules
from monsterchase.rules.board import Board
from monsterchase.rules.events import Event
from monsterchase.rules.state import State
from monsterchase.session import ChaseSession

Bot = Callable[[State, Random], Move]
Choice = TypeVar("Choice")


def random(state: State, chance: Random) -> Move:
    return _any(rules.legal_moves(state), chance)


def careful(state: State, chance: Random) -> Move:
    """The least risk in this round, with no thought for the next."""
    risk = risks(state)
    if not risk:
        return random(state, chance)
    least = min(risk.values())
    return _any([move for move in risk if risk[move] == least], chance)


def greedy(state: State, chance: Random) -> Move:
    """The least risk in this round, and then the nearest goal."""
    if state.phase in CIRCLES:
        return random(state, chance)
    return _any(greedy_turns(state), chance).first_move(state)


def greedy_turns(state: State) -> list[Turn]:
    """All that the greedy bot finds equally good."""
    steps = _steps_to(state.board, state.lanterns or state.board.exits)
    rated = [((round(turn.risk, 9), steps.get(turn.end, inf)), turn) for turn in turns(state)]
    best = min(rating for rating, _ in rated)
    return [turn for rating, turn in rated if rating == best]


@lru_cache(8)
def _steps_to(board: Board, goals: tuple[Tile, ...]) -> dict[Tile, int]:
    return distances(goals, board.grid.open_neighbours)


def coach(state: State, chance: Random) -> Move:
    return best_move(state)


def _any(choices: Sequence[Choice], chance: Random) -> Choice:
    # Not Random.choice, which may change from one version of Python to the next.
    return choices[int(chance.random() * len(choices))]


BOTS: dict[str, Bot] = {"random": random, "careful": careful, "greedy": greedy, "coach": coach}


def bot_session(level: Level, seed: int, name: str) -> ChaseSession:
    bot, chance = BOTS[name], seeded(seed, "bot")
    return ChaseSession.for_bot(Match(rules, Setup(level, seed=seed)), lambda state: bot(state, chance))


def played_by(name: str, level: Level, seed: int, most_rounds: float = inf) -> Match[State, Event]:
    session = bot_session(level, seed, name)
    while session.match.state.round <= most_rounds and session.step():
        pass
    return session.match
