"""The map of a seat at the keys, in the caves where each phone has one. It follows from that seat's view alone."""

from pygame import FRect

from cavegame.phones.seat_controls import SeatControls
from cavegame.rules.tiles import NOWHERE
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.board.themes import CaveTheme
from cavegame.ui.colors import TEAM_COLORS
from engine.ui.app import App
from engine.ui.board.marks import mark_cursor
from engine.ui.input.intents import Gesture, Pointer
from engine.ui.render.canvas import Canvas
from engine.ui.widgets import draw_ring


class KeysMap:
    def __init__(self, app: App, controls: SeatControls, scenery: CaveTheme) -> None:
        self._seat, self._presenter = controls.seat, controls.presenter
        self._board = TeamBoardView(app, self._presenter.view, scenery=scenery)
        self._board.marks = lambda: self._presenter.marks
        self._board.gem_marks = lambda: self._presenter.gem_marks

    def point(self, pointer: Pointer) -> bool:
        """Whether it had a use for it."""
        camera, presenter = self._board.camera, self._presenter
        act = {Gesture.CLICK: presenter.click, Gesture.RIGHT_CLICK: presenter.mark}.get(pointer.gesture)
        if not act or not camera.viewport.collidepoint(pointer.at):
            return False
        act(camera.tile_at(pointer.at))
        return True

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        board, presenter = self._board, self._presenter
        board.show(presenter.view)
        board.pieces = {color: piece for color, piece in board.pieces.items() if piece.tile != NOWHERE}
        board.look_at(presenter.here)
        board.camera.arrive()
        board.draw(canvas, rect)
        if presenter.is_feeling:
            mark_cursor(canvas, board.camera.box(presenter.here))
        draw_ring(canvas, rect, TEAM_COLORS[self._seat], 3)
