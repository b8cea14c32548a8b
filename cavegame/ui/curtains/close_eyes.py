"""With a Dungeon Master at the one screen, the players close their eyes before the map is shown."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from pygame import FRect

from cavegame.ui import sentences
from engine.scenes.play.play_scene import PlayScene
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Drawing, Label, Widget, draw_dialog, picture

_WIDTH, _HEIGHT = 1000, 340
_PICTURE = 140
_LINE = 32
_BUTTON_WIDTH = 290


def curtain(
    canvas: Canvas, sprite: str, headline: Widget, lines: Sequence[str], foot: Sequence[Button | Label]
) -> Iterator[Widget]:
    """What hangs before the whole cave. It gives the headline and the foot their places. The first line leads."""
    box = centred(canvas.dialog_centre, _WIDTH, _HEIGHT + max(1, len(lines)) * (_LINE + theme.GAP))
    space = Space(inset(box, theme.PANEL_MARGIN), gap=theme.GAP)
    yield Drawing(box, "", draw_dialog)
    yield picture(space.top(_PICTURE), sprite)
    yield replace(headline, rect=space.top(theme.BUTTON))
    for number, line in enumerate(lines):
        style, color = (theme.BODY, theme.MUTED) if number else (theme.LEAD, theme.TEXT)
        yield Label(space.top(_LINE), line, style, color, MIDDLE)
    row = space.bottom(theme.BIG_CONTROL) if lines else space.rest
    row = centred(row.center, _BUTTON_WIDTH * len(foot), row.height)
    for widget, place in zip(foot, columns(row, len(foot)), strict=True):
        yield replace(widget, rect=place)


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
