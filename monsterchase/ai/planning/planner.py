"""Foresight for any level. It solves a puzzle, and otherwise plays each turn out with made-up dice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from monsterchase.ai.planning.rollout import HORIZON, MOST_MONSTERS, TRIALS, made_up_dice, rollouts
from monsterchase.ai.turns import Turn, at_choice, turns
from monsterchase.levels.solver import Solver
from monsterchase.rules import rounds
from monsterchase.rules.state import Phase, State

WORK = 3600  # Moves of a piece in rollouts. Counted rather than timed, so that one position gets one answer.
SHORTLISTS = (24, 10, 4, 2)  # Each gets an equal share of the work.
# After so many rollouts, a turn that is worth less than this share of the best gets no more.
ENOUGH_TO_TELL, CLEARLY_WORSE = 6, 0.8
UNKNOWN = 0.5  # The chance given for a puzzle that the search could not settle.


@dataclass
class Trial:
    """The rollouts so far from one turn, or from a position in which the player is about to roll."""

    state: State
    turn: Turn | None = None
    total: float = 0.0
    played: int = 0
    tried: int = 0
    survived: int = 0

    def __post_init__(self) -> None:
        state = self.state
        by_distance = sorted(
            range(len(state.monsters)), key=lambda at: state.player.steps_to(state.monsters[at])
        )
        self._near = sorted(by_distance[:MOST_MONSTERS])
        position = self.turn.after if self.turn else state.position
        self._position = position.with_only([at in self._near for at in range(len(state.monsters))])
        self._risk = self.turn.risk if self.turn else 0
        # If a life must go, what matters is how well the game goes on.
        self._lives_kept = max(1, state.lives - (self._risk == 1))

    @property
    def worth(self) -> float:
        """This round's risk is known exactly, so only the rollouts that survive it are counted."""
        later = self.total / self.played if self.played else 0.0
        return (1 - self._risk or 1) * (later + 1e-6)

    def run(self, trials: int) -> None:
        board, position, seen = self.state.board, self._position, self.state.dealt
        worth_of, played = rollouts(board).worth, self.state.round - (not self.turn)
        if self.turn and seen:
            position = rounds.finish_round(board, position, [seen[at] for at in self._near])
        for trial in range(self.tried, min(TRIALS, self.tried + trials)):
            if self.turn and not seen:
                position = rounds.finish_round(
                    board, self._position, made_up_dice()[trial][0][: len(self._near)]
                )
            if position.lives >= self._lives_kept:
                self.played += 1
                worth = worth_of(position, played, trial, spawned=not self.turn)
                self.total += worth
                self.survived += worth > 0
        self.tried += trials


def best_turn(state: State) -> Turn:
    """At a take, a move or a dash. One who took the die that it advised is told the same tile again."""
    if state.phase is Phase.MOVE and state.taken:
        planned = _plan(replace(state, phase=Phase.TAKE, taken=0, roll=0))
        if planned.odds.state == state:
            return planned
    return _plan(state)


@lru_cache(4)
def _plan(state: State) -> Turn:
    return best_of(state, turns(state))


def best_of(state: State, options: list[Turn]) -> Turn:
    if winning := next((turn for turn in options if turn.wins), None):
        return winning
    if state.board.known_dice and (solving := next((turn for turn in _solving(options) if turn), None)):
        return solving
    alive = [turn for turn in options if turn.risk < 1] or (options if state.lives > 1 else options[:1])
    if len(alive) == 1:
        return alive[0]
    alive.sort(key=lambda turn: (round(turn.risk, 2), -turn.sunk, _steps_left(turn)))
    trials = [Trial(turn.odds.state, turn) for turn in _spread(alive, SHORTLISTS[0])]
    for most in SHORTLISTS:
        del trials[most:]
        each = max(1, _rollouts_afforded(state) // len(SHORTLISTS) // len(trials))
        if trials[0].tried >= ENOUGH_TO_TELL:
            trials = [trial for trial in trials if trial.worth >= CLEARLY_WORSE * trials[0].worth]
        if len(trials) == 1:
            break
        for trial in trials:
            trial.run(each)
        trials.sort(key=lambda trial: -round(trial.worth, 9))
    # Where every rollout is lost, a dead end looks as good as any other tile.
    ranked = [*(trial.turn for trial in trials if trial.turn), *alive]
    return next((turn for turn in ranked if not turn.odds.is_dead_end(turn.end)), ranked[0])


def _spread(options: list[Turn], most: int) -> list[Turn]:
    """The first half of so many, and the other half from all over the rest."""
    rest = options[most // 2 :]
    return options[: most // 2] + rest[:: max(1, -(-len(rest) // (most // 2)))]


def _rollouts_afforded(state: State) -> int:
    pieces = 1 + min(len(state.monsters), MOST_MONSTERS)
    return WORK // (HORIZON * pieces * state.board.bits.slowness)


def _steps_left(turn: Turn) -> int:
    return rollouts(turn.odds.state.board).steps_left(turn.after)


def _solving(options: Sequence[Turn]) -> Iterator[Turn | None]:
    """Each turn that is part of a solution, and at the end None if the work ran out before all were tried."""
    board = options[0].odds.state.board
    solver = Solver(board)
    for turn in options:
        state = turn.odds.state
        if turn.wins:
            yield turn
        elif not turn.risk or state.lives > 1:
            after = rounds.finish_round(board, turn.after, state.dealt or ())
            won = rounds.is_won(board, after, state.round)
            if won or (won is None and solver.work_left > 0 and next(solver.wins(after, state.round), None)):
                yield turn
    if solver.work_left <= 0:
        yield None


def can_be_solved(options: Sequence[Turn]) -> bool | None:
    """Whether one of these turns is part of a puzzle's solution. None if a bounded search cannot tell."""
    return next((True if turn else None for turn in _solving(options)), False)


def worths(state: State, following: Sequence[State]) -> list[float]:
    trials = [Trial(each) for each in following]
    for trial in trials:
        trial.run(_rollouts_afforded(trial.state) // len(trials))
    return [trial.worth for trial in trials]


def turn_worths(options: Sequence[Turn]) -> list[float]:
    trials = [Trial(turn.odds.state, turn) for turn in options]
    for trial in trials:
        trial.run(_rollouts_afforded(trial.state) // len(SHORTLISTS))
    return [1.0 if turn.wins else trial.worth for turn, trial in zip(options, trials, strict=True)]


def chances(state: State, following: Sequence[State | Turn], last_round: int) -> list[float]:
    """It always looks `HORIZON` rounds ahead."""
    return [_chance(each.odds.state, each) if isinstance(each, Turn) else _chance(each) for each in following]


def _chance(state: State, turn: Turn | None = None) -> float:
    if turn and turn.wins:
        return 1.0
    if state.board.known_dice:
        solvable = can_be_solved([turn] if turn else turns(at_choice(state)))
        return UNKNOWN if solvable is None else float(solvable)
    trial = Trial(state, turn)
    trial.run(TRIALS // state.board.bits.slowness + 1)
    return (1 - (turn.risk if turn else 0)) * trial.survived / max(1, trial.played)
