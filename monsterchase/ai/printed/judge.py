"""Foresight for the printed game: a search a few rounds deep, on top of a forecast solved backward."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain

from engine.core.grid import Tile
from monsterchase.ai.odds import TurnOdds
from monsterchase.ai.printed.forecast import Forecast
from monsterchase.ai.printed.plan import Plan, play_on, survive
from monsterchase.ai.printed.search import Search
from monsterchase.ai.turns import Turn
from monsterchase.rules import rules
from monsterchase.rules.board import Board
from monsterchase.rules.state import Phase, State

MOST_TILES = 255  # That are open. See `BestInReach`.
# In units of `Search`. A circle decides for many rounds which side the monsters come from, so it gets more.
WORK_FOR_MOVE, WORK_FOR_CIRCLE = 20_000, 35_000
# After each look, how many tiles stay in the running, and the share of the best one's worth that they need.
SHORTLISTS = ((5, 0.85), (3, 0.94), (2, 0.97), (2, 0.99))

_forecast = lru_cache(1)(Forecast)  # Its tables take megabytes.


def can_judge(board: Board) -> bool:
    return board.is_printed and board.bits.open.bit_count() <= MOST_TILES


def best_turn(state: State) -> Turn:
    odds = TurnOdds(state)
    return Turn.to(odds, _best_end(odds))


def worths(state: State, following: Sequence[State]) -> list[float]:
    return _judge_alike(state, list(following), play_on(following[0]))


def chances(state: State, following: Sequence[State | Turn], last_round: int) -> list[float]:
    goals = [_after(each) if isinstance(each, Turn) else each for each in following]
    return _judge_alike(state, goals, survive(goals[0], last_round))


def prepare(state: State) -> None:
    if state.phase in (Phase.START, Phase.SPAWN):
        state, _ = rules.apply(state, rules.legal_moves(state)[0])
    _forecast(state.board).tables(play_on(state))


def _judge_alike(state: State, goals: list[State], plan: Plan) -> list[float]:
    """Of positions that may follow this one, with a roll due in each, all judged equally deeply."""
    search = Search(_forecast(state.board), plan, WORK_FOR_CIRCLE)
    return [[search.first_look(goal) for goal in goals], *search.deeper_looks(goals)][-1]


def _after(turn: Turn) -> State:
    return replace(turn.odds.state, player=turn.end, phase=Phase.MONSTER_ROLL, protected=turn.after.protected)


def _best_end(turn: TurnOdds) -> Tile:
    state = turn.state
    safest_first = sorted(turn.risk, key=turn.risk.__getitem__)
    if len(safest_first) == 1:
        return safest_first[0]
    search = Search(_forecast(state.board), play_on(state), WORK_FOR_MOVE)
    goals = [_after(Turn.to(turn, tile)) for tile in safest_first]
    looks = chain([[search.first_look(goal) for goal in goals]], search.deeper_looks(goals))
    for (most, share), worth in zip(SHORTLISTS, looks, strict=False):
        # Rounded, so that the last bits of a float never outweigh the order of safety.
        top = max(worth) or 1.0
        ranked = sorted(zip(worth, goals, strict=True), key=lambda pair: -round(pair[0] / top, 9))
        goals[:] = [goal for its, goal in ranked[:most] if its >= share * max(worth)]
        if len(goals) == 1:
            break
    return goals[0].player
