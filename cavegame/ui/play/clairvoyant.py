"""The Clairvoyant's look: a warning for the others, a countdown, three seconds, a chime."""

import math
from collections.abc import Iterator

from cavegame.ai.glimpse import Looked, take_glimpse
from cavegame.team import narration
from cavegame.team.view import View
from cavegame.ui import sentences
from cavegame.ui.board.full_board import FullBoardView
from cavegame.ui.modes import TEAM_COLORS
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.ui import theme
from engine.ui.app import App
from engine.ui.board.marks import mark_cursor
from engine.ui.input import intents
from engine.ui.layout import Space, centred
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import Keys, Scene
from engine.ui.widgets import Button, Label, Widget, picture

COUNTDOWN = 3.0
SECONDS = 3.0

_BOX = 900, 400
_PICTURE = 130
_TITLE_HEIGHT = 60
_TEXT_HEIGHT = 40
_BUTTON_ROW = 70
_BUTTON_WIDTH = 300
_TIMER_HEIGHT = 10


class ClairvoyantScene(Scene):
    backdrop = "cavegame/backdrop"
    stops_time = False

    def __init__(self, app: App, view: View, look: Looked, alone: bool) -> None:
        super().__init__(app)
        self._look, self._state, self._color, self._alone = look, look.state, look.color, alone
        self._cave = FullBoardView(app, view, look.state)
        self._clock: float | None = -COUNTDOWN if alone else None  # The map shows from 0 to SECONDS.
        self._ticked = 0

    @property
    def _showing(self) -> bool:
        return self._clock is not None and self._clock >= 0 and self.app.scene is self

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, name = (
            Space(centred(canvas.safe_area.center, *_BOX), gap=theme.PADDING),
            self._color.capitalize(),
        )
        yield picture(space.top(_PICTURE), "cavegame/ability-clairvoyant")
        warning = sentences.GET_READY if self._alone else sentences.CLOSE_YOUR_EYES(name=name)
        yield Label(space.top(_TITLE_HEIGHT), warning, theme.TITLE, TEAM_COLORS[self._color], MIDDLE)
        if self._clock is None:
            yield Label(space.top(_TEXT_HEIGHT), sentences.OPEN_AT_CHIME, theme.LEAD, align=MIDDLE)
            yield Button(
                centred(space.top(_BUTTON_ROW).center, _BUTTON_WIDTH, theme.BIG_CONTROL),
                sentences.THEY_ARE_CLOSED,
                self._count_down,
                id="closed",
                primary=True,
            )
        else:
            yield Label(
                space.top(_PICTURE),
                str(max(1, math.ceil(-self._clock))),
                theme.COUNTDOWN,
                id="countdown",
                align=MIDDLE,
            )

    def _count_down(self) -> None:
        self._clock = -COUNTDOWN

    def key_hints(self) -> Keys:
        return [(self.app.controls.name(intents.BACK), "Pause")]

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
            self.app.audio.play("cavegame/chime")
            if not self._alone:
                self.app.speech.say(sentences.CARRY_ON)
            self.app.pop()
            self.app.cut()
        elif before < 0 <= self._clock:
            self.app.speech.say(self._seen())
        elif self._clock < 0 and math.floor(self._clock) != self._ticked:
            self._ticked = math.floor(self._clock)
            self.app.audio.play("cavegame/tick")
            self.refresh()

    def _seen(self) -> str:
        """For a Clairvoyant who listens: as much as a glance would give."""
        glimpse = take_glimpse(self._look)
        here = glimpse.origin
        exit_lies = narration.bearing(here, here.step(glimpse.bearing))
        monster_lies = narration.bearing(here, self._state.monster)
        way_there = narration.directions((here, *glimpse.trail))
        return narration.joined(sentences.SEE_MONSTER, monster_lies, sentences.SEE_EXIT, exit_lies, way_there)

    def back(self) -> None:
        self.app.push(Dialog(self.app, sentences.PAUSED, answers=[Answer(sentences.RESUME)]))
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
        mark_cursor(
            canvas,
            camera.box(self._state.player(self._color).at).inflate(theme.GAP, theme.GAP),
            TEAM_COLORS[self._color],
        )
        for tile in self._state.cave.exits:
            canvas.disc(camera.centre(tile), camera.size * 0.85, theme.WHITE, thickness=4)
        bar.width *= 1 - self._clock / SECONDS
        canvas.fill(bar, theme.AMBER)
