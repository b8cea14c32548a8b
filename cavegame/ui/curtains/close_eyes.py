"""With a Dungeon Master at the one screen, the players close their eyes before the map is shown."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from pygame import FRect

from cavegame.ui import sentences
from cavegame.ui.curtains.curtain import curtain
from engine.scenes.play.play_scene import PlayScene
from engine.ui import theme
from engine.ui.app import App
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Label, Widget


class CloseEyesScene(Scene):
    backdrop, music = "cavegame/backdrop", "cavegame/music"

    def __init__(
        self, app: App, then: Callable[[], Scene] | None = None, briefing: Sequence[str] = ()
    ) -> None:
        """With nothing to go on to, it covers a game that is under way."""
        super().__init__(app)
        self.title = sentences.EYES_CLOSED_TITLE()
        self._then, self._briefing = then, briefing

    @property
    def _covered(self) -> PlayScene[Any, Any] | None:
        below = self.app.scenes[self.app.scenes.index(self) - 1]
        return below if isinstance(below, PlayScene) and not self._then else None

    def back(self) -> None:
        if self._covered:
            self._covered.pause()
        else:
            super().back()

    def update(self, seconds: float) -> None:
        if self._covered and self._covered.session.match.is_over:  # They gave up, so all may look.
            self.app.pop()

    def enter(self) -> None:
        self.read_out()

    def _go_on(self) -> None:
        self.app.swap(self, self._then() if self._then else None)

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        headline = Label(FRect(), self.title, theme.TITLE, theme.AMBER, MIDDLE)
        buttons = [
            Button(FRect(), sentences.THEY_ARE_CLOSED(), self._go_on, primary=True, id="closed"),
            Button(FRect(), sentences.BACK() if self._then else sentences.PAUSE(), self.back, id="back"),
        ]
        return curtain(
            canvas, "cavegame/monster", headline, [sentences.ONLY_THE_DM(), *self._briefing], buttons
        )
