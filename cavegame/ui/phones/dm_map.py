"""The monster's move, for a Dungeon Master at the keys while the players have their eyes closed."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from cavegame.phones.seat_controls import SeatControls
from cavegame.rules.moves import Prowl
from cavegame.session import DM
from cavegame.ui.board.full_board import FullBoardView
from cavegame.ui.board.themes import theme_of
from cavegame.ui.colors import MONSTER_ORANGE
from engine.core.words import tr
from engine.ui import theme
from engine.ui.app import App
from engine.ui.board.marks import mark_choice, mark_cursor
from engine.ui.layout import columns
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Choice, Drawing, Widget


class DmMapScene(Scene):
    backdrop, brightness = "cavegame/backdrop", 0.3

    def __init__(self, app: App, controls: SeatControls) -> None:
        super().__init__(app)
        self.title = tr("Move the monster")
        session, self._controls = controls.session, controls
        scenery = theme_of(session.match.setup.level)
        self._cave = FullBoardView(app, session.view(DM), session.match.state, scenery=scenery)
        self._labels = {action.id: str(action.label) for action in controls.actions()}
        self._tiles = {str(move): move.tile for move in session.moves_for(DM) if isinstance(move, Prowl)}
        self._chosen = next(iter(self._tiles))
        self.focus = "where"

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.page(canvas)
        yield from frame
        where, go = columns(space.bottom(theme.BIG_CONTROL), 2)
        yield Drawing(space.rest, "", self._paint)
        choose = partial(setattr, self, "_chosen")
        yield Choice(
            where,
            tr("Where"),
            list(self._tiles),
            self._chosen,
            choose,
            names=self._labels,
            id="where",
            bare=True,
        )
        yield Button(go, tr("Move it"), self._move, id="go", primary=True)

    def _paint(self, canvas: Canvas, rect: FRect) -> None:
        self._cave.draw(canvas, rect)
        for tile in self._tiles.values():
            mark_choice(canvas, self._cave.camera.box(tile), MONSTER_ORANGE)
        mark_cursor(canvas, self._cave.camera.box(self._tiles[self._chosen]))

    def _move(self) -> None:
        self._controls.press(self._chosen)
        self.back()

    def back(self) -> None:
        super().back()
        self.app.cut()
