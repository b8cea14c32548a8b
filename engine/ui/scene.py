"""One scene. It lists its widgets afresh whenever anything changes, so they never go stale."""

from collections.abc import Iterable, Sequence

from pygame import FRect

from engine.core.words import tr
from engine.ui import focus, sentences, theme
from engine.ui.app import App
from engine.ui.base_scene import BaseScene
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Input, Intent, Pointer, Press, Typed
from engine.ui.layout import Space, inset
from engine.ui.render import effects
from engine.ui.render.canvas import MIDDLE, SMALLEST_TEXT, Canvas
from engine.ui.widgets import (
    Button,
    Choice,
    Label,
    Widget,
    WidgetState,
    draw_key,
    key_width,
    sentence,
)

SETTLE_SECONDS = 10  # With no input for this long, a menu stops moving and costs nothing.
SEARCH_SECONDS = 1.2  # After a longer pause, a letter starts a new search.
PAGE_MARGIN = 48
FOOTER_HEIGHT = 46
BACK_WIDTH = 120
HIDDEN_HEIGHT, FADE_HEIGHT, FADE_STEPS = 84, 64, 32  # Of the scene below an overlay, from its bottom edge.

Keys = Sequence[tuple[str, str]]  # What to press, and what it does.


class Scene(BaseScene):
    brightness = 1.0  # The backdrop's.
    has_fireflies = True  # Not behind a panel that fills the page: they would cost frames, and hardly show.
    own_intents: tuple[Intent, ...] = ()

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self.focus = ""  # A widget's identity. If none has it, the first gets the focus.
        self._hovered = self._dragged = ""
        self._searched_for, self._searched_at = "", 0.0
        self._last_used: tuple[Widget, str] | None = None  # And what it said before.

    # What a scene fills in.

    def build(self, canvas: Canvas) -> Iterable[Widget]:
        """In the order that they are drawn, read out and tabbed through."""
        return ()

    def back(self) -> None:
        self.app.audio.play("ui/back")
        self.app.pop()

    @property
    def is_moving(self) -> bool:
        is_awake = not self.app.still and self.app.idle < SETTLE_SECONDS
        return is_awake and self.has_fireflies and not self.is_overlay

    def key_hints(self) -> Keys:
        name = self.app.controls.name
        change = isinstance(self.focused, Choice)
        return [
            (self.arrows, tr("Choose and change") if change else tr("Choose")),
            *([] if change else [(name(intents.CONFIRM), tr("Confirm"))]),
            (name(intents.BACK), tr("Back")),
        ]

    # Widgets and focus.

    def page(self, canvas: Canvas) -> tuple[Space, list[Widget]]:
        """The usual frame of a title and a Back button, and the space that it leaves."""
        space = Space(inset(canvas.safe_area, PAGE_MARGIN, 0), gap=theme.MARGIN)
        space.top(theme.GAP)
        space.bottom(theme.CONTROL)
        head = Space(space.top(theme.BIG_CONTROL), gap=theme.WIDE)
        back = Button(inset(head.right(BACK_WIDTH), 0, theme.TIGHT), tr("Back"), self.back, id="back")
        return space, [Label(head.rest, self.title, theme.TITLE, theme.AMBER), back]

    def refresh(self) -> None:
        self.rebuild()
        self.app.redraw()

    def rebuild(self) -> None:
        self.widgets = list(self.build(self.app.canvas))
        for place, widget in enumerate(self.widgets):
            widget.id = widget.id or f"#{place}"
        self.app.controls.resolve_clashes(self.intents)
        if not self.focused:
            self.focus = next((widget.id for widget in self.controls), "")

    @property
    def focused(self) -> Widget | None:
        return self._find(self.focus)

    def _find(self, identity: str) -> Widget | None:
        return next((each for each in self.widgets if each.focusable and each.id == identity), None)

    @property
    def intents(self) -> tuple[Intent, ...]:
        shortcuts = (widget.shortcut for widget in self.widgets if widget.shortcut)
        return (*intents.EVERYWHERE, *self.own_intents, *shortcuts)

    def move_focus(self, widget: Widget | None) -> None:
        if widget:
            self.focus, self._hovered = widget.id, ""
            self.app.audio.play("ui/focus")
            self.announce_focus()

    # Speech.

    def enter(self) -> None:
        if self.is_overlay:
            self.read_out()
        else:
            self.app.speech.say(sentence(self.title))
            self.announce_focus()

    def read_out(self) -> None:
        self.app.speech.say(
            " ".join(each.spoken for each in self.widgets if not each.focusable and each.label)
        )
        self.announce_focus()

    def key_help(self) -> str:
        return " ".join(self.app.controls.how_to(*tip) for tip in sentences.MENU_KEYS)

    def announce_focus(self) -> None:
        if widget := self.focused:
            self.app.speech.say(f"{widget.spoken} {widget.help}".strip())

    # Input.

    def after_input(self) -> None:
        self.refresh()
        self.say_new_value()

    def say_new_value(self) -> None:
        if self._last_used:
            (old, before), self._last_used = self._last_used, None
            if (new := self._find(old.id)) and new.spoken != before:
                self.app.speech.say(f"{new.spoken} {new.help if new.help != old.help else ''}".strip())

    def handle(self, event: Input) -> None:
        if isinstance(event, Press):
            self.press(event)
        elif isinstance(event, Pointer):
            self.point(event)
        elif box := self.text_box:
            box.type(event)

    @property
    def text_box(self) -> Widget | None:
        boxes = (
            each for each in self.widgets if each.takes_text and (self.takes_text or each.id == self.focus)
        )
        return next(boxes, None)

    @property
    def _search(self) -> str:
        return self._searched_for if self.app.time - self._searched_at < SEARCH_SECONDS else ""

    def wants_key(self, press: Press) -> bool:
        """A letter starts a search, unless a prompt names it: then it does so with Shift."""
        widget, controls = self.focused, self.app.controls
        if not (widget and widget.searches and press.letter):
            return False
        if self._search or not press.intent:
            return bool(self._search) or press.letter != " "
        for_speech = press.intent in (intents.REPEAT, intents.STATUS) and not self.app.speech.is_on
        named = controls.bound(press.intent, pad=False)[:1] == (press.control,) and not for_speech
        return press.letter.isalnum() and (press.shift or not named)

    def press(self, press: Press) -> None:
        widget, controls = self.focused, self.controls
        shortcut = next((each for each in controls if press.intent and each.shortcut == press.intent), None)
        if widget and self.wants_key(press):
            self._searched_for, self._searched_at = self._search + press.letter, self.app.time
            self._use(widget, Typed(self._searched_for))
            return
        self._searched_for = ""
        if widget and widget.takes_text and self._use(widget, press):
            pass
        elif shortcut:
            self._use(shortcut, Press(intents.CONFIRM))
        elif widget and self._use(widget, press):
            pass
        elif press.intent == intents.BACK:
            self.back()
        elif press.intent == intents.STATUS:
            self.read_out()
        elif widget and press.intent == intents.NEXT:
            index = [each.id for each in controls].index(self.focus)
            self.move_focus(controls[(index + (-1 if press.shift else 1)) % len(controls)])
        elif widget and press.direction:
            self.move_focus(focus.neighbour(controls, widget, press.direction))

    def point(self, pointer: Pointer) -> None:
        under = next((each for each in reversed(self.controls) if each.rect.collidepoint(pointer.at)), None)
        self._hovered = under.id if under else ""
        if pointer.gesture is Gesture.CLICK:
            self._dragged = self._hovered
            self.focus = self._hovered or self.focus
        elif pointer.gesture in (Gesture.DRAG, Gesture.RELEASE):
            under = self._find(self._dragged)
        if under:
            self._use(under, pointer)

    def _use(self, widget: Widget, event: Input) -> bool:
        before, sounds = widget.spoken, self.app.audio.played
        match event:
            case Press():
                used = widget.press(event)
            case Pointer():
                used = widget.point(event)
            case Typed():
                used = widget.search(event.text)
        if not used:
            return False
        if widget.sound and self.app.audio.played == sounds:
            self.app.audio.play(widget.sound)
        if self.app.scene is self and not (isinstance(widget, Button) or widget.takes_text):
            self._last_used = (widget, before)
        return True

    # Drawing.

    @property
    def arrows(self) -> str:
        return self.app.controls.arrows

    @property
    def help(self) -> str:
        widget = self._find(self._hovered) or self.focused
        return widget.help if widget else ""

    def draw(self, canvas: Canvas) -> None:
        if self.is_overlay:
            _hide_bottom_bar(canvas)
        else:
            self.draw_backdrop(canvas)
        self.draw_widgets(canvas)
        footer = Space(canvas.area).bottom(FOOTER_HEIGHT)
        if not self.is_overlay:
            canvas.fill(footer, theme.NIGHT)
            canvas.fill(Space(footer).top(1), theme.TARNISH)
        safe = FRect(canvas.safe_area.x, footer.y, canvas.safe_area.width, footer.height)
        space = Space(inset(safe, PAGE_MARGIN, theme.THIN), gap=theme.WIDE)
        self._draw_keys(canvas, space, space.rest.width)
        canvas.text(self.help, space.rest, theme.SMALL)

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.backdrop(self.backdrop, brightness=self.brightness)
        if self.is_moving:
            fading_in, fading_out = self.app.time, (SETTLE_SECONDS - self.app.idle) / 2
            effects.fireflies(canvas, canvas.area, self.app.time, min(1, fading_in, fading_out))

    def draw_widgets(self, canvas: Canvas) -> None:
        for widget in self.widgets:
            widget.draw(canvas, self.state_of(widget))

    def state_of(self, widget: Widget) -> WidgetState:
        key = self.app.controls.name(widget.shortcut) if widget.shortcut else ""
        identity = widget.id if widget.focusable else None
        return WidgetState(identity == self.focus, identity == self._hovered, key)

    def draw_prompt(
        self, canvas: Canvas, rect: FRect, headline: str, remark: str, color: theme.Color
    ) -> None:
        """Under a board: what to do next and with which keys, and a line of explanation."""
        space = Space(rect, gap=0)
        shrinks_to = SMALLEST_TEXT / (theme.SMALL.size * canvas.text_scale)
        # A longer remark needs the headline's row too.
        if canvas.text_width(remark, theme.SMALL) * shrinks_to <= 0.95 * rect.width:
            first = Space(space.top(theme.TEXT_ROW), gap=theme.PADDING)
            room = rect.width - canvas.text_width(headline, theme.STRONG) - theme.MARGIN
            self._draw_keys(canvas, first, room)
            canvas.text(headline, first.rest, theme.STRONG, theme.AMBER)
        canvas.text(remark, space.rest, theme.SMALL, color)

    def _draw_keys(self, canvas: Canvas, bar: Space, room: float) -> None:
        """At the bar's right end: as many as fit, the most needed first."""
        hints = [
            (key, key_width(canvas, key), does, canvas.text_width(does, theme.SMALL))
            for key, does in self.key_hints()
            if key
        ]
        width = sum(cap + words + 22 for _, cap, _, words in hints) - 16
        space = Space(bar.right(max(0, min(room, width))), gap=theme.TIGHT)
        for key, cap, does, words in hints:
            if cap + words + 5 > space.rest.width:
                return
            draw_key(canvas, key, space.left(cap))
            canvas.text(does, space.left(words), theme.SMALL, theme.MUTED, MIDDLE)
            space.left(theme.TIGHT)


def _hide_bottom_bar(canvas: Canvas) -> None:
    """The scene below fades out above its own prompts, so the footer neither cuts through them nor competes."""
    space = Space(canvas.area, gap=0)
    hidden = canvas.pixels(space.bottom(HIDDEN_HEIGHT))
    canvas.surface.fill(theme.BLACK, hidden)
    step = max(1, round(FADE_HEIGHT * canvas.scale / FADE_STEPS))  # Whole pixels, or seams would show.
    for band in range(1, FADE_STEPS):
        strip = (0, hidden.top - band * step, hidden.width, step)
        canvas.shade(FRect([side / canvas.scale for side in strip]), band / FADE_STEPS)
