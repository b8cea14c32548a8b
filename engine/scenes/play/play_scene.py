"""The loop of a game in progress: take a move, save it, show it, and play whatever needs no player."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace

from pygame import FRect

from engine.core.dice import Roll
from engine.core.level import Level
from engine.core.match import Event, Match, State
from engine.core.moves import IllegalMove, Move
from engine.core.rules import Setup
from engine.scenes.dialogs.dialog import Answer, Dialog, DieDialog
from engine.scenes.menus.how_to_play import HowToPlayScene
from engine.scenes.menus.options import OptionsScene
from engine.scenes.play.board_scene import BoardScene, Subtitle
from engine.scenes.play.sitting import Sitting
from engine.scenes.play.tutorial import Tutorial
from engine.ui import preferences, theme
from engine.ui.app import App
from engine.ui.board.board_view import BoardView
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Input, Pointer, Press
from engine.ui.layout import Space
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import BoardControl, Button, Drawing, Label, Widget

BOARD = "The board"
MOST_SKIPPED = 80  # Moves that one key hurries through, in case the computer has the game to itself.


class PlayScene(BoardScene[State, Event], ABC):
    def __init__(self, app: App, sitting: Sitting[State, Event], board_view: BoardView[State, Event]) -> None:
        super().__init__(app, sitting.game, board_view)
        self.sitting = sitting
        self.title = sitting.match.setup.level.name
        self.tutorial: Tutorial | None = None
        self.waiting = False  # For the player, with nothing left to show.
        self.said: Subtitle | None = None  # In answer to the last input.
        self._saved = len(self.match.moves)
        self._opened = False
        self._die_box = FRect()
        self.focus = BOARD
        board_view.set_to(self.match.steps)

    # What a game fills in.

    @abstractmethod
    def build_side(self, space: Space) -> Iterator[Widget]: ...

    @abstractmethod
    def act(self) -> bool:
        """Plays one move that needs no player, if one is due."""

    @abstractmethod
    def ready(self) -> None:
        """The game now waits for the player."""

    @abstractmethod
    def press_board(self, press: Press) -> bool: ...

    @abstractmethod
    def point_board(self, pointer: Pointer) -> None: ...

    @abstractmethod
    def acts_after_skipping(self, press: Press) -> bool:
        """A key that ended an animation also counts as itself, but only where that cannot be a blunder."""

    @abstractmethod
    def status(self) -> str: ...

    @abstractmethod
    def keep_result(self) -> None:
        """Called with the last move, so that quitting during its animation loses no score."""

    @abstractmethod
    def results(self) -> Scene: ...

    @abstractmethod
    def afresh(self, setup: Setup) -> Scene:
        """A new game like this one."""

    def is_bookkeeping(self, move: Move) -> bool:
        """A move that shows nothing must not cost the player a key press."""
        return False

    def more_in_pause(self) -> Sequence[Answer]:
        return ()

    def with_level(self, level: Level) -> Setup:
        return replace(self.match.setup, level=level)

    # Moves.

    @property
    def match(self) -> Match[State, Event]:
        return self.sitting.match

    @property
    def state(self) -> State:
        return self.sitting.match.state

    def play(self, move: Move) -> bool:
        unnoticed = self.waiting and self.is_bookkeeping(move)
        if self.tutorial and not self.tutorial.allows(move):
            self.refuse("For this lesson, pick the tile with the star.")
            return False
        try:
            events = self.match.play(move)
        except IllegalMove as illegal:
            self.refuse(str(illegal))
            return False
        if self.tutorial:
            self.tutorial.played(move)
        if self.match.is_over and not self.sitting.is_trial:
            self.keep_result()
        self.timeline.add(self.board_view.present(events))
        if unnoticed:
            self.timeline.skip()
        else:
            self.waiting = False
        self.rebuild()
        return True

    def roll(self, question: str) -> None:
        """The seed's die, or the player's own."""
        if self.tutorial or not (self.app.settings.is_on(preferences.REAL_DICE) and self.allows_real_dice):
            fair = self.match.next_roll()
            self.play(self.tutorial.next_die(fair) if self.tutorial else fair)
            return

        def take(pips: int | None) -> None:
            if self.match.waits_for_die:
                if pips:
                    self.match.notes["dice"] = "real"
                self.play(Roll(pips) if pips else self.match.next_roll())

        self.app.push(DieDialog(self.app, question, take, self.pause))

    @property
    def allows_real_dice(self) -> bool:
        return True

    def save(self, even_if_unmoved: bool = False) -> None:
        if self.sitting.path and (even_if_unmoved or len(self.match.moves) != self._saved):
            news = sum(not self.is_bookkeeping(move) for move in self.match.moves[self._saved :])
            self._saved = len(self.match.moves)
            self.app.saves.save(self.sitting.path, self.match)
            if news > 1:  # Skipping ahead plays many moves at once, and a crash may cost only one.
                self.app.saves.wait()

    def refuse(self, why: str) -> None:
        self.app.audio.play("ui/refuse")
        self.say(why, theme.DANGER)

    def say(self, text: str, color: theme.Color = theme.TEXT) -> None:
        self.said = Subtitle(text, color)
        self.app.speech.say(text)

    def remark(self) -> Subtitle:
        return self.said or super().remark()

    # Time.

    def update(self, seconds: float) -> None:
        super().update(seconds)
        showing = self.timeline.busy
        self._carry_on()
        self.save()  # Before any of it is shown.
        self.frame_is_spent = not showing and self.timeline.busy
        if showing:
            self.timeline.advance(seconds * self.app.speed)

    def _carry_on(self) -> None:
        if self.timeline.busy or self.waiting or self.app.scene is not self:
            return
        if self.match.is_over:
            self.app.swap(self, self._farewell() or self.results())
        elif not self.act():
            self.waiting = True
            self._teach()
            self.rebuild()

    def _farewell(self) -> Dialog | None:
        return (
            Dialog(self.app, "You are ready", self.tutorial.farewell, icon="ui/star")
            if self.tutorial
            else None
        )

    def _teach(self) -> None:
        if self.tutorial:
            self.app.speech.say(self.tutorial.show_next())
            if not self.tutorial.shown:
                self.app.swap(self, self._farewell())
                return
        self.ready()

    def catch_up(self) -> None:
        """Ends what is being shown, and plays on to the next choice."""
        with self.app.audio.hushed():
            for _ in range(MOST_SKIPPED):
                self.timeline.skip()
                self._carry_on()
                if not self.timeline.busy:
                    break

    @property
    def is_moving(self) -> bool:
        return super().is_moving or not self.waiting

    def poll(self) -> None:
        source = self.sitting.source
        if source is None or self.match.is_over or (now := self.app.library.file(source.path)) is source:
            return
        self.sitting.source = now
        if now.level and now.game is self.game and now.level != source.level:
            level = now.level
            answers = [Answer("Play on"), Answer("Restart", lambda: self.restart(self.with_level(level)))]
            text = "Its file was saved just now. Restart on the new version? This game would stay under Continue."
            self.app.push(Dialog(self.app, "The level has changed", text, answers))
        elif now.level is None:
            self.app.notices.show("The level's file now has a problem. See Levels for what to mend.")

    def leave(self) -> None:
        self.save()

    # Input.

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        side = self.frame(canvas, banner=76 if self.tutorial else 0)
        if self.tutorial:
            yield self.tutorial.banner(self.banner_rect)
        yield BoardControl(self.board_rect, BOARD, self.press_board, self.point_board)
        head = Space(side.top(42))
        pause = head.right(116)
        yield from self.build_side(side)
        if self.sitting.is_trial and not self.tutorial:
            key = (
                None if self.app.controls.pad_in_use else intents.TRY_OUT
            )  # In play, that button is the game's.
            yield Button(head.rest, "Stop trying it", lambda: self.app.swap(self), shortcut=key)
        else:
            yield Label(head.rest, self.title[:40], theme.Style(21, "display"), theme.AMBER)
        yield Button(
            pause, "Pause", self.pause, shortcut=intents.BACK, help="Pause, see the rules, or leave."
        )

    def handle(self, event: Input) -> None:
        clicked = isinstance(event, Pointer) and event.gesture is Gesture.CLICK
        if clicked or isinstance(event, Press):
            self.said = None
            if not self.waiting and self._only_skips(event):
                return
        was_on = self.focus
        super().handle(event)
        if clicked or (isinstance(event, Press) and event.intent == intents.CONFIRM and was_on != BOARD):
            self.focus = BOARD
        self.save()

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
                self.timeline.skip()
            self._carry_on()
        else:
            self.catch_up()
        ready = self.waiting and self.app.scene is self
        return not (ready and isinstance(event, Press) and self.acts_after_skipping(event))

    def enter(self) -> None:
        if not self._opened:
            self._opened = True
            self.app.speech.say(f"{self.key_help()} {self.status()}")
        self.waiting = False  # So that the prompt is given again.

    def read_out(self) -> None:
        self.app.speech.say(f"{self.status()} {self.headline()}", always=True)

    def key_help(self) -> str:
        how_to = self.app.controls.how_to
        keys = (how_to(intents.STATUS, "hear how things stand"), how_to(intents.REPEAT, "hear that again"))
        return " ".join((*keys, how_to(intents.BACK, "pause")))

    def announce_focus(self) -> None:
        if self.focus == BOARD:
            self.app.speech.say(f"{BOARD}. {self.headline()}")
        else:
            super().announce_focus()

    def pause(self) -> None:
        app = self.app
        self.save()
        leave = Answer("Save and leave", app.go_home, "Continue, in the main menu, brings you back here.")
        answers = [
            Answer("Resume"),
            Answer("How to play", lambda: self._visit(HowToPlayScene(app, self.game))),
            Answer("Options", lambda: self._visit(OptionsScene(app))),
            *self.more_in_pause(),
            Answer("Leave", lambda: app.swap(self)) if self.sitting.is_trial else leave,
        ]
        app.push(Dialog(app, "Paused", answers=answers))
        app.speech.say(f"These are the game's controls. {self.key_help()}")

    def _visit(self, scene: Scene) -> None:
        self.pause()
        self.app.push(scene)

    def restart(self, setup: Setup) -> None:
        self.app.swap(self, self.afresh(setup))

    def die_panel(
        self, rect: FRect, beside: Callable[[Canvas, FRect], None], shows: Callable[[], Hashable]
    ) -> Widget:
        space = Space(rect.inflate(-20, -6), gap=2)
        self._die_box = space.left(space.rest.height)

        def paint(canvas: Canvas, area: FRect) -> None:
            canvas.panel(area)
            beside(canvas, space.rest.inflate(0, -10))
            self._draw_die(canvas)

        return Drawing(rect, "", paint, shows=shows)

    def _draw_die(self, canvas: Canvas) -> None:
        with canvas.clipped(self._die_box):
            canvas.fill(self._die_box, theme.PANEL)
            self.board_view.die.draw(canvas, self._die_box)

    def draw_motion(self, canvas: Canvas) -> bool:
        drawn = super().draw_motion(canvas)
        if drawn:
            self._draw_die(canvas)
        return drawn
