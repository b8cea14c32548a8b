"""A story or an ending, whole, a page at a time."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator

from engine.scenes.play import sentences
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.render.text_layout import MOST_LETTERS
from engine.ui.scene import FOOTER_HEIGHT, Scene
from engine.ui.widgets import Button, Label, Widget, backing, picture

LONGEST_BANNER = 170  # Letters. Any longer, and a story gets pages of its own.
PAGE_WIDTH, TALLEST_TEXT = 860, 266
TEXT_WIDTH = PAGE_WIDTH - 2 * theme.PANEL_MARGIN
FRAME_HEIGHT = 2 * (theme.PANEL_MARGIN + theme.PADDING + theme.MARGIN) + theme.CONTROL + theme.BUTTON
STYLES = (theme.Style(38), theme.Style(32), theme.Style(27), theme.LEAD)  # Fewer words get larger type.
PORTRAIT = 150
CAPTION_SAVING = 80  # How much lower the frame is under a picture.


def fits_a_banner(text: str) -> bool:
    return len(text) <= LONGEST_BANNER and "\n" not in text.strip()


def first_page(text: str, fits: Callable[[str], bool]) -> str:
    """As much as fits. It ends with a paragraph, a line, a sentence or a word, if that wastes less than half."""
    lengths = range(2, min(len(text), MOST_LETTERS) + 1)
    page = text[: 1 + bisect_left(lengths, True, key=lambda length: not fits(text[:length]))]
    if page == text:
        return page
    ends = (page.rfind(gap) + len(gap) for gap in ("\n\n", "\n", ". ", " ") if gap in page[len(page) // 2 :])
    return page[: next(ends, None)]


class StoryPagesScene(Scene):
    """Only the page in view is laid out, so a story of any length opens at once."""

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        sprite: str,
        scenery: str = "",
        then: Callable[[], Scene] | None = None,
    ) -> None:
        """With `scenery`, that fills the window and the words keep to its foot. `then` gives the part that follows."""
        super().__init__(app)
        self.is_overlay, self.backdrop, self._then = not scenery, scenery or self.backdrop, then
        self.title, self._sprite = title, sprite
        self._text = re.sub(r"\n{3,}", "\n\n", "\n".join(map(str.strip, text.strip().splitlines())))
        self._starts = [0]  # In the text, of this page and those before it.
        self.focus = "next"

    def _height(self, text: str, style: theme.Style) -> float:
        return self.app.canvas.text_height(text.strip(), style, TEXT_WIDTH)

    @property
    def _page(self) -> str:
        rest = self._text[self._starts[-1] :]
        return first_page(rest, lambda text: self._height(text, STYLES[-1]) <= TALLEST_TEXT)

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        words, style, height = self._page, STYLES[-1], float(TALLEST_TEXT)
        if not self.is_overlay:
            height = self._height(words, style)
        elif words == self._text:  # Several pages share one size, so that the buttons stay where they are.
            style = next((each for each in STYLES if self._height(words, each) <= TALLEST_TEXT), style)
            height = self._height(words, style)
        height += FRAME_HEIGHT + (PORTRAIT + theme.PADDING if self._sprite else 0)
        page = centred(canvas.dialog_centre, PAGE_WIDTH, height)
        margin = theme.PANEL_MARGIN
        if not self.is_overlay:
            page.height -= CAPTION_SAVING
            page.bottom, margin = canvas.area.bottom - FOOTER_HEIGHT - theme.GAP, theme.GAP
        yield backing(page)
        space = Space(inset(page, theme.PANEL_MARGIN, margin), gap=theme.PADDING if self.is_overlay else 0)
        if self._sprite:
            yield picture(space.top(PORTRAIT), self._sprite)
        yield Label(space.top(theme.CONTROL), self.title, theme.DIALOG_TITLE, theme.AMBER, MIDDLE)
        earlier, onward, skip = columns(space.bottom(theme.BUTTON), 3)
        if self._then and words == self._text:  # There is no earlier page, so the other two share the middle.
            aside = (earlier.x - onward.x) / 2
            onward, skip = onward.move(aside, 0), skip.move(aside, 0)
        yield Label(space.rest, words.strip(), style, align=MIDDLE)
        if self._starts[-1]:
            yield Button(earlier, sentences.EARLIER(), lambda: self._turn_to(self._starts[:-1]), id="earlier")
        end = self._starts[-1] + len(words)
        is_last = end == len(self._text)
        go_on = self._finish if is_last else lambda: self._turn_to([*self._starts, end])
        yield Button(onward, sentences.GO_ON(), go_on, primary=True, id="next")
        if not is_last or self._then:
            yield Button(skip, sentences.SKIP(), self.back, id="skip")

    def enter(self) -> None:
        self.read_out()

    def _finish(self) -> None:
        self.app.swap(self, self._then() if self._then else None)

    def _turn_to(self, starts: list[int]) -> None:
        self._starts = starts
        self.app.speech.say(self._page.strip())
