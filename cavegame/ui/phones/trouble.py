"""Why a phone cannot join, the likeliest cause first, each with its cure."""

import sys
from functools import partial

from cavegame.ui.phones.host import USUAL_PORT, Host
from engine.core.words import Message, tr
from engine.scenes.dialogs.dialog import Answer, Dialog

_FIREWALL_CURES = {
    "win32": Message(
        "In Windows Security, open Firewall, then Allow an app, and tick this game. Set the Wi-Fi to Private."
    ),
    "darwin": Message(
        "In System Settings, open Network, Firewall, Options, and allow this game's incoming connections."
    ),
}
_OPEN_THE_PORT = Message("Allow TCP port {port} in this computer's firewall.")


def another_address(host: Host) -> Answer | None:
    if not (other := host.next_address):
        return None
    about = tr(
        "This one is {adapter}'s. After a change, every phone must scan the new code.", adapter=other.adapter
    )
    return Answer(tr("Try {address}", address=other.ip), partial(host.open, other), about, id="next")


def troubleshooting(host: Host) -> Dialog:
    port, other = host.server.port if host.server else USUAL_PORT, another_address(host)
    unreachable = tr("Those add addresses that no phone can reach.")
    last_cure = tr("Try another address below.") if other else tr("Turn it off, and the code changes.")
    cures = {
        tr("Is it on the same Wi-Fi?"): tr(
            "Put the phone on this computer's Wi-Fi. Turn off its mobile data and any VPN."
        ),
        tr("Is a firewall in the way?"): _FIREWALL_CURES.get(sys.platform, _OPEN_THE_PORT)(port=port),
        tr("Is this a guest, hotel or cafe Wi-Fi?"): tr(
            "Those keep devices apart. Start a hotspot on one phone, "
            "and put this computer and the other phones on it."
        ),
        tr("Does this computer run a VPN, WSL or Docker?"): f"{unreachable} {last_cure}",
    }
    text = "\n\n".join(f"{cause}\n{cure}" for cause, cure in cures.items())
    return Dialog(host.app, tr("Trouble joining?"), text, [Answer(tr("OK")), other] if other else None)
