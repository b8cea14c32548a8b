"""The Dungeon Master's own window."""

from collections.abc import Callable, Sequence

from pygame import FRect

from cavegame.clock import Clock
from cavegame.rules.moves import Prowl
from cavegame.rules.phases import Phase
from cavegame.rules.state import State
from cavegame.rules.tiles import PLACES, TRAPS
from cavegame.team.looks import looks_of
from cavegame.team.view import View
from cavegame.ui import sentences
from cavegame.ui.board.full_board import FullBoardView
from cavegame.ui.board.themes import CaveTheme
from cavegame.ui.dm.monster_picker import MonsterPicker
from cavegame.ui.play import panels
from engine.core.words import tr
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


class MapWindow:
    """The whole cave, with the clock, the team and the trap guide round it."""

    def __init__(
        self,
        app: App,
        view: View,
        state: State,
        scenery: CaveTheme,
        clock: Clock,
        play: Callable[[Prowl], object],
        on_close: Callable[[], None],
    ) -> None:
        self._app, self._play, self._state = app, play, state
        self._cave = FullBoardView(app, view, state, scenery=scenery)
        self._clock = clock
        self.pick: MonsterPicker | None = None
        self.face_down = True  # It opens on top of the players' window.
        window = Window(tr("Dice in the Dark: the Dungeon Master's map"), app.settings)
        window.native.size = _WINDOW_SIZE
        window.show_icon()
        app.side_window = SideWindow(window, self._paint, self._point, on_close)

    def show(self, view: View, state: State, pick: MonsterPicker | None) -> None:
        self._state, self.pick = state, pick
        self._app.redraw()
        self._cave.show(view)
        self._cave.monster.put(state.monster)

    def close(self) -> None:
        if side := self._app.side_window:
            self._app.side_window = None
            side.window.native.destroy()

    def _point(self, pointer: Pointer) -> None:
        if self.face_down:
            self.face_down = pointer.gesture is not Gesture.CLICK
            return
        camera = self._cave.camera
        if (
            not camera.steer(pointer)
            and self.pick
            and (move := self.pick.point(pointer, camera))
            and move.tile in self.pick.walks
        ):
            self._play(move)
        camera.arrive()

    def _paint(self, canvas: Canvas) -> None:
        canvas.backdrop("cavegame/backdrop")
        space = Space(inset(canvas.area, theme.PADDING))
        if self.face_down:
            _draw_cover(canvas, briefing(self._state.hearing, own_window=True))
            return
        top, guide, bar = Space(space.top(_BAR_HEIGHT)), space.right(_GUIDE_WIDTH), space.bottom(_BAR_HEIGHT)
        view = self._cave.view
        panels.draw_clock_and_pool(
            canvas, top.left(panels.clock_and_pool_width(view)), view, self._clock.seconds
        )
        for player, place in zip(view.players, columns(top.rest, 4), strict=False):
            panels.still_card(place, self._cave, player.color).paint(canvas, place)
        self._cave.draw(canvas, space.rest)
        words = tr("Keep this window where the players cannot see it.")
        if self.pick:
            with canvas.clipped(space.rest):
                self.pick.draw(canvas, self._cave.camera)
            words = f"{tr('Click where the monster ends its move.')} {self.pick.describe()}"
        elif self._state.phase is Phase.MONSTER_ROLL:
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
