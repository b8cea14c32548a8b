"""A level's story or ending, whole, a page at a time."""

from collections.abc import Iterator
from itertools import takewhile
from textwrap import wrap

from engine.scenes.play import sentences
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Label, Widget, backing, picture

LONGEST_BANNER = 170  # Letters. Any longer, and a story gets pages of its own.
PAGE_WIDTH, TALLEST_TEXT = 860, 266
TEXT_WIDTH = PAGE_WIDTH - 2 * theme.PANEL_MARGIN
FRAME_HEIGHT = 2 * (theme.PANEL_MARGIN + theme.PADDING + theme.MARGIN) + theme.CONTROL + theme.BUTTON
STYLES = (theme.Style(38), theme.Style(32), theme.Style(27), theme.LEAD)  # Fewer words get larger type.
PORTRAIT = 150
LINE_LETTERS, PAGE_LINES = 60, 8  # What fits at the largest text size.


def fits_a_banner(text: str) -> bool:
    return len(text) <= LONGEST_BANNER and "\n" not in text.strip()


def pages(text: str) -> list[str]:
    """Breaks between paragraphs where it can, and else between words."""
    made: list[list[str]] = [[]]
    used = 0
    for paragraph in filter(None, map(str.strip, text.splitlines())):
        for part in wrap(paragraph, LINE_LETTERS * (PAGE_LINES - 1)):
            lines = len(part) // LINE_LETTERS + 1
            if used + lines > PAGE_LINES:
                made.append([])
                used = 0
            made[-1].append(part)
            used += lines
    return ["\n".join(page) for page in made]


class StoryPagesScene(Scene):
    is_overlay = True

    def __init__(self, app: App, title: str, text: str, sprite: str) -> None:
        super().__init__(app)
        self.title, self._pages, self._sprite = title, pages(text), sprite
        self._page = 0
        self.focus = "next"

    def enter(self) -> None:
        self.read_out()

    def _fit(self, canvas: Canvas) -> tuple[theme.Style, float]:
        """The type and the text's height. All pages share them, so that the buttons stay where they are."""
        for style in STYLES:
            heights = (canvas.text_height(page, style, TEXT_WIDTH) for page in self._pages)
            fitting = list(takewhile(lambda height: height <= TALLEST_TEXT, heights))
            if len(fitting) == len(self._pages):
                return style, max(fitting)
        return STYLES[-1], TALLEST_TEXT

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        style, height = self._fit(canvas)
        height += FRAME_HEIGHT + (PORTRAIT + theme.PADDING if self._sprite else 0)
        page = centred(canvas.dialog_centre, PAGE_WIDTH, height)
        yield backing(page)
        space = Space(inset(page, theme.PANEL_MARGIN), gap=theme.PADDING)
        if self._sprite:
            yield picture(space.top(PORTRAIT), self._sprite)
        yield Label(space.top(theme.CONTROL), self.title, theme.DIALOG_TITLE, theme.AMBER, MIDDLE)
        earlier, onward, _ = columns(space.bottom(theme.BUTTON), 3)
        yield Label(space.rest, self._pages[self._page], style, align=MIDDLE)
        if self._page:
            yield Button(earlier, sentences.EARLIER, lambda: self._turn(-1), id="earlier")
        yield Button(onward, sentences.GO_ON, lambda: self._turn(1), primary=True, id="next")

    def _turn(self, pages: int) -> None:
        if self._page + pages == len(self._pages):
            self.app.pop()
            return
        self._page += pages
        self.app.speech.say(self._pages[self._page])
