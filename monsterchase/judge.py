"""What each choice is worth, by whichever means the board's size allows. The coach and the review ask here."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from engine.core.grid import Tile
from engine.core.moves import Move
from monsterchase import rules
from monsterchase.board import Board
from monsterchase.forecast import Forecast
from monsterchase.glance import glance
from monsterchase.odds import Turn
from monsterchase.plan import Plan, play_on
from monsterchase.search import Search
from monsterchase.state import Phase, State

MOST_TILES = 200  # Open ones, on a board that is solved rather than glanced at.
MOST_ENDINGS = 80  # Only long chains of arrows give more; then the least risky are weighed.
CONTENDERS = 5
IN_THE_RUNNING = 0.85  # Of the best one's worth.


class Choice(NamedTuple):
    """A move, and the position that it is meant to lead to: a roll is due there."""

    move: Move
    goal: State


def best_choice(state: State) -> Choice:
    if state.phase in (Phase.START, Phase.SPAWN):
        choices = [Choice(move, rules.apply(state, move)[0]) for move in rules.legal_moves(state)]
        if len(choices) == 1:
            return choices[0]
        worth = worths([choice.goal for choice in choices], play_on(choices[0].goal))
        return choices[worth.index(max(worth))]
    turn = Turn(state)
    goal = best_ending(turn, list(turn.risk), play_on(state))
    endings = turn.endings(lambda tile: tile == goal.player)
    ways = [move for move, ending in endings.items() if ending.tile == goal.player]
    return Choice(min(ways, key=lambda move: endings[move].dashes), goal)


def best_ending(turn: Turn, tiles: list[Tile], plan: Plan) -> State:
    """The position once the turn has ended on the best of these tiles."""
    safest_first = sorted(tiles, key=turn.risk.__getitem__)[:MOST_ENDINGS]
    goals = [
        replace(turn.state, player=tile, phase=Phase.MONSTER_ROLL, protected=turn.shelters(tile))
        for tile in safest_first
    ]
    if len(goals) == 1:
        return goals[0]
    forecast = _forecast(turn.state.board)
    if forecast is None:
        return _contenders(goals, worths(goals, plan))[0]
    search = Search(forecast, plan)
    goals = _contenders(goals, [search.first_look(goal) for goal in goals])
    if len(goals) > 1:
        for depth, worth in enumerate(search.deeper_looks(goals), 1):
            goals[:] = _contenders(goals, worth)[: max(2, CONTENDERS - 2 * depth)]
            if len(goals) == 1:
                break
    return goals[0]


def worths(states: list[State], plan: Plan) -> list[float]:
    """Of positions in which the player is about to roll, or the monsters are, all judged equally deeply."""
    forecast = _forecast(states[0].board)
    if forecast is None:
        return glance(states, plan)
    search = Search(forecast, plan)
    return [[search.first_look(state) for state in states], *search.deeper_looks(states)][-1]


def _contenders(goals: list[State], worth: list[float]) -> list[State]:
    # Rounded, so that the last bits of a float never outweigh the order given, on any machine.
    top = max(worth) or 1.0
    ranked = sorted(zip(goals, worth, strict=True), key=lambda pair: -round(pair[1] / top, 9))
    return [goal for goal, its in ranked[:CONTENDERS] if its >= IN_THE_RUNNING * ranked[0][1]]


@lru_cache(2)
def _forecast(board: Board) -> Forecast | None:
    # Outward by stages, so that a huge board is never walked whole.
    if any(len(board.within(board.circles[0], steps)) > MOST_TILES for steps in (16, MOST_TILES)):
        return None
    return Forecast(board)
