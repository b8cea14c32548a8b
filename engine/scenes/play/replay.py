"""Watching a finished game: play it, step through it, or drag to any move."""

from collections.abc import Iterator
from typing import Any, Generic

from engine.core.match import Event, State
from engine.game import Game
from engine.scenes.play.board_scene import BoardScene
from engine.session.seats import PLAYER
from engine.session.session import Session
from engine.ui import theme
from engine.ui.app import App
from engine.ui.board.board_view import BoardView
from engine.ui.input import intents
from engine.ui.layout import Space, columns
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Keys
from engine.ui.widgets import Button, Label, Slider, Widget

SCRUBBER = "scrubber"
BACK_WIDTH = 116


class ReplayScene(BoardScene[Any, Event], Generic[State, Event]):
    seat = PLAYER  # Whose eyes it is seen through.
    side_width = 400.0

    def __init__(
        self, app: App, game: Game, session: Session[State, Event], board_view: BoardView[Any, Event]
    ) -> None:
        super().__init__(app, game, board_view)
        self.session, self.match = session, session.match
        self.at = 0  # How many moves have been shown.
        self._playing = False
        self.focus = SCRUBBER
        self._show(0)

    def build_side(self, space: Space) -> Iterator[Widget]:
        yield self.captions(space.rest)

    def caption(self, index: int) -> str:
        """What move `index`, from 1, brought about."""
        return str(self.match.moves[index - 1])

    @property
    def state(self) -> State:
        return self.match.steps[self.at].state

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        side = self.frame(canvas)
        head = Space(side.top(theme.CONTROL))
        yield Button(head.right(BACK_WIDTH), "Back", self.back, id="back")
        yield Label(head.rest, self.title, theme.HEADING, theme.AMBER)
        earlier, play, later = columns(side.bottom(theme.CONTROL), 3, theme.GAP)
        scrubber = side.bottom(theme.CONTROL)
        yield from self.build_side(side)
        last = len(self.match.moves)
        text = "Left and right step through the game. Hold Shift for ten moves at a time."
        yield Slider(scrubber, self.headline(), self.at, last, self.go_to, id=SCRUBBER, help=text)
        yield Button(earlier, "Earlier", lambda: self.go_to(max(0, self.at - 1)), id="earlier")
        yield Button(play, "Stop" if self._playing else "Watch", self._toggle, primary=True, id="watch")
        yield Button(later, "Later", lambda: self.go_to(min(last, self.at + 1)), id="later")

    def headline(self) -> str:
        return (self.at and self.caption(self.at)) or f"Move {self.at} of {len(self.match.moves)}."

    def key_hints(self) -> Keys:
        return [(self.arrows, "Step"), (self.app.controls.name(intents.BACK), "Back")]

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
