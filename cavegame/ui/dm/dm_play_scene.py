"""A cave with a human Dungeon Master, who sees all of it on the one screen while the players close their eyes."""

from collections.abc import Iterator
from functools import partial

from cavegame.session import DM, CaveSession
from cavegame.ui import controls, sentences
from cavegame.ui.board.full_board import FullBoardView
from cavegame.ui.board.themes import scenery_of
from cavegame.ui.curtains.close_eyes import CloseEyesScene
from cavegame.ui.dm.picking import PickingScene
from cavegame.ui.menus.how_to_play import GUIDE, TRAPS_PAGE
from engine.core.words import tr
from engine.game import Game
from engine.scenes.menus.how_to_play import HowToPlayScene
from engine.scenes.play.board_scene import Subtitle
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input.intents import Gesture, Pointer
from engine.ui.layout import Space
from engine.ui.render.canvas import Canvas
from engine.ui.widgets import Button, Widget

_GUIDE_BUTTON_WIDTH = 160


class DmPlayScene(PickingScene):
    def __init__(self, app: App, game: Game, session: CaveSession) -> None:
        state, scenery = session.match.state, scenery_of(app, session)
        board_view = FullBoardView(app, session.view(DM), state, session.options.bots, scenery)
        super().__init__(app, game, session, board_view, DM)

    def pause(self) -> None:
        """Everyone opens their eyes at a pause."""
        if self.app.scene is self:
            self.app.push(CloseEyesScene(self.app))
        super().pause()

    def build_bars(self, top: Space, bottom: Space) -> Iterator[Widget]:
        yield from super().build_bars(top, bottom)
        if not self.picked:
            page = list(GUIDE).index(TRAPS_PAGE)
            guide = partial(self.app.push, HowToPlayScene(self.app, self.game, page=page))
            place = bottom.right(_GUIDE_BUTTON_WIDTH)
            yield Button(place, sentences.TRAP_GUIDE(), guide, id="trap-guide", shortcut=controls.TRAP_GUIDE)

    def point_board(self, pointer: Pointer) -> None:
        if not self.picked:
            super().point_board(pointer)
        elif not self.pick_at(pointer, self.board_view.camera) and pointer.gesture is Gesture.CLICK:
            # Not aloud, or the players would learn where it cannot go.
            self.said = Subtitle(tr("Its roll cannot end there. Pick an orange tile."), theme.DANGER)

    def remark(self) -> Subtitle:
        if self.picked and not (self.said or self.help):
            return Subtitle(f"{self.describe_pick()} {self.bar.prompt().advice}".rstrip())
        return super().remark()

    def draw_over(self, canvas: Canvas) -> None:
        self.draw_pick(canvas, self.board_view.camera)
        super().draw_over(canvas)
