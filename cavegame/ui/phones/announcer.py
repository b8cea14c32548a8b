"""The big screen's sounds, captions and die: what the whole table notices, and what the keys' own seats feel."""

from collections import deque
from collections.abc import Iterable

from cavegame.rules import events
from cavegame.rules.events import PublicEvent, told_to_team
from cavegame.seat.effects import Effect
from cavegame.seat.notices import Notice, notice_of
from cavegame.seat.text import NOTHING, joined, say
from cavegame.session import CaveSession
from cavegame.team.view import TEAM
from cavegame.ui.board import sounds
from cavegame.ui.colors import MONSTER_ORANGE, TEAM_COLORS
from engine.core.words import Message
from engine.session.timeline import Timeline
from engine.ui.app import App
from engine.ui.board.die import Die

_WELCOME = Message("Only you know what your finger feels. Tell the others.")
_PLAIN_TO_SEE = (
    events.TurnBegan
    | events.Rolled
    | events.Took
    | events.RolledForOrder
    | events.MonsterRolled
    | events.Dealt
)


class Announcer:
    def __init__(self, app: App, session: CaveSession) -> None:
        self._app, self._session = app, session
        self.captions = deque([say(_WELCOME)], maxlen=3)
        self.felt = NOTHING  # The last words for a seat at the keys, until the turn ends.
        self.die, self.timeline = Die(), Timeline()
        self._breeze = sounds.Breeze(app)
        for event in told_to_team(session.history(TEAM)):  # A saved game may be in mid-turn.
            self._move_die(event)
        self.timeline.skip()

    def update(self, seconds: float) -> None:
        self.timeline.advance(seconds * self._app.speed)
        self._breeze.update(seconds)

    def tell(self, news: Iterable[PublicEvent], at_the_keys: Iterable[Notice]) -> None:
        """Each seat at the keys is told the news as well, and nothing is played twice."""
        app, view = self._app, self._session.view(TEAM)
        told: set[str] = {""}
        played: dict[str, Effect] = {}
        for event in news:
            notice = notice_of(event, view, self._session.options.bots, you=TEAM)
            told.add(notice.text.spoken)
            app.speech.say(notice.text.spoken)
            played |= {effect.sound: effect for effect in notice.effects}
            is_new = notice.text and str(notice.text) != str(self.captions[-1])
            if is_new and not isinstance(event, _PLAIN_TO_SEE):
                self.captions.append(notice.text)
            self._move_die(event)
        felt = []
        for notice in at_the_keys:
            played |= {effect.sound: effect for effect in notice.effects}
            if notice.breeze:
                self._breeze.blow(notice.breeze)
            if notice.text.spoken not in told:
                told.add(notice.text.spoken)
                app.speech.say(notice.text.spoken)
                felt.append(notice.text)
        sounds.play(app, played.values())
        self.felt = joined(felt[-2:]).urgent_first or self.felt

    def _move_die(self, event: PublicEvent) -> None:
        if isinstance(event, events.Rolled | events.Took | events.RolledForOrder | events.MonsterRolled):
            color = MONSTER_ORANGE if isinstance(event, events.MonsterRolled) else TEAM_COLORS[event.color]
            self.timeline.skip()
            self.timeline.add(
                self.die.roll(
                    event.pips, color, tumble=not (self._app.still or isinstance(event, events.Took))
                )
            )
        elif isinstance(event, events.TurnBegan | events.MonsterTurnBegan):
            self.timeline.skip()
            self.die.number, self.felt = 0, NOTHING
