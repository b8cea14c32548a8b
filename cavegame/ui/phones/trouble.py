"""Why a phone cannot join, the likeliest cause first, each with its cure."""

import sys
from collections.abc import Iterator

from pygame import FRect

from cavegame.ui.phones.host import Host
from engine.ui import theme
from engine.ui.layout import Space, inset, rows
from engine.ui.render.canvas import TOP
from engine.ui.widgets import Choice, Label, Widget, backing

_FIREWALL_CURES = {
    "win32": "In Windows Security, open Firewall, then Allow an app, and tick this game. Set the Wi-Fi to Private.",
    "darwin": "In System Settings, open Network, Firewall, Options, and allow this game's incoming connections.",
}


def _causes(host: Host) -> dict[str, str]:
    port = f"TCP port {host.server.port}" if host.server else "the game's port"
    other = (
        "Try another address below." if len(host.addresses) > 1 else "Turn it off, and start the cave again."
    )
    return {
        "Is it on the same Wi-Fi?": "Put the phone on this computer's Wi-Fi. Turn off its mobile data and any VPN.",
        "Is a firewall in the way?": _FIREWALL_CURES.get(
            sys.platform, f"Allow {port} in this computer's firewall."
        ),
        "Is this a guest, hotel or cafe Wi-Fi?": "Those keep devices apart. Start a hotspot on one phone, "
        "and put this computer and the other phones on it.",
        "Does this computer run a VPN, WSL or Docker?": f"Those add addresses that no phone can reach. {other}",
    }


def troubleshooting(host: Host, rect: FRect) -> Iterator[Widget]:
    yield backing(rect)
    space, causes = Space(inset(rect, theme.PANEL_MARGIN, theme.WIDE)), _causes(host)
    by_ip = {address.ip: address for address in host.addresses}
    foot = space.bottom(theme.BUTTON) if len(by_ip) > 1 else None
    for (cause, cure), row in zip(causes.items(), rows(space.rest, len(causes), theme.TIGHT), strict=True):
        lines = Space(row, gap=0)
        yield Label(lines.top(theme.TEXT_ROW), cause, theme.STRONG, theme.AMBER)
        yield Label(lines.rest, cure, down=TOP)
    if foot:
        yield Choice(
            foot,
            "This computer's address",
            list(by_ip),
            host.address.ip,
            lambda ip: host.open(by_ip[ip]),
            id="address",
            help=f"This one is {host.address.adapter}'s. After a change, every phone must scan the new code.",
        )
