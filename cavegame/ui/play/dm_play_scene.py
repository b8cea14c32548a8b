"""A cave with a human Dungeon Master, who alone may see the true board: on the one screen, or in a window."""

from cavegame.options import PlayMode
from cavegame.rules.phases import Phase
from cavegame.rules.state import State
from cavegame.session import DM, CaveSession
from cavegame.team import narration
from cavegame.ui.board.full_board import FullBoardView
from cavegame.ui.play.dungeon_master import MapWindow, MonsterPicker
from cavegame.ui.play.play_scene import CavePlayScene
from engine.core.grid import Direction
from engine.core.moves import Move
from engine.game import Game
from engine.ui.app import App
from engine.ui.input.intents import Pointer, Press
from engine.ui.render.canvas import Canvas


class DmPlayScene(CavePlayScene):
    def __init__(self, app: App, game: Game, session: CaveSession) -> None:
        if session.options.mode is PlayMode.DM:
            board_view = FullBoardView(app, session.view(DM), session.match.state, session.options.bots)
            super().__init__(app, game, session, board_view, DM)
        else:
            super().__init__(app, game, session)
        self.pick: MonsterPicker | None = None
        self._map_window: MapWindow | None = None

    @property
    def _state(self) -> State:
        return self.session.match.state

    @property
    def _shown_pick(self) -> MonsterPicker | None:
        """With two windows, this one is the players', and must neither show it nor say it."""
        return self.pick if self.seat == DM else None

    def follow(self, step: int) -> None:
        if not self.session.is_bookkeeping(step):
            self.pick = None
        self._update_map()
        super().follow(step)

    def ready(self) -> None:
        if self.session.phase is Phase.MONSTER_MOVE:
            self.pick = self.pick or MonsterPicker(self._state)
            self._update_map()
        super().ready()

    # The second window.

    def enter(self) -> None:
        if self.mode is PlayMode.DM_WINDOW and not self._map_window:
            self._map_window = MapWindow(
                self.app, self.view, self._state, self._play_from_map, self._close_map
            )
        super().enter()

    def leave(self) -> None:
        if self._map_window:
            self._map_window.close()
        super().leave()

    def _update_map(self) -> None:
        if self._map_window:
            self._map_window.show(self.view, self._state, self.pick)

    def _play_from_map(self, move: Move) -> None:
        if self.app.scene is self:
            self.play(move)

    def _close_map(self) -> None:
        if self._map_window:
            self._map_window.close()
            self._map_window = None
            self.interrupt()

    # Picking the monster's move.

    def confirm_monsters_move(self) -> None:
        if self.pick:
            self.play(self.pick.move)

    def press_arrow(self, press: Press, way: Direction) -> None:
        if self.pick:
            self.pick.jump(way)
            if self._shown_pick:
                self.app.speech.say(self.pick.describe())
        else:
            super().press_arrow(press, way)

    def point_board(self, pointer: Pointer) -> None:
        if not self.pick:
            super().point_board(pointer)
        elif self._shown_pick and (move := self.pick.point(pointer, self.board_view.camera)):
            self.play(move)

    def advice(self) -> str:
        return narration.joined(self._shown_pick.describe() if self._shown_pick else "", super().advice())

    def arrows_hint(self) -> str:
        return super().arrows_hint() or ("Pick" if self.pick else "")

    def draw_over(self, canvas: Canvas) -> None:
        if self._shown_pick:
            self._shown_pick.draw(canvas, self.board_view.camera)
        super().draw_over(canvas)
