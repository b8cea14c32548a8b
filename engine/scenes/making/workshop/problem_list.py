"""All that is wrong with a level's file: each problem with its line, and its tile on the map."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pygame import FRect

from engine.core.words import tr
from engine.formats.problems import Problem, printable
from engine.scenes.dialogs.dialog import Answer
from engine.scenes.making.preview import Preview, describe, fault_color
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.render.text_layout import shortened
from engine.ui.scene import Scene
from engine.ui.widgets import Drawing, Label, Widget, draw_well, framed
from engine.ui.widgets.listing import Listing, ListRow

LIST_WIDTH, PROBLEM_HEIGHT = 460, 150
LETTER_WIDTH = 17


@dataclass
class ProblemListing(Listing):
    """Its rows have no room for the whole problem, but a listener needs it."""

    in_full: str

    @property
    def spoken(self) -> str:
        return self.in_full


class ProblemsScene(Scene):
    has_fireflies = False

    def __init__(self, app: App, path: Path, cures: Callable[[], Sequence[Answer]]) -> None:
        """`cures` are the ways to mend the file as it is now."""
        super().__init__(app)
        self._file, self._cures = app.library.file(path), cures
        self.title = tr("{name}: what to fix", name=shortened(self._file.name, 24))
        self.backdrop = app.scene.backdrop
        self._selected = 0
        self._preview = Preview()
        self.focus = "problems"

    def enter(self) -> None:
        self.poll()
        if self.app.scene is self:
            super().enter()

    def poll(self) -> None:
        file = self.app.library.file(self._file.path)
        if not file.problems:
            self.app.notices.show(tr("That did it. The level is ready to play."))
            self.app.pop()
        elif file is not self._file:
            self._file, self._selected = file, 0
            self.refresh()

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.page(canvas)
        yield from (*frame, framed(space))
        problems = self._file.problems
        problem = problems[self._selected]
        left, cures = Space(space.left(LIST_WIDTH)), self._cures()
        buttons = columns(left.bottom(theme.BUTTON), len(cures))
        yield ProblemListing(
            left.rest,
            tr("Problems"),
            [ListRow(shortened(each.message, 35), tr("Line {line}", line=each.line)) for each in problems],
            self._selected,
            partial(setattr, self, "_selected"),
            cures[0].action,
            describe(problem),
            id="problems",
            help=shortened(self._file.path.name, 60),
        )
        for cure, place in zip(cures, buttons, strict=True):
            yield cure.button(place, primary=cure is cures[0])
        box = space.top(PROBLEM_HEIGHT)
        words = Space(box, gap=theme.TIGHT)
        if problem.source.strip():
            yield Drawing(words.bottom(theme.CONTROL), "", partial(_paint_source, problem))
        yield Label(words.rest, describe(problem), theme.BODY, fault_color(problem))
        paint = partial(self._preview.draw, file=self._file, hidden=False, pointed_at=problem.tile)
        yield Drawing(space.rest, "", paint)


def _paint_source(problem: Problem, canvas: Canvas, rect: FRect) -> None:
    """Letter by letter, as in a text editor, so that the very column can be marked."""
    draw_well(canvas, rect)
    space = Space(inset(rect, theme.GAP, theme.TIGHT), gap=0)
    room, column = int(space.rest.width // LETTER_WIDTH), problem.column - 1
    first = max(0, min(column - room // 2, max(column + 1, len(problem.source)) - room))
    for at, letter in enumerate(printable(problem.source[first : first + room]).ljust(room), first):
        cell = space.left(LETTER_WIDTH)
        if at == column:
            canvas.panel(cell, fault_color(problem), None, radius=4)
        color = theme.NIGHT if at == column else theme.TEXT
        style = theme.Style(theme.BODY.size / canvas.text_scale, "bold")
        canvas.text(letter.strip(), centred(cell.center, theme.ICON), style, color, MIDDLE)
