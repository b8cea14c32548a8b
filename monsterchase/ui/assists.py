"""Help during a run: the odds, the coach's hint and undo."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from pygame import FRect

from engine.scenes.play.play_scene import PlayScene
from engine.storage.settings import switch
from engine.ui import theme
from engine.ui.jobs import Job
from engine.ui.layout import columns
from engine.ui.widgets import Button
from monsterchase.ai import coach
from monsterchase.rules.events import Event
from monsterchase.rules.state import State
from monsterchase.ui import sentences
from monsterchase.ui.controls import HINT, ODDS, UNDO

SHOW_ODDS = switch("odds", False)


class Assists:
    def __init__(self, scene: PlayScene[State, Event], is_choosing: Callable[[], bool]) -> None:
        self._scene, self._app, self._session = scene, scene.app, scene.session
        self._is_choosing = is_choosing
        self._job: Job[coach.Hint] | None = None
        self.hint: coach.Hint | None = None

    @property
    def shows_odds(self) -> bool:
        return self._app.settings.is_on(SHOW_ODDS)

    @property
    def is_thinking(self) -> bool:
        return self._job is not None

    def forget_hint(self) -> None:
        self._job, self.hint = None, None

    def new_hint(self) -> coach.Hint | None:
        """Once, when the coach has finished."""
        if self._job and (hint := self._job.news()):
            self._job, self.hint = None, hint
            return hint
        return None

    def buttons(self, rect: FRect) -> Iterator[Button]:
        odds, hint, undo = columns(rect, 3, theme.GAP)
        text = f"{'Hide' if self.shows_odds else 'Show'} each move's exact chance of capture."
        yield Button(
            odds,
            sentences.ODDS_LABEL,
            self._toggle_odds,
            id="odds",
            shortcut=ODDS,
            primary=self.shows_odds,
            help=text,
        )
        yield Button(
            hint, sentences.HINT_LABEL, self._ask_coach, id="hint", shortcut=HINT, help=sentences.HINT_HELP
        )
        yield Button(
            undo, sentences.UNDO_LABEL, self._undo, id="undo", shortcut=UNDO, help=sentences.UNDO_HELP
        )

    def _toggle_odds(self) -> None:
        self._app.settings.toggle(SHOW_ODDS)
        self._scene.say(sentences.ODDS_ON if self.shows_odds else sentences.ODDS_OFF)

    def _ask_coach(self) -> None:
        session = self._session
        self._scene.catch_up()
        if not self._is_choosing():
            self._scene.refuse(sentences.ROLL_BEFORE_HINT)
        elif not self._job:
            state = session.match.state
            self._warn_of_ranking(session.notes.assisted)
            session.note(replace(session.notes, assisted=True))
            self._job = Job(lambda: [coach.hint(state)])

    def _undo(self) -> None:
        scene, was_assisted = self._scene, self._session.notes.assisted
        if scene.tutorial or not self._session.undo():
            scene.refuse(sentences.NOTHING_TO_UNDO)
            return
        self._warn_of_ranking(was_assisted)
        scene.timeline.skip()
        scene.jump_to_now()
        scene.board_view.tell(sentences.UNDONE)

    def _warn_of_ranking(self, was_assisted: bool) -> None:
        if not (was_assisted or self._session.is_trial):
            self._app.notices.show(sentences.RANKED_APART)
