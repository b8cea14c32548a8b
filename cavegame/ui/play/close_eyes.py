"""With a Dungeon Master at the one screen, the players close their eyes first."""

from collections.abc import Callable, Iterator

from cavegame.ui import sentences
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, centred, columns
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Label, Widget, picture

_BOX = 820, 400
_PICTURE = 130
_TITLE_HEIGHT = 60
_TEXT_HEIGHT = 64
_BUTTON_ROW = 70
_BUTTONS_WIDTH = 520


class CloseEyesScene(Scene):
    title = sentences.EYES_CLOSED_TITLE
    backdrop, music = "cavegame/backdrop", "cavegame/music"

    def __init__(self, app: App, then: Callable[[], Scene]) -> None:
        super().__init__(app)
        self._then = then

    def enter(self) -> None:
        self.read_out()

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space = Space(centred(canvas.safe_area.center, *_BOX), gap=theme.PADDING)
        yield picture(space.top(_PICTURE), "cavegame/monster")
        yield Label(space.top(_TITLE_HEIGHT), self.title, theme.TITLE, theme.AMBER, MIDDLE)
        words = sentences.ONLY_THE_DM
        yield Label(space.top(_TEXT_HEIGHT), words, theme.LEAD, align=MIDDLE)
        show, back = columns(centred(space.top(_BUTTON_ROW).center, _BUTTONS_WIDTH, theme.BIG_CONTROL), 2)
        yield Button(
            show,
            sentences.THEY_ARE_CLOSED,
            lambda: self.app.swap(self, self._then()),
            primary=True,
            id="closed",
        )
        yield Button(back, sentences.BACK, self.back, id="back")
