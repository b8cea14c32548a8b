"""What every seat's controls and screen have, whether a phone holds the seat or the keys do."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from cavegame.ai.glimpse import Looked
from cavegame.phones import cues
from cavegame.phones.cues import Cue
from cavegame.phones.monster_pause import MonsterPause
from cavegame.phones.true_board import look_in_words
from cavegame.rules import events
from cavegame.rules.events import PublicEvent
from cavegame.rules.phases import Phase
from cavegame.session import CaveSession
from cavegame.team import narration
from cavegame.team.view import TEAM, View
from engine.core.moves import IllegalMove, Move

LOOK_SECONDS = 3.0
_TAPS = ("roll", "wait", "pass")


@dataclass(frozen=True)
class Offer:
    """A button."""

    id: str
    label: str
    action: Callable[[], object]
    group: str = "main"

    @property
    def message(self) -> dict[str, str]:
        return {"id": self.id, "label": self.label, "group": self.group}


class SeatControls:
    def __init__(
        self, session: CaveSession, seat: str, pause: MonsterPause, moved: Callable[[], None]
    ) -> None:
        self.session, self.seat, self._pause, self._moved = session, seat, pause, moved
        self.cues: deque[Cue] = deque(maxlen=24)
        self.log: deque[str] = deque(maxlen=6)
        self.look: Looked | None = None
        self.look_left = 0.0
        self._die = 0
        self._company: tuple[str, ...] = ()

    @property
    def view(self) -> View:
        return self.session.view(TEAM)

    @property
    def is_my_turn(self) -> bool:
        return self.session.turn() == self.seat and self.session.phase is not Phase.ORDER

    @property
    def moment(self) -> str:
        """A press names the moment that it was made in, so that a late one cannot land in another turn."""
        return f"{self.view.round} {self.session.turn()}"

    def follow(self, step: int) -> None:
        for event in self.session.told(self.seat, step):
            if isinstance(event, events.Rolled | events.MonsterRolled):
                self._die = event.pips
            elif isinstance(event, events.TurnBegan | events.MonsterTurnBegan):
                self._die = 0
            if isinstance(event, events.Together):  # Told after every move, but news only when it changes.
                company, self._company = self._company, event.teammates
                if company == event.teammates:
                    continue
            if isinstance(event, Looked):
                self.look, self.look_left = event, LOOK_SECONDS
                self.cues.append(Cue(say=look_in_words(event)))  # Not in the log: a look is soon gone.
            elif isinstance(event, PublicEvent):
                for cue in cues.cues_for(event, self.view, self.seat, self.session.options.bots):
                    self.cue(cue)

    def cue(self, cue: Cue) -> None:
        self.cues.append(cue)
        if cue.say:
            self.log.append(cue.say)

    def take_cues(self) -> list[Cue]:
        taken = list(self.cues)
        self.cues.clear()
        return taken

    def offers(self) -> list[Offer]:
        """All that this seat can press now."""
        if self.is_my_turn and self.session.match.waits_for_die:
            return [Offer("roll", "Roll", self._roll)]
        return []

    def press(self, button: str) -> None:
        if offer := next((each for each in self.offers() if each.id == button), None):
            offer.action()

    def drag(self, right: float, down: float) -> None:
        """Only a player has a finger."""

    def lift(self) -> None:
        pass

    def _roll(self) -> None:
        self.session.roll(self.seat)
        self._moved()

    def _play(self, move: Move) -> None:
        try:
            self.session.submit(self.seat, move)
        except IllegalMove as illegal:
            self.cue(replace(cues.REFUSED, say=str(illegal)))
        self._moved()

    def prompt(self) -> str:
        view = self.view
        if view.outcome:
            return f"{'You win!' if view.outcome.won else 'The cave wins.'} {narration.verdict(view)}"
        if view.turn:
            return f"It is {view.player(view.turn.color).label}'s turn."
        return "It is the monster's turn." if view.order else "Rolling for who goes first."

    def screen(self) -> dict[str, Any]:
        view, offers = self.view, self.offers()
        return {
            "at": self.moment,
            "status": f"Round {view.round} \u00b7 {view.hp} HP" + " \u00b7 Overtime" * view.overtime,
            "prompt": self.prompt(),
            "myTurn": self.is_my_turn,
            "die": self._die,
            "buttons": [offer.message for offer in offers],
            "tap": next((offer.id for offer in offers if offer.id in _TAPS), ""),
            "log": list(self.log),
        }
