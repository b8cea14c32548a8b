"""A game gone over by the coach: the chances, the turning points, and luck told apart from skill.

One measure serves for all of it: the chance of surviving five rounds. Within a round that chance changes
only by the player's choices and by the dice, so whatever the choices did not lose is luck.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean

from engine.core.match import Match
from engine.core.moves import Move
from monsterchase.ai.coach import CHOICES, explain, percent
from monsterchase.ai.printed.judge import best_choice, worths
from monsterchase.ai.printed.plan import survive
from monsterchase.rules import rules
from monsterchase.rules.events import Event
from monsterchase.rules.state import Phase, State

ROUNDS = 5
CAPTION = "Your chance of surviving five more rounds with good play, as each round began"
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
    sentence: str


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
        """In shares, since the sums themselves pass 100% in a long game."""
        if abs(self.luck) + self.given_away < 0.005:
            return "Neither the dice nor your choices have changed your chance."
        dice, luck = round(100 * self.luck_share), "good luck" if self.luck > 0 else "bad luck"
        if dice == 100:
            return f"Your choices cost you nothing: it was all {luck}."
        verdict = "It came down to your choices" if dice < 34 else "Luck and skill both counted"
        if dice > 66:
            verdict = "It came down to the dice"
        return f"{verdict}: {dice}% of the difference was {luck}, and {100 - dice}% your choices."


def review(match: Match[State, Event]) -> Iterator[Review]:
    """Yields as it goes. The last is complete, and only its `progress` is 1."""
    moves, states = list(match.moves), [step.state for step in match.steps]
    chances: list[float] = []
    mistakes: list[TurningPoint] = []
    kept: list[float] = []
    luck = expected = 0.0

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
        )

    for index, (move, state, after) in enumerate(zip(moves, states, states[1:], strict=False)):
        if state.phase is Phase.ROLL:
            expected = _chance(state, state.round + ROUNDS - 1)
            chances.append(expected)
        elif state.phase in CHOICES and len(rules.legal_moves(state)) > 1:
            mistake = _mistake(index, state, move, after)
            kept.append(mistake.after / mistake.before if mistake else 1.0)
            if mistake:
                mistakes.append(mistake)
                expected -= mistake.before - mistake.after
        elif state.phase is Phase.MONSTER_ROLL and after.phase is not Phase.MONSTER_ROLL:
            luck += _chance(after, state.round + ROUNDS - 1) - expected
        else:
            continue
        yield so_far(index / len(moves))
    yield so_far(1.0)


def _chance(state: State, last_round: int) -> float:
    if state.phase is Phase.OVER:
        return 0.0
    ready = [state]
    if state.phase is Phase.SPAWN:
        ready = [rules.apply(state, move)[0] for move in rules.legal_moves(state)]
    return max(worths(state, ready, survive(ready[0], last_round)))


def _mistake(index: int, state: State, move: Move, after: State) -> TurningPoint | None:
    best = best_choice(state)
    if move == best.move:
        return None
    # A step onto an arrow is judged by the best that it still allows; the dash has its own turn.
    reached = best_choice(after).goal if after.phase is Phase.DASH else after
    better, played = worths(state, [best.goal, reached], survive(reached, state.round + ROUNDS - 1))
    if played >= better:
        return None
    sentence = f"Your chance fell from {percent(better)} to {percent(played)}. The coach's move: {explain(state, best)}"
    return TurningPoint(index, state.round, move, best.move, better, played, sentence)
