"""Paces a session for those who watch it: show a move, play the computer's next, and stop when a person is needed.

It knows nothing of pictures or sounds. A `Screen` puts those on the timeline, and is told when all has been shown.
"""

from enum import Enum, auto
from typing import Any, Protocol

from engine.core.dice import Roll
from engine.core.moves import Move
from engine.session.seats import NOBODY
from engine.session.session import Session
from engine.session.timeline import Timeline

MOST_HURRIED = 80  # Moves that one key hurries through, in case the computer has the game to itself.
SKIPPED_EACH_UPDATE = 20  # Moves. Few enough that the game can still be paused.
STILL_HURRYING_SECONDS = 0.5


class Stage(Enum):
    """SHOWING leads to each of the others, and a move leads back to it."""

    SHOWING = auto()  # Moves are animated, and the computer makes its own, one at a time.
    SKIPPING = auto()  # The computer plays on unseen.
    WAITING = auto()  # A person must roll or choose.
    ROLLING = auto()  # A real die is due that no seat holds, such as a monster's.
    ENDED = auto()


class Screen(Protocol):
    """Whatever shows the game."""

    @property
    def is_covered(self) -> bool:
        """By a dialog, say. No move is made behind it."""

    def show_move(self, step: int) -> None:
        """A move was made, by anyone. Add what shows it to the timeline."""

    def show_position(self) -> None:
        """Show the game as it stands, at once."""

    def stopped(self, stage: Stage) -> None:
        """All has been shown, and the stage is now WAITING, ROLLING or ENDED."""


class Playback:
    def __init__(self, session: Session[Any, Any], timeline: Timeline, screen: Screen) -> None:
        self._session, self._timeline, self._screen = session, timeline, screen
        self.stage = Stage.SHOWING
        self._shown = len(session.match.steps)  # How many steps are on screen, or on the timeline.
        self._since_hurried = STILL_HURRYING_SECONDS

    @property
    def is_waiting(self) -> bool:
        return self.stage is Stage.WAITING

    # A person's moves.

    def play(self, move: Move) -> None:
        """Raises IllegalMove."""
        self._session.submit(self._seat_for(self._session.seat_of(move)), move)
        self.show_new_moves()

    def roll(self, pips: int | None = None) -> None:
        """The game's own die, unless a real one showed so many pips."""
        if not self._session.match.waits_for_die:
            return
        if pips:
            self.play(Roll(pips))
        else:
            self._session.roll(self._seat_for(self._session.turn()))
            self.show_new_moves()

    def _seat_for(self, owner: str) -> str:
        """All the people share the screen, so it may act for any of them."""
        return next(iter(self._session.people), owner) if owner == NOBODY else owner

    # Pacing.

    def update(self, seconds: float, speed: float = 1) -> None:
        """Once a frame. A move is saved before any of it is shown."""
        self._since_hurried += seconds
        was_showing = self._timeline.busy
        if self.stage is Stage.SKIPPING:
            self._skip_on()
        self._carry_on()
        self._session.save()
        if was_showing:
            self._timeline.advance(seconds * speed)

    def show_new_moves(self) -> None:
        """Those that reached the session by another way, too."""
        while self._shown < len(self._session.match.steps):
            step, self._shown = self._shown, self._shown + 1
            is_unseen = self.is_waiting and self._session.is_bookkeeping(step)
            if not is_unseen:  # The clock's own moves must not cost the player a key press.
                self.resume()
            self._screen.show_move(step)
            if is_unseen:
                self._timeline.skip()

    def resume(self) -> None:
        """Looks afresh at what is due, and so prompts again if that is still a person's move."""
        if self.stage is not Stage.SKIPPING:
            self.stage = Stage.SHOWING

    def jump_to_now(self) -> None:
        """After an undo, say."""
        self._timeline.skip()
        self._shown = len(self._session.match.steps)
        self.resume()
        self._screen.show_position()

    def _carry_on(self) -> None:
        self.show_new_moves()
        if self.stage is not Stage.SHOWING or self._timeline.busy or self._screen.is_covered:
            return
        if self._session.step():
            self.show_new_moves()
            return
        if self._session.match.is_over:
            self.stage = Stage.ENDED
        else:
            self.stage = Stage.ROLLING if self._session.turn() == NOBODY else Stage.WAITING
        self._screen.stopped(self.stage)

    # Hurrying.

    @property
    def was_just_hurried(self) -> bool:
        """So a press that comes now was probably meant to hurry too, and not to choose."""
        return self._since_hurried < STILL_HURRYING_SECONDS

    def hurry(self) -> None:
        """Ends what is being shown, and starts on the next move."""
        self._since_hurried = 0
        self._timeline.skip()
        self._carry_on()

    def catch_up(self) -> None:
        """Hurries on until a person is needed."""
        for _ in range(MOST_HURRIED):
            self.hurry()
            if not self._timeline.busy:
                break

    def skip_to_end(self) -> None:
        """For a game that only the computer still plays."""
        self.stage = Stage.SKIPPING

    def _skip_on(self) -> None:
        self._timeline.skip()  # First, as what it still shows may read the session.
        if not all(self._session.step() for _ in range(SKIPPED_EACH_UPDATE)):
            self.stage = Stage.SHOWING
        self.jump_to_now()
