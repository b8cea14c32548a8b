"""One game in progress: the one gate that every move goes through."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from engine.core import dice
from engine.core.moves import IllegalMove, Move
from engine.core.rules import Rules, Setup
from engine.core.words import tr

State = TypeVar("State")
Event = TypeVar("Event")


@dataclass(frozen=True)
class Step(Generic[State, Event]):
    """A position, and the events that led to it from the one before."""

    state: State
    events: Sequence[Event]


class Match(Generic[State, Event]):
    """`steps[0]` is the opening, and `steps[n]` follows `moves[n - 1]`."""

    def __init__(self, rules: Rules[State, Event], setup: Setup) -> None:
        self.rules = rules
        self.setup = setup
        self.moves: list[Move] = []
        self.steps: list[Step[State, Event]] = [Step(*rules.opening(setup))]
        self.notes: dict[str, str] = {}  # Kept in the record, never read by the rules: a date, say.

    @property
    def state(self) -> State:
        return self.steps[-1].state

    @property
    def is_over(self) -> bool:
        return self.rules.is_over(self.state)

    @property
    def waits_for_die(self) -> bool:
        return self.rules.die_due(self.state) is not None

    def legal_moves(self) -> Sequence[Move]:
        return self.rules.legal_moves(self.state)

    def events(self) -> Iterator[Event]:
        return (event for step in self.steps for event in step.events)

    def play(self, move: Move | str) -> Sequence[Event]:
        if isinstance(move, str):
            move = self.rules.parse_move(move)
        self.steps.append(Step(*self.rules.apply(self.state, move)))
        self.moves.append(move)
        return self.steps[-1].events

    def next_roll(self) -> dice.Roll:
        """The seed decides every die beforehand, so neither reloading nor undoing rerolls one."""
        die = self.rules.die_due(self.state)
        if die is None:
            raise IllegalMove(tr("No die is due now."))
        return dice.roll(self.setup.seed, die)

    def branch(self, moves: int) -> "Match[State, Event]":
        """A new match that shares the first so many moves with this one."""
        other = Match(self.rules, self.setup)
        other.moves, other.steps, other.notes = self.moves[:moves], self.steps[: moves + 1], dict(self.notes)
        return other
