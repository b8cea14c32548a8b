"""The frame of every scene with a board on it. The board takes all that the bars and the column leave."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Generic, NamedTuple

from pygame import FRect

from engine.core.grid import Tile
from engine.core.match import Event
from engine.game import Game
from engine.scenes.game_assets import game_asset
from engine.session.timeline import Timeline
from engine.ui import theme
from engine.ui.app import App
from engine.ui.board.board_view import BoardView, Sight
from engine.ui.board.marks import Marks
from engine.ui.input.intents import Gesture, Input, Pointer
from engine.ui.layout import Space, inset
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Scene
from engine.ui.theme import Color
from engine.ui.widgets import Button

TOP_BAR, BOTTOM_BAR, BANNER = 56, 68, 52
BAR_COLOR = theme.NIGHT
BARS_EVERY = 3  # Frames. So often they are asked whether they have changed.

Place = tuple[float, ...]  # A rectangle, as a key.


class Part(NamedTuple):
    look: Hashable  # All that its picture depends on.
    paint: Callable[[Canvas], None]


class Subtitle(NamedTuple):
    text: str
    color: Color = theme.MUTED


class BoardScene(Scene, Marks, Generic[Sight, Event]):
    top_bar: float = TOP_BAR
    side_bar: float = 0  # At the board's left, in `side_rect`. A multiple of 32 lets the board blit faster.

    def __init__(self, app: App, game: Game, board_view: BoardView[Sight, Event]) -> None:
        super().__init__(app)
        self.game, self.board_view = game, board_view
        self.backdrop, self.music = game_asset(game.id, "backdrop"), game_asset(game.id, "music")
        self.board_rect = self.banner_rect = self.side_rect = FRect()
        self._prompt_space = Space(FRect())
        self.timeline = Timeline()
        self._drawn: dict[Place, Hashable] = {}  # The bars' looks, the longest unpainted first.
        self._ringed: FRect | None = None
        self._frames_unchecked = 0
        self.bars_are_behind = False
        self.puts_off_bars = False  # This frame has done enough, so it draws only the board.
        self.pointed_at: Tile | None = None

    def headline(self) -> str:
        """What to do next."""
        return ""

    def remark(self) -> Subtitle:
        """The line under the headline."""
        pointed_at = self.board_view.explain(self.pointed_at) if self.pointed_at else ""
        return Subtitle(self.help or pointed_at or next(reversed(self.board_view.captions), ""))

    def bars(self, canvas: Canvas, banner: bool = False) -> tuple[Space, Space]:
        """Places the board between two bars, and gives those. The prompt gets what is left of the lower one.

        A widget may lie over the board too, but is then painted in every frame.
        """
        space = Space(canvas.area, gap=0)
        top, bottom = space.top(self.top_bar), space.bottom(BOTTOM_BAR)
        margin = canvas.play_area.left
        self.side_rect = space.left(self.side_bar)
        self.banner_rect = inset(space.top(BANNER), margin, 0) if banner else FRect()
        self._place_board(canvas, space.rest)
        self._prompt_space = Space(inset(bottom, margin, theme.GAP), gap=theme.GAP)
        return Space(inset(top, margin, theme.TIGHT + theme.THIN), gap=theme.GAP), self._prompt_space

    def frame(self, canvas: Canvas, width: float, height: float) -> tuple[FRect, FRect]:
        """Places the board and the prompt beside a column and over a strip, and gives those: for replays."""
        space = Space(canvas.area, gap=0)
        strip = inset(space.bottom(height + theme.PADDING), theme.PADDING, 0).move_to(height=height)
        column = inset(space.right(width + 2 * theme.PADDING), theme.PADDING)
        self._prompt_space = Space(inset(space.bottom(BOTTOM_BAR), theme.PADDING, theme.GAP))
        self._place_board(canvas, space.rest)
        return column, strip

    def _place_board(self, canvas: Canvas, rect: FRect) -> None:
        if rect != self.board_rect:
            self.app.redraw()
        self.board_rect = rect
        self.board_view.camera.place(canvas, rect)

    @property
    def is_moving(self) -> bool:
        has_more_to_draw = self.bars_are_behind or self._frames_unchecked > 0
        return super().is_moving or has_more_to_draw or self.board_view.is_moving

    def update(self, seconds: float) -> None:
        self.board_view.update(seconds)

    def handle(self, event: Input) -> None:
        if self.board_view.camera.steer(event):
            return
        if not isinstance(event, Pointer):
            self.pointed_at = None
        elif event.gesture in (Gesture.HOVER, Gesture.CLICK):
            inside = self.board_rect.collidepoint(event.at)
            self.pointed_at = self.board_view.camera.tile_at(event.at) if inside else None
        super().handle(event)

    def draw_board(self, canvas: Canvas) -> None:
        self.board_view.draw(canvas, self.board_rect, self)

    def _parts(self) -> list[tuple[FRect, Part]]:
        """All but the board."""
        headline, remark = self.headline(), self.remark()
        bar = partial(
            self.draw_prompt,
            rect=self._prompt_space.rest,
            headline=headline,
            remark=remark.text,
            color=remark.color,
        )
        parts = [(self._prompt_space.rest, Part((headline, remark, *self.key_hints()), bar))]
        for widget in self.widgets:
            state = self.state_of(widget)
            button = isinstance(widget, Button) and (widget.primary, widget.is_on, widget.icon)
            look = (widget.label, state, button, widget.shows())
            parts.append((widget.rect, Part(look, partial(widget.draw, state=state))))
        return parts

    def draw_motion(self, canvas: Canvas) -> bool:
        self._frames_unchecked += 1
        is_due = self.bars_are_behind or self._frames_unchecked >= BARS_EVERY
        may_wait = self.puts_off_bars and self._frames_unchecked <= BARS_EVERY
        self.puts_off_bars = False
        if is_due and not may_wait and not self._mend_bars(canvas):
            return False
        self.draw_board(canvas)
        for widget in self.widgets:
            if self.board_rect.colliderect(widget.rect):
                widget.draw(canvas, self.state_of(widget))
        return True

    def _mend_bars(self, canvas: Canvas) -> bool:
        """Repaints what has changed. False if the focus has moved, as its ring reaches beyond a widget."""
        if self._ringed != self._focus_ring():
            return False
        parts = self._in_bars(self._parts())
        for place in self._drawn.keys() - parts.keys():
            canvas.fill(FRect(place), BAR_COLOR)
            del self._drawn[place]
        moved = [place for place in parts if place not in self._drawn]
        stale = [place for place, look in self._drawn.items() if look != parts[place].look]
        # One a frame, in turn: a new round changes them all at once, and no eye sees the wait.
        self.bars_are_behind, self._frames_unchecked = len(stale) > (0 if moved else 1), 0
        for place in moved or stale[:1]:
            with canvas.clipped(rect := FRect(place)):
                canvas.fill(rect, BAR_COLOR)
                parts[place].paint(canvas)
            self._drawn.pop(place, None)
            self._drawn[place] = parts[place].look
        return True

    def _in_bars(self, parts: list[tuple[FRect, Part]]) -> dict[Place, Part]:
        return {tuple(rect): part for rect, part in parts if not self.board_rect.colliderect(rect)}

    def _focus_ring(self) -> FRect | None:
        return widget.rect if (widget := self.focused) else None

    def draw(self, canvas: Canvas) -> None:
        parts = self._parts()
        canvas.fill_around(self.board_rect, BAR_COLOR)
        self.draw_board(canvas)
        for _, part in parts:
            part.paint(canvas)
        self._drawn = {place: part.look for place, part in self._in_bars(parts).items()}
        self._ringed, self.bars_are_behind, self._frames_unchecked = self._focus_ring(), False, 0
