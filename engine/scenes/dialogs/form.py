"""A panel of settings over the scene that it belongs to, and the fields that go on it."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from engine.scenes.dialogs.overlay import Overlay
from engine.scenes.dialogs.text_entry import TextEntry
from engine.ui import theme
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Pointer, Press
from engine.ui.layout import Space, centred, inset
from engine.ui.render.canvas import Canvas
from engine.ui.render.text_layout import shortened
from engine.ui.widgets import Button, Choice, sentence

LABEL_WIDTH = 130
LONE_BUTTON_WIDTH = 260
# A form with settings on the left and a map on the right.
MAP_FORM_SIZE = (1040, 540)
SETTINGS_WIDTH, BUTTONS_MARGIN = 420, 200


@dataclass
class Number(Choice):
    """Left and right count, in tens with Shift. Confirming, or a click on the figure, asks for it outright."""

    step: Callable[[int], object]
    ask: Callable[[], object]

    def press(self, press: Press) -> bool:
        if press.intent == intents.CONFIRM:
            self.ask()
        elif press.direction and press.direction.right:
            self.step(press.direction.right * (10 if press.shift else 1))
        else:
            return False
        return True

    def point(self, pointer: Pointer) -> bool:
        box = self.value_box
        if pointer.gesture is Gesture.WHEEL:
            return self.press(Press(intents.RIGHT if pointer.by[1] > 0 else intents.LEFT))
        on_arrow = box.collidepoint(pointer.at) and abs(pointer.at[0] - box.centerx) > box.width / 6
        if pointer.gesture is Gesture.CLICK and not on_arrow:
            return self.press(Press(intents.CONFIRM))
        return super().point(pointer)


@dataclass
class Words(Button):
    value: str

    @property
    def spoken(self) -> str:
        return f"{self.label}: {sentence(self.value or 'none')}"

    def draw_value(self, canvas: Canvas, rect: FRect) -> None:
        space = Space(inset(rect, theme.PADDING, theme.TIGHT))
        canvas.text(self.label, space.left(LABEL_WIDTH), color=theme.MUTED)
        canvas.sprite("ui/brush", centred(space.right(theme.ICON).center, theme.ICON))
        canvas.text(shortened(self.value, 70), space.rest, theme.STRONG)

    def __post_init__(self) -> None:
        self.paint = self.draw_value


class Form(Overlay):
    def number(
        self,
        rect: FRect,
        id: str,
        label: str,
        value: int,
        allowed: range,
        choose: Callable[[int], object],
        help: str,
    ) -> Number:
        least, most = allowed[0], allowed[-1]

        def accept(text: str) -> None:
            if not text.isdecimal() or int(text) not in allowed:
                raise ValueError(f"Type a whole number from {least} to {most}.")
            choose(int(text))

        def step(by: int) -> None:
            choose(max(least, min(most, value + by)))

        def ask() -> None:
            self.app.push(
                TextEntry(self.app, label, str(value), accept, longest=len(str(most)), suggested=True)
            )

        return Number(rect, label, (), str(value), accept, step, ask, id=id, help=help)

    def words(
        self,
        rect: FRect,
        id: str,
        label: str,
        value: str,
        longest: int,
        accept: Callable[[str], object],
        help: str,
        lines: int = 1,
    ) -> Words:
        def ask() -> None:
            self.app.push(TextEntry(self.app, label, value, accept, longest, lines))

        return Words(rect, label, ask, value, id=id, help=help)
