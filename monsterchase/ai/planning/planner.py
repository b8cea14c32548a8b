"""The coach beyond the printed game. It solves a puzzle, and otherwise plays each turn out with made-up dice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from engine.core.moves import Move
from monsterchase.ai.planning.rollout import HORIZON, MOST_MONSTERS, TRIALS, made_up_dice, rollouts
from monsterchase.ai.turns import Turn, at_choice, turns
from monsterchase.levels.solver import Solver
from monsterchase.rules import rules
from monsterchase.rules.bitboard import Position, bitboard
from monsterchase.rules.state import Phase, State

WORK = 3600  # Moves of a piece in rollouts. Counted rather than timed, so that one position gets one answer.
SHORTLISTS = (24, 10, 4, 2)  # Each gets an equal share of the work.
SOLVER_WORK = 4000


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
        state, self._rollouts = self.state, rollouts(self.state.board)
        bits = self._rollouts.bits
        by_distance = sorted(
            range(len(state.monsters)), key=lambda at: state.player.steps_to(state.monsters[at])
        )
        self._near = sorted(by_distance[:MOST_MONSTERS])
        self._hunters = [bits.hunter(state.kind_of(at)) for at in self._near]
        self._position = _position(state)._replace(
            monsters=tuple(bits.number(state.monsters[at]) for at in self._near)
        )

    @property
    def worth(self) -> float:
        """This round's risk is known exactly, so only the rollouts that survive it are counted."""
        later = self.total / self.played if self.played else 0.0
        return (1 - (self.turn.risk if self.turn else 0)) * (later + 1e-6)

    def run(self, trials: int) -> None:
        state, turn, seen = self.state, self.turn, self.state.dealt
        for trial in range(self.tried, min(TRIALS, self.tried + trials)):
            position, played = self._position, state.round - 1
            if turn:
                dealt = (
                    [seen[at] for at in self._near] if seen else made_up_dice()[trial][0][: len(self._near)]
                )
                bits = self._rollouts.bits
                position = bits.after(position, bits.number(turn.end), turn.odds.stuck, self._hunters, dealt)
                played += 1
            if position.player not in position.monsters:
                self.played += 1
                worth = self._rollouts.worth(position, self._hunters, played, trial, spawned=not turn)
                self.total += worth
                self.survived += worth > 0
        self.tried += trials


@lru_cache(8)
def _position(state: State) -> Position:
    return bitboard(state.board).position(state)


def best_turn(state: State) -> Turn:
    """At a take, a move or a dash. One who took the die that it advised is told the same tile again."""
    if state.phase is Phase.MOVE and state.taken:
        planned = _plan(replace(state, phase=Phase.TAKE, taken=0, roll=0))
        if planned.odds.state == state:
            return planned
    return _plan(state)


@lru_cache(4)
def _plan(state: State) -> Turn:
    options = turns(state)
    if winning := next((turn for turn in options if turn.wins), None):
        return winning
    if state.board.known_dice and (solving := next((turn for turn in _solving(options) if turn), None)):
        return solving
    alive = [turn for turn in options if turn.risk < 1] or options[:1]
    if len(alive) == 1:
        return alive[0]
    alive.sort(key=lambda turn: (round(turn.risk, 2), _steps_left(turn)))
    trials = [Trial(turn.odds.state, turn) for turn in _spread(alive, SHORTLISTS[0])]
    for most in SHORTLISTS:
        del trials[most:]
        for trial in trials:
            trial.run(max(1, _rollouts_afforded(state) // len(SHORTLISTS) // len(trials)))
        trials.sort(key=lambda trial: -round(trial.worth, 9))
    assert trials[0].turn
    return trials[0].turn


def _spread(options: list[Turn], most: int) -> list[Turn]:
    """The first half of so many, and the other half from all over the rest."""
    rest = options[most // 2 :]
    return options[: most // 2] + rest[:: max(1, -(-len(rest) // (most // 2)))]


def _rollouts_afforded(state: State) -> int:
    pieces = 1 + min(len(state.monsters), MOST_MONSTERS)
    return WORK // (HORIZON * pieces * bitboard(state.board).slowness)


def _steps_left(turn: Turn) -> int:
    state = turn.odds.state
    planner = rollouts(state.board)
    end = 1 << planner.bits.number(turn.end)
    return planner.nearest(end, _position(state).lanterns)[0] if state.board.exits else 0


def _solving(options: Sequence[Turn]) -> Iterator[Turn | None]:
    """Each turn that is part of a solution, and at the end None if the work ran out before all were tried."""
    first = options[0].odds.state
    board, bits = first.board, bitboard(first.board)
    solver = Solver(bits, [kind for _, kind in first.monsters_with_kinds()], SOLVER_WORK)
    for turn in options:
        state = turn.odds.state
        if turn.wins or (not turn.risk and state.round == board.last_round and not board.exits):
            yield turn
        elif not turn.risk and state.round < board.last_round and solver.work_left > 0:
            end = bits.number(turn.end)
            after = bits.after(_position(state), end, turn.odds.stuck, solver.hunters, state.dealt or ())
            if next(solver.wins(after, state.round), None):
                yield turn
    if solver.work_left <= 0:
        yield None


def can_be_solved(options: Sequence[Turn]) -> bool | None:
    """Whether one of these turns is part of a puzzle's solution. None if a bounded search cannot tell."""
    return next((True if turn else None for turn in _solving(options)), False)


def chance(state: State, turn: Turn | None = None) -> float:
    """Of not losing in the next few rounds, after this turn or else from a roll. In a puzzle, of winning."""
    if turn and turn.wins:
        return 1.0
    if state.board.known_dice:
        return float(can_be_solved([turn] if turn else turns(at_choice(state))) is not False)
    trial = Trial(turn.odds.state if turn else state, turn)
    trial.run(TRIALS // bitboard(state.board).slowness + 1)
    return (1 - (turn.risk if turn else 0)) * trial.survived / max(1, trial.played)


def best_circle(state: State) -> Move:
    """At a start or a spawn."""
    return max(rules.legal_moves(state), key=lambda move: _outlook(rules.apply(state, move)[0]).worth)


def _outlook(state: State) -> Trial:
    trial = Trial(state)
    trial.run(_rollouts_afforded(state) // 2)
    return trial
