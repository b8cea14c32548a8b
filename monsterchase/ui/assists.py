"""Help during a run: the odds, the coach's hint and undo."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.words import tr
from engine.scenes.play.board_scene import Subtitle
from engine.scenes.play.play_scene import PlayScene
from engine.storage.run_file import RunLevel
from engine.storage.settings import switch
from engine.ui import theme
from engine.ui.input.intents import Intent
from engine.ui.jobs import Job
from engine.ui.layout import Space, inset
from engine.ui.widgets import Button
from monsterchase.ai import coach
from monsterchase.rules.events import Event
from monsterchase.rules.state import Phase, State
from monsterchase.session import ChaseSession
from monsterchase.ui import sentences
from monsterchase.ui.choosing import describing
from monsterchase.ui.choosing.controller import ChoiceController
from monsterchase.ui.choosing.tile_chooser import TileChooser
from monsterchase.ui.controls import HINT, ODDS, UNDO

SHOW_ODDS = switch("odds", False)
BUTTON_WIDTH = 108
UNDO_WIDTH = 144  # Its label is one long word in other languages.


class Assists:
    def __init__(
        self, scene: PlayScene[State, Event], session: ChaseSession, choosing: ChoiceController
    ) -> None:
        self._scene, self._app, self._session, self._choosing = scene, scene.app, session, choosing
        self._thinking: tuple[TileChooser, Job[coach.Hint]] | None = None  # About which choice.
        self._warned: tuple[Intent, State] | None = None  # Of the cost of what, and in which position.

    @property
    def shows_odds(self) -> bool:
        return self._app.settings.is_on(SHOW_ODDS)

    def buttons(self, space: Space) -> Iterator[Button]:
        """Taken from the right. Where the monsters' dice can be seen, there are no odds to show."""
        session = self._session
        undo_help = sentences.FREE_UNDO_HELP if session.undo_is_free else sentences.UNDO_HELP
        offers = [(HINT, sentences.HINT_LABEL, self._ask_coach, sentences.HINT_HELP)]
        if not session.notes.run:
            offers.append((UNDO, sentences.UNDO_LABEL, self._undo, undo_help))
        if not (session.is_puzzle or session.match.state.board.shared_dice):
            offers.insert(0, (ODDS, sentences.ODDS_LABEL, self._toggle_odds, sentences.ODDS_HELP))
        widths = [UNDO_WIDTH if key == UNDO else BUTTON_WIDTH for key, *_ in offers]
        places = [inset(space.right(width), 0, theme.TIGHT) for width in reversed(widths)]
        for (key, label, action, text), place in zip(offers, reversed(places), strict=True):
            asks, is_on = self._warned == (key, session.match.state), key == ODDS and self.shows_odds
            yield Button(
                place, label(), action, id=key.name, shortcut=key, primary=asks, is_on=is_on, help=text()
            )

    def remark(self, chooser: TileChooser, is_pointing: bool) -> Subtitle | None:
        """The coach's word, or what is known of the picked tile, or what the signs mean."""
        if self._thinking:
            return Subtitle(sentences.COACH_IS_THINKING())
        if chooser.hint and chooser.tile and chooser.tile == chooser.hinted:
            return Subtitle(tr("Coach: {reason}", reason=chooser.hint.reason), theme.GOOD)
        if chooser.tile:
            return Subtitle(describing.tile(chooser, self.shows_odds), theme.TEXT)
        if self.shows_odds and chooser.state.phase is Phase.MOVE and not (chooser.sees_dice or is_pointing):
            return Subtitle(sentences.ODDS_ON())
        return None

    def _toggle_odds(self) -> None:
        self._app.settings.toggle(SHOW_ODDS)
        self._scene.say(sentences.ODDS_ON() if self.shows_odds else sentences.ODDS_OFF(), theme.TEXT)

    @property
    def _has_nothing_to_lose(self) -> bool:
        store = self._session.store
        is_in_unranked_run = isinstance(store, RunLevel) and not store.file.is_ranked
        return self._session.notes.assisted or self._session.is_trial or is_in_unranked_run

    def _accepts_cost(self, asked: Intent) -> bool:
        """The first request only says what the help will cost."""
        request = (asked, self._session.match.state)
        accepts = self._has_nothing_to_lose or self._warned == request
        self._warned = None if accepts else request
        if not accepts:
            cost = sentences.HELP_WILL_MARK_NIGHT if self._session.notes.run else sentences.HELP_WILL_MARK
            self._scene.say(cost(), theme.AMBER)
        return accepts

    # Hints.

    def prepare(self) -> None:
        """While the player thinks, so that a hint comes at once."""
        state = self._session.match.state
        if state.board.is_printed:
            Job(lambda: map(coach.prepare, [state]))

    def _ask_coach(self) -> None:
        self._scene.catch_up()
        chooser, state = self._choosing.chooser, self._session.match.state
        if not chooser:
            self._scene.refuse(sentences.ROLL_BEFORE_HINT())
        elif not self._thinking and self._accepts_cost(HINT):
            self._thinking = chooser, Job(lambda: [coach.hint(state)])

    def take_new_hint(self) -> bool:
        """Shows it, once the coach has finished. Only a hint that can help is counted as help."""
        if self._thinking and self._thinking[0] is not self._choosing.chooser:
            self._thinking = None
        if not (self._thinking and (hint := self._thinking[1].news())):
            return False
        chooser, self._thinking = self._thinking[0], None
        if hint.hopeless:
            self._scene.say(hint.reason, theme.AMBER)
            return True
        self._session.note(replace(self._session.notes, assisted=True))
        self._choosing.follow_hint(hint)
        self._app.audio.play("ui/hint")
        said = describing.dice(chooser), sentences.COACH_PICKS(), describing.aloud(chooser), hint.reason
        self._app.speech.say(" ".join(said))
        return True

    # Undo.

    def _undo(self) -> None:
        if not self._session.can_undo:
            self._scene.refuse(sentences.NOTHING_TO_UNDO())
        elif self._session.undo_is_free or self._accepts_cost(UNDO):
            self._take_back()

    def keep_undoing(self) -> None:
        """For a key that is held. That never agrees to a cost, and stops quietly at the beginning."""
        if self._session.can_undo and (self._session.undo_is_free or self._has_nothing_to_lose):
            self._take_back()

    def _take_back(self) -> None:
        self._session.undo()
        with self._app.audio.hushed():
            self._scene.playback.jump_to_now()
        self._scene.say(sentences.UNDONE(), theme.MUTED)
