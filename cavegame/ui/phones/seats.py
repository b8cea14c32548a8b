"""The code to scan, and who holds each seat: before the game begins, and at any time after."""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache, partial
from typing import Any, NamedTuple

import qrcode
from pygame import FRect, Surface, image, transform

from cavegame.phones.lobby import Request
from cavegame.phones.party import SEATS, Party
from cavegame.seating import HOLDER_NAMES, Holder
from cavegame.session import DM, CaveSession
from cavegame.ui.colors import MONSTER_ORANGE, TEAM_COLORS
from cavegame.ui.phones.host import Host
from cavegame.ui.phones.trouble import another_address, troubleshooting
from engine.core.words import Message, tr, tr_in
from engine.scenes.dialogs.dialog import Answer, Dialog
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
    "The game stops listening when you end the party, or quit."
)
_CODE_COLUMN = 480
_PICTURE = 130
_CHOICE_WIDTH = 230
_NOTE_HEIGHT = 52
_FOLLOW_SECONDS = 2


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
    """Into a cave that has not begun. Each takes the scene that it is to replace."""

    planned: CaveSession
    with_phones: Callable[[Scene], object]
    without_phones: Callable[[Scene], object]


class SeatsScene(Scene):
    backdrop, music, brightness = "cavegame/backdrop", "cavegame/music", 0.5
    has_fireflies = False

    def __init__(self, host: Host, ways_on: WaysOn | None = None) -> None:
        super().__init__(host.app)
        self.host, self.party, self._lobby, self._ways_on = host, host.table.party, host.table.lobby, ways_on
        self.title, self.focus = tr("Take your seats"), "go"
        self._shown: Hashable = None
        self._present, self._asking = set(self.party.phones), set(self._lobby.requests)
        self._has_opened = bool(host.server) or not ways_on
        self._followed_at = self.app.time

    def enter(self) -> None:
        """A saved game always asks, since it may as well go on without phones."""
        app = self.app
        if not self._has_opened and (app.request.phones or (app.settings[_WARNED] and not self._is_saved)):
            self._open()
        self.read_out()

    @property
    def _is_saved(self) -> bool:
        return bool(self._ways_on and self._ways_on.planned.match.moves)

    def leave(self) -> None:
        if not (self.party.phones or self.host.table.cave):  # Nobody came.
            self.host.close()

    def back(self) -> None:
        if self._ways_on and self.host.server and self.party.phones:
            self._ask_to_end(Answer(tr("Keep it open"), super().back, icon="phone"))
        else:
            super().back()

    def _ask_to_end(self, no: Answer) -> None:
        def end() -> None:
            self.host.end()
            self.app.swap(self)

        text = tr("Everyone would lose their seat, and the link would stop working.")
        answers = [no, Answer(tr("End the party"), end, icon="quit")]
        self.app.push(Dialog(self.app, tr("End the party?"), text, answers))

    def _open(self) -> None:
        self._has_opened = True
        self.app.settings[_WARNED] = "yes"
        self.host.open()
        self.refresh()

    def _go_on(self, way: Callable[[Scene], object]) -> None:
        if fault := self.party.fault:
            self.app.audio.play("ui/refuse")
            self.app.speech.say(fault)
        else:
            way(self)

    def poll(self) -> None:
        if self._has_opened and self.app.time - self._followed_at > _FOLLOW_SECONDS:
            self._followed_at = self.app.time
            self.host.follow_the_network()

    def update(self, seconds: float) -> None:
        """The focus stays where it is, so that a press meant for Begin grants nothing."""
        host, party = self.host, self.party
        if (now := (host.table.version, host.trouble, host.link, host.is_unreached)) == self._shown:
            return
        self._shown = now
        news = [
            tr("{name} has joined.", name=party.label(seat)) for seat in party.phones.keys() - self._present
        ]
        news += [_asks_for(party, each.seat) for each in self._lobby.requests if each not in self._asking]
        for sentence in news:
            self.app.audio.play("cavegame/teammate")
            self.app.speech.say(sentence)
        self._present, self._asking = set(party.phones), set(self._lobby.requests)
        self.refresh()

    def _actions(self) -> list[tuple[str, str, Callable[[], object]]]:
        """Each with its id and label. The first leads."""
        if self.host.table.cave:
            return [("go", tr("Back to the cave"), super().back)]
        if not self._ways_on:
            end = partial(self._ask_to_end, Answer(tr("Keep it open"), icon="phone"))
            return [("go", tr("Done"), super().back), ("end", tr("End the party"), end)]
        without = ("without", tr("Without phones"), partial(self._go_on, self._ways_on.without_phones))
        if not self._has_opened:
            return [("go", tr("Let phones join"), self._open), without]
        begin = partial(self._go_on, self._ways_on.with_phones)
        return [("go", tr("Continue") if self._is_saved else tr("Begin"), begin), without]

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.page(canvas)
        yield from frame
        column, actions = space.left(_CODE_COLUMN), self._actions()
        yield from self._invitation(column) if self._has_opened else _warning(column)
        places = columns(space.bottom(theme.BIG_CONTROL), len(actions))
        if fault := "" if self.host.table.cave else self.party.fault:
            yield Label(space.bottom(theme.TEXT_ROW), fault, theme.STRONG, theme.DANGER, MIDDLE)
        for seat, row in zip(SEATS, rows(space.rest, len(SEATS), theme.GAP), strict=True):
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
        if host.is_unreached and (other := another_address(host)):
            button, beside = columns(button, 2)
            yield other.button(beside)
        yield Button(
            button, tr("Trouble joining?"), lambda: self.app.push(troubleshooting(host)), id="trouble"
        )

    def _seat(self, seat: str, row: FRect) -> Iterator[Widget]:
        party, space = self.party, Space(inset(row, theme.PADDING, theme.GAP), gap=theme.PADDING)
        holder, ability = party.holders[seat], party.abilities.get(seat)
        sprite = "cavegame/monster" if seat == DM else f"cavegame/explorer-{seat}"
        alpha = 0.2 if holder is Holder.EMPTY else 1
        yield backing(row)
        yield Drawing(
            space.left(space.rest.height), "", lambda canvas, rect: canvas.sprite(sprite, rect, alpha)
        )
        place = centred(space.right(_CHOICE_WIDTH).center, _CHOICE_WIDTH, theme.BUTTON)
        request = next((each for each in self._lobby.requests if each.seat == seat), None)
        about = ability.label if ability else ""
        if request:
            about = tr("A phone asks for this seat")
        elif party.is_away(seat):
            about = tr("Waiting for a phone") if party.is_free(seat) else tr("The phone is away")
        elif seat == DM:
            about = tr("Sees the whole cave, moves the monster")
        name, below = rows(space.rest, 2, 0)
        yield Label(name, party.label(seat), theme.STRONG, TEAM_COLORS.get(seat, MONSTER_ORANGE))
        yield Label(below, about, theme.SMALL, theme.AMBER if request else theme.MUTED)
        if request:
            answer, asks = partial(self._answer, request), _asks_for(party, seat)
            yield Button(place, tr_in("verb", "Answer"), answer, id=f"seat-{seat}", primary=True, help=asks)
        elif holders := party.may_hold(seat):
            yield Choice(
                place,
                party.label(seat),
                holders,
                holder,
                lambda chosen: self._lobby.hand(seat, Holder(chosen)),
                names={each: HOLDER_NAMES[each]() for each in holders},
                id=f"seat-{seat}",
                bare=True,
                help=tr("Who plays this seat. What the keys or a pad feel shows on this screen."),
            )

    def _answer(self, request: Request) -> None:
        answers = [
            Answer(tr("Refuse"), partial(self._lobby.refuse, request), icon="no"),
            Answer(tr("Allow"), partial(self._lobby.grant, request), icon="yes"),
        ]
        self.focus = "go"
        self.app.push(
            Dialog(self.app, self.party.label(request.seat), _asks_for(self.party, request.seat), answers)
        )


def _asks_for(party: Party, seat: str) -> str:
    if seat == DM:
        return tr("A phone asks to be the Dungeon Master, who sees the whole cave.")
    return tr("A phone asks to play as {name}.", name=party.label(seat))
