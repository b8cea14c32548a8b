"""A human Dungeon Master's pick among the monster's legal moves, on the one screen or in a window of their own."""

from collections.abc import Callable, Mapping

from pygame import FRect

from cavegame.rules.moves import Prowl
from cavegame.rules.phases import Phase
from cavegame.rules.state import State
from cavegame.rules.tiles import PLACES, TILES, TRAPS, Path
from cavegame.team.view import View
from cavegame.ui import sentences
from cavegame.ui.board.full_board import FullBoardView
from cavegame.ui.modes import MONSTER_ORANGE
from engine.core.grid import Direction, Tile
from engine.ui import theme
from engine.ui.app import App
from engine.ui.board.camera import Camera
from engine.ui.board.marks import mark_choice, mark_cursor, mark_route
from engine.ui.input.focus import TileCursor
from engine.ui.input.intents import Gesture, Pointer
from engine.ui.layout import Space, centred, inset, rows
from engine.ui.render.canvas import MIDDLE, TOP, Canvas
from engine.ui.side_window import SideWindow
from engine.ui.window import Window

GUIDED = (*TRAPS, *PLACES)

_WINDOW_SIZE = (960, 540)
_COVER_PICTURE = 200
_COVER_PICTURE_RISE = 150
_COVER_TEXT = 1000, 240
_COVER_TEXT_DROP = 90
_GUIDE_WIDTH = 340
_BAR_HEIGHT = 60
_GUIDE_ICON = 60
_BAR_STYLE = theme.Style(24, "bold")


class MonsterPicker:
    """The monster's legal ends for one roll, and the one that the DM is pointing at."""

    def __init__(self, state: State) -> None:
        self._state = state
        self.walks: Mapping[Tile, Path] = state.cave.monster_walks(state.monster, state.monster_steps)
        self.cursor = TileCursor(min(self.walks))

    @property
    def move(self) -> Prowl:
        return Prowl(self.cursor.tile)

    def jump(self, way: Direction) -> None:
        self.cursor.jump(self.walks, way)

    def point(self, pointer: Pointer, camera: Camera) -> Prowl | None:
        tile = camera.tile_at(pointer.at)
        if tile in self.walks:
            self.cursor.put(tile)
        return Prowl(tile) if pointer.gesture is Gesture.CLICK else None

    def describe(self) -> str:
        caught = [
            player.color.capitalize() for player in self._state.in_cave if player.at == self.cursor.tile
        ]
        return sentences.CATCHES(names=" and ".join(caught) or "nobody")

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        for tile in self.walks:
            mark_choice(canvas, camera.box(tile), MONSTER_ORANGE)
        mark_route(canvas, camera, self.walks[self.cursor.tile], MONSTER_ORANGE)
        mark_cursor(canvas, camera.box(self.cursor.tile))


class MapWindow:
    """The whole cave, with the trap guide beside it."""

    def __init__(
        self,
        app: App,
        view: View,
        state: State,
        play: Callable[[Prowl], object],
        on_close: Callable[[], None],
    ) -> None:
        self._app, self._play, self._state = app, play, state
        self._cave = FullBoardView(app, view, state)
        self.pick: MonsterPicker | None = None
        self._face_down = True  # It opens on top of the players' window.
        window = Window("Dice in the Dark: the Dungeon Master's map", app.settings)
        window.native.size = _WINDOW_SIZE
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
        if self._face_down:
            self._face_down = pointer.gesture is not Gesture.CLICK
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
        if self._face_down:
            words = (
                "The Dungeon Master's map.\nMove this window where the players cannot see it, then click it."
            )
            canvas.sprite(
                "cavegame/monster",
                centred((canvas.area.centerx, canvas.area.centery - _COVER_PICTURE_RISE), _COVER_PICTURE),
            )
            canvas.text(
                words,
                centred(canvas.area.center, *_COVER_TEXT).move(0, _COVER_TEXT_DROP),
                theme.FIGURE,
                align=MIDDLE,
            )
            return
        guide, bar = space.right(_GUIDE_WIDTH), space.bottom(_BAR_HEIGHT)
        self._cave.draw(canvas, space.rest)
        words = "Keep this window where the players cannot see it."
        if self.pick:
            with canvas.clipped(space.rest):
                self.pick.draw(canvas, self._cave.camera)
            words = f"Click where the monster ends its move. {self.pick.describe()}"
        elif self._state.phase is Phase.MONSTER_ROLL:
            words = "Roll for the monster."
        canvas.panel(bar)
        canvas.text(words, inset(bar, theme.PADDING, theme.TIGHT), _BAR_STYLE, theme.AMBER, MIDDLE)
        _draw_guide(canvas, guide)


def _draw_guide(canvas: Canvas, rect: FRect) -> None:
    canvas.panel(rect)
    for kind, box in zip(GUIDED, rows(inset(rect, theme.PADDING), len(GUIDED), theme.TIGHT), strict=True):
        space = Space(box)
        canvas.sprite(kind.sprite, centred(space.left(_GUIDE_ICON).center, _GUIDE_ICON))
        canvas.text(TILES[kind].texture.capitalize(), space.top(theme.TEXT_ROW), theme.STRONG, theme.AMBER)
        canvas.text(TILES[kind].effect, space.rest, down=TOP)
