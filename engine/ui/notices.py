"""Short messages that appear over any screen and go by themselves."""

from collections import deque

from engine.ui import theme
from engine.ui.layout import centred, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.speech.speech import Speech


class Notices:
    def __init__(self) -> None:
        self._waiting: deque[str] = deque()
        self._troubles: set[str] = set()
        self.showing = ""
        self._left = 0.0

    def show(self, text: str) -> None:
        if text != self.showing and text not in self._waiting:
            self._waiting.append(text)
            if self.showing not in self._troubles:
                self._left = 0

    def dismiss(self) -> None:
        """The player has moved on. Trouble stays until it has had time to be read."""
        if self.showing not in self._troubles:
            self._left = min(self._left, 0.6)

    def report(self, trouble: str) -> None:
        """Once only, or a full disk would be news after every move. Any thread may call this."""
        if trouble not in self._troubles:
            self._troubles.add(trouble)
            self._waiting.append(trouble)

    def update(self, seconds: float, speech: Speech) -> bool:
        """Whether what it shows has changed."""
        self._left -= seconds
        if self._left > 0 or not (self.showing or self._waiting):
            return False
        self.showing = self._waiting.popleft() if self._waiting else ""
        self._left = 2.5 + len(self.showing) / 16 if self.showing else 0
        speech.say(self.showing)
        return True

    def draw(self, canvas: Canvas) -> None:
        if self.showing:
            width = min(860, canvas.text_width(self.showing, theme.BODY) + 4)
            height = min(200, canvas.text_height(self.showing, theme.BODY, width))
            box = centred((canvas.area.centerx, 26 + height / 2), width + 44, height + 24)
            canvas.panel(
                box, theme.PANEL, theme.DANGER if self.showing in self._troubles else theme.AMBER, 12, 2
            )
            canvas.text(self.showing, inset(box, 20, 10), align=MIDDLE)
