"""Finding things on a printed page."""

from base64 import b64encode

from engine.storage.folders import shipped


def art(sprite):
    """As it is embedded."""
    return b64encode((shipped("assets") / "art" / f"{sprite}.svg").read_bytes()).decode()
