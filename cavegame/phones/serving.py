"""The files that a phone may fetch, and the server that offers them."""

from collections.abc import Mapping
from pathlib import Path

from cavegame.phones.cues import SOUNDS
from engine.phones.server import PhoneServer
from engine.phones.site import Site
from engine.storage.folders import shipped


def open_server(address: str, port: int, secret: str, fonts: Mapping[str, Path]) -> PhoneServer:
    """Raises OSError."""
    assets = shipped("assets")
    sounds = {
        path.stem: path for name in ("ui", "cavegame") for path in (assets / "sounds" / name).glob("*.ogg")
    }
    files = {
        **{f"fonts/{face}.ttf": path for face, path in fonts.items()},
        **{path.name: path for path in (assets / "phone").glob("*")},
        **{f"art/{path.name}": path for path in (assets / "art" / "cavegame").glob("*.svg")},
        "art/floor.svg": assets / "art" / "cavegame" / "cavern" / "floor-1.svg",
        **{f"sounds/{path.name}": path for path in sounds.values()},
    }
    # A phone fetches them all at once: to fetch one when it is needed would be late, and tell an onlooker.
    return PhoneServer(
        Site(files, secret), address, port, {"sounds": [f"{name}-1" for name in sorted(SOUNDS)]}
    )
