"""This computer's addresses, the one that phones most likely reach first."""

import re
import socket
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

_VIRTUAL = re.compile(
    r"vpn|virtual|vmware|vmnet|vbox|hyper-v|wsl|docker|tailscale|zerotier|wireguard|hamachi|nordlynx"
    r"|warp|wintun|tunnel|tap-windows"
    r"|^(veth|virbr|br-|bridge|u?tun|tap|wg|zt|ppp|lxc|lxd)",
    re.IGNORECASE,
)


class Address(NamedTuple):
    ip: str
    adapter: str = ""

    @property
    def is_virtual(self) -> bool:
        return bool(_VIRTUAL.search(self.adapter))

    @property
    def is_loopback(self) -> bool:
        return self.ip.startswith("127.") or self.ip in ("localhost", "::1")


def own_addresses() -> list[Address]:
    """Never empty: with no network, it is the loopback address."""
    found = [
        Address(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return ranked(found, _routed_from() if len(ranked(found)) > 1 else "") or [Address("127.0.0.1")]


def _routed_from() -> str:
    """The address of the default route, which an unplugged adapter never has."""
    try:
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.connect(("192.0.2.1", 9))  # This only looks the route up: nothing is sent.
            return str(probe.getsockname()[0])
    except OSError:
        return ""


def ranked(addresses: list[Address], routed_from: str = "") -> list[Address]:
    usable = (each for each in addresses if not each.is_loopback and not IPv4Address(each.ip).is_link_local)
    return sorted(
        usable,
        key=lambda each: (
            each.is_virtual,
            not IPv4Address(each.ip).is_private,
            each.ip != routed_from,
            each.ip[:8] != "192.168.",
        ),
    )
