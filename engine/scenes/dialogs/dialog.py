"""Small questions over the screen that asks them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from engine.core.dice import FACES
from engine.ui import theme
from engine.ui.app import App
from engine.ui.board.die import draw_face
from engine.ui.input.intents import Intent
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import MIDDLE, TOP, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Label, Widget, backing, picture


@dataclass(frozen=True)
class Answer:
    label: str
    action: Callable[[], object] = lambda: None
    help: str = ""
    shortcut: Intent | None = None


class Dialog(Scene):
    """Closes, then does what was answered. Going back only closes it."""

    is_overlay = True

    def __init__(
        self,
        app: App,
        title: str,
        text: str = "",
        answers: Sequence[Answer] = (Answer("OK"),),
        icon: str = "",
        figure: str = "",
    ) -> None:
        super().__init__(app)
        self.title, self.text, self.answers, self.icon = title, text, answers, icon
        self.figure = figure  # Something short, written large.

    def width(self) -> float:
        return 720 if len(self.text) > 200 else 560 if self.text else 420

    def place(self, canvas: Canvas, box: FRect) -> FRect:
        return box.move_to(center=(canvas.safe_area.centerx, canvas.safe_area.centery - 22))

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        width = self.width()
        side_by_side = width > 500 and len(self.answers) <= 2
        buttons = 58 * (1 if side_by_side else len(self.answers))
        extras = 82 * bool(self.icon) + 74 * bool(self.figure)
        words = min(canvas.text_height(self.text, theme.BODY, width - 60), 540 - buttons - extras) * bool(
            self.text
        )
        box = self.place(canvas, FRect(0, 0, width, 108 + extras + words + buttons))
        space = Space(inset(box, 28, 22))
        yield backing(box)
        if self.icon:
            yield picture(space.top(72), self.icon)
        yield Label(space.top(44), self.title, theme.Style(30, "display"), theme.AMBER, MIDDLE)
        if self.figure:
            yield Label(space.top(64), self.figure, theme.FIGURE, align=MIDDLE)
        yield Label(space.top(words + 8), self.text, align=MIDDLE, down=TOP)
        places = (
            columns(space.top(48), len(self.answers))
            if side_by_side
            else [space.top(48) for _ in self.answers]
        )
        for place, answer in zip(places, self.answers, strict=True):
            yield self._button(place, answer, primary=answer is self.answers[0])

    def _button(self, place: FRect, answer: Answer, primary: bool = False) -> Button:
        def act() -> None:
            self.app.pop()
            answer.action()

        return Button(place, answer.label, act, primary=primary, help=answer.help, shortcut=answer.shortcut)


class DieDialog(Dialog):
    """Takes what a real die showed."""

    stops_time = False

    def __init__(
        self, app: App, title: str, take: Callable[[int | None], None], pause: Callable[[], None]
    ) -> None:
        """`take` gets None if the game should roll after all."""
        super().__init__(app, title)
        self._take, self._pause = take, pause

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        box = centred(canvas.safe_area.center, 620, 290)
        space = Space(inset(box, 28, 20))
        yield backing(box)
        yield Label(space.top(44), self.title, theme.Style(30, "display"), theme.AMBER, MIDDLE)
        yield Label(space.top(32), "What does your die show?", align=MIDDLE)
        for face, place in zip(FACES, columns(space.top(86), len(FACES)), strict=True):
            key = Intent(f"die_{face}", str(face), (str(face),))
            button = self._button(place, Answer(f"It shows {face}", partial(self._take, face), shortcut=key))
            button.paint = partial(_paint_face, face)
            yield button
        mine, pause = columns(space.bottom(46), 2)
        yield self._button(mine, Answer("Roll this one for me", partial(self._take, None)))
        yield Button(pause, "Pause", self.back)

    def back(self) -> None:
        self.app.pop()
        self._pause()

    def interrupt(self) -> None:
        self.back()


def _paint_face(face: int, canvas: Canvas, rect: FRect) -> None:
    draw_face(canvas, centred(rect.center, 62), face)
