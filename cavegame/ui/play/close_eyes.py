"""With a Dungeon Master at the one screen, the players close their eyes first."""

from collections.abc import Callable, Iterator

from cavegame.ui import sentences
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, centred, columns
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Label, Widget, picture


class CloseEyesScene(Scene):
    title = sentences.EYES_CLOSED_TITLE
    backdrop, music = "cavegame/backdrop", "cavegame/music"

    def __init__(self, app: App, then: Callable[[], Scene]) -> None:
        super().__init__(app)
        self._then = then

    def enter(self) -> None:
        self.read_out()

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space = Space(centred(canvas.safe_area.center, 820, 400), gap=14)
        yield picture(space.top(130), "cavegame/monster")
        yield Label(space.top(60), self.title, theme.TITLE, theme.AMBER, MIDDLE)
        words = sentences.ONLY_THE_DM
        yield Label(space.top(64), words, theme.Style(22), align=MIDDLE)
        show, back = columns(centred(space.top(70).center, 520, 56), 2)
        yield Button(
            show,
            sentences.THEY_ARE_CLOSED,
            lambda: self.app.swap(self, self._then()),
            primary=True,
            id="closed",
        )
        yield Button(back, sentences.BACK, self.back, id="back")
