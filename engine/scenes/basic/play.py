"""Roll with the confirm key; then pick one of the lit tiles."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from engine.core.dice import Roll
from engine.core.grid import Tile
from engine.core.moves import Move, TileMove
from engine.core.words import tr
from engine.game import Game
from engine.scenes.basic.board_view import BasicBoardView
from engine.scenes.play.play_scene import PlayScene
from engine.session.session import Session
from engine.ui.app import App
from engine.ui.board import cursor
from engine.ui.board.marks import mark_choice, mark_cursor
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Pointer, Press
from engine.ui.layout import Space
from engine.ui.render.canvas import Canvas
from engine.ui.widgets import Button, Widget

BUTTON_WIDTH = 150


class BasicPlayScene(PlayScene[Any, Any]):
    board_view: BasicBoardView

    def __init__(
        self,
        app: App,
        game: Game,
        session: Session[Any, Any],
        board_view: BasicBoardView,
        label: Callable[[Move], str],
    ) -> None:
        self._label = label
        self.choices: dict[Tile, Move] = {}
        self.picked = Tile(0, 0)
        super().__init__(app, game, session, board_view)

    def follow(self, step: int) -> None:
        if isinstance(move := self.session.match.moves[step - 1], Roll):
            self.timeline.add(self.board_view.throw(move.number, by=self.picked))
        super().follow(step)
        self.board_view.show(self.session.view(self.seat))
        self.choices = {}

    def ready(self) -> None:
        self.choices = {move.tile: move for move in self._legal_moves() if isinstance(move, TileMove)}
        if self.choices and self.picked not in self.choices:
            self.picked = min(self.choices, key=self.picked.steps_to)
        self.app.speech.say(self.headline())

    def _legal_moves(self) -> list[Move]:
        return [] if self.session.match.waits_for_die else list(self.session.match.legal_moves())

    def press_board(self, press: Press) -> bool:
        if press.direction:
            self.picked = cursor.jump(self.picked, press.direction, self.choices) or self.picked
            self.app.speech.say(f"{self.picked}.")
        elif press.intent != intents.CONFIRM:
            return False
        elif self.session.match.waits_for_die:
            self.roll()
        elif self.choices:
            self.play(self.choices[self.picked])
        return True

    def point_board(self, pointer: Pointer) -> None:
        tile = self.board_view.camera.tile_at(pointer.at)
        if tile in self.choices:
            self.picked = tile
        if pointer.gesture is Gesture.CLICK and (tile in self.choices or not self.choices):
            self.press_confirm()

    def status(self) -> str:
        return " ".join(list(self.board_view.captions)[-1:])

    def headline(self) -> str:
        return tr("Roll your die.") if self.session.match.waits_for_die else tr("Pick a tile.")

    def build_bars(self, top: Space, bottom: Space) -> Iterator[Widget]:
        for move in self._legal_moves():
            if not isinstance(move, TileMove):
                yield Button(
                    bottom.right(BUTTON_WIDTH), self._label(move), partial(self.play, move), id=str(move)
                )

    def draw_under(self, canvas: Canvas) -> None:
        if self.waiting and self.choices:
            for tile in self.choices:
                mark_choice(canvas, self.board_view.camera.box(tile))
            mark_cursor(canvas, self.board_view.camera.box(self.picked))
