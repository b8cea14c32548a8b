"""Small questions over the scene that asks them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from engine.core.chance import FACES
from engine.core.words import tr
from engine.scenes.dialogs.overlay import FRAME_HEIGHT, Overlay
from engine.ui import sentences, theme
from engine.ui.app import App
from engine.ui.board.die import draw_face
from engine.ui.input.intents import Intent
from engine.ui.layout import centred, columns, rows
from engine.ui.render.canvas import MIDDLE, TOP, Canvas
from engine.ui.widgets import Button, Label, Widget, picture

NARROW, MEDIUM, WIDE = 420, 560, 720
TALLEST_CONTENT = 520
ICON_HEIGHT, FIGURE_HEIGHT, ANSWER_HEIGHT, GAP = 72, 64, 48, 10
DIE_DIALOG_SIZE = (620, 290)
DIE_BUTTON_HEIGHT, DIE_SIZE = 86, 62


def _only_close() -> None:
    pass


@dataclass(frozen=True)
class Answer:
    label: str
    action: Callable[[], object] = _only_close
    help: str = ""
    shortcut: Intent | None = None
    id: str = ""  # Without one, a dialog knows it by its place.
    icon: str = ""  # A name in assets/art/ui/icons, or any sprite's whole name.

    def button(self, place: FRect, primary: bool = False) -> Button:
        return Button(
            place,
            self.label,
            self.action,
            id=self.id,
            primary=primary,
            help=self.help,
            shortcut=self.shortcut,
            icon=f"ui/icons/{self.icon}" if self.icon and "/" not in self.icon else self.icon,
        )


class Dialog(Overlay):
    """Closes, then does what was answered. Going back only closes it."""

    def __init__(
        self,
        app: App,
        title: str,
        text: str = "",
        answers: Sequence[Answer] | None = None,
        icon: str = "",
        figure: str = "",
        is_menu: bool = False,
    ) -> None:
        """A menu's answers are all as likely, and a cross in its corner closes it."""
        super().__init__(app)
        self.title, self.text, self.icon = title, text, icon
        self.answers = [Answer(tr("OK"))] if answers is None else answers
        self.figure = figure  # Something short, written large.
        self._is_menu = is_menu

    def width(self) -> float:
        return WIDE if len(self.text) > 200 or len(self.figure) > 20 else MEDIUM if self.text else NARROW

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        width = self.width()
        side_by_side = width >= MEDIUM and len(self.answers) <= 2
        lines = 1 if side_by_side else len(self.answers)
        height = min(ANSWER_HEIGHT, TALLEST_CONTENT / max(1, lines) - GAP)
        buttons = (height + GAP) * lines
        extras = (ICON_HEIGHT + GAP if self.icon else 0) + (FIGURE_HEIGHT + GAP if self.figure else 0)
        words = 0.0
        if self.text:
            room = TALLEST_CONTENT - buttons - extras
            words = min(
                room, canvas.text_height(self.text, theme.BODY, width - 2 * theme.PANEL_MARGIN - theme.TIGHT)
            )
        space, frame = self.panel(canvas, width, FRAME_HEIGHT + extras + words + buttons, GAP)
        yield from frame
        if self.icon:
            yield picture(space.top(ICON_HEIGHT), self.icon)
        if self.figure:
            style = _on_one_line(canvas, self.figure, theme.FIGURE, space.rest.width)
            yield Label(space.top(FIGURE_HEIGHT), self.figure, style, align=MIDDLE)
        yield Label(space.top(words + theme.GAP), self.text, align=MIDDLE, down=TOP)
        row, count = space.top(height), len(self.answers)
        places = columns(row, count) if side_by_side else rows(row, count, GAP, height)
        for number, (place, answer) in enumerate(zip(places, self.answers, strict=True)):
            primary = number == 0 and not self._is_menu
            id, icon = answer.id or f"answer {number}", answer.icon or self._usual_icon(answer)
            yield self._button(place, replace(answer, id=id, icon=icon), primary)
        if self._is_menu:
            yield self.close_button()

    def _usual_icon(self, answer: Answer) -> str:
        if answer.action is not _only_close:
            return "next"
        return "yes" if len(self.answers) == 1 else "back"

    def _button(self, place: FRect, answer: Answer, primary: bool = False) -> Button:
        return replace(answer, action=partial(self.close_and, answer.action)).button(place, primary)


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
        space, frame = self.panel(canvas, *DIE_DIALOG_SIZE)
        yield from frame
        yield Label(space.top(theme.HEADING_ROW), sentences.WHAT_DIE_SHOWS(), align=MIDDLE)
        for face, place in zip(FACES, columns(space.top(DIE_BUTTON_HEIGHT), len(FACES)), strict=True):
            key = Intent(f"die_{face}", str(face), (str(face), f"num {face}"))
            answer = Answer(
                sentences.DIE_SHOWS(face=face), partial(self._take, face), shortcut=key, id=key.name
            )
            yield replace(self._button(place, answer), paint=partial(_paint_face, face))
        mine, pause = columns(space.bottom(theme.CONTROL), 2)
        yield self._button(
            mine, Answer(sentences.ROLL_FOR_ME(), partial(self._take, None), id="roll", icon="dice")
        )
        yield Button(pause, sentences.PAUSE(), self.back, id="pause", icon="ui/icons/pause")

    def back(self) -> None:
        self.close_and(self._pause)

    def interrupt(self) -> None:
        self.back()


def _on_one_line(canvas: Canvas, text: str, style: theme.Style, width: float) -> theme.Style:
    share = (width - theme.PANEL_MARGIN) / canvas.text_width(text, style)
    return style._replace(size=int(style.size * min(1, share)))


def _paint_face(face: int, canvas: Canvas, rect: FRect) -> None:
    draw_face(canvas, centred(rect.center, DIE_SIZE), face)
