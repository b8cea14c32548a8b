"""A hint: the best move that the coach can find, and why. The coach's bot and the review ask here too."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import Protocol

from engine.core.chance import FACES
from engine.core.grid import Tile
from engine.core.moves import Move
from engine.core.words import tr, tr_n
from monsterchase.ai.odds import SIDES
from monsterchase.ai.planning import planner
from monsterchase.ai.printed import judge
from monsterchase.ai.turns import Turn, turns
from monsterchase.rules import rounds, rules
from monsterchase.rules.board import Board
from monsterchase.rules.state import Phase, State

CIRCLES = (Phase.START, Phase.SPAWN)
CHOICES = (*CIRCLES, Phase.TAKE, Phase.MOVE, Phase.DASH)
TOSS_UP = 0.99  # Of the better circle's worth.


class Foresight(Protocol):
    """A way to look ahead."""

    def best_turn(self, state: State) -> Turn:
        """At a take, a move or a dash."""

    def worths(self, state: State, following: Sequence[State]) -> list[float]:
        """How promising these positions are, compared with each other. A roll is due in each."""

    def chances(self, state: State, following: Sequence[State | Turn], last_round: int) -> list[float]:
        """Of not losing by about that round, from each position or after each turn. In a puzzle, of winning."""


def foresight(board: Board) -> Foresight:
    """A printed board, unless it is huge, can be solved nearly exactly. That is far stronger than playing it out."""
    return judge if judge.can_judge(board) else planner


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: str
    then: Move | None = None  # At a take, the walk that the die is for.
    hopeless: bool = False  # Every move loses, so `move` is no advice.


def best_move(state: State) -> Move:
    if state.phase in CIRCLES:
        return _best_circle(state)[0]
    return foresight(state.board).best_turn(state).first_move(state)


def hint(state: State) -> Hint:
    """The same position always gets the same hint. Raises ValueError where there is nothing to choose."""
    if state.phase is Phase.OVER:
        raise ValueError(tr("The game is over, so there is nothing to choose."))
    if state.phase not in CHOICES:
        raise ValueError(tr("A die must be rolled next, so there is nothing to choose."))
    if state.phase in CIRCLES:
        move, toss_up = _best_circle(state)
        return Hint(
            move, tr("The two circles are about equally good.") if toss_up else _why_circle(state, move)
        )
    turn = foresight(state.board).best_turn(state)
    move, then = turn.first_move(state), turn.step if state.phase is Phase.TAKE else None
    solvable = planner.can_be_solved(turns(state)) if state.board.known_dice else True
    if solvable is False:
        return Hint(move, tr("There is no way to win from here. Undo, and try another."), then, hopeless=True)
    if turn.risk == 1 and state.lives == 1:
        return Hint(move, tr("There is no escape."), then, hopeless=True)
    if turn.odds.is_dead_end(turn.end) and state.lives == 1:
        return Hint(move, tr("Every safe tile is a dead end. There is no escape."), then, hopeless=True)
    said = [tr("Take the {pips}.", pips=turn.odds.state.roll)] if then else []
    by_arrow = turn.odds.moves[turn.step] != turn.end
    if by_arrow:
        said.append(tr("Then dash on to {tile}.", tile=turn.end))
    said.append(_why_turn(turn) if solvable else tr("The coach could not tell whether this leads to a win."))
    if not by_arrow:
        said += _hearts_ahead(turn)
    return Hint(move, " ".join(said), then)


def prepare(state: State) -> None:
    """Works out this round's tables, which is most of a first hint on a printed board. They are kept."""
    if judge.can_judge(state.board):
        judge.prepare(state)


def percent(chance: float) -> str:
    """Never rounded to a certainty that is not one."""
    whole = round(chance * 100)
    return f"{min(99, max(1, whole)) if 0 < chance < 1 else whole}%"


def _best_circle(state: State) -> tuple[Move, bool]:
    """And whether the other is about as good."""
    moves = rules.legal_moves(state)
    if len(moves) == 1:
        return moves[0], False
    worths = foresight(state.board).worths(state, [rules.apply(state, move)[0] for move in moves])
    return moves[worths.index(max(worths))], min(worths) >= TOSS_UP * max(worths)


def _why_circle(state: State, move: Move) -> str:
    others = [rules.apply(state, other)[0] for other in rules.legal_moves(state) if other != move]
    if not others:
        return tr("You stand on the other circle, so it must be this one.")
    chosen, other = rules.apply(state, move)[0], others[0]
    if state.phase is Phase.START:
        rolls = _rolls_to_a_heart(chosen, chosen.player)
        if rolls > max(1, _rolls_to_a_heart(other, other.player)):
            return tr("From this circle, a heart is in range on {rolls} rolls out of 6.", rolls=rolls)
    else:
        gaps = state.board.distances(state.board.newcomer, state.player, 4 * SIDES)
        if gaps.get(chosen.monsters[-1], inf) > gaps.get(other.monsters[-1], inf):
            return tr("This circle is further from you, which buys you time.")
    return tr("Looking ahead, this circle leaves you the better chances.")


def _why_turn(turn: Turn) -> str:
    state, least = turn.odds.state, min(turn.odds.risk.values())
    if turn.wins:
        return tr("This wins.") if state.lanterns or state.board.names else tr("The exit is open: this wins.")
    if turn.odds.stuck:
        return tr("No walk is open, so you must stay.")
    if turn.risk == 1:
        return tr("It costs a life, but it leaves you best placed.")
    if turn.risk > least:
        return tr(
            "The risk is {risk} where {least} is on offer, but you end up better placed.",
            risk=percent(turn.risk),
            least=percent(least),
        )
    if turn.risk:
        return tr("Nowhere is safer. The risk here is {risk}.", risk=percent(turn.risk))
    if turn.sunk:
        return tr_n("It is safe, and a monster sinks.", "It is safe, and {count} monsters sink.", turn.sunk)
    if turn.after.lanterns != state.position.lanterns and not state.board.names:
        return tr("You light a lantern, and nothing can reach you there.")
    if turn.after.protected:
        return tr("This heart keeps you safe this round.")
    if rounds.is_won(state.board, turn.after, state.round):
        return tr("Nothing can reach you there, and this is the last round.")
    if state.board.known_dice:
        return tr("It is safe, and it suits the dice to come.")
    goals = state.lanterns or state.board.exits
    if goals and min(map(turn.end.steps_to, goals)) < min(map(state.player.steps_to, goals)):
        if state.board.names:
            return tr("It is safe, and nearer to your goal.")
        return (
            tr("It is safe, and nearer to a lantern.")
            if state.lanterns
            else tr("It is safe, and nearer to the exit.")
        )
    return tr("No monster can get here this round.")


def _hearts_ahead(turn: Turn) -> list[str]:
    """Where there is nothing to play for but to last."""
    state = turn.odds.state
    if state.board.has_goal or turn.risk > min(turn.odds.risk.values()):
        return []
    if (rolls := _rolls_to_a_heart(state, turn.end)) < SIDES // 2:
        return []
    if turn.after.protected:
        return [tr("Another heart is in range on {rolls} rolls out of 6.", rolls=rolls)]
    return [tr("A heart is in range on {rolls} rolls out of 6.", rolls=rolls)]


def _rolls_to_a_heart(state: State, start: Tile) -> int:
    """With how many of the six rolls a plain walk ends on another heart, if no monster is in the way."""
    here = state.board.bits.number(start)
    alone = state.position._replace(player=here, monsters=(), spent=1 << here)
    return sum(bool(alone.hearts & rounds.walk_ends(state.board, alone, pips)) for pips in FACES)
