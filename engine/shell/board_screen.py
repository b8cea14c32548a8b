"""The frame of every screen with a board on it: the stage, a column beside it, and a bar of words below."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Generic

from pygame import FRect

from engine.core.game import Game
from engine.core.grid import Tile
from engine.core.match import Event, State
from engine.ui import theme
from engine.ui.app import App
from engine.ui.canvas import BOTTOM, Canvas
from engine.ui.intents import Gesture, Input, Pointer
from engine.ui.layout import Space, inset
from engine.ui.marks import Marks
from engine.ui.scene import Scene
from engine.ui.stage import Stage
from engine.ui.theme import Color
from engine.ui.timeline import Timeline
from engine.ui.widgets import Button, Drawing


@dataclass(frozen=True)
class Remark:
    text: str
    color: Color = theme.MUTED


def play_area(canvas: Canvas) -> FRect:
    """The window, but not spread across all of an ultrawide one."""
    area = inset(canvas.area, 12)
    return inset(area, max(0, area.width - area.height * 2.1) / 2, 0)


class BoardScreen(Scene, Marks, Generic[State, Event]):
    side_width = 320.0

    def __init__(self, app: App, game: Game, stage: Stage[State, Event]) -> None:
        super().__init__(app)
        self.game, self.stage = game, stage
        self.backdrop, self.music = f"{game.id}/backdrop", f"{game.id}/music"
        self.board_rect = self.banner_rect = self._bar = FRect()
        self.timeline = Timeline()
        self._drawn: list[tuple[FRect, Hashable]] = []
        self._repainted, self._behind = 0, False
        self.frame_is_spent = False  # On thinking, so that only the board is drawn.
        self.pointed_at: Tile | None = None

    def headline(self) -> str:
        """What to do next."""
        return ""

    def remark(self) -> Remark:
        """The line under the headline."""
        return Remark(self.help or (self.stage.explain(self.pointed_at) if self.pointed_at else ""))

    def frame(self, canvas: Canvas, banner: float = 0) -> Space:
        """Places the board and the bar, and leaves the column."""
        space = Space(play_area(canvas))
        side = space.right(self.side_width)
        self._bar = space.bottom(76)
        if banner:
            self.banner_rect = space.top(banner)
        self.board_rect = space.rest
        self.stage.camera.place(canvas, self.board_rect)
        return Space(side, gap=8)

    def captions(self, rect: FRect) -> Drawing:
        """The latest sentences, newest at the bottom."""

        def paint(canvas: Canvas, area: FRect) -> None:
            canvas.panel(area)
            space, color = Space(inset(area, 12, 8), gap=3), theme.TEXT
            for caption in reversed(self.stage.captions):
                height = canvas.text_height(caption, theme.SMALL, space.rest.width)
                if height > space.rest.height and color == theme.MUTED:
                    return
                canvas.text(
                    caption, space.bottom(min(height, space.rest.height)), theme.SMALL, color, down=BOTTOM
                )
                color = theme.MUTED

        return Drawing(rect, "", paint, shows=lambda: tuple(self.stage.captions))

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self._behind or self.stage.camera.moving or self.stage.flourishes.busy

    def update(self, seconds: float) -> None:
        self.stage.update(seconds)

    def handle(self, event: Input) -> None:
        if self.stage.camera.steer(event):
            return
        if not isinstance(event, Pointer):
            self.pointed_at = None
        elif event.gesture in (Gesture.HOVER, Gesture.CLICK):
            inside = self.board_rect.collidepoint(event.at)
            self.pointed_at = self.stage.camera.tile_at(event.at) if inside else None
        super().handle(event)

    def draw_board(self, canvas: Canvas) -> None:
        self.stage.draw(canvas, self.board_rect, self)

    def _parts(self) -> list[tuple[FRect, Hashable, Callable[[Canvas], None]]]:
        """All but the board, each with what its look depends on."""
        headline, remark = self.headline(), self.remark()
        bar = partial(
            self.draw_bar, rect=self._bar, headline=headline, remark=remark.text, color=remark.color
        )
        parts: list[tuple[FRect, Hashable, Callable[[Canvas], None]]] = [
            (self._bar, (headline, remark, *self.key_hints()), bar)
        ]
        for widget in self.widgets:
            mood, primary = self.mood(widget), isinstance(widget, Button) and widget.primary
            parts.append(
                (widget.rect, (widget.label, mood, primary, widget.shows()), partial(widget.draw, mood=mood))
            )
        return parts

    def draw_motion(self, canvas: Canvas) -> bool:
        parts = self._parts()
        if [rect for rect, _, _ in parts] != [rect for rect, _ in self._drawn]:
            return False
        self.draw_board(canvas)
        stale = [index for index, (_, look, _) in enumerate(parts) if look != self._drawn[index][1]]
        # One a frame, in turn: a new round changes them all at once, and no eye sees the wait.
        self._behind = bool(stale)
        if stale and not self.frame_is_spent:
            self._repainted = min(stale, key=lambda index: (index - self._repainted - 1) % len(parts))
            rect, look, paint = parts[self._repainted]
            with canvas.clipped(rect):
                canvas.backdrop(self.backdrop)
                paint(canvas)
            self._drawn[self._repainted] = (rect, look)
        return True

    def draw(self, canvas: Canvas) -> None:
        parts = self._parts()
        canvas.backdrop(self.backdrop, but=self.board_rect)
        self.draw_board(canvas)
        for _, _, paint in parts:
            paint(canvas)
        self._drawn, self._behind = [(rect, look) for rect, look, _ in parts], False
