"""What every widget has, and the simple ones."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple

from pygame import FRect

from engine.core.words import tr
from engine.ui import theme
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Intent, Pointer, Press, Typed
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import LEFT, MIDDLE, Canvas
from engine.ui.theme import Color, Style
from engine.ui.widgets.plates import BUTTON_CUT, draw_button, draw_dialog, draw_panel, draw_ring, draw_well

CHEVRONS = {-1: "M64 18L34 50L64 82", 1: "M36 18L66 50L36 82"}
CROSS = "M20 20L80 80M80 20L20 80"


def sentence(text: str) -> str:
    """A label for the voice, which pauses only at a stop. It is never shown."""
    return text if not text or text[-1] in ".!?" else f"{text}."


class WidgetState(NamedTuple):
    """How a widget should look just now. `key` names its shortcut on the device in use."""

    focused: bool = False
    hovered: bool = False
    key: str = ""


@dataclass(eq=False, repr=False)  # Making those two methods for each widget would hold up the main menu.
class Widget:
    """A place, and a label that can be spoken. A subclass draws it and takes its input."""

    rect: FRect
    label: str
    _: KW_ONLY
    help: str = ""  # Shown and spoken while it has the focus.
    id: str = ""  # How the focus and the code know it. Without one, its place in the list serves.
    shortcut: Intent | None = None
    shows: Callable[[], Hashable] = tuple  # Whatever it paints that can change while it stays in the list.

    focusable = True
    keeps_left_and_right = False  # They change its value, and do not move the focus.
    takes_text = False  # While it has the focus, letter keys type.
    searches = False  # While it has the focus, letter keys go to `search`.
    sound = "ui/confirm"

    @property
    def spoken(self) -> str:
        return sentence(self.label)

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        pass

    def press(self, press: Press) -> bool:
        """Whether it had a use for it."""
        return False

    def point(self, pointer: Pointer) -> bool:
        return pointer.gesture is Gesture.CLICK and self.press(Press(intents.CONFIRM))

    def type(self, typed: Typed) -> None:
        pass

    def search(self, typed: str) -> bool:
        return False

    def draw_frame(self, canvas: Canvas, state: WidgetState, fill: Color = theme.RAISED) -> None:
        lit = theme.HOVERED if fill == theme.RAISED else theme.mix(fill, theme.WHITE, 0.12)
        draw_button(canvas, self.rect, lit if state.hovered or state.focused else fill)
        if state.focused:
            self.draw_focus(canvas)

    def draw_focus(self, canvas: Canvas) -> None:
        draw_ring(canvas, self.rect.inflate(5, 5), theme.WHITE, 2.5, BUTTON_CUT + 1)


@dataclass(eq=False, repr=False)
class Label(Widget):
    """Text that is read out with its scene."""

    style: Style = theme.BODY
    color: Color = theme.TEXT
    align: float = LEFT
    down: float = MIDDLE

    focusable = False

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        canvas.text(self.label, self.rect, self.style, self.color, self.align, self.down)


@dataclass(eq=False, repr=False)
class Drawing(Widget):
    """Anything else that is only looked at. Its label is what a blind player hears in its place."""

    paint: Callable[[Canvas, FRect], object]

    focusable = False

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        self.paint(canvas, self.rect)


def backing(rect: FRect) -> Drawing:
    return Drawing(rect, "", draw_panel)


def framed(space: Space) -> Drawing:
    """An ornate panel that fills `space`, which then shrinks to its inside."""
    box, space.rest = space.rest, inset(space.rest, theme.CONTROL, theme.PANEL_MARGIN)
    return Drawing(box, "", draw_dialog)


def heading(rect: FRect, text: str) -> Drawing:
    """Over a group of controls: its name, and a line that tapers away to the right."""

    def paint(canvas: Canvas, area: FRect) -> None:
        space = Space(inset(area, theme.TIGHT, 0), theme.PADDING)
        space.left(canvas.text(text, space.rest, theme.SUBHEADING, theme.AMBER).width)
        if space.rest.width > theme.WIDE:
            canvas.outline(centred(space.rest.center, space.rest.width, 3), "M0 0L100 50L0 100Z", theme.BRASS)

    return Drawing(rect, text, paint)


def picture(rect: FRect, sprite: str) -> Drawing:
    return Drawing(rect, "", lambda canvas, area: canvas.sprite(sprite, area))


@dataclass(eq=False, repr=False)
class Button(Widget):
    """Does its action when it is confirmed or clicked."""

    action: Callable[[], object]
    _: KW_ONLY
    primary: bool = False
    is_on: bool = False  # For one that switches something on and off.
    icon: str = ""
    paint: Callable[[Canvas, FRect], object] | None = None  # Drawn in place of the label.

    def press(self, press: Press) -> bool:
        if press.intent != intents.CONFIRM:
            return False
        self.action()
        return True

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        self.draw_frame(canvas, state, theme.AMBER if self.primary else theme.RAISED)
        if self.is_on:
            draw_ring(canvas, self.rect, theme.AMBER, 3, cut=10)
        if self.paint:
            self.paint(canvas, self.rect)
            return
        space = Space(inset(self.rect, theme.GAP, theme.THIN).move(0, -1), gap=theme.TIGHT)
        if self.icon:
            canvas.sprite(self.icon, inset(space.left(min(40, space.rest.height)), theme.TIGHT))
        if state.key:
            draw_key(canvas, state.key, space.right(key_width(canvas, state.key)))
        style = theme.STRONG if self.rect.height >= theme.CONTROL else theme.TAG
        canvas.text(self.label, space.rest, style, theme.NIGHT if self.primary else theme.TEXT, MIDDLE)


@dataclass(eq=False, repr=False)
class Card(Button):
    """A large picture, with its name and a line about it."""

    art: str
    line: str

    @property
    def spoken(self) -> str:
        return f"{super().spoken} {self.line}"

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        chosen = state.focused or state.hovered
        art = inset(self.rect, theme.TIGHT)
        canvas.cover(self.art, art, theme.CARD_ASPECT)
        if not chosen:
            canvas.shade(art, 0.8)
        draw_ring(canvas, self.rect, theme.AMBER if chosen else theme.TARNISH, 5, cut=5)
        space = Space(inset(art, theme.PADDING, theme.GAP), gap=0)
        canvas.text(self.line, space.bottom(theme.TEXT_ROW), theme.SMALL, theme.TEXT, MIDDLE)
        canvas.text(self.label, space.bottom(theme.CONTROL), theme.DIALOG_TITLE, theme.AMBER, MIDDLE)
        if state.focused:
            self.draw_focus(canvas)


def key_width(canvas: Canvas, key: str) -> float:
    return max(24, canvas.text_width(key, theme.TINY) + 12)


def draw_key(canvas: Canvas, key: str, rect: FRect) -> None:
    cap = centred(rect.center, rect.width, theme.KEY_SIZE)
    canvas.panel(cap, theme.NIGHT, theme.LINE, radius=5, thickness=1)
    canvas.text(key, cap, theme.TINY, theme.TEXT, MIDDLE)


@dataclass(eq=False, repr=False)
class BoardControl(Widget):
    """Gives a board a place among the widgets. Its scene draws it."""

    on_press: Callable[[Press], bool]
    on_point: Callable[[Pointer], object]

    sound = ""

    def press(self, press: Press) -> bool:
        return self.on_press(press)

    def point(self, pointer: Pointer) -> bool:
        self.on_point(pointer)
        return False


@dataclass(eq=False, repr=False)
class Choice(Widget):
    """One of a few values. Left and right go through them."""

    options: Sequence[str]
    value: str
    choose: Callable[[str], object]
    _: KW_ONLY
    bare: bool = False  # Shows only the value, where that speaks for itself.
    wraps: bool = True  # A volume must not go from silent to loudest in one step.
    names: Mapping[str, str] = field(default_factory=dict)  # What to show for an option that is an id.

    keeps_left_and_right = True
    sound = "ui/focus"

    @property
    def text(self) -> str:
        return self.names.get(self.value, self.value)

    @property
    def spoken(self) -> str:
        return sentence(tr("{option}: {value}", option=self.label, value=self.text))

    def _step(self, by: int, wrap: bool) -> None:
        index = self.options.index(self.value) + by if self.value in self.options else 0
        if wrap or 0 <= index < len(self.options):
            self.choose(self.options[index % len(self.options)])

    def press(self, press: Press) -> bool:
        by = {intents.LEFT: -1, intents.RIGHT: 1, intents.CONFIRM: 1, None: 0}.get(press.intent)
        if by:
            self._step(by, wrap=self.wraps or press.intent == intents.CONFIRM)
        return bool(by)

    def point(self, pointer: Pointer) -> bool:
        if pointer.gesture is not Gesture.CLICK:
            return False
        box = self.value_box
        back = box.left <= pointer.at[0] < box.left + box.width / 3
        return self.press(Press(intents.LEFT if back else intents.RIGHT))

    @property
    def value_box(self) -> FRect:
        return self.rect if self.bare else Space(self.rect).right(min(250, self.rect.width * 0.56))

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        self.draw_frame(canvas, state, theme.RAISED if self.bare or state.focused else theme.PANEL)
        box = self.value_box
        if not self.bare:
            words = FRect(self.rect.topleft, (box.left - self.rect.left, self.rect.height))
            canvas.text(self.label, inset(words, theme.TIGHT, theme.THIN).move(10, 0))
        self.draw_value(canvas, box)

    def draw_value(self, canvas: Canvas, box: FRect) -> None:
        space = Space(inset(box, theme.GAP, theme.THIN), gap=theme.THIN)
        for way, end in ((-1, space.left(theme.MARGIN)), (1, space.right(theme.MARGIN))):
            canvas.outline(centred(end.center, theme.MARGIN), CHEVRONS[way], theme.AMBER, 15)
        canvas.text(self.text, space.rest, theme.STRONG, align=MIDDLE)


def draw_tab(canvas: Canvas, rect: FRect, label: str, is_open: bool) -> None:
    """The open one is marked, but does not outshine the screen's main button."""
    if is_open:
        draw_panel(canvas, rect, theme.AMBER, theme.RAISED)
    color = theme.AMBER if is_open else theme.TEXT
    canvas.text(label, inset(rect, theme.GAP, theme.THIN), theme.STRONG, color, MIDDLE)


class Tabs(Choice):
    """A choice that shows all its options, side by side."""

    @property
    def spoken(self) -> str:
        return sentence(self.text)

    def _places(self) -> Iterator[tuple[str, FRect]]:
        return zip(self.options, columns(inset(self.rect, theme.TIGHT), len(self.options), 0), strict=True)

    def point(self, pointer: Pointer) -> bool:
        hit = next((option for option, place in self._places() if place.collidepoint(pointer.at)), None)
        if pointer.gesture is not Gesture.CLICK or hit is None:
            return False
        self.choose(hit)
        return True

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        draw_well(canvas, self.rect)
        for option, place in self._places():
            draw_tab(canvas, place, self.names.get(option, option), option == self.value)
        if state.focused:
            self.draw_focus(canvas)
