"""Holds a seat's presenter, and keeps what it tells until a phone, or the big screen for the keys, takes it."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable

from cavegame.ai.glimpse import Looked
from cavegame.phones import own_map
from cavegame.rules import events
from cavegame.rules.events import Event
from cavegame.seat import look
from cavegame.seat.actions import SIDES, Action
from cavegame.seat.notices import Notice
from cavegame.seat.presenter import Presenter
from cavegame.seat.text import NOTHING, Text, joined, verbatim
from cavegame.session import DM, CaveSession
from engine.core.grid import Tile
from engine.core.moves import IllegalMove, Move


class SeatControls:
    def __init__(self, session: CaveSession, seat: str, moved: Callable[[], None]) -> None:
        self.session, self.seat, self._moved = session, seat, moved
        self.presenter = Presenter(session, seat, self._play, self.notify)
        self._notices: deque[Notice] = deque(maxlen=24)
        self.log: deque[Text] = deque(maxlen=12)
        self.latest = NOTHING  # All the words of the last move or touch that had any.
        self._latest_is_complete = False
        self.kept = NOTHING  # What has befallen this seat. It stays in view until the seat next acts.
        self._opened: Hashable = None
        self.look: Looked | None = None  # Until the page has shown it, which a lost network may delay.
        self.die = 0
        self._met: dict[Tile, tuple[str, ...]] = {}  # The teammates that were felt in this turn.
        self._note(session.history(seat))
        self._open()

    @property
    def moment(self) -> str:
        """A press names the moment that it was made in, so that a late one, or a double tap, does nothing."""
        view = self.presenter.view
        uses = 0 if self.seat == DM else view.player(self.seat).uses
        return f"{view.round} {self.session.turn()} {uses}"

    @property
    def company(self) -> tuple[str, ...]:
        """The teammates on the tile under the finger."""
        view, here = self.presenter.view, self.presenter.here
        if here != view.player(self.seat).at:
            return self._met.get(here, ())
        return tuple(each.color for each in view.in_cave if each.at == here and each.color != self.seat)

    # What it is told.

    def follow(self, step: int) -> None:
        presenter, told = self.presenter, self.session.told(self.seat, step)
        self._latest_is_complete = True
        presenter.tell(step)
        if not self._latest_is_complete and any(map(self._befalls_it, told)):
            self.kept += joined(each for each in self.latest.warnings if each not in list(self.kept))
        presenter.follow(step)
        self._note(told)
        for event in told:
            if isinstance(event, Looked) and not presenter.view.open_dice:  # There it stays on the map.
                self.look = event
                self._notices.append(Notice(look.what_was_seen(event)))  # Not in the log: it is soon gone.
        self._open()

    def _befalls_it(self, event: Event) -> bool:
        return getattr(event, "color", "") == self.seat and not isinstance(event, events.Together)

    def keep_in_view(self, text: Text) -> None:
        self.kept = text
        self.log.appendleft(text)

    def _open(self) -> None:
        """Once, as the game begins to wait for this seat."""
        presenter = self.presenter
        if presenter.has_turn and self._opened != presenter.wait:
            self._opened, opening = presenter.wait, presenter.opening()
            prompt = list(presenter.prompt().text)  # The page tells that by itself.
            self.notify(opening._replace(text=joined(each for each in opening.text if each not in prompt)))

    def _note(self, told: Iterable[Event]) -> None:
        for event in told:
            match event:
                case events.Rolled(pips=pips) | events.Took(pips=pips):
                    self.die = pips
                case events.TurnBegan() | events.MonsterTurnBegan():
                    self.die, self._met = 0, {}
                case events.Felt(place=place, teammates=teammates):
                    self._met[place.tile] = teammates

    def notify(self, notice: Notice) -> None:
        if notice != Notice():
            self._notices.append(notice)
        if notice.text:
            self.log.append(notice.text)
            self.latest = notice.text if self._latest_is_complete else self.latest + notice.text
            self._latest_is_complete = False

    def take_notices(self) -> list[Notice]:
        taken = list(self._notices)
        self._notices.clear()
        self._latest_is_complete = True
        return taken

    def change_hands(self) -> None:
        """Nothing that was meant for its last holder reaches the next."""
        self.presenter.lift()
        self.take_notices()
        self.look = None

    # What it does.

    def actions(self) -> list[Action]:
        actions = [] if self.look else self.presenter.actions()
        if self.session.plays_on_by_itself:  # Or a button would show, and go from under the finger.
            return [each for each in actions if each.group != "die" and each.id not in ("roll", "wait")]
        return actions

    def press(self, button: str) -> None:
        if tile := own_map.marking(self.presenter.view).get(button):
            self.presenter.mark(tile)
            return
        self.kept = NOTHING
        match next((each for each in self.actions() if each.id == button and each.enabled), None):
            case Action(move=Move() as move):
                self._play(move)
            case Action(group="way"):
                self.presenter.push(SIDES[button])
            case Action("roll"):
                self.session.roll(self.seat)
                self._moved()
            case Action("pass"):
                self.session.let_monster_move(self.seat)

    def drag(self, right: float, down: float) -> None:
        if self.presenter.is_feeling and not self.look:
            self.kept = NOTHING
            self.presenter.drag(right, down)

    def _play(self, move: Move) -> bool:
        try:
            self.session.submit(self.seat, move)
        except IllegalMove as illegal:
            self.presenter.refuse(verbatim(illegal))
            return False
        finally:
            self._moved()
        return True
