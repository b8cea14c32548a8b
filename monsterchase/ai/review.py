"""A game gone over by the coach: the chances, the turning points, and luck told apart from skill.

One measure serves for all of it: the chance of surviving five rounds. Within a round that chance changes
only by the player's choices and by the dice, so whatever the choices did not lose is luck.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean

from engine.core.match import Match
from engine.core.moves import Move
from monsterchase.ai.coach import CHOICES, Hint, explain, hint
from monsterchase.ai.odds import TurnOdds
from monsterchase.ai.planning import planner
from monsterchase.ai.printed.judge import best_choice, worths
from monsterchase.ai.printed.plan import survive
from monsterchase.ai.turns import Turn
from monsterchase.rules import rules
from monsterchase.rules.events import Event
from monsterchase.rules.state import Ending, Phase, State

ROUNDS = 5
CAPTION = "Your chance to last five more rounds"
PLANNED_CAPTION = "Your chance to get through the next few rounds"
PUZZLE_CAPTION = "Could the puzzle still be solved?"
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
    reason: str  # For the better move.
    then: Move | None = None  # If the better move is a take, the walk that it is for.


@dataclass(frozen=True)
class Review:
    progress: float
    chances: tuple[float, ...]  # As round 1, 2 and so on began. The coach's estimates.
    turning_points: tuple[TurningPoint, ...]  # The costliest few, in the order of play.
    accuracy: float  # Of the chance on offer at a choice, the mean share that the player kept.
    luck: float  # All that the dice added to the chance; below 0 if they took away.
    given_away: float  # All that the choices took from it.
    caption: str = CAPTION

    @property
    def luck_share(self) -> float:
        """Of all that moved the chance, how much was the dice."""
        moved = abs(self.luck) + self.given_away
        return abs(self.luck) / moved if moved else 0.0

    @property
    def luck_sentence(self) -> str:
        if abs(self.luck) + self.given_away < 0.005:
            return "No roll and no choice changed how it would end."
        dice = "The dice were kind" if self.luck > 0 else "The dice were against you"
        if self.luck_share > 0.995:
            return f"{dice}, and you never put a foot wrong."
        if self.luck_share > 2 / 3:
            return f"{dice}, and that made most of the difference."
        if self.luck_share > 1 / 3:
            return f"{dice}, but your choices counted too."
        return "It came down to your choices, not the dice."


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
            CAPTION if board.is_printed else PUZZLE_CAPTION if board.known_dice else PLANNED_CAPTION,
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
            luck += _chance(after, state.round + ROUNDS - 1) - expected
        yield so_far(index / len(moves))
    yield so_far(1.0)


def _chance(state: State, last_round: int) -> float:
    if state.phase is Phase.OVER:
        return float(state.result is Ending.WON)
    ready = [state]
    if state.phase is Phase.SPAWN:
        ready = [rules.apply(state, move)[0] for move in rules.legal_moves(state)]
    if not state.board.is_printed:
        return max(map(planner.chance, ready))
    return max(worths(state, ready, survive(ready[0], last_round)))


def _mistake(index: int, state: State, move: Move, after: State) -> TurningPoint | None:
    compare = _against_coach if state.board.is_printed else _against_planner
    advice, better, played = compare(state, move, after)
    if played >= better:
        return None
    return TurningPoint(index, state.round, move, advice.move, better, played, advice.reason, advice.then)


def _against_planner(state: State, move: Move, after: State) -> tuple[Hint, float, float]:
    advice = hint(state)
    if move == advice.move:
        return advice, 1.0, 1.0
    if state.phase in (Phase.START, Phase.SPAWN):
        return advice, planner.chance(rules.apply(state, advice.move)[0]), planner.chance(after)
    # A die, or a step onto an arrow, is judged by the best that it still allows.
    goes_on = after.phase in (Phase.MOVE, Phase.DASH)
    played = planner.best_turn(after) if goes_on else Turn(TurnOdds(state), after.player)
    return advice, planner.chance(state, planner.best_turn(state)), planner.chance(state, played)


def _against_coach(state: State, move: Move, after: State) -> tuple[Hint, float, float]:
    """The coach's advice, the chance with it, and the chance with the move played."""
    best = best_choice(state)
    advice = Hint(best.move, explain(state, best))
    if move == best.move:
        return advice, 1.0, 1.0
    # A step onto an arrow is judged by the best that it still allows; the dash has its own turn.
    reached = best_choice(after).goal if after.phase is Phase.DASH else after
    better, played = worths(state, [best.goal, reached], survive(reached, state.round + ROUNDS - 1))
    return advice, better, played
