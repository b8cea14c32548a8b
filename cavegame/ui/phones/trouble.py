"""Why a phone cannot join, the likeliest cause first, each with its cure."""

import sys
from collections.abc import Iterator

from cavegame.ui.phones.host import Host
from engine.ui import theme
from engine.ui.layout import Space, columns, inset, rows
from engine.ui.render.canvas import TOP, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Choice, Label, Widget, backing

_FIREWALL_CURES = {
    "win32": "In Windows Security, open Firewall, then Allow an app, and tick this game. Set the Wi-Fi to Private.",
    "darwin": "In System Settings, open Network, Firewall, Options, and allow this game's incoming connections.",
}


class TroubleScene(Scene):
    title = "A phone cannot join?"
    backdrop, brightness = "cavegame/backdrop", 0.5

    def __init__(self, host: Host) -> None:
        super().__init__(host.app)
        self._host = host

    def update(self, seconds: float) -> None:
        self._host.serve()

    def _causes(self) -> list[tuple[str, str]]:
        host = self._host
        port = f"TCP port {host.server.port}" if host.server else "the game's port"
        other = (
            "Try another below." if len(host.addresses) > 1 else "Turn any VPN off, and start the cave again."
        )
        return [
            (
                "The phone is on another network",
                "Put it on the same Wi-Fi as this computer. Turn off its mobile data and any VPN.",
            ),
            (
                "A firewall blocks the game",
                _FIREWALL_CURES.get(sys.platform, f"Allow {port} in this computer's firewall."),
            ),
            (
                "It is a guest Wi-Fi",
                "Guest, hotel and cafe networks keep devices apart. Start a hotspot on one phone, "
                "and put this computer and the other phones on it.",
            ),
            (
                "It is another adapter's address",
                f"A VPN, WSL or Docker gives this computer addresses that no phone can reach. {other}",
            ),
        ]

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.page(canvas)
        yield from frame
        host, foot = self._host, space.bottom(theme.BIG_CONTROL)
        boxes = (box for row in rows(space.rest, 2, theme.MARGIN) for box in columns(row, 2, theme.MARGIN))
        for (cause, cure), box in zip(self._causes(), boxes, strict=True):
            inside = Space(inset(box, theme.PANEL_MARGIN, theme.WIDE))
            yield backing(box)
            yield Label(inside.top(theme.HEADING_ROW), cause, theme.SUBHEADING, theme.AMBER)
            yield Label(inside.rest, cure, theme.LEAD, down=TOP)
        by_ip = {address.ip: address for address in host.addresses}
        if len(by_ip) > 1:
            yield Choice(
                foot,
                "This computer's address",
                list(by_ip),
                host.address.ip,
                lambda ip: host.open(by_ip[ip]),
                id="address",
                help=f"Of {host.address.adapter}. After a change, every phone must scan the new code.",
            )
        else:
            yield Label(foot, f"This computer's address is {host.address.ip}.", theme.LEAD)
