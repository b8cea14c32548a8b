"""The Clairvoyant's look: whose eyes may be open, a countdown, three seconds, a chime."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from cavegame.ai.glimpse import Looked
from cavegame.options import PlayMode
from cavegame.rules.party import COLOR_NAMES
from cavegame.seat.look import SECONDS, what_was_seen
from cavegame.team.view import View
from cavegame.ui import sentences
from cavegame.ui.board.full_board import FullBoardView
from cavegame.ui.board.themes import CaveTheme
from cavegame.ui.colors import TEAM_COLORS
from cavegame.ui.curtains.close_eyes import CloseEyesScene, curtain
from engine.core.grid import Tile
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.ui import theme
from engine.ui.app import App
from engine.ui.board.camera import middle
from engine.ui.board.marks import Marks, mark_cursor
from engine.ui.input import intents
from engine.ui.layout import Space, centred
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import Keys, Scene
from engine.ui.widgets import Button, Drawing, Label, Widget

COUNTDOWN = 3.0

_TIMER_HEIGHT = 10


class _ShortLook(FullBoardView):
    """Only so many rows and columns round the Clairvoyant, who is always in the middle."""

    _sight = FRect(0, 0, 1, 1)

    def look_from(self, tile: Tile) -> None:
        self._sight = centred(middle(tile), 2 * self.view.look_radius + 1)
        self.look_at(tile)

    def subject(self) -> FRect:
        return self._sight

    def draw_monster(self, canvas: Canvas) -> None:
        if self._sight.collidepoint(self.monster.position):  # Or its glow would reach into the square.
            super().draw_monster(canvas)

    def draw(self, canvas: Canvas, rect: FRect, marks: Marks | None = None) -> None:
        self.camera.place(canvas, rect)
        with canvas.clipped(self.camera.area(self._sight)):
            super().draw(canvas, rect, marks)


class ClairvoyantScene(Scene):
    backdrop = "cavegame/backdrop"
    stops_time = False

    def __init__(
        self, app: App, view: View, look: Looked, scenery: CaveTheme, mode: PlayMode, alone: bool
    ) -> None:
        """`alone` if no other person plays an explorer."""
        super().__init__(app)
        self._look, self._state, self._color, self._alone = look, look.state, look.color, alone
        self._view, self._mode = view, mode
        self._eyes_stay_closed = mode is PlayMode.DM or (mode is PlayMode.EYES_CLOSED and not alone)
        self._cave = (_ShortLook if view.look_radius else FullBoardView)(
            app, view, look.state, scenery=scenery
        )
        if isinstance(self._cave, _ShortLook):
            self._cave.look_from(look.state.player(look.color).at)
        # The map shows from 0 to SECONDS. A DM needs time to say whose eyes may open.
        self._clock: float | None = -COUNTDOWN if alone and mode is not PlayMode.DM else None
        self._aloud = alone  # Words reach the whole room.
        self._ticked = 0

    @property
    def _showing(self) -> bool:
        return self._clock is not None and self._clock >= 0 and self.app.scene is self

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        if self._eyes_stay_closed:
            message, others = sentences.OPEN_YOUR_EYES, sentences.KEEP_THEM_CLOSED()
        else:
            message = sentences.GET_READY if self._alone else sentences.CLOSE_YOUR_EYES
            others = sentences.OPEN_AT_CHIME()
        warning = message(name=COLOR_NAMES[self._color]())
        shown = message(name=self._view.player(self._color).label)
        paint = partial(_paint_warning, shown, TEAM_COLORS[self._color])
        lines = [others] if self._clock is None else []
        return curtain(
            canvas, "cavegame/ability-clairvoyant", Drawing(FRect(), warning, paint), lines, self._foot()
        )

    def _foot(self) -> Sequence[Button | Label]:
        if self._clock is not None:
            seconds = max(1, math.ceil(-self._clock))
            return [Label(FRect(), str(seconds), theme.COUNTDOWN, id="countdown", align=MIDDLE)]
        show = Button(FRect(), sentences.SHOW_ME(), partial(self._count_down, False), id="show", primary=True)
        aloud = partial(self._count_down, True)
        tell = Button(FRect(), sentences.TELL_ME(), aloud, id="tell", help=sentences.COVER_EARS())
        return [show, tell] if self.app.speech.is_on and not self._alone else [show]

    def _count_down(self, aloud: bool) -> None:
        self._clock, self._aloud = -COUNTDOWN, aloud or self._alone
        if aloud:
            self.app.speech.say(sentences.COVER_EARS())

    def key_hints(self) -> Keys:
        return [(self.app.controls.name(intents.BACK), sentences.PAUSE())]

    def enter(self) -> None:
        self.app.speech.say(
            " ".join(each.spoken for each in self.widgets if each.label and each.id != "countdown")
        )

    @property
    def is_moving(self) -> bool:
        return self._clock is not None

    def update(self, seconds: float) -> None:
        if self._clock is None:
            return
        before, self._clock = self._clock, self._clock + seconds
        if self._clock >= SECONDS:
            self._end()
        elif before < 0 <= self._clock and self._aloud:
            self.app.speech.say(what_was_seen(self._look).spoken)
        elif self._clock < 0 and math.floor(self._clock) != self._ticked:
            self._ticked = math.floor(self._clock)
            self.app.audio.play("cavegame/tick")
            self.refresh()

    def _end(self) -> None:
        app = self.app
        app.audio.play("cavegame/chime")
        if self._eyes_stay_closed:
            app.speech.say(sentences.CLOSE_THEM_AGAIN(name=COLOR_NAMES[self._color]()))
        elif not self._alone:
            app.speech.say(sentences.CARRY_ON())
        # Under a DM, the screen below is the whole cave.
        app.swap(self, CloseEyesScene(app) if self._mode is PlayMode.DM else None)
        app.cut()

    def back(self) -> None:
        self.app.push(Dialog(self.app, sentences.PAUSED(), answers=[Answer(sentences.RESUME(), icon="play")]))
        self.app.cut()

    def interrupt(self) -> None:
        self.back()

    def draw(self, canvas: Canvas) -> None:
        if not self._showing or self._clock is None:
            super().draw(canvas)
            return
        canvas.fill(canvas.area, theme.BLACK)
        space = Space(canvas.area, gap=0)
        bar = space.bottom(_TIMER_HEIGHT)
        self._cave.draw(canvas, space.rest)
        camera = self._cave.camera
        own_tile = camera.box(self._state.player(self._color).at)
        mark_cursor(canvas, own_tile.inflate(theme.GAP, theme.GAP), TEAM_COLORS[self._color])
        for tile in filter(self._look.sees, self._state.cave.exits):
            canvas.disc(camera.centre(tile), camera.size * 0.85, theme.WHITE, thickness=4)
        bar.width *= 1 - self._clock / SECONDS
        canvas.fill(bar, theme.AMBER)


def _paint_warning(words: str, color: theme.Color, canvas: Canvas, rect: FRect) -> None:
    canvas.text(words, rect, theme.TITLE, color, MIDDLE)
