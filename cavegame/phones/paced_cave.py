"""A cave with private senses, moving at a pace that a table can follow. No wait depends on a secret."""

from collections import deque
from math import ceil

from cavegame.phones.seat_controls import SeatControls
from cavegame.rules import events
from cavegame.rules.events import PublicEvent, told_to_team
from cavegame.rules.phases import Phase
from cavegame.session import CaveSession
from cavegame.team.view import TEAM

PAUSE_SECONDS = 6.0  # After the monster's roll, for a Flash Bang or a Bear Trap.
_USUAL_SECONDS = 0.7
_SECONDS: dict[type, float] = {  # Before the computer's next move.
    events.ClockSet: 0,
    events.DealBegan: 0,
    events.FeltInPrivate: 0.25,
    events.Spoke: 1.6,
    events.MonsterMoved: 1.4,
    events.Captured: 1.6,
    events.Hurt: 1.2,
}


class PacedCave:
    def __init__(self, session: CaveSession) -> None:
        session.private_senses = True
        self.session = session
        self.controls = {seat: SeatControls(session, seat, self.follow) for seat in session.seats}
        self.news: deque[PublicEvent] = deque(maxlen=64)  # For the big screen to take.
        self._followed, self._wait = session.step_count, _USUAL_SECONDS
        self._pause = PAUSE_SECONDS

    @property
    def awaited(self) -> frozenset[str]:
        return self.session.may_stop_it() or frozenset(self.session.people) & {self.session.turn()}

    @property
    def countdown(self) -> int:
        """The seconds that are left to stop the monster, or 0."""
        return ceil(self._pause) if self.session.may_stop_it() else 0

    def follow(self) -> None:
        """After each move, by anyone."""
        while self._followed < self.session.step_count:
            step, self._followed = self._followed, self._followed + 1
            for controls in self.controls.values():
                controls.follow(step)
            noticed = told_to_team(self.session.told(TEAM, step))
            self.news += noticed
            self._wait = max([self._wait, *(_SECONDS.get(type(each), _USUAL_SECONDS) for each in noticed)])

    def update(self, seconds: float, speed: float = 1, clocks_run: bool = True) -> None:
        """`speed` hurries the computer, or with 0 holds it. It never shortens a person's time."""
        session = self.session
        self._pause = (
            self._pause - seconds * clocks_run if session.phase is Phase.MONSTER_MOVE else PAUSE_SECONDS
        )
        if self._pause <= 0:
            for color in session.explorers:
                session.let_monster_move(color)
        self._wait -= seconds * speed
        if self._wait <= 0 and not session.step():
            if session.phase is Phase.ORDER:
                session.roll(session.turn())
            elif clocks_run and not self.countdown:
                session.tick(seconds)
        self.follow()
