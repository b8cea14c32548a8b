"""A list of rows, with the keys, the scroll bar and the search that desktop lists have."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from pygame import FRect

from engine.core.words import tr
from engine.ui import theme
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Pointer, Press
from engine.ui.layout import Space, centred, inset, rows
from engine.ui.render.canvas import MIDDLE, RIGHT, Canvas
from engine.ui.widgets.basic import Widget, WidgetState, sentence
from engine.ui.widgets.plates import draw_button, draw_panel, draw_ring

BAR_WIDTH, BAR_ROOM, SHORTEST_THUMB = 12, 22, 28


class ListRow(NamedTuple):
    text: str
    note: str = ""
    icon: str = ""


@dataclass(eq=False, repr=False)
class Listing(Widget):
    """Rows, a page at a time. One is always selected, and confirming opens it."""

    items: Sequence[ListRow]
    selected: int
    select: Callable[[int], object]
    open: Callable[[], object]
    _: KW_ONLY
    row_height: float = theme.CONTROL
    paint_note: Callable[[Canvas, Space, int], object] | None = None  # The note is then only for the ear.
    is_menu: bool = False  # One click opens a row, and its icon is large and comes first.

    sound = "ui/focus"
    searches = True

    @property
    def spoken(self) -> str:
        if not self.items:
            return tr("{list}: none.", list=self.label)
        row = self.items[self.selected]
        return f"{sentence(row.text)} {sentence(row.note)}".strip()

    @property
    def _page_length(self) -> int:
        return max(1, int((self.rect.height - 2 * theme.GAP) // self.row_height))

    @property
    def _track(self) -> FRect | None:
        """The scroll bar's, if there is more than a page."""
        if len(self.items) <= self._page_length:
            return None
        return FRect(self.rect.right - BAR_ROOM, self.rect.y + 10, BAR_WIDTH, self.rect.height - 20)

    def _thumb(self, track: FRect) -> FRect:
        height = max(SHORTEST_THUMB, track.height * self._page_length / len(self.items))
        top = track.y + (track.height - height) * self.selected / (len(self.items) - 1)
        return FRect(track.x, top, track.width, height)

    def _page(self) -> dict[int, FRect]:
        area, length = inset(self.rect, theme.GAP), self._page_length
        if self._track:
            area.width -= BAR_ROOM
        first = self.selected // length * length
        return dict(zip(range(first, len(self.items)), rows(area, length, gap=0), strict=False))

    def _go_to(self, index: int) -> bool:
        index = max(0, min(len(self.items) - 1, index))
        if index == self.selected or not self.items:
            return False
        self.select(index)
        return True

    def press(self, press: Press) -> bool:
        if press.intent == intents.CONFIRM and self.items:
            self.open()
            return True
        steps = {
            "home": -len(self.items),
            "end": len(self.items),
            "page up": -self._page_length,
            "page down": self._page_length,
        }
        step = press.direction.down if press.direction else steps.get(press.control, 0)
        return self._go_to(self.selected + step)

    def search(self, typed: str) -> bool:
        wanted = _plain(typed)
        order = [(self.selected + step) % len(self.items) for step in range(len(self.items))]
        names = {index: _plain(self.items[index].text) for index in order}
        # One letter, pressed again and again, goes through all the rows that it starts.
        onward = order[1:] + order[:1]
        tries = [(wanted, onward if len(wanted) == 1 else order)]
        if len(set(wanted)) == 1:
            tries.append((wanted[0], onward))
        for start, indexes in tries:
            found = [index for index in indexes if names[index].startswith(start)]
            if found := found or [index for index in indexes if f" {start}" in names[index]]:
                return self._go_to(found[0])
        return False

    def point(self, pointer: Pointer) -> bool:
        if pointer.gesture is Gesture.WHEEL:
            return self._go_to(self.selected - round(pointer.by[1]))
        if pointer.gesture not in (Gesture.CLICK, Gesture.DRAG):
            return False
        track = self._track
        if track and (pointer.start or pointer.at)[0] > track.left - theme.GAP:
            thumb = self._thumb(track)
            if pointer.gesture is Gesture.CLICK and thumb.top <= pointer.at[1] <= thumb.bottom:
                return False  # Taking hold of it moves nothing.
            share = (pointer.at[1] - track.y - thumb.height / 2) / max(1, track.height - thumb.height)
            return self._go_to(round(share * (len(self.items) - 1)))
        hit = next((index for index, box in self._page().items() if box.collidepoint(pointer.at)), None)
        if hit is None or pointer.gesture is Gesture.DRAG:
            return False
        self.select(hit)
        if self.is_menu or (hit == self.selected and pointer.double):
            self.open()
        return True

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        draw_panel(canvas, self.rect)
        page = self._page()
        for index, box in page.items():
            row, space = self.items[index], Space(inset(box, theme.PADDING, theme.THIN), gap=theme.GAP)
            if index == self.selected:
                edge, thickness = (theme.WHITE, 2.5) if state.focused else (theme.AMBER, 1)
                draw_button(canvas, box, theme.HOVERED)
                draw_ring(canvas, box, edge, thickness)
            if row.icon and self.is_menu:
                canvas.sprite(row.icon, inset(space.left(box.height), theme.TIGHT))
            elif row.icon:
                canvas.sprite(row.icon, centred(space.right(theme.ICON).center, theme.ICON))
            if self.paint_note:
                self.paint_note(canvas, space, index)
            elif row.note:
                place = space.right(min(canvas.text_width(row.note, theme.SMALL), space.rest.width * 0.55))
                canvas.text(row.note, place, theme.SMALL, theme.MUTED, RIGHT)
            canvas.text(row.text, space.rest, theme.STRONG)
        if not page:
            canvas.text(tr("Nothing here yet."), self.rect, color=theme.MUTED, align=MIDDLE)
        if state.focused and not page:
            self.draw_focus(canvas)
        if track := self._track:
            canvas.panel(track, theme.NIGHT, None, radius=6)
            canvas.panel(self._thumb(track), theme.BRASS, None, radius=6)


def _plain(text: str) -> str:
    """So that "zoe" finds "Zoë"."""
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
