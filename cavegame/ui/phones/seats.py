"""The code to scan, and who holds each seat: before the game begins, and at any time after."""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache, partial
from typing import Any

import qrcode
from pygame import FRect

from cavegame.phones.table import Holder
from cavegame.rules.party import COLORS
from cavegame.session import DM
from cavegame.ui.modes import MONSTER_ORANGE, TEAM_COLORS
from cavegame.ui.phones.host import Host
from cavegame.ui.phones.trouble import TroubleScene
from engine.ui import theme
from engine.ui.layout import Space, centred, columns, inset, rows
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Choice, Drawing, Label, Widget, backing

_CODE_COLUMN = 480
_CHOICE_WIDTH = 230
_NOTE_HEIGHT = 52
_HOLDERS = {
    Holder.PHONE: "Phone",
    Holder.KEYS: "Keys or pad",
    Holder.COMPUTER: "Computer",
    Holder.EMPTY: "Empty",
}


@lru_cache(maxsize=1)
def _modules(link: str) -> list[list[bool]]:
    code: Any = qrcode.QRCode(border=4)
    code.add_data(link)
    matrix: list[list[bool]] = code.get_matrix()
    return matrix


def _paint_code(link: str, canvas: Canvas, rect: FRect) -> None:
    """In whole pixels, so that every module is sharp and of one size."""
    modules, room = _modules(link), canvas.pixels(rect)
    size = max(1, min(room.size) // len(modules))
    left, top = (middle - size * len(modules) // 2 for middle in room.center)
    for y, row in enumerate(modules):
        for x, dark in enumerate(row):
            canvas.surface.fill(
                theme.BLACK if dark else theme.WHITE, (left + x * size, top + y * size, size, size)
            )


class SeatsScene(Scene):
    title = "Seats"
    backdrop, music, brightness = "cavegame/backdrop", "cavegame/music", 0.5

    def __init__(self, host: Host) -> None:
        super().__init__(host.app)
        self.host, self.table = host, host.table
        self.focus = "go"
        self._shown: Hashable = None
        self._present = set(self.table.seated)

    @property
    def is_moving(self) -> bool:
        return False

    def update(self, seconds: float) -> None:
        self.host.serve()
        if (now := (self.table.version, self.host.trouble)) != self._shown:
            self._shown, was_asked = now, any(each.id == "grant" for each in self.widgets)
            for seat in self.table.seated.keys() - self._present:
                self.app.audio.play("cavegame/teammate")
                self.app.speech.say(f"{self.table.label(seat)} has joined.")
            self._present = set(self.table.seated)
            self.refresh()
            if self.table.asking and not was_asked:
                self.move_focus(next((each for each in self.controls if each.id == "grant"), None))

    def actions(self) -> list[tuple[str, str, Callable[[], object]]]:
        """Each with its id and label. The first leads."""
        return [("go", "Back to the cave", self.back)]

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.page(canvas)
        yield from frame
        yield from self._invitation(space.left(_CODE_COLUMN))
        actions = self.actions()
        places = columns(space.bottom(theme.BIG_CONTROL), len(actions))
        fault = "" if self.table.cave else self.table.fault
        yield Label(space.bottom(theme.TEXT_ROW), fault, theme.STRONG, theme.DANGER, MIDDLE)
        for seat, row in zip((*COLORS, DM), rows(space.rest, len(COLORS) + 1, theme.GAP), strict=True):
            yield from self._seat(seat, row)
        for (name, label, action), place in zip(actions, places, strict=True):
            yield Button(place, label, action, id=name, primary=name == "go")

    def _invitation(self, column: FRect) -> Iterator[Widget]:
        host, outer = self.host, Space(column)
        button = outer.bottom(theme.BIG_CONTROL)
        yield backing(outer.rest)
        space = Space(inset(outer.rest, theme.MARGIN), gap=theme.TIGHT)
        if host.link:
            usual = "Scan it with a phone on the same Wi-Fi. If the firewall asks, allow it."
            note, address = space.bottom(_NOTE_HEIGHT), space.bottom(theme.HEADING_ROW)
            yield Drawing(space.rest, "", partial(_paint_code, host.link))
            yield Label(address, host.link.removeprefix("http://"), theme.NUMBER, align=MIDDLE)
            yield Label(
                note, host.trouble or usual, theme.SMALL, theme.AMBER if host.trouble else theme.MUTED, MIDDLE
            )
        else:
            yield Label(space.rest, host.failure, theme.LEAD, theme.DANGER, MIDDLE)
        yield Button(button, TroubleScene.title, lambda: self.app.push(TroubleScene(host)), id="trouble")

    def _seat(self, seat: str, row: FRect) -> Iterator[Widget]:
        table, space = self.table, Space(inset(row, theme.PADDING, theme.GAP), gap=theme.PADDING)
        holder, member = table.holders[seat], table.party.members.get(seat)
        sprite = "cavegame/monster" if seat == DM else f"cavegame/explorer-{seat}"
        alpha = 0.2 if holder is Holder.EMPTY else 1
        yield backing(row)
        yield Drawing(
            space.left(space.rest.height), "", lambda canvas, rect: canvas.sprite(sprite, rect, alpha)
        )
        choice = centred(space.right(_CHOICE_WIDTH).center, _CHOICE_WIDTH, theme.BUTTON)
        is_asked = seat == DM and bool(table.asking)
        about = (
            "Sees the whole cave, moves the monster" if seat == DM else member.ability.label if member else ""
        )
        if is_asked:
            about = "A phone asks to see the whole cave"
        elif table.is_away(seat):
            about = "The phone is away" if seat in table.seated else "Waiting for a phone"
        name, below = rows(space.rest, 2, 0)
        yield Label(
            name,
            table.label(seat),
            theme.STRONG,
            TEAM_COLORS.get(seat, MONSTER_ORANGE),
        )
        yield Label(
            below,
            about,
            theme.SMALL,
            theme.AMBER if is_asked else theme.MUTED,
        )
        if is_asked:
            yes, no = columns(choice, 2)
            text = "A phone asks to be the Dungeon Master, who sees the whole cave."
            yield Button(
                yes, "Allow", partial(self._answer, table.grant_dm), id="grant", primary=True, help=text
            )
            yield Button(no, "Refuse", partial(self._answer, table.refuse_dm), id="refuse", help=text)
        elif len(holders := table.may_hold(seat)) > 1:
            yield Choice(
                choice,
                table.label(seat),
                holders,
                holder,
                lambda chosen: table.hand(seat, Holder(chosen)),
                names={each.value: name for each, name in _HOLDERS.items()},
                id=f"seat-{seat}",
                bare=True,
                help="To free this seat for another phone, change it and change it back."
                if seat in table.seated
                else "Who plays this seat. What the keys or a pad feel shows on this screen.",
            )

    def _answer(self, answer: Callable[[], None]) -> None:
        answer()
        self.focus = "grant" if self.table.asking else "go"
