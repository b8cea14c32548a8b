"""The way into a cave on phones. Only this is imported from outside, and only once phones are chosen."""

from collections.abc import Callable, Iterator
from functools import partial

from cavegame.phones.table import Table
from cavegame.session import CaveSession
from cavegame.ui.menus.choices import reseated
from cavegame.ui.phones.big_screen import BigScreenScene, WithoutPhones
from cavegame.ui.phones.host import Host
from cavegame.ui.phones.seats import SeatsScene
from engine.game import Game
from engine.storage.settings import Setting
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import Button, Label, Widget, backing, picture

_WARNED = Setting("phones_firewall_warning_seen", "")
_WARNING_BOX = 760, 440
_PICTURE = 96
_WHAT_HAPPENS = (
    "Each friend feels the cave on their own phone, with nothing to install, and must tell the others."
)
_FIREWALL = (
    "This computer may now ask whether the game may accept connections. Choose Allow: Cancel blocks the phones "
    "until you change the firewall's settings. The game listens only until this cave ends."
)


class JoinScene(SeatsScene):
    title = "Join with your phones"

    def __init__(self, app: App, game: Game, session: CaveSession, without_phones: WithoutPhones) -> None:
        super().__init__(Host(app, Table(session, partial(reseated, app.settings))))
        self._game, self._without_phones = game, without_phones
        self._has_opened = False

    def enter(self) -> None:
        """A saved game always asks, since it may as well go on without phones."""
        app = self.app
        if not self._has_opened and (app.request.phones or (app.settings[_WARNED] and self.table.is_new)):
            self._open()
        self.read_out()

    def leave(self) -> None:
        if not self.table.cave:  # Otherwise the big screen has the server now.
            self.host.close()

    def _open(self) -> None:
        self._has_opened = True
        self.app.settings[_WARNED] = "yes"
        self.host.open()
        self.refresh()

    def actions(self) -> list[tuple[str, str, Callable[[], object]]]:
        return [
            ("go", "Begin" if self.table.is_new else "Continue", self._begin),
            ("without", "Without phones", self._do_without),
        ]

    def _is_refused(self) -> bool:
        if fault := self.table.fault:
            self.app.audio.play("ui/refuse")
            self.app.speech.say(fault)
        return bool(fault)

    def _begin(self) -> None:
        if not self._is_refused():
            self.table.begin()
            self.app.swap(self, BigScreenScene(self.host, self._game, self._without_phones))

    def _do_without(self) -> None:
        if not self._is_refused():
            self.app.swap(self, self._without_phones(self.table.settle()))

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        if self._has_opened:
            yield from super().build(canvas)
            return
        page, frame = self.page(canvas)
        yield from frame
        box = centred(page.rest.center, *_WARNING_BOX)
        space = Space(inset(box, theme.PANEL_MARGIN))
        yes, no = columns(space.bottom(theme.BIG_CONTROL), 2)
        yield backing(box)
        yield picture(space.top(_PICTURE), "cavegame/finger")
        yield Label(space.top(theme.PROMPT_BAR), _WHAT_HAPPENS, theme.LEAD, align=MIDDLE)
        yield Label(space.rest, _FIREWALL, theme.BODY, theme.AMBER, MIDDLE)
        yield Button(yes, "Let phones join", self._open, id="go", primary=True)
        yield Button(no, "Without phones", self._do_without, id="without")
