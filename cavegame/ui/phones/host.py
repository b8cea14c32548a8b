"""The server's life, from the choice of phones to the end of the cave, and why joining may be failing."""

import errno
import sys
from functools import cache, cached_property

from cavegame.phones.serving import open_server
from cavegame.phones.table import Holder, Table
from engine.core.words import tr
from engine.phones.addresses import Address, own_addresses
from engine.phones.server import PhoneServer
from engine.phones.site import new_secret
from engine.ui.app import App
from engine.ui.render.fonts import FILES as FONT_FILES

USUAL_PORT = 8642
PATIENCE_SECONDS = 25
_EVERY_ADAPTER = "0.0.0.0"
_secret_of_this_run = cache(new_secret)  # So that for the next cave, a phone need only reload.


class Host:
    def __init__(self, app: App, table: Table) -> None:
        self.app, self.table = app, table
        self.server: PhoneServer | None = None
        self.address = Address("")
        self.link = self.failure = ""
        self._opened_at = 0.0

    @cached_property
    def addresses(self) -> list[Address]:
        given = self.app.request.address
        return [Address(given)] if given and given != _EVERY_ADAPTER else own_addresses()

    def open(self, address: Address | None = None) -> None:
        self.close()
        for seat in list(self.table.seated):  # Their phones have the old link.
            self.table.hand(seat, Holder.PHONE)
        request, self.address = self.app.request, address or self.addresses[0]
        listen_on = request.address or self.address.ip
        for port in (USUAL_PORT, 0) if request.port is None else (request.port,):
            try:
                self.server = open_server(listen_on, port, _secret_of_this_run(), FONT_FILES)
            except OSError as error:
                self.failure = _why_not_opened(error, self.address.ip, port)
            else:
                self.link, self.failure = self.server.link(self.address.ip), ""
                self._opened_at = self.app.time
                break
        if request.phones and self.link:
            print(self.link, flush=True)
        elif request.phones:
            print(f"error: {self.failure}", file=sys.stderr)

    def close(self) -> None:
        if self.server:
            self.server.close()
        self.server, self.link = None, ""

    def serve(self) -> bool:
        """Every frame. Says whether any phone did anything."""
        active = self.table.serve(self.server.phones if self.server else ())
        if active or self.table.seated:
            self.app.idle = 0  # A loop at rest would be slow to answer a finger.
        return active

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
        if self.app.time - self._opened_at > PATIENCE_SECONDS:
            return tr(
                "No phone has got through. Most likely it is on another network, or a firewall blocks it."
            )
        return ""


def _why_not_opened(error: OSError, address: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        return tr("Another program is using port {port}. Close it, or choose another with --port.", port=port)
    if error.errno == errno.EACCES:
        return tr("This computer does not allow port {port}. Choose one above 1024 with --port.", port=port)
    return tr(
        "{address} is not an address of this computer. Check the Wi-Fi, and leave out any --address.",
        address=address,
    )
