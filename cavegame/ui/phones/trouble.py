"""Why a phone cannot join, the likeliest cause first, each with its cure."""

import sys
from collections.abc import Iterator

from pygame import FRect

from cavegame.ui.phones.host import USUAL_PORT, Host
from engine.core.words import tr
from engine.ui import theme
from engine.ui.layout import Space, inset, rows
from engine.ui.render.canvas import TOP
from engine.ui.widgets import Choice, Label, Widget, backing


def _firewall_cure(host: Host) -> str:
    cures = {
        "win32": tr(
            "In Windows Security, open Firewall, then Allow an app, and tick this game. Set the Wi-Fi to Private."
        ),
        "darwin": tr(
            "In System Settings, open Network, Firewall, Options, and allow this game's incoming connections."
        ),
    }
    port = host.server.port if host.server else USUAL_PORT
    return cures.get(sys.platform) or tr("Allow TCP port {port} in this computer's firewall.", port=port)


def _causes(host: Host) -> dict[str, str]:
    has_others = len(host.addresses) > 1
    cure = tr("Try another address below.") if has_others else tr("Turn it off, and the code changes.")
    unreachable = tr("Those add addresses that no phone can reach.")
    return {
        tr("Is it on the same Wi-Fi?"): tr(
            "Put the phone on this computer's Wi-Fi. Turn off its mobile data and any VPN."
        ),
        tr("Is a firewall in the way?"): _firewall_cure(host),
        tr("Is this a guest, hotel or cafe Wi-Fi?"): tr(
            "Those keep devices apart. Start a hotspot on one phone, "
            "and put this computer and the other phones on it."
        ),
        tr("Does this computer run a VPN, WSL or Docker?"): f"{unreachable} {cure}",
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
            tr("This computer's address"),
            list(by_ip),
            host.address.ip,
            lambda ip: host.open(by_ip[ip]),
            id="address",
            help=tr(
                "This one is {adapter}'s. After a change, every phone must scan the new code.",
                adapter=host.address.adapter,
            ),
        )
