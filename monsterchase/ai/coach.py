"""A hint: the best move that the coach can find, and why, in one sentence."""

from dataclasses import dataclass
from math import inf

from engine.core.chance import FACES
from engine.core.moves import Move
from monsterchase.ai.odds import SIDES, TurnOdds
from monsterchase.ai.planning import planner
from monsterchase.ai.printed import judge
from monsterchase.ai.printed.judge import RatedMove, best_choice
from monsterchase.ai.turns import Turn, turns
from monsterchase.rules import rules
from monsterchase.rules.monsters import STAG
from monsterchase.rules.state import Phase, State

CHOICES = (Phase.START, Phase.TAKE, Phase.MOVE, Phase.DASH, Phase.SPAWN)


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: str
    then: Move | None = None  # At a take, the walk that the die is for.


def hint(state: State) -> Hint:
    """The same position always gets the same hint. Raises ValueError where there is nothing to choose."""
    if state.phase not in CHOICES:
        why = "The game is over" if state.phase is Phase.OVER else "A die must be rolled next"
        raise ValueError(f"{why}, so there is nothing to choose.")
    if not state.board.is_printed:
        return _planned_hint(state)
    choice = best_choice(state)
    return Hint(choice.move, explain(state, choice))


def prepare(state: State) -> None:
    """Works out this round's tables, which is most of a first hint on a printed board. They are kept."""
    if state.board.is_printed:
        judge.prepare(state)


def _planned_hint(state: State) -> Hint:
    if state.phase in (Phase.START, Phase.SPAWN):
        return Hint(planner.best_circle(state), "Looking ahead, this circle leaves you the better chances.")
    turn = planner.best_turn(state)
    why = _why_turn(turn)
    move, then = turn.first_move(state), turn.step if state.phase is Phase.TAKE else None
    if state.board.known_dice and planner.can_be_solved(turns(state)) is False:
        return Hint(move, "There is no way to win from here. Undo, and try another.", then)
    if turn.odds.moves[turn.step] != turn.end:
        why = f"Run to the arrow, and dash on to {turn.end}. {why}"
    return Hint(move, f"Take the {turn.odds.state.roll}. {why}" if then else why, then)


def _why_turn(turn: Turn) -> str:
    state, least = turn.odds.state, min(turn.odds.risk.values())
    if turn.wins:
        return "The exit is open: this wins."
    if turn.risk == 1:
        return "There is no escape."
    if turn.odds.stuck:
        return "No walk is open, so you must stay."
    if turn.risk > least:
        return f"The risk is {percent(turn.risk)} where {percent(least)} is on offer, but you end up better placed."
    if turn.risk:
        return f"Nowhere is safer. The risk here is {percent(turn.risk)}."
    if turn.end in state.lanterns:
        return "You light a lantern, and nothing can reach you there."
    if turn.end in state.hearts:
        return "This heart keeps you safe this round."
    if state.round == state.board.last_round and not state.board.exits:
        return "Nothing can reach you there, and this is the last round."
    if state.board.known_dice:
        return "It is safe, and it suits the dice to come."
    goals = state.lanterns or state.board.exits
    if goals and min(map(turn.end.steps_to, goals)) < min(map(state.player.steps_to, goals)):
        return f"It is safe, and nearer to {'a lantern' if state.lanterns else 'the exit'}."
    return "It is safe, and leaves you room to run next round."


def explain(state: State, choice: RatedMove) -> str:
    if choice.turn:
        return _why_move(choice.turn, choice)
    if choice.toss_up:
        return "The two circles are about equally good."
    return _why_start(state, choice) if state.phase is Phase.START else _why_spawn(state, choice)


def percent(chance: float) -> str:
    """Never rounded to a certainty that is not one."""
    whole = round(chance * 100)
    return f"{min(99, max(1, whole)) if 0 < chance < 1 else whole}%"


def _why_start(state: State, choice: RatedMove) -> str:
    hearts = _hearts_in_reach(choice.goal)
    others = [rules.apply(state, move)[0] for move in rules.legal_moves(state) if move != choice.move]
    if hearts > max(1, _hearts_in_reach(others[0])):
        return f"From this circle, a heart is in range on {hearts} rolls out of 6."
    return "Looking ahead, this circle gives you the better chances."


def _why_spawn(state: State, choice: RatedMove) -> str:
    if len(rules.legal_moves(state)) == 1:
        return "You stand on the other circle, so it must be this one."
    chosen = choice.goal.monsters[-1]
    other = next(circle for circle in state.board.circles if circle != chosen)
    gaps = state.board.pursuit(STAG).within(state.player, 4 * SIDES)
    if gaps.get(chosen, inf) > gaps.get(other, inf):
        return "This circle is further from you, which buys you time."
    if gaps.get(chosen, inf) < gaps.get(other, inf):
        return "This circle is nearer, yet looking ahead it leaves you the better chances."
    return "Looking ahead, a monster from this circle leaves you the better chances."


def _why_move(turn: TurnOdds, choice: RatedMove) -> str:
    goal = choice.goal
    risk, least = turn.risk[goal.player], min(turn.risk.values())
    if turn.stuck:
        return "No walk is open, so you must stay."
    if len(turn.risk) == 1:
        return "It is the only tile that you can reach."
    if turn.moves[choice.move] != goal.player:
        end = "a heart" if goal.protected else f"a tile with {percent(risk)} risk" if risk else "safety"
        return f"Take this arrow: from it you can dash on to {end}."
    if risk > least:
        return (
            f"The risk is {percent(risk)} where {percent(least)} is on offer, but you end up better placed."
        )
    if risk == 1:
        return "Every tile in reach is next to a monster. There is no escape."
    if goal.protected:
        now = "This heart keeps you safe this round"
    elif risk:
        now = f"Nowhere is safer. The risk here is {percent(risk)}"
    else:
        now = "No monster can get here this round"
    rolls = _hearts_in_reach(goal)
    if rolls < SIDES // 2:
        return f"{now}."
    return f"{now}, and {'another' if goal.protected else 'a'} heart is in range on {rolls} rolls out of 6."


def _hearts_in_reach(state: State) -> int:
    """With how many of the six rolls a plain walk ends on another heart, if no monster is in the way."""
    board, others = state.board, state.board.hearts - {state.player}
    return sum(not others.isdisjoint(board.walk_ends(state.player, pips, ())) for pips in FACES)
