"""With a Dungeon Master at the one screen, the players close their eyes before the map is shown."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from cavegame.ui import sentences
from engine.scenes.play.play_scene import PlayScene
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, centred, columns
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Label, Widget, picture

_WIDTH, _HEIGHT = 960, 360
_LINE_HEIGHT = 34
_PICTURE = 130
_TITLE_HEIGHT = 60
_TEXT_HEIGHT = 44
_BUTTON_ROW = 70
_BUTTONS_WIDTH = 520


class CloseEyesScene(Scene):
    title = sentences.EYES_CLOSED_TITLE
    backdrop, music = "cavegame/backdrop", "cavegame/music"

    def __init__(
        self, app: App, then: Callable[[], Scene] | None = None, briefing: Sequence[str] = ()
    ) -> None:
        """With nothing to go on to, it covers a game that is under way."""
        super().__init__(app)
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

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space = Space(
            centred(
                canvas.dialog_centre, _WIDTH, _HEIGHT + len(self._briefing) * (_LINE_HEIGHT + theme.PADDING)
            ),
            gap=theme.PADDING,
        )
        yield picture(space.top(_PICTURE), "cavegame/monster")
        yield Label(space.top(_TITLE_HEIGHT), self.title, theme.TITLE, theme.AMBER, MIDDLE)
        words = sentences.ONLY_THE_DM
        yield Label(space.top(_TEXT_HEIGHT), words, theme.LEAD, align=MIDDLE)
        for line in self._briefing:
            yield Label(space.top(_LINE_HEIGHT), line, color=theme.MUTED, align=MIDDLE)
        show, back = columns(centred(space.top(_BUTTON_ROW).center, _BUTTONS_WIDTH, theme.BIG_CONTROL), 2)
        yield Button(
            show,
            sentences.THEY_ARE_CLOSED,
            lambda: self.app.swap(self, self._then() if self._then else None),
            primary=True,
            id="closed",
        )
        yield Button(back, sentences.BACK if self._then else sentences.PAUSE, self.back, id="back")
