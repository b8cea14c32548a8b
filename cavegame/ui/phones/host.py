"""The party's server, from the first scan until the host ends it or quits, and why joining may be failing."""

import errno
import io
import sys
import time
import wave
from pathlib import Path

import pygame

from cavegame.phones.party import Party
from cavegame.phones.serving import Materials, open_server
from cavegame.phones.table import Table
from engine.core.words import Message, tr, tr_n
from engine.phones.addresses import Address, own_addresses
from engine.phones.server import BACK_LATER, ENDED, PhoneServer
from engine.phones.site import SECRET_LENGTH, new_secret
from engine.storage import settings
from engine.storage.store import Contents, Store
from engine.ui import preferences, theme
from engine.ui.app import App
from engine.ui.base_scene import BaseScene
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.render.fonts import FILES as FONT_FILES
from engine.ui.scene import PAGE_MARGIN

USUAL_PORT = 8642
PATIENCE_SECONDS = 25
EVENING_SECONDS = 12 * 3600  # After so long, only a saved game brings its party back.
_EVERY_ADAPTER = "0.0.0.0"
_SIGN_HEIGHT = 20


def _check(kept: Contents) -> None:
    if kept:
        Party.restored(kept["seats"])
        if len(kept["secret"].strip()) != SECRET_LENGTH or not 0 < kept["port"] < 2**16 or kept["at"] < 0:
            raise ValueError("not a link")  # In English, never shown.


_FORMAT = settings.FORMAT._replace(cannot_save=Message("Cannot save the party: {reason}."), check=_check)


class Host:
    """The app's service, for as long as it listens."""

    def __init__(self, app: App, is_under_way: bool) -> None:
        """It takes up the party that the last run of the program left, if any."""
        app.writer.wait()  # A party that has just ended may still be on the disk.
        self.app, self._store = app, Store(app.folder / "party.json", _FORMAT, app.writer)
        kept = self._store.data
        if kept and not is_under_way and time.time() - kept["at"] > EVENING_SECONDS:
            kept = {}
        self.table = Table(Party.restored(kept.get("seats", {})))
        self._secret, self._port = kept.get("secret") or new_secret(), kept.get("port", 0)
        self.server: PhoneServer | None = None
        self.big_screen: BaseScene | None = None  # The cave waits while anything covers it.
        self.addresses, self.address = [Address("")], Address("")
        self.link = self.failure = ""
        self._opened_at = 0.0
        self._kept: object = None

    def open(self, address: Address | None = None) -> None:
        """On the party's port if that is free, so that its link still holds."""
        app, request = self.app, self.app.request
        self._stop_listening(BACK_LATER)
        self.addresses = self._list_addresses()
        self.address = address or self.addresses[0]
        listen_on, known = request.address or self.address.ip, self.table.party.phones.values()
        gentle, mono = map(app.settings.is_on, (preferences.GENTLE, preferences.MONO))
        materials = Materials(app.languages, FONT_FILES, as_wav, gentle, mono)
        wanted = (self._port, USUAL_PORT if request.port is None else 0)
        for port in (request.port,) if request.port else (*filter(None, wanted), 0):
            try:
                self.server = open_server(listen_on, port, self._secret, materials, known)
            except OSError as error:
                self.failure = _why_not_opened(error, self.address.ip, port)
            else:
                self.link, self.failure = self.server.link(self.address.ip), ""
                self._port, self._opened_at, app.service = self.server.port, app.time, self
                break
        if request.phones and self.link:
            print(self.link, flush=True)
        elif request.phones:
            print(f"error: {self.failure}", file=sys.stderr)

    def _list_addresses(self) -> list[Address]:
        given = self.app.request.address
        return [Address(given)] if given and given != _EVERY_ADAPTER else own_addresses()

    def follow_the_network(self) -> None:
        """After joining a Wi-Fi or a hotspot, the old code is dead. One that phones are using is left alone."""
        found = self._list_addresses()
        is_in_use = self.address in found and self.server and self.server.site.was_opened
        if found != self.addresses and not is_in_use:
            self.open()
        self.addresses = found

    @property
    def next_address(self) -> Address | None:
        if len(self.addresses) < 2 or self.address not in self.addresses:
            return None
        return self.addresses[(self.addresses.index(self.address) + 1) % len(self.addresses)]

    def end(self) -> None:
        """The host ends the party, and its link with it."""
        self.app.request = self.app.request._replace(phones=False)
        self._stop_listening(ENDED)
        if self._store.data:
            self._store.change(dict.clear)

    def close(self) -> None:
        self._stop_listening(BACK_LATER)

    def _stop_listening(self, why: int) -> None:
        if self.server:
            self.server.close(why)
            self.app.service = None
            self.app.redraw()
        self.server, self.link = None, ""

    def update(self, seconds: float) -> None:
        table, top = self.table, self.app.scene
        table.is_paused = bool(table.cave) and top is not self.big_screen and top.stops_time
        has_news = table.serve(self.server.phones if self.server else ())
        if has_news or (table.cave and table.party.phones):
            self.app.idle = 0  # A loop at rest would be slow to answer a finger.
        if has_news:
            self._keep()

    def _keep(self) -> None:
        party = {"secret": self._secret, "port": self._port, "seats": self.table.party.stored()}
        if (party, self.table.cave) != self._kept and (self.table.party.phones or self._store.data):
            self._kept, kept = (party, self.table.cave), party | {"at": round(time.time())}
            self._store.change(lambda data: data.update(kept))
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        seated = len(self.table.party.phones)
        words = tr_n("Open to phones: {count} seated", "Open to phones: {count} seated", seated)
        width = canvas.text_width(words, theme.TINY) + 2 * theme.MARGIN
        sign = pygame.FRect(canvas.safe_area.left + PAGE_MARGIN, 0, width, _SIGN_HEIGHT)  # Over the title.
        canvas.panel(sign, theme.NIGHT, theme.GOOD, radius=theme.GAP, thickness=1)
        canvas.text(words, sign, theme.TINY, theme.GOOD, MIDDLE)

    @property
    def is_unreached(self) -> bool:
        """Nothing at all has got through, for longer than a scan takes."""
        has_waited = self.app.time - self._opened_at > PATIENCE_SECONDS
        return has_waited and not (self.server and self.server.site.was_reached)

    @property
    def trouble(self) -> str:
        """The likely cause and its cure, if there is reason to think that joining fails."""
        server, address = self.server, self.address
        if server is None or server.site.was_opened:
            return self.failure
        if address.is_loopback:
            cure = (
                tr("Leave out --address.")
                if self.app.request.address
                else tr("Connect it to the Wi-Fi first.")
            )
            return f"{tr('This address works only on this computer.')} {cure}"
        if server.site.was_reached:
            return tr("A phone got through, but with a wrong link. Scan the code, or type the whole address.")
        if address.is_virtual:
            return tr(
                "This address seems to be a VPN's or a virtual machine's. Turn that off, or see the help."
            )
        if self.is_unreached:
            return tr(
                "No phone has got through. Most likely it is on another network, or a firewall blocks it."
            )
        return ""


def as_wav(path: Path) -> bytes:
    """One channel of it, as the mixer decodes it. Empty on a computer with no sound device."""
    file = io.BytesIO()
    if mixer := pygame.mixer.get_init():
        rate, _, channels = mixer
        with wave.open(file, "wb") as wav:
            wav.setparams((1, 2, rate, 0, "NONE", ""))
            wav.writeframes(memoryview(pygame.Sound(path).get_raw()).cast("h")[::channels].tobytes())
    return file.getvalue()


def _why_not_opened(error: OSError, address: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        return tr("Another program is using port {port}. Close it, or choose another with --port.", port=port)
    if error.errno == errno.EACCES:
        return tr("This computer does not allow port {port}. Choose one above 1024 with --port.", port=port)
    return tr(
        "{address} is not an address of this computer. Check the Wi-Fi, and leave out any --address.",
        address=address,
    )
