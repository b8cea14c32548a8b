"""The computer plays a level many times, and says how hard it is."""

from collections.abc import Iterator

from pygame import FRect

from engine.core.level import Level
from engine.core.simulation import Verdict
from engine.game import Game
from engine.scenes.dialogs.form import LONE_BUTTON_WIDTH, Form
from engine.ui import theme
from engine.ui.app import App
from engine.ui.jobs import Job
from engine.ui.layout import Space, centred, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.render.charts import draw_bars
from engine.ui.render.text_layout import shortened
from engine.ui.widgets import Button, Drawing, Label, Widget

SIZE = (860, 560)
VERDICT_HEIGHT, PERCENT_WIDTH = 84, 60
UPDATE_SECONDS = 0.25  # Any more often, and the words could not be read.
NO_VERDICT = Verdict(0, "The computer is playing its first game.", "", ())


class PlaytestScene(Form):
    def __init__(self, app: App, game: Game, level: Level) -> None:
        super().__init__(app)
        self.title = f"Playtest: {shortened(level.name, 30)}"
        self.verdict, self.is_running = NO_VERDICT, True
        self._job = Job(lambda: game.simulator().playtest(level))
        self._next_update = 0.0

    def update(self, seconds: float) -> None:
        if self.is_running and self.app.time >= self._next_update and (verdict := self._job.news()):
            self.verdict, self._next_update = verdict, self.app.time + UPDATE_SECONDS
            if verdict.progress >= 1:
                self.app.audio.play("ui/hint")
                self._stop()
            self.refresh()

    def leave(self) -> None:
        self._job.cancel()

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.panel(canvas, *SIZE)
        yield from frame
        verdict = self.verdict
        button = centred(space.bottom(theme.BUTTON).center, LONE_BUTTON_WIDTH, theme.BUTTON)
        state = "Playing" if self.is_running else "Finished" if verdict.progress >= 1 else "Stopped"
        yield Drawing(space.top(theme.TEXT_ROW), f"{state}: {verdict.progress:.0%}", self._paint_progress)
        yield Label(space.top(VERDICT_HEIGHT), verdict.words, theme.STRONG, align=MIDDLE)
        figures = " ".join(f"{name}: {share:.0%}." for name, share in verdict.bars)
        yield Drawing(space.rest, figures and f"{verdict.chart_title}. {figures}", self._paint_chart)
        if self.is_running:
            yield Button(button, "Stop", self._stop, id="end", help="Keeps what it has found so far.")
        else:
            text = "People play differently from the computer, so take this as a guide."
            yield Button(button, "Close", self.back, primary=True, id="end", help=text)

    def _paint_progress(self, canvas: Canvas, rect: FRect) -> None:
        space, progress = Space(rect), self.verdict.progress
        figure = "Done" if progress >= 1 else f"{progress:.0%}"
        canvas.text(figure, space.right(PERCENT_WIDTH), theme.TAG, theme.MUTED, MIDDLE)
        track = inset(space.rest, 0, theme.GAP)
        canvas.panel(track, theme.NIGHT, None, radius=6)
        track.width = max(track.height, track.width * progress)
        canvas.panel(track, theme.GOOD if progress >= 1 else theme.AMBER, None, radius=6)

    def _paint_chart(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, theme.NIGHT)
        space = Space(inset(rect, theme.MARGIN, theme.GAP), gap=theme.TIGHT)
        canvas.text(self.verdict.chart_title, space.top(theme.TEXT_ROW), theme.SMALL, theme.MUTED, MIDDLE)
        if self.verdict.bars:
            draw_bars(
                canvas, space.rest, [(name, share, f"{share:.0%}") for name, share in self.verdict.bars]
            )

    def _stop(self) -> None:
        self._job.cancel()
        self.is_running = False
        if self.verdict is NO_VERDICT:
            self.app.pop()
        else:
            self.app.speech.say(self.verdict.words)
