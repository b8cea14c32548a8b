"""Picks a glade's dice so that luck alone neither corners the player at once nor bars the way through."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from engine.core import dice
from engine.core.level import Level
from engine.core.rules import Setup
from monsterchase.ai.odds import TurnOdds, risks
from monsterchase.ai.planning.rollout import rollouts
from monsterchase.levels.seeds import with_a_choice
from monsterchase.rules import rules
from monsterchase.rules.state import Phase, State

TRIES = 24


def fair_seed(level: Level, draw: Callable[[], int]) -> int:
    """One that lets plain play through, and by which every safe first turn leaves a safe second.

    Failing that, the last that was tried.
    """
    start, _ = rules.opening(Setup(level))
    for _ in range(TRIES):
        seed = with_a_choice(level, draw)
        throws = [
            _rolled(replace(start, round=number + 1), seed).dice for number in range(start.board.last_round)
        ]
        if not rollouts(start.board).gets_through(start.position, throws):
            continue
        first = _rolled(start, seed)
        if _has_safe_move(first) and all(_has_safe_move(_rolled(each, seed)) for each in _safe_turns(first)):
            break
    return seed


def _rolled(state: State, seed: int) -> State:
    while die := rules.die_due(state):
        state, _ = rules.apply(state, dice.roll(seed, die))
    return state


def _has_safe_move(state: State) -> bool:
    if state.phase is not Phase.TAKE:
        return True
    turns = (TurnOdds(rules.apply(state, take)[0]) for take in rules.legal_moves(state))
    return any(0 in turn.risk.values() for turn in turns)


def _safe_turns(state: State) -> Iterator[State]:
    """Where they lead. Of the safe ways to go on from an arrow, one stands for all."""
    if state.phase not in (Phase.TAKE, Phase.MOVE, Phase.DASH):
        yield state
        return
    safe = [move for move, risk in risks(state).items() if not risk]
    for move in safe[:1] if state.phase is Phase.DASH else safe:
        yield from _safe_turns(rules.apply(state, move)[0])
