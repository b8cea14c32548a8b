"""The way into a game. With a Dungeon Master at the one screen, the players close their eyes first."""

from collections.abc import Iterator

from cavegame.rules.events import Event
from cavegame.rules.state import State
from cavegame.ui import modes
from cavegame.ui.modes import PlayMode
from cavegame.ui.play.play_scene import CavePlayScene
from engine.scenes.play.sitting import Sitting
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, centred, columns
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Label, Widget, picture


def begin(app: App, sitting: Sitting[State, Event]) -> Scene:
    return (
        CloseEyesScene(app, sitting)
        if modes.mode_of(sitting.match.setup) is PlayMode.DM
        else CavePlayScene(app, sitting)
    )


class CloseEyesScene(Scene):
    title = "Eyes closed?"
    backdrop, music = "cavegame/backdrop", "cavegame/music"

    def __init__(self, app: App, sitting: Sitting[State, Event]) -> None:
        super().__init__(app)
        self._sitting = sitting

    def enter(self) -> None:
        self.read_out()

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space = Space(centred(canvas.safe_area.center, 820, 400), gap=14)
        yield picture(space.top(130), "cavegame/monster")
        yield Label(space.top(60), self.title, theme.TITLE, theme.AMBER, MIDDLE)
        words = "The next screen shows the whole cave. Only the Dungeon Master may look."
        yield Label(space.top(64), words, theme.Style(22), align=MIDDLE)
        show, back = columns(centred(space.top(70).center, 520, 56), 2)
        yield Button(
            show,
            "They are closed",
            lambda: self.app.swap(self, CavePlayScene(self.app, self._sitting)),
            primary=True,
        )
        yield Button(back, "Back", self.back)
