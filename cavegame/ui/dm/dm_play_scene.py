"""A cave with a human Dungeon Master, who alone may see the true board: on the one screen, or in a window."""

from collections.abc import Iterator
from functools import partial

from cavegame.options import PlayMode
from cavegame.rules.phases import Phase
from cavegame.rules.state import State
from cavegame.session import DM, CaveSession
from cavegame.ui import controls, sentences
from cavegame.ui.board.full_board import FullBoardView
from cavegame.ui.board.themes import scenery_of
from cavegame.ui.curtains.close_eyes import CloseEyesScene
from cavegame.ui.dm.map_window import MapWindow
from cavegame.ui.dm.monster_picker import MonsterPicker
from cavegame.ui.menus.how_to_play import GUIDE, TRAPS_PAGE
from cavegame.ui.play.play_scene import CavePlayScene
from engine.core.moves import Move
from engine.core.words import tr
from engine.game import Game
from engine.scenes.menus.how_to_play import HowToPlayScene
from engine.scenes.play.board_scene import Subtitle
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Pointer, Press
from engine.ui.layout import Space
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Keys
from engine.ui.widgets import Button, Widget

_GUIDE_BUTTON_WIDTH = 160


class DmPlayScene(CavePlayScene):
    def __init__(self, app: App, game: Game, session: CaveSession) -> None:
        if session.options.mode is PlayMode.DM:
            scenery = scenery_of(app, session)
            board_view = FullBoardView(
                app, session.view(DM), session.match.state, session.options.bots, scenery
            )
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

    def pause(self) -> None:
        """Everyone opens their eyes at a pause, and may get up, so the map goes face down."""
        if self._map_window:
            self._map_window.face_down = True
        if self.seat == DM and self.app.scene is self:
            self.app.push(CloseEyesScene(self.app))
        super().pause()
        self.app.cut()

    def build_bars(self, top: Space, bottom: Space) -> Iterator[Widget]:
        yield from super().build_bars(top, bottom)
        if self.seat == DM and not self.pick:
            page = list(GUIDE).index(TRAPS_PAGE)
            guide = partial(self.app.push, HowToPlayScene(self.app, self.game, page=page))
            yield Button(
                bottom.right(_GUIDE_BUTTON_WIDTH),
                sentences.TRAP_GUIDE(),
                guide,
                id="trap-guide",
                shortcut=controls.TRAP_GUIDE,
            )

    # The second window.

    def wait(self, seconds: float) -> None:
        before = self.session.clock.seconds
        super().wait(seconds)
        if self._map_window and self.session.clock.seconds != before:
            self.app.redraw()

    def enter(self) -> None:
        if self.session.options.mode is PlayMode.DM_WINDOW and not self._map_window:
            self._map_window = MapWindow(
                self.app,
                self.view,
                self._state,
                self.board_view.scenery,
                self.session.clock,
                self._play_from_map,
                self._close_map,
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

    def press_board(self, press: Press) -> bool:
        if not self.pick or self.cursor.tile or not (press.direction or press.intent == intents.CONFIRM):
            return super().press_board(press)
        if press.direction:
            self.pick.jump(press.direction)
        else:
            self.play(self.pick.move)
        return True

    def point_board(self, pointer: Pointer) -> None:
        if not self.pick:
            super().point_board(pointer)
        elif self._shown_pick and (move := self.pick.point(pointer, self.board_view.camera)):
            if move.tile in self.pick.walks:
                self.play(move)
            else:  # Not aloud, or the players would learn where it cannot go.
                self.said = Subtitle(tr("Its roll cannot end there. Pick an orange tile."), theme.DANGER)

    def remark(self) -> Subtitle:
        if self._shown_pick and not (self.said or self.help):
            return Subtitle(f"{self._shown_pick.describe()} {self.bar.prompt().advice}".rstrip())
        return super().remark()

    def key_hints(self) -> Keys:
        picks = [(self.app.controls.arrows, tr("Pick"))] if self.pick and not self.cursor.tile else []
        return [*picks, *super().key_hints()]

    def draw_over(self, canvas: Canvas) -> None:
        if self._shown_pick:
            self._shown_pick.draw(canvas, self.board_view.camera)
        super().draw_over(canvas)
