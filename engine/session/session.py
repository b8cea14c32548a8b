"""A game in progress: who may move, what each seat is told, the clock, saving and scoring."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar, Generic, Protocol, Self

from engine.core.chance import chance
from engine.core.dice import Roll
from engine.core.match import Event, Match, State
from engine.core.moves import IllegalMove, Move
from engine.core.words import tr
from engine.session.notes import Notes
from engine.session.ranking import GAMES_PLAYED, Result, ScoreWords, rolled
from engine.session.seats import NOBODY, PLAYER, Seat


class GameStore(Protocol):
    """Where one game is kept."""

    @property
    def path(self) -> Path: ...

    @property
    def is_stale(self) -> bool:
        """Another window has played on, and so nothing more is written from this one."""

    def save(self, match: Match[Any, Any], wait: bool) -> None:
        """In the background, unless told to wait."""

    def keep_result(self, result: Result, date: str) -> None: ...

    def put_away(self) -> None:
        """Takes it off the list of unfinished games."""


class Session(Generic[State, Event]):
    """As it stands, a game for one with nothing hidden. A game overrides the hooks that differ."""

    score_words: ClassVar[ScoreWords] = ScoreWords()

    def __init__(
        self, match: Match[State, Event], store: GameStore | None = None, seats: Sequence[Seat] | None = None
    ) -> None:
        self.match = match
        self.store = store  # With none, the game is a trial: neither saved nor scored.
        self.seats = {seat.name: seat for seat in seats or self.usual_seats()}
        self.notes = Notes.parse(match.notes)
        self.source: Path | None = None  # The level's file, if it is known.
        self.wants_real_dice = False
        self._saved = len(match.moves)
        self._is_saved = True

    # Hooks.

    def usual_seats(self) -> Sequence[Seat]:
        return [Seat(PLAYER)]

    def turn(self) -> str:
        """The seat that must roll or move next, or NOBODY."""
        return PLAYER

    def seat_of(self, move: Move) -> str:
        """Whose move this would be."""
        return self.turn()

    def automatic_move(self) -> Move | None:
        """The next move, if it needs no person."""
        turn = self.turn()
        if turn == NOBODY:
            return None if self.uses_real_dice else self.next_roll()
        if not self.seats[turn].is_bot:
            return None
        return self.next_roll() if self.match.waits_for_die else self.bot_move()

    def bot_move(self) -> Move:
        moves = self.match.legal_moves()
        draw = chance(self.match.setup.seed, f"bot {len(self.match.moves)}").random()
        return moves[int(draw * len(moves))]

    def view(self, seat: str) -> Any:
        """The position, as far as this seat may know it."""
        return self.match.state

    def told(self, seat: str, step: int) -> Sequence[Event]:
        """The events of one step that this seat may know of. Step 0 is the opening."""
        return self.match.steps[step].events

    def is_bookkeeping(self, step: int) -> bool:
        """A step that shows nothing, such as the clock's."""
        return False

    def pass_time(self, seconds: float) -> None:
        """A person has thought for so long."""

    def rank(self) -> Result:
        """How the finished game is scored."""
        return Result(self.match.setup.level, "", None, counts={GAMES_PLAYED: 1, **self.rolls()})

    # Moves.

    @property
    def people(self) -> list[str]:
        return [seat.name for seat in self.seats.values() if not seat.is_bot]

    def awaiting(self) -> frozenset[str]:
        """The people for whom the game waits, once `step` has nothing left to do."""
        if self.match.is_over:
            return frozenset()
        return frozenset(seat for seat in self.people if self.turn() in (seat, NOBODY))

    def may_play(self, seat: str, move: Move) -> bool:
        """Whether the move is this seat's to make. Whether it is legal is for the rules to say."""
        return seat in self.people and self.seat_of(move) in (seat, NOBODY)

    def submit(self, seat: str, move: Move) -> None:
        """The one gate for a person's moves. Raises IllegalMove."""
        if self.match.is_over:
            raise IllegalMove(tr("The game is over."))
        if not self.may_play(seat, move):
            raise IllegalMove(tr("It is not your turn."))
        if isinstance(move, Roll) and self.match.waits_for_die:
            if not self.uses_real_dice:
                raise IllegalMove(tr("This game rolls its own dice."))
            self.note(replace(self.notes, real_dice=True))
        self._play(move)

    def roll(self, seat: str) -> None:
        """A person throws the game's own die. Raises IllegalMove."""
        die = self.next_roll()
        if not self.may_play(seat, die):
            raise IllegalMove(tr("It is not your turn."))
        self._play(die)

    def step(self) -> bool:
        """Makes one move that needs no person, if one is due. A scene paces these; `simulate` does not."""
        move = None if self.match.is_over else self.automatic_move()
        if move is not None:
            self._play(move)
        return move is not None

    def _play(self, move: Move) -> None:
        self.match.play(move)
        self._is_saved = False
        if self.store and (result := self.result):  # At once: quitting in the last animation loses nothing.
            self.save()
            self.store.keep_result(result, self.notes.date)

    def next_roll(self) -> Roll:
        return self.match.next_roll()

    @property
    def uses_real_dice(self) -> bool:
        return self.wants_real_dice and not self.notes.is_challenge  # There, the dice are the challenge.

    def rewind(self, moves: int) -> None:
        """Takes back all but so many moves. Each die will show what it did before."""
        self.match = self.match.branch(moves)
        self._saved, self._is_saved = min(self._saved, moves), False

    # What is known.

    def history(self, seat: str) -> list[Event]:
        """All that this seat has been told."""
        return [event for step in range(len(self.match.steps)) for event in self.told(seat, step)]

    def rewound(self, moves: int) -> Self:
        """The game as it stood after so many moves, as a trial."""
        return type(self)(self.match.branch(moves))

    @property
    def result(self) -> Result | None:
        return self.rank() if self.match.is_over else None

    def rolls(self) -> Counter[str]:
        return Counter(rolled(move.number) for move in self.match.moves if isinstance(move, Roll))

    # Time and saving.

    def tick(self, seconds: float) -> None:
        """The caller leaves out time that went on animation and narration; this leaves out the bots'."""
        if self.awaiting():
            self.pass_time(seconds)

    @property
    def is_trial(self) -> bool:
        return self.store is None

    def note(self, notes: Notes) -> None:
        self.notes = notes
        self.match.notes |= notes.texts()  # Keys that this version does not know stay in the record.
        self._is_saved = False

    def save(self) -> None:
        """Writes what has changed, and costs nothing otherwise. Call it before any move is shown."""
        if self.store and not self._is_saved:
            moves = len(self.match.moves)
            news = sum(not self.is_bookkeeping(step) for step in range(self._saved + 1, moves + 1))
            self._saved, self._is_saved = moves, True
            # Skipping ahead plays many moves at once, and a crash may cost only one.
            self.store.save(self.match, wait=news > 1)

    def abandon(self) -> None:
        if self.store:
            self.save()
            self.store.put_away()
