"""A game gone over by the coach: the chances, the turning points, and luck told apart from skill.

One measure serves for all of it: the chance of surviving five rounds. Within a round that chance changes
only by the player's choices and by the dice, so whatever the choices did not lose is luck.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean

from engine.core.match import Match
from engine.core.moves import Move
from engine.core.words import tr
from monsterchase.ai.coach import CHOICES, CIRCLES, foresight, hint
from monsterchase.ai.odds import TurnOdds, ending_with
from monsterchase.ai.printed.judge import can_judge
from monsterchase.ai.turns import Turn
from monsterchase.rules import rules
from monsterchase.rules.board import Board
from monsterchase.rules.events import Event
from monsterchase.rules.state import Ending, Phase, State

ROUNDS = 5
TURNING_POINTS = 5
WORTH_TELLING = 0.03  # A smaller loss is within the coach's own margin of error.


@dataclass(frozen=True)
class TurningPoint:
    """`match.moves[index]` was played in the position `match.steps[index].state`."""

    index: int
    round: int
    played: Move
    better: Move
    before: float  # The chance with the better move,
    after: float  # and with the one played.
    reason: str  # For the better move, or against one that led into a dead end.
    then: Move | None = None  # If the better move is a take, the walk that it is for.


@dataclass(frozen=True)
class Review:
    progress: float
    chances: tuple[float, ...]  # As round 1, 2 and so on began. The coach's estimates.
    turning_points: tuple[TurningPoint, ...]  # The costliest few, in the order of play.
    accuracy: float  # Of the chance on offer at a choice, the mean share that the player kept.
    luck: float  # All that the dice added to the chance; below 0 if they took away.
    given_away: float  # All that the choices took from it.
    caption: str = ""  # What `chances` are the chances of.

    @property
    def luck_share(self) -> float:
        """Of all that moved the chance, how much was the dice."""
        moved = abs(self.luck) + self.given_away
        return abs(self.luck) / moved if moved else 0.0

    @property
    def luck_sentence(self) -> str:
        if abs(self.luck) + self.given_away < 0.005:
            return tr("No roll and no choice changed how it would end.")
        kind = self.luck > 0
        if self.luck_share > 0.995:
            return (
                tr("The dice were kind, and you never put a foot wrong.")
                if kind
                else tr("The dice were against you, and you never put a foot wrong.")
            )
        if self.luck_share > 2 / 3:
            return (
                tr("The dice were kind, and that made most of the difference.")
                if kind
                else tr("The dice were against you, and that made most of the difference.")
            )
        if self.luck_share > 1 / 3:
            return (
                tr("The dice were kind, but your choices counted too.")
                if kind
                else tr("The dice were against you, but your choices counted too.")
            )
        return tr("It came down to your choices, not the dice.")


def review(match: Match[State, Event]) -> Iterator[Review]:
    """Yields as it goes. The last is complete, and only its `progress` is 1."""
    moves, states = list(match.moves), [step.state for step in match.steps]
    chances: list[float] = []
    mistakes: list[TurningPoint] = []
    kept: list[float] = []
    luck = expected = 0.0
    board = match.state.board

    def so_far(progress: float) -> Review:
        costliest = sorted(mistakes, key=lambda mistake: mistake.after - mistake.before)[:TURNING_POINTS]
        told = [mistake for mistake in costliest if mistake.before - mistake.after >= WORTH_TELLING]
        return Review(
            progress,
            tuple(chances),
            tuple(sorted(told, key=lambda mistake: mistake.index)),
            fmean(kept or [1.0]),
            luck,
            sum(mistake.before - mistake.after for mistake in mistakes),
            _caption(board),
        )

    for index, (move, state, after) in enumerate(zip(moves, states, states[1:], strict=False)):
        ends_round = after.round > state.round or after.phase is Phase.OVER
        if state.phase is Phase.ROLL and not state.dice:
            expected = _chance(state, state.round + ROUNDS - 1)
            chances.append(expected)
        elif state.phase in CHOICES and len(rules.legal_moves(state)) > 1:
            mistake = _mistake(index, state, move, after)
            kept.append(mistake.after / mistake.before if mistake else 1.0)
            if mistake:
                mistakes.append(mistake)
                expected -= mistake.before - mistake.after
        elif not ends_round:
            continue
        if ends_round:
            was_caught = after.lives < state.lives and not board.known_dice
            luck += (0 if was_caught else _chance(after, state.round + ROUNDS - 1)) - expected
        yield so_far(index / len(moves))
    yield so_far(1.0)


def _caption(board: Board) -> str:
    if can_judge(board):
        return tr("Your chance to last five more rounds")
    if board.known_dice:
        return tr("Could the puzzle still be solved?")
    if board.lives > 1:
        return tr("Your chance not to be caught in the next few rounds")
    return tr("Your chance to get through the next few rounds")


def _chance(state: State, last_round: int) -> float:
    if state.phase is Phase.OVER:
        return float(state.result is Ending.WON)
    ready = [state]
    if state.phase is Phase.SPAWN:
        ready = [rules.apply(state, move)[0] for move in rules.legal_moves(state)]
    return max(foresight(state.board).chances(state, ready, last_round))


def _mistake(index: int, state: State, move: Move, after: State) -> TurningPoint | None:
    advice, ahead = hint(state), foresight(state.board)
    if move == advice.move:
        return None
    best: State | Turn
    played: State | Turn
    if state.phase in CIRCLES:
        best, played = rules.apply(state, advice.move)[0], after
    elif after.phase in (Phase.MOVE, Phase.DASH):
        # A die, or a step onto an arrow, is judged by the best that it still allows.
        best, played = ahead.best_turn(state), ahead.best_turn(after)
    else:
        odds = TurnOdds(state)
        best, played = ahead.best_turn(state), Turn(odds, odds.moves[move], ending_with(state, move))
    better, worse = ahead.chances(state, [best, played], state.round + ROUNDS - 1)
    # A puzzle's move is a mistake only if the search settled both sides.
    if worse >= better or (state.board.known_dice and better - worse < 1):
        return None
    reason = advice.reason
    if isinstance(best, Turn) and isinstance(played, Turn) and played.odds.is_dead_end(played.end):
        reason = tr(
            "There was no way out of the dead end at {tile}. The coach would go to {better}.",
            tile=played.end,
            better=best.end,
        )
    return TurningPoint(index, state.round, move, advice.move, better, worse, reason, advice.then)
