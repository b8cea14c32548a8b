"""Exact answers by brute force through the real rules, and positions to ask about."""

from dataclasses import replace
from functools import cache

from monsterchase.ai import simulation
from monsterchase.ai.coach import CHOICES
from monsterchase.rules import rules
from monsterchase.rules.state import Phase


def solver(last_round, policy=None):
    """The chance of surviving `last_round` from a state, with the best play or by `policy(state)`."""

    def chance(state):
        # The score and a roll that has been walked change nothing, and would only split the cache.
        return known(replace(state, score=0, roll=state.roll if state.phase is Phase.MOVE else 0))

    @cache
    def known(state):
        if state.phase is Phase.OVER:
            return 0.0
        if state.round > last_round:
            return 1.0
        is_choice = state.phase in CHOICES
        moves = [policy(state)] if policy and is_choice else rules.legal_moves(state)
        chances = [chance(rules.apply(state, move)[0]) for move in moves]
        return max(chances) if is_choice else sum(chances) / len(chances)

    return chance


def every_win(state):
    """By trying every legal move."""
    if rules.is_over(state):
        return {(state.player,)} if state.result == "won" else set()
    afters = [rules.apply(state, move)[0] for move in rules.legal_moves(state)]
    return {
        (after.player,) * (after.round - state.round) + line for after in afters for line in every_win(after)
    }


def choices_met(level, games, bot="careful", rounds=8):
    matches = (simulation.play_game(level, seed, {"bot": bot}, rounds) for seed in range(games))
    return [step.state for match in matches for step in match.steps if step.state.phase in CHOICES]
