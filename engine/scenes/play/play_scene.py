"""Shows a session, paces its automatic moves, and hands it the moves of whoever is at the screen."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from engine.core.level import Level
from engine.core.match import Event
from engine.core.moves import IllegalMove, Move
from engine.core.rules import Setup
from engine.core.words import tr
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer, Dialog, DieDialog
from engine.scenes.game_scenes import Guide, scenes_of
from engine.scenes.menus.how_to_play import HowToPlayScene
from engine.scenes.play import sentences
from engine.scenes.play.board_scene import BoardScene, Subtitle
from engine.scenes.play.story import StoryPagesScene, fits_a_banner
from engine.scenes.runs import run_scene
from engine.session.playback import Playback, Stage
from engine.session.seats import PLAYER
from engine.session.session import Session
from engine.storage.run_file import RunLevel
from engine.ui import preferences, theme
from engine.ui.app import App
from engine.ui.board.board_view import BoardView, Sight
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Input, Pointer, Press
from engine.ui.layout import Space, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.render.text_layout import shortened
from engine.ui.scene import Scene
from engine.ui.widgets import BoardControl, Button, Drawing, Label, Widget

BOARD = "board"  # Its id.
PAUSE_WIDTH = 116
TITLE_WIDTH, LONGEST_TITLE = 250, 40  # The second is in letters.
TITLE_STYLE = theme.Style(21, "display")


class PlayScene(BoardScene[Sight, Event], ABC):
    def __init__(
        self,
        app: App,
        game: Game,
        session: Session[Any, Event],
        board_view: BoardView[Sight, Event],
        seat: str = PLAYER,
    ) -> None:
        super().__init__(app, game, board_view)
        self.session, board_view.is_in_play = session, True
        self.seat = seat  # Whose knowledge the screen shows.
        self.title = scenes_of(game).name_of(session.match.setup.level)
        self.playback = Playback(session, self.timeline, self)
        self.said: Subtitle | None = None  # In answer to the last input.
        self._source = app.library.file(session.source) if session.source else None
        self._story = session.match.setup.level.story if _begins_afresh(app, session) else ""
        self._opened = False
        self.focus = BOARD
        self.show_position()

    # What a game fills in.

    def build_bars(self, top: Space, bottom: Space) -> Iterator[Widget]:
        """`top` lies between the title and Pause. Take buttons from the right of `bottom`."""
        return iter(())

    @abstractmethod
    def ready(self) -> None:
        """The game now waits for the player."""

    @abstractmethod
    def press_board(self, press: Press) -> bool: ...

    @abstractmethod
    def point_board(self, pointer: Pointer) -> None: ...

    def acts_after_skipping(self, press: Press) -> bool:
        """A key that ended an animation also counts as itself, but only where that cannot be a blunder."""
        return False

    @abstractmethod
    def status(self) -> str: ...

    def more_in_pause(self) -> Sequence[Answer]:
        return ()

    def with_level(self, level: Level) -> Setup:
        return replace(self.session.match.setup, level=level)

    def heading(self) -> str:
        """At the left of the top bar."""
        return self.title

    def die_question(self) -> str:
        """What to ask of a player who rolls real dice."""
        return sentences.YOUR_ROLL()

    def follow(self, step: int) -> None:
        """A move was made, by anyone."""
        self.timeline.add(self.board_view.present(self.session.told(self.seat, step)))

    # Moves.

    def play(self, move: Move) -> bool:
        try:
            self.playback.play(move)
        except IllegalMove as illegal:
            self.refuse(str(illegal))
            return False
        return True

    def roll(self) -> None:
        """The seed's die, or the player's own."""
        if self.session.uses_real_dice:
            self.app.push(DieDialog(self.app, self.die_question(), self.playback.roll, self.pause))
        else:
            self.playback.roll()

    def refuse(self, why: str) -> None:
        self.app.audio.play("ui/refuse")
        self.say(why, theme.DANGER)

    def say(self, text: str, color: theme.Color = theme.TEXT) -> None:
        self.said = Subtitle(text, color)
        self.app.speech.say(text)

    def remark(self) -> Subtitle:
        return self.said or super().remark()

    # What the playback asks of its screen.

    @property
    def is_covered(self) -> bool:
        return self.app.scene is not self

    def show_move(self, step: int) -> None:
        self.follow(step)
        self.rebuild()

    def show_position(self) -> None:
        self.board_view.set_to(self.session.view(self.seat), self.session.history(self.seat))

    def stopped(self, stage: Stage) -> None:
        if stage is Stage.ENDED:
            self.app.swap(self, run_scene.after_level(self.app, self.game, self.session))
        elif stage is Stage.ROLLING:
            self.roll()
        else:
            self.ready()
            self.rebuild()

    # Time.

    @property
    def waiting(self) -> bool:
        """For the player, with nothing left to show."""
        return self.playback.is_waiting

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.wait(seconds)
        was_showing, was_waiting = self.timeline.busy, self.waiting
        if self.playback.stage is Stage.SKIPPING:
            with self.app.audio.hushed():
                self.playback.update(seconds)
            if not self.is_covered:
                self.app.speech.hush()
        else:
            self.playback.update(seconds, self.app.speed)
        # A frame in which a move was worked out has no time left for the bars.
        self.puts_off_bars |= not was_showing and (self.timeline.busy or self.waiting != was_waiting)

    def wait(self, seconds: float) -> None:
        if self.waiting and not self.app.speech.busy:
            self.session.tick(seconds)

    def catch_up(self) -> None:
        """Ends what is being shown, and plays on to the next choice."""
        with self.app.audio.hushed():
            self.playback.catch_up()

    @property
    def is_moving(self) -> bool:
        return super().is_moving or not self.waiting

    def _catch_up_with_other_window(self) -> bool:
        app, store = self.app, self.session.store
        if not (store and store.is_stale):
            return False
        if isinstance(store, RunLevel):
            run_scene.catch_up(app, store.file)
            return True
        loaded = app.saves.load(store.path)
        app.go_home(scenes_of(self.game).resume(app, loaded[1], store.path) if loaded else None)
        app.notices.show(sentences.WENT_ON_ELSEWHERE())
        return True

    def poll(self) -> None:
        source = self._source
        if source is None or self.session.match.is_over:
            return
        if (now := self.app.library.file(source.path)) is source:
            return
        self._source = now
        if now.level and now.game is self.game and now.level != source.level:
            level = now.level
            answers = [
                Answer(sentences.PLAY_ON()),
                Answer(sentences.RESTART(), lambda: self.restart(self.with_level(level))),
            ]
            text = sentences.ASK_TO_RESTART()
            self.app.push(Dialog(self.app, sentences.LEVEL_CHANGED(), text, answers))
        elif now.level is None:
            self.app.notices.show(sentences.LEVEL_BROKE())

    def restart(self, setup: Setup | None = None) -> None:
        self.app.swap(self, scenes_of(self.game).start_again(self.app, self.session, setup))

    def leave(self) -> None:
        self.session.save()

    # Input.

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        top, bottom = self.bars(canvas, banner=bool(self._banner()))
        pause, title = top.right(PAUSE_WIDTH), top.left(TITLE_WIDTH)
        yield BoardControl(self.board_rect, sentences.BOARD(), self.press_board, self.point_board, id=BOARD)
        if words := self._banner():
            yield Drawing(self.banner_rect, "", partial(_paint_banner, words), shows=self._banner)
        yield from self.build_bars(top, bottom)
        if self.session.is_trial:
            # In play, that button of the pad is the game's.
            key = None if self.app.controls.pad_in_use else intents.TRY_OUT
            yield Button(title, sentences.TO_EDITOR(), lambda: self.app.swap(self), shortcut=key, id="stop")
        else:
            yield Label(title, shortened(self.heading(), LONGEST_TITLE), TITLE_STYLE, theme.AMBER)
        text = tr("Pause, see the rules, or leave.")
        yield Button(pause, tr("Pause"), self.pause, id="pause", shortcut=intents.BACK, help=text)

    def _banner(self) -> str:
        """It stays for the whole game, or the board would shift under the pointer when it went."""
        return self._story if fits_a_banner(self._story) else ""

    def handle(self, event: Input) -> None:
        clicked = isinstance(event, Pointer) and event.gesture is Gesture.CLICK
        if clicked or isinstance(event, Press):
            self.said = None
            if self._catch_up_with_other_window() or (not self.waiting and self._only_skips(event)):
                return
        was_on = self.focus
        super().handle(event)
        if clicked or (isinstance(event, Press) and event.intent == intents.CONFIRM and was_on != BOARD):
            self.focus = BOARD
        self.session.save()

    def after_input(self) -> None:
        """The board is drawn in every frame anyway, and the bars follow by themselves."""
        self.rebuild()
        self.say_new_value()
        self.bars_are_behind = self.puts_off_bars = True
        if self.app.side_window:
            self.app.redraw()

    def press_confirm(self) -> None:
        """For the button that does by mouse what the confirm key does."""
        if self.waiting:
            self.press_board(Press(intents.CONFIRM))
        else:
            self.catch_up()

    def _only_skips(self, event: Input) -> bool:
        if isinstance(event, Pointer):
            for_board = self.board_rect.collidepoint(event.at)
        else:
            meant = event.intent if isinstance(event, Press) else None
            for_board = self.focus == BOARD and meant in (None, intents.CONFIRM, *intents.DIRECTIONS)
        if not for_board:
            return False
        if isinstance(event, Press) and event.repeat:
            return True
        if self.app.speech.is_on:  # By ear, whatever is skipped is lost, so go one move at a time.
            with self.app.audio.hushed():
                self.playback.hurry()
        else:
            self.catch_up()
        ready = self.waiting and not self.is_covered
        return not (ready and isinstance(event, Press) and self.acts_after_skipping(event))

    def enter(self) -> None:
        self.session.wants_real_dice = self.app.settings.is_on(preferences.REAL_DICE)
        if not self._opened:
            self._opened = True
            if not fits_a_banner(self._story):
                self.app.push(StoryPagesScene(self.app, self.title, self._story, self.board_view.hero))
                return
            self.app.speech.say(self._story)
            self.app.speech.say(f"{self.key_help()} {self.status()}")
        self.playback.resume()

    def read_out(self) -> None:
        self.app.speech.say(f"{self.status()} {self.headline()}", always=True)

    def key_help(self) -> str:
        return " ".join(self.app.controls.how_to(*tip) for tip in sentences.KEY_TIPS)

    def announce_focus(self) -> None:
        super().announce_focus()
        if self.focus == BOARD:
            self.app.speech.say(self.headline())

    def guide(self) -> Guide:
        """How to play this level."""
        return scenes_of(self.game).guide

    def pause(self) -> None:
        app = self.app
        self.session.save()
        leave = Answer(
            tr("Save and leave"),
            app.go_home,
            tr("Continue, in the main menu, brings you back here."),
            icon="home",
        )
        answers = [
            Answer(tr("Resume"), icon="play"),
            Answer(
                tr("How to play"),
                lambda: self._visit(HowToPlayScene(app, self.game, guide=self.guide())),
                icon="help",
            ),
            Answer(tr("Options"), self._options, icon="options"),
            *self._ways_out(),
            Answer(sentences.LEAVE(), lambda: app.swap(self), icon="quit")
            if self.session.is_trial
            else leave,
        ]
        app.push(Dialog(app, sentences.PAUSED(), answers=answers))
        app.speech.say(f"{sentences.THE_CONTROLS()} {self.key_help()}")

    def _ways_out(self) -> Sequence[Answer]:
        """A run's level cannot be begun again, or given up by itself."""
        if isinstance(store := self.session.store, RunLevel):
            return [run_scene.give_up(self.app, store.file, partial(self.app.swap, self))]
        return self.more_in_pause()

    def _options(self) -> None:
        from engine.scenes.menus.options import OptionsScene  # A game need not wait for this to open.

        self._visit(OptionsScene(self.app))

    def _visit(self, scene: Scene) -> None:
        self.pause()
        self.app.push(scene)


def _begins_afresh(app: App, session: Session[Any, Any]) -> bool:
    """A story is told once: not to a game that is continued, nor to one that is tried again."""
    before = getattr(app.scene, "session", None)
    return not session.match.moves and not (before and before.match.setup.level == session.match.setup.level)


def _paint_banner(words: str, canvas: Canvas, rect: FRect) -> None:
    canvas.panel(inset(rect, 0, theme.THIN), theme.PANEL, None)
    canvas.text(words, inset(rect, theme.MARGIN, theme.TIGHT), theme.BODY, align=MIDDLE)
