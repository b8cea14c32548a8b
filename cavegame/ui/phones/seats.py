"""The code to scan, and who holds each seat: before the game begins, and at any time after."""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache, partial
from typing import Any, NamedTuple

import qrcode
from pygame import FRect, Surface, image, transform

from cavegame.phones.table import HOLDER_NAMES, Holder
from cavegame.rules.party import COLORS
from cavegame.session import DM
from cavegame.ui.colors import MONSTER_ORANGE, TEAM_COLORS
from cavegame.ui.phones.host import Host
from cavegame.ui.phones.trouble import troubleshooting
from engine.core.words import Message, tr
from engine.storage.settings import Setting
from engine.ui import theme
from engine.ui.layout import Space, centred, columns, inset, rows
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Choice, Drawing, Label, Widget, backing, picture

_WARNED = Setting("phones_firewall_warning_seen", "")
_WHAT_HAPPENS = Message(
    "Everyone feels the cave on their own phone, and tells the others. There is nothing to install."
)
_FIREWALL = Message(
    "Your firewall may ask about the game. Choose Allow, or phones stay blocked until you change its settings. "
    "The game stops listening when this cave ends."
)
_CODE_COLUMN = 480
_PICTURE = 130
_CHOICE_WIDTH = 230
_NOTE_HEIGHT = 52


@lru_cache(maxsize=1)
def _modules(link: str) -> Surface:
    """The code, at one pixel for each module."""
    code: Any = qrcode.QRCode(border=4)
    code.add_data(link)
    matrix = code.get_matrix()
    pixels = b"".join(bytes(theme.BLACK if dark else theme.WHITE) for row in matrix for dark in row)
    return image.frombytes(pixels, (len(matrix), len(matrix)), "RGB")


def _paint_code(link: str, canvas: Canvas, rect: FRect) -> None:
    """In whole pixels, so that every module is sharp and of one size."""
    modules, room = _modules(link), canvas.pixels(rect)
    code = transform.scale_by(modules, max(1, min(room.size) // modules.width))
    canvas.surface.blit(code, code.get_rect(center=room.center))


def _warning(column: FRect) -> Iterator[Widget]:
    """In the code's place, until the game may listen."""
    space = Space(inset(column, theme.PANEL_MARGIN, theme.BUTTON))
    yield backing(column)
    yield picture(space.top(_PICTURE), "cavegame/finger")
    what, firewall = rows(space.rest, 2)
    yield Label(what, _WHAT_HAPPENS(), theme.LEAD, align=MIDDLE)
    yield Label(firewall, _FIREWALL(), theme.BODY, theme.AMBER, MIDDLE)


class WaysOn(NamedTuple):
    """Into a game that has not begun."""

    with_phones: Callable[[], Scene]
    without_phones: Callable[[], Scene]


class SeatsScene(Scene):
    backdrop, music, brightness = "cavegame/backdrop", "cavegame/music", 0.5
    has_fireflies = False

    def __init__(self, host: Host, ways_on: WaysOn | None = None) -> None:
        super().__init__(host.app)
        self.host, self.table, self._ways_on = host, host.table, ways_on
        self.title, self.focus = tr("Take your seats"), "go"
        self._shown: Hashable = None
        self._present = set(self.table.seated)
        self._has_opened, self._shows_trouble = not ways_on, False

    def enter(self) -> None:
        """A saved game always asks, since it may as well go on without phones."""
        app = self.app
        if not self._has_opened and (app.request.phones or (app.settings[_WARNED] and self.table.is_new)):
            self._open()
        self.read_out()

    def leave(self) -> None:
        if not self.table.cave:  # Otherwise the big screen has the server.
            self.host.close()

    def back(self) -> None:
        if self._shows_trouble:
            self._turn_page()
        else:
            super().back()

    def _open(self) -> None:
        self._has_opened = True
        self.app.settings[_WARNED] = "yes"
        self.host.open()
        self.refresh()

    def _turn_page(self) -> None:
        self._shows_trouble = not self._shows_trouble
        self.refresh()
        self.read_out()

    def _go_on(self, way: Callable[[], Scene]) -> None:
        if fault := self.table.fault:
            self.app.audio.play("ui/refuse")
            self.app.speech.say(fault)
        else:
            self.app.swap(self, way())

    def update(self, seconds: float) -> None:
        self.host.serve()
        if (now := (self.table.version, self.host.trouble)) != self._shown:
            self._shown, was_asked = now, any(each.id == "grant" for each in self.widgets)
            self._shows_trouble &= not self.table.asking
            for seat in self.table.seated.keys() - self._present:
                self.app.audio.play("cavegame/teammate")
                self.app.speech.say(tr("{name} has joined.", name=self.table.label(seat)))
            self._present = set(self.table.seated)
            self.refresh()
            if self.table.asking and not was_asked:
                self.move_focus(next((each for each in self.controls if each.id == "grant"), None))

    def _actions(self) -> list[tuple[str, str, Callable[[], object]]]:
        """Each with its id and label. The first leads."""
        if not self._ways_on:
            return [("go", tr("Back to the cave"), super().back)]
        without = ("without", tr("Without phones"), partial(self._go_on, self._ways_on.without_phones))
        if not self._has_opened:
            return [("go", tr("Let phones join"), self._open), without]
        begin = partial(self._go_on, self._ways_on.with_phones)
        return [("go", tr("Begin") if self.table.is_new else tr("Continue"), begin), without]

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.page(canvas)
        yield from frame
        column, actions = space.left(_CODE_COLUMN), self._actions()
        yield from self._invitation(column) if self._has_opened else _warning(column)
        places = columns(space.bottom(theme.BIG_CONTROL), len(actions))
        if fault := "" if self.table.cave else self.table.fault:
            yield Label(space.bottom(theme.TEXT_ROW), fault, theme.STRONG, theme.DANGER, MIDDLE)
        if self._shows_trouble:
            yield from troubleshooting(self.host, space.rest)
        else:
            for seat, row in zip((*COLORS, DM), rows(space.rest, len(COLORS) + 1, theme.GAP), strict=True):
                yield from self._seat(seat, row)
        for (name, label, action), place in zip(actions, places, strict=True):
            yield Button(place, label, action, id=name, primary=name == "go")

    def _invitation(self, column: FRect) -> Iterator[Widget]:
        host, outer = self.host, Space(column, gap=theme.MARGIN)
        button = outer.bottom(theme.BIG_CONTROL)
        yield backing(outer.rest)
        space = Space(inset(outer.rest, theme.MARGIN), gap=theme.TIGHT)
        if host.link:
            usual = tr("Scan it with a phone on the same Wi-Fi. If the firewall asks, allow it.")
            note, address = space.bottom(_NOTE_HEIGHT), space.bottom(theme.HEADING_ROW)
            yield Drawing(space.rest, "", partial(_paint_code, host.link))
            yield Label(address, host.link.removeprefix("http://"), theme.NUMBER, align=MIDDLE)
            yield Label(
                note, host.trouble or usual, theme.SMALL, theme.AMBER if host.trouble else theme.MUTED, MIDDLE
            )
        else:
            yield Label(space.rest, host.failure, theme.LEAD, theme.DANGER, MIDDLE)
        label = tr("Show the seats") if self._shows_trouble else tr("Trouble joining?")
        yield Button(button, label, self._turn_page, id="trouble")

    def _seat(self, seat: str, row: FRect) -> Iterator[Widget]:
        table, space = self.table, Space(inset(row, theme.PADDING, theme.GAP), gap=theme.PADDING)
        holder, ability = table.holders[seat], table.party.abilities.get(seat)
        sprite = "cavegame/monster" if seat == DM else f"cavegame/explorer-{seat}"
        alpha = 0.2 if holder is Holder.EMPTY else 1
        yield backing(row)
        yield Drawing(
            space.left(space.rest.height), "", lambda canvas, rect: canvas.sprite(sprite, rect, alpha)
        )
        choice = centred(space.right(_CHOICE_WIDTH).center, _CHOICE_WIDTH, theme.BUTTON)
        is_asked = seat == DM and bool(table.asking)
        about = ability.label if ability else ""
        if is_asked:
            about = tr("A phone asks to see the whole cave")
        elif table.is_away(seat):
            about = tr("The phone is away") if seat in table.seated else tr("Waiting for a phone")
        elif seat == DM:
            about = tr("Sees the whole cave, moves the monster")
        name, below = rows(space.rest, 2, 0)
        yield Label(name, table.label(seat), theme.STRONG, TEAM_COLORS.get(seat, MONSTER_ORANGE))
        yield Label(below, about, theme.SMALL, theme.AMBER if is_asked else theme.MUTED)
        if is_asked:
            yes, no = columns(choice, 2)
            text = tr("A phone asks to be the Dungeon Master, who sees the whole cave.")
            yield Button(
                yes, tr("Allow"), partial(self._answer, table.grant_dm), id="grant", primary=True, help=text
            )
            yield Button(no, tr("Refuse"), partial(self._answer, table.refuse_dm), id="refuse", help=text)
        elif len(holders := table.may_hold(seat)) > 1:
            yield Choice(
                choice,
                table.label(seat),
                holders,
                holder,
                lambda chosen: table.hand(seat, Holder(chosen)),
                names={each.value: name() for each, name in HOLDER_NAMES.items()},
                id=f"seat-{seat}",
                bare=True,
                help=tr("To free this seat for another phone, change it and change it back.")
                if seat in table.seated
                else tr("Who plays this seat. What the keys or a pad feel shows on this screen."),
            )

    def _answer(self, answer: Callable[[], None]) -> None:
        answer()
        self.focus = "grant" if self.table.asking else "go"
