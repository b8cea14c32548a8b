"""A cave with private senses, moving at a pace that a table can follow. No wait depends on a secret."""

from collections import deque

from cavegame.phones.monster_pause import MonsterPause
from cavegame.phones.seat_controls import SeatControls
from cavegame.rules import events
from cavegame.rules.events import PublicEvent, told_to_team
from cavegame.rules.phases import Phase
from cavegame.session import CaveSession
from cavegame.team.view import TEAM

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
        self.pause = MonsterPause(session)
        self.controls = {seat: SeatControls(session, seat, self.pause, self.follow) for seat in session.seats}
        self.news: deque[PublicEvent] = deque(maxlen=64)  # For the big screen to take.
        self._followed, self._wait = session.step_count, _USUAL_SECONDS

    @property
    def awaited(self) -> set[str]:
        return self.pause.waits_for or {self.session.turn()} & set(self.session.people)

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
        self.pause.update(seconds if clocks_run else 0)
        self._wait -= seconds * speed
        if self._wait <= 0 and not session.step():
            if session.phase is Phase.ORDER:
                session.roll(session.turn())
            elif clocks_run and not self.pause.waits_for:
                session.tick(seconds)
        self.follow()
