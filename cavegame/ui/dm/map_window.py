"""A cave with a human Dungeon Master who has a window of their own, beside the players' lantern."""

from collections.abc import Sequence

from pygame import FRect

from cavegame.rules.phases import Phase
from cavegame.rules.tiles import PLACES, TRAPS
from cavegame.session import CaveSession
from cavegame.team.looks import looks_of
from cavegame.ui import sentences
from cavegame.ui.board.full_board import FullBoardView
from cavegame.ui.dm.picking import PickingScene
from cavegame.ui.play import panels
from engine.core.words import tr
from engine.game import Game
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input.intents import Gesture, Pointer
from engine.ui.layout import Space, centred, columns, inset, rows
from engine.ui.render.canvas import MIDDLE, TOP, Canvas
from engine.ui.side_window import SideWindow
from engine.ui.window import Window

_GUIDED = (*TRAPS, *PLACES)

_WINDOW_SIZE = (960, 540)
_COVER_PICTURE = 170
_COVER_MARGIN = 60
_GUIDE_WIDTH = 340
_BAR_HEIGHT = 60
_GUIDE_ICON = 60
_BAR_STYLE = theme.Style(24, "bold")


def briefing(hearing: bool, own_window: bool) -> list[str]:
    first = sentences.BRIEFING_WINDOW if own_window else sentences.BRIEFING_KEYS
    return [line() for line in (first, *sentences.BRIEFING, *[sentences.BRIEFING_NOISE] * hearing)]


class MapWindowScene(PickingScene):
    """The DM's window has the whole cave, with the clock, the team and the trap guide round it."""

    def __init__(self, app: App, game: Game, session: CaveSession) -> None:
        super().__init__(app, game, session)
        self._cave = FullBoardView(app, self.view, self.state, scenery=self.board_view.scenery)
        self._is_face_down = True

    def enter(self) -> None:
        if not self.app.side_window:
            window = Window(tr("Dice in the Dark: the Dungeon Master's map"), self.app.settings)
            window.native.size = _WINDOW_SIZE
            window.show_icon()
            self.app.side_window = SideWindow(window, self._paint, self._point, self._on_close)
            self._is_face_down = True  # It opens on top of the players' window.
        super().enter()

    def leave(self) -> None:
        self._close()
        super().leave()

    def _close(self) -> None:
        if side := self.app.side_window:
            self.app.side_window = None
            side.window.native.destroy()

    def _on_close(self) -> None:
        self._close()
        self.interrupt()

    def pause(self) -> None:
        self._is_face_down = True  # The players may get up.
        super().pause()

    def follow(self, step: int) -> None:
        super().follow(step)
        self._cave.show(self.view)
        self._cave.monster.put(self.state.monster)
        self.app.redraw()

    def ready(self) -> None:
        super().ready()
        self.app.redraw()

    def wait(self, seconds: float) -> None:
        before = self.session.clock.seconds
        super().wait(seconds)
        if self.session.clock.seconds != before:
            self.app.redraw()

    def point_board(self, pointer: Pointer) -> None:
        if not self.picked:
            super().point_board(pointer)

    def _point(self, pointer: Pointer) -> None:
        camera = self._cave.camera
        if self._is_face_down:
            self._is_face_down = pointer.gesture is not Gesture.CLICK
        elif not camera.steer(pointer) and self.picked and not self.is_covered:
            self.pick_at(pointer, camera)
        camera.arrive()

    def _paint(self, canvas: Canvas) -> None:
        canvas.backdrop("cavegame/backdrop")
        space = Space(inset(canvas.area, theme.PADDING))
        if self._is_face_down:
            _draw_cover(canvas, briefing(self.state.hearing, own_window=True))
            return
        top, guide, bar = Space(space.top(_BAR_HEIGHT)), space.right(_GUIDE_WIDTH), space.bottom(_BAR_HEIGHT)
        view = self._cave.view
        panels.draw_clock_and_pool(
            canvas, top.left(panels.clock_and_pool_width(view)), view, self.session.clock.seconds
        )
        for player, place in zip(view.players, columns(top.rest, 4), strict=False):
            panels.still_card(place, self._cave, player.color).paint(canvas, place)
        self._cave.draw(canvas, space.rest)
        words = tr("Keep this window where the players cannot see it.")
        if self.picked:
            with canvas.clipped(space.rest):
                self.draw_pick(canvas, self._cave.camera)
            words = f"{tr('Click where the monster ends its move.')} {self.describe_pick()}"
        elif self.state.phase is Phase.MONSTER_ROLL:
            words = tr("Roll for the monster.")
        canvas.panel(bar)
        canvas.text(words, inset(bar, theme.PADDING, theme.TIGHT), _BAR_STYLE, theme.AMBER, MIDDLE)
        _draw_guide(canvas, guide)


def _draw_cover(canvas: Canvas, lines: Sequence[str]) -> None:
    space = Space(inset(canvas.area, _COVER_MARGIN), gap=theme.WIDE)
    canvas.sprite("cavegame/monster", space.top(_COVER_PICTURE))
    words = tr("The Dungeon Master's map.\nClick it once the players cannot see this window.")
    canvas.text(words, space.top(2 * _BAR_HEIGHT), theme.FIGURE, theme.AMBER, MIDDLE)
    canvas.text("\n".join(lines), space.rest, _BAR_STYLE, align=MIDDLE)


def _draw_guide(canvas: Canvas, rect: FRect) -> None:
    canvas.panel(rect)
    for kind, box in zip(_GUIDED, rows(inset(rect, theme.PADDING), len(_GUIDED), theme.TIGHT), strict=True):
        space = Space(box)
        canvas.sprite(looks_of(kind).sprite, centred(space.left(_GUIDE_ICON).center, _GUIDE_ICON))
        canvas.text(kind.row.texture(), space.top(theme.TEXT_ROW), theme.STRONG, theme.AMBER)
        canvas.text(kind.row.effect(), space.rest, down=TOP)
