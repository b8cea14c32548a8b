"""A board that shows whatever position it is given, with no animation but the die."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from engine.core.grid import Grid, Tile
from engine.session.timeline import Animation
from engine.ui.app import App
from engine.ui.board.board_view import BoardView
from engine.ui.board.camera import Camera, whole
from engine.ui.board.tile_map import TileLook
from engine.ui.render.canvas import Canvas

Pieces = Iterable[tuple[str, Tile]]  # Each one's sprite and place.


class BasicBoardView(BoardView[Any, object]):
    """An event is told as its `str`."""

    def __init__(
        self, app: App, grid: Grid, look: Callable[[Grid, Tile], TileLook], pieces: Callable[[Any], Pieces]
    ) -> None:
        super().__init__(app, Camera(least=8))
        self._grid, self._look, self._pieces_of = grid, look, pieces
        self._pieces: Pieces = ()
        self.camera.frame(whole(grid), Tile(0, 0))

    def set_to(self, view: Any, history: Sequence[object]) -> None:
        self.show(view)
        self.captions.clear()
        self.captions.extend(map(str, history))

    def show(self, view: Any) -> None:
        self._pieces = tuple(self._pieces_of(view))

    def present(self, happened: Sequence[object]) -> Animation:
        for event in happened:
            self.tell(str(event))
        yield from self.told()

    def draw_ground(self, canvas: Canvas) -> None:
        self.tile_map.draw(canvas, self.camera, self._bare, self._grid)

    def _bare(self, tile: Tile) -> TileLook | None:
        return TileLook(self._look(self._grid, tile).sprites[:1]) if tile in self._grid else None

    def draw_pieces(self, canvas: Canvas) -> None:
        for sprite, tile in self._pieces:
            canvas.sprite(sprite, self.camera.box(tile))
