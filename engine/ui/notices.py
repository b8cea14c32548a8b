"""Short messages over any scene. A notice stays until the next press, and an error until it is closed."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from pygame import FRect

from engine.ui import sentences, theme
from engine.ui.input import intents
from engine.ui.input.controls import Controls
from engine.ui.input.intents import Input, Intent, Pointer
from engine.ui.layout import centred, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.speech.speech import Speech
from engine.ui.widgets import draw_panel, draw_ring

LINGER_SECONDS = 0.6
WIDEST, TALLEST = 860, 400  # The text's.


class Notices:
    def __init__(self) -> None:
        self.showing = ""
        self._unsaid: deque[str] = deque()
        self._ever_reported: set[str] = set()
        self._errors: list[str] = []
        self._notices: list[str] = []
        self._trouble = ""
        self._left: float | None = None  # Counts down once the player has moved on.
        self._box = FRect()

    def show(self, text: str) -> None:
        if self._left is not None:
            self._notices, self._left = [], None
        if text not in self._notices:
            self._notices.append(text)
            self._unsaid.append(text)

    def report(self, error: str) -> None:
        """Once only, or a full disk would be news after every move. Any thread may call this."""
        if error not in self._ever_reported:
            self._ever_reported.add(error)
            self._unsaid.append(error)

    def keep_showing(self, trouble: str) -> None:
        """What is wrong right now. It cannot be closed, and goes by itself once `trouble` is empty."""
        before, self._trouble = self._trouble, trouble
        self._errors = [error for error in self._errors if error != trouble]
        if before and before != trouble:
            self._ever_reported.discard(before)  # Should it come back, that is news again.
            if not trouble:
                self.show(sentences.SAVED_AFTER_ALL())

    def dismiss(self) -> None:
        """The player has pressed something. Errors stay, since that press was meant for the game."""
        if self._notices and self._left is None:
            self._left = LINGER_SECONDS

    def close_errors(self, intent: Intent | None, press: Input) -> bool:
        """By Back, or a click on them. Whether that used the press up."""
        clicked = isinstance(press, Pointer) and self._box.collidepoint(press.at)
        if self._errors and (clicked or intent == intents.BACK):
            self._errors = []
            return True
        return False

    def update(self, seconds: float, speech: Speech, controls: Controls) -> bool:
        """Whether what it shows has changed."""
        if self._left is not None:
            self._left -= seconds
            if self._left <= 0:
                self._notices, self._left = [], None
        had_errors = len(self._errors)
        while self._unsaid:
            text = self._unsaid.popleft()
            speech.say(text)
            if text in self._ever_reported and text != self._trouble:
                self._errors.append(text)
        way_out = [controls.how_to(*sentences.CLOSE_ERROR)] if self._errors else []
        if len(self._errors) > had_errors:
            speech.say(way_out[0])
        lines = [self._trouble, *self._errors, *way_out, *self._notices]
        before, self.showing = self.showing, "\n".join(filter(None, lines))
        return self.showing != before

    @contextmanager
    def drawn_on(self, canvas: Canvas, below: float) -> Iterator[None]:
        """Afterwards the picture is as it was, so that a scene can go on drawing only what has moved."""
        if not self.showing:
            yield
            return
        longest = max(canvas.text_width(line, theme.BODY) for line in self.showing.splitlines())
        width = min(WIDEST, longest + theme.TIGHT)
        height = min(TALLEST, canvas.text_height(self.showing, theme.BODY, width))
        self._box = inset(centred(canvas.area.center, width, height), -theme.WIDE, -theme.PADDING)
        self._box.top = below + theme.PADDING
        covered = canvas.pixels(self._box).clip(canvas.surface.get_rect())
        under = canvas.surface.subsurface(covered).copy()
        edge = theme.DANGER if self._errors or self._trouble else theme.AMBER
        draw_panel(canvas, self._box)
        draw_ring(canvas, self._box, edge)
        canvas.text(self.showing, inset(self._box, theme.MARGIN, theme.GAP), align=MIDDLE)
        yield
        canvas.surface.blit(under, covered)
