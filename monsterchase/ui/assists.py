"""Help during a run: the odds, the coach's hint and undo."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from engine.core.dice import Roll
from engine.scenes.play.play_scene import PlayScene
from engine.storage.settings import switch
from engine.ui import theme
from engine.ui.input.intents import Intent
from engine.ui.jobs import Job
from engine.ui.layout import Space, inset
from engine.ui.widgets import Button
from monsterchase.ai import coach
from monsterchase.rules.events import Event
from monsterchase.rules.state import State
from monsterchase.ui import sentences
from monsterchase.ui.controls import HINT, ODDS, UNDO

SHOW_ODDS = switch("odds", False)
BUTTON_WIDTH = 108


class Assists:
    def __init__(self, scene: PlayScene[State, Event], is_choosing: Callable[[], bool]) -> None:
        self._scene, self._app, self._session = scene, scene.app, scene.session
        self._is_choosing = is_choosing
        self._board = scene.session.match.state.board
        self._job: Job[coach.Hint] | None = None
        self._warned_of: Intent | None = None
        self.hint: coach.Hint | None = None

    @property
    def shows_odds(self) -> bool:
        return self._app.settings.is_on(SHOW_ODDS)

    @property
    def is_thinking(self) -> bool:
        return self._job is not None

    def prepare(self) -> None:
        """While the player thinks, so that a hint comes at once."""
        state = self._session.match.state

        def work() -> Iterator[State]:
            coach.prepare(state)
            yield state

        if state.board.is_printed:
            Job(work)

    def forget_hint(self) -> None:
        self._job = self.hint = self._warned_of = None

    def new_hint(self) -> coach.Hint | None:
        """Once, when the coach has finished."""
        if self._job and (hint := self._job.news()):
            self._job, self.hint = None, hint
            return hint
        return None

    def buttons(self, space: Space) -> Iterator[Button]:
        """Taken from the right. Where the monsters' dice can be seen, there are no odds to show."""
        undo_help = sentences.FREE_UNDO_HELP if self._board.known_dice else sentences.UNDO_HELP
        offers = [
            (ODDS, sentences.ODDS_LABEL, self._toggle_odds, sentences.ODDS_HELP),
            (HINT, sentences.HINT_LABEL, self._ask_coach, sentences.HINT_HELP),
            (UNDO, sentences.UNDO_LABEL, self._undo, undo_help),
        ][bool(self._board.shared_dice or self._board.known_dice) :]
        places = [inset(space.right(BUTTON_WIDTH), 0, theme.TIGHT) for _ in offers]
        for (key, label, action, text), place in zip(offers, reversed(places), strict=True):
            asks, is_on = key == self._warned_of, key == ODDS and self.shows_odds
            yield Button(
                place, label, action, id=key.name, shortcut=key, primary=asks, is_on=is_on, help=text
            )

    def _toggle_odds(self) -> None:
        self._app.settings.toggle(SHOW_ODDS)
        self._scene.say(sentences.ODDS_ON if self.shows_odds else sentences.ODDS_OFF)

    def _accepts_mark(self, asked: Intent) -> bool:
        """The first request only says what the help will cost."""
        if self._session.notes.assisted or self._session.is_trial or self._warned_of == asked:
            self._warned_of = None
            return True
        self._warned_of = asked
        self._scene.say(sentences.HELP_WILL_MARK, theme.AMBER)
        return False

    def _ask_coach(self) -> None:
        session = self._session
        self._scene.catch_up()
        if not self._is_choosing():
            self._scene.refuse(sentences.ROLL_BEFORE_HINT)
        elif not self._job and self._accepts_mark(HINT):
            state = session.match.state
            session.note(replace(session.notes, assisted=True))
            self._job = Job(lambda: [coach.hint(state)])

    def _undo(self) -> None:
        scene, session = self._scene, self._session
        if all(isinstance(move, Roll) for move in session.match.moves) or (
            session.match.is_over and not self._board.known_dice
        ):
            scene.refuse(sentences.NOTHING_TO_UNDO)
        elif (self._board.known_dice or self._accepts_mark(UNDO)) and session.undo():
            with self._app.audio.hushed():
                scene.playback.jump_to_now()
            scene.board_view.tell(sentences.UNDONE)
