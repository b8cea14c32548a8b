"""Foresight for the printed game: a search a few rounds deep, on top of a forecast solved backward."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain

from engine.core.grid import Tile
from monsterchase.ai.odds import TurnOdds
from monsterchase.ai.printed import patch
from monsterchase.ai.printed.forecast import Forecast
from monsterchase.ai.printed.numbered_board import NumberedBoard
from monsterchase.ai.printed.plan import Plan, play_on, survive
from monsterchase.ai.printed.search import Search
from monsterchase.ai.turns import Turn
from monsterchase.rules import rules
from monsterchase.rules.board import Board
from monsterchase.rules.state import Phase, State

# Pairs of a player's tile and a monster's that may be solved for one hint. A whole board's are solved once
# for the game, a patch's afresh at every turn.
PAIRS_FOR_BOARD, PAIRS_FOR_PATCH = 70_000, 32_000
# In units of `Search`. A circle decides for many rounds which side the monsters come from, so it gets more.
WORK_FOR_MOVE, WORK_FOR_CIRCLE = 20_000, 35_000
# After each look, how many tiles stay in the running, and the share of the best one's worth that they need.
SHORTLISTS = ((5, 0.85), (3, 0.94), (2, 0.97), (2, 0.99))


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
    if forecast := _for_board(state.board):
        forecast.tables(play_on(state))


def _judge_alike(state: State, goals: list[State], plan: Plan) -> list[float]:
    """Of positions that may follow this one, with a roll due in each, all judged equally deeply."""
    if _for_board(state.board) is None and (
        state.phase is Phase.START
        or any(goal.player not in _forecast(state).numbered.number for goal in goals)
    ):
        # Two circles, or the ends of a long chain of dashes, lie too far apart for one patch.
        return [_look(_forecast(goal), [goal], plan, WORK_FOR_MOVE // 2)[0] for goal in goals]
    return _look(_forecast(state), goals, plan, WORK_FOR_CIRCLE)


def _look(forecast: Forecast, goals: list[State], plan: Plan, work: int) -> list[float]:
    search = Search(forecast, plan, work)
    return [[search.first_look(goal) for goal in goals], *search.deeper_looks(goals)][-1]


def _after(turn: Turn) -> State:
    return replace(turn.odds.state, player=turn.end, phase=Phase.MONSTER_ROLL, protected=turn.after.protected)


def _best_end(turn: TurnOdds) -> Tile:
    state = turn.state
    safest_first = sorted(turn.risk, key=turn.risk.__getitem__)
    if len(safest_first) == 1:
        return safest_first[0]
    forecast = _forecast(state)
    known = [tile for tile in safest_first if tile in forecast.numbered.number]
    if not known or turn.risk[known[0]] > turn.risk[safest_first[0]]:
        return safest_first[0]  # A chain of dashes leads right off the patch, to safety.
    search = Search(forecast, play_on(state), WORK_FOR_MOVE)
    goals = [_after(Turn.to(turn, tile)) for tile in known]
    looks = chain([[search.first_look(goal) for goal in goals]], search.deeper_looks(goals))
    for (most, share), worth in zip(SHORTLISTS, looks, strict=False):
        # Rounded, so that the last bits of a float never outweigh the order of safety.
        top = max(worth) or 1.0
        ranked = sorted(zip(worth, goals, strict=True), key=lambda pair: -round(pair[0] / top, 9))
        goals[:] = [goal for its, goal in ranked[:most] if its >= share * max(worth)]
        if len(goals) == 1:
            break
    return goals[0].player


def _forecast(state: State) -> Forecast:
    return _for_board(state.board) or _for_patch(state.board, state.player, state.monsters)


@lru_cache(1)  # Its tables take megabytes.
def _for_board(board: Board) -> Forecast | None:
    tiles = patch.whole(board)
    return Forecast(NumberedBoard(board, tiles), PAIRS_FOR_BOARD) if tiles else None


@lru_cache(2)
def _for_patch(board: Board, player: Tile, monsters: tuple[Tile, ...]) -> Forecast:
    return Forecast(NumberedBoard(board, patch.around(board, player, monsters)), PAIRS_FOR_PATCH)
