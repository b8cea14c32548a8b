"""Watching a finished game: play it, step through it, or drag to any move."""

from collections.abc import Iterator
from typing import Any, Generic

from pygame import FRect

from engine.core.match import Event, State
from engine.core.words import tr, tr_in
from engine.game import Game
from engine.scenes.play import sentences
from engine.scenes.play.board_scene import BoardScene, Subtitle
from engine.scenes.play.scrubber import Chart, Scrubber
from engine.session.seats import PLAYER
from engine.session.session import Session
from engine.ui import theme
from engine.ui.app import App
from engine.ui.board.board_view import BoardView
from engine.ui.input import intents
from engine.ui.layout import Space, centred, inset
from engine.ui.render.canvas import TOP, Canvas
from engine.ui.scene import Keys
from engine.ui.widgets import CHEVRONS, Button, Drawing, Label, Widget, backing

SCRUBBER = "scrubber"
COLUMN_WIDTH, BACK_WIDTH, STEP_WIDTH, CHART_HEIGHT = 392, 96, 76, 100


class ReplayScene(BoardScene[Any, Event], Generic[State, Event]):
    seat = PLAYER  # Whose eyes it is seen through.

    def __init__(
        self, app: App, game: Game, session: Session[State, Event], board_view: BoardView[Any, Event]
    ) -> None:
        super().__init__(app, game, board_view)
        self.session, self.match, self.title = session, session.match, sentences.REPLAY()
        self.at = 0  # How many moves have been shown.
        self._playing = False
        self.focus = SCRUBBER
        self._show(0)

    def build_side(self, space: Space) -> Iterator[Widget]:
        """The column under the title."""
        yield Drawing(space.rest, "", self._paint_captions)

    def _paint_captions(self, canvas: Canvas, rect: FRect) -> None:
        canvas.text("\n".join(reversed(self.board_view.captions)), rect, down=TOP)

    def chart(self) -> Chart:
        return Chart()

    def standing(self) -> str:
        """How things stand after the moves shown."""
        return ""

    def caption(self, index: int) -> str:
        """What move `index`, from 1, brought about."""
        return " ".join(map(str, self.session.told(self.seat, index)))

    @property
    def state(self) -> State:
        return self.match.steps[self.at].state

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        column, strip = self.frame(canvas, COLUMN_WIDTH, CHART_HEIGHT)
        side = Space(column, gap=theme.GAP)
        steps = Space(side.bottom(theme.CONTROL), gap=theme.GAP)
        yield backing(side.rest)
        inner = Space(inset(side.rest, theme.MARGIN, theme.PADDING), gap=theme.GAP)
        head = Space(inner.top(theme.SMALL_CONTROL))
        yield Button(head.right(BACK_WIDTH), tr("Back"), self.back, id="back")
        yield Label(head.rest, self.title, theme.HEADING, theme.AMBER)
        yield from self.build_side(inner)
        earlier, later = steps.left(STEP_WIDTH), steps.right(STEP_WIDTH)
        yield self._step_button(earlier, "earlier", tr("Earlier"), -1)
        yield Button(steps.rest, tr("Stop") if self._playing else tr("Watch"), self._toggle, id="watch")
        yield self._step_button(later, "later", tr("Later"), 1)
        text = tr("Left and right step through the game. Hold Shift for ten moves at a time.")
        last = len(self.match.moves)
        yield Scrubber(
            strip, self.headline(), self.at, last, self.go_to, self.chart(), id=SCRUBBER, help=text
        )

    def _step_button(self, place: FRect, identity: str, label: str, way: int) -> Button:
        def paint(canvas: Canvas, area: FRect) -> None:
            canvas.outline(centred(area.center, theme.WIDE), CHEVRONS[way], theme.TEXT, 15)

        def step() -> None:
            self.go_to(max(0, min(len(self.match.moves), self.at + way)))

        return Button(place, label, step, id=identity, paint=paint)

    def headline(self) -> str:
        if not self.at:
            return tr("This is how it began.")
        return self.caption(self.at) or tr(
            "Move {number} of {moves}.", number=self.at, moves=len(self.match.moves)
        )

    def remark(self) -> Subtitle:
        """Of the game alone. What a button does is left to its label and to speech."""
        pointed_at = self.board_view.explain(self.pointed_at) if self.pointed_at else ""
        return Subtitle(pointed_at or self.standing())

    def key_hints(self) -> Keys:
        if self.focus != SCRUBBER:
            return super().key_hints()
        return [(self.arrows, tr_in("verb", "Step")), (self.app.controls.name(intents.BACK), tr("Back"))]

    def go_to(self, index: int) -> None:
        with self.app.audio.hushed():
            self.timeline.skip()
        self.at, self._playing = index, False
        self._show(index)

    def _show(self, moves: int) -> None:
        past = self.session.rewound(moves)
        self.board_view.set_to(past.view(self.seat), past.history(self.seat))

    def _toggle(self) -> None:
        playing = not self._playing
        self.go_to(0 if playing and self.at == len(self.match.moves) else self.at)
        self._playing = playing

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self._playing

    def draw_motion(self, canvas: Canvas) -> bool:
        return not self._playing and super().draw_motion(canvas)  # Its charts and cards lie over each other.

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.timeline.advance(seconds * min(self.app.speed, 4))
        if self._playing and not self.timeline.busy:
            if self.at < len(self.match.moves):
                self.at += 1
                self.timeline.add(self.board_view.present(self.session.told(self.seat, self.at)))
            else:
                self._playing = False
            self.refresh()
