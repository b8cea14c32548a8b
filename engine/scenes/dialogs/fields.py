"""The kinds of choice that go on a page of settings: a list, a switch, a meter and a number."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from pygame import FRect

from engine.core.words import Words, tr
from engine.scenes.dialogs.text_entry import TextEntry
from engine.storage.settings import OFF, ON
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Pointer, Press
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import MIDDLE, RIGHT, Canvas
from engine.ui.widgets import Choice, draw_button, draw_well

SWITCH_SIZE, KNOB_WIDTH = (64, 28), 32
READING_WIDTH = 64

Choose = Callable[[str], object]


def choice(
    rect: FRect, id: str, label: str, value: str, names: Mapping[str, Words], choose: Choose, help: str = ""
) -> Choice:
    shown = {option: str(name) for option, name in names.items()}
    return Choice(rect, label, list(names), value, choose, id=id, names=shown, help=help)


class Switch(Choice):
    """Off or on. Its knob is lit, and on the right, when it is on."""

    @property
    def text(self) -> str:
        return tr("On") if self.value == ON else tr("Off")

    def draw_value(self, canvas: Canvas, box: FRect) -> None:
        is_on, space = self.value == ON, Space(inset(box, theme.PADDING, theme.THIN))
        slot = centred(space.right(SWITCH_SIZE[0]).center, *SWITCH_SIZE)
        draw_well(canvas, slot)
        knob = Space(slot).right(KNOB_WIDTH) if is_on else Space(slot).left(KNOB_WIDTH)
        draw_button(canvas, knob, theme.AMBER if is_on else theme.HOVERED)
        color = theme.TEXT if is_on else theme.MUTED
        canvas.text(self.text, space.rest, theme.STRONG, color, RIGHT)


def switch(
    rect: FRect, id: str, label: str, is_on: bool, turn: Callable[[bool], object], help: str
) -> Switch:
    return Switch(
        rect, label, (OFF, ON), ON if is_on else OFF, lambda word: turn(word == ON), id=id, help=help
    )


class Meter(Choice):
    """From nothing to the most, as a row of rising bars that can be clicked or dragged along."""

    def _track(self) -> FRect:
        space = Space(inset(self.value_box, theme.PADDING))
        space.right(READING_WIDTH)
        return space.rest

    def point(self, pointer: Pointer) -> bool:
        track, steps = self._track(), len(self.options) - 1
        began_on_it = (pointer.start or pointer.at)[0] >= track.left - theme.WIDE
        if pointer.gesture not in (Gesture.CLICK, Gesture.DRAG) or not began_on_it:
            return False
        bars = int((pointer.at[0] - track.left) // (track.width / steps)) + 1
        wanted = self.options[max(0, min(steps, bars))]
        self.choose(wanted)
        return wanted != self.value

    def draw_value(self, canvas: Canvas, box: FRect) -> None:
        bars, lit = columns(self._track(), len(self.options) - 1, theme.TIGHT), self.options.index(self.value)
        for number, bar in enumerate(bars, 1):
            height = bar.height * (0.3 + 0.7 * number / len(bars)) if number <= lit else theme.TIGHT
            canvas.fill(Space(bar).bottom(height), theme.AMBER if number <= lit else theme.LINE)
        reading = Space(inset(box, theme.GAP, theme.THIN)).right(READING_WIDTH)
        canvas.text(self.text, reading, theme.STRONG, align=MIDDLE)


@dataclass
class Number(Choice):
    """Left and right count, in tens with Shift. Confirming, or a click on the figure, asks for it outright."""

    app: App
    allowed: range

    def _accept(self, text: str) -> None:
        if not text.isdecimal() or int(text) not in self.allowed:
            least, most = self.allowed[0], self.allowed[-1]
            raise ValueError(tr("Type a whole number from {least} to {most}.", least=least, most=most))
        self.choose(text)

    def press(self, press: Press) -> bool:
        app, least, most = self.app, self.allowed[0], self.allowed[-1]
        if press.intent == intents.CONFIRM:
            app.push(TextEntry(app, self.label, self.value, self._accept, len(str(most)), suggested=True))
        elif press.direction and press.direction.right:
            wanted = int(self.value) + press.direction.right * (10 if press.shift else 1)
            self.choose(str(max(least, min(most, wanted))))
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


def number(
    app: App,
    rect: FRect,
    id: str,
    label: str,
    value: int,
    allowed: range,
    choose: Callable[[int], object],
    help: str,
) -> Number:
    return Number(rect, label, (), str(value), lambda text: choose(int(text)), app, allowed, id=id, help=help)
