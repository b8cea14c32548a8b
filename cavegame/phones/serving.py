"""The files that a phone may fetch, the page's own words, and the server that offers them."""

from collections.abc import Mapping
from pathlib import Path

from cavegame.phones.true_board import art_of
from cavegame.rules.party import COLORS
from cavegame.rules.tiles import Kind
from cavegame.seat import effects, sentences
from cavegame.seat.actions import SIDES
from engine.core.words import Message
from engine.phones.server import PhoneServer
from engine.phones.site import Site
from engine.storage.folders import shipped

# By the blank in index.html that each fills.
PAGE_WORDS = {
    "title": Message("The Cave Game"),
    "welcome": Message(
        "What you feel and hear reaches this phone alone. Turn the sound up, or wear earphones."
    ),
    "begin": Message("Tap to begin"),
    "joining": Message("Joining\u2026"),
    "your_name": Message("Your name"),
    "color": Message("Colour"),
    "ability": Message("Ability"),
    "join": Message("Join"),
    "loud": Message("The next feel will be loud"),
    **{f"feel_{side}": sentences.FEEL_TOWARD[way] for side, way in SIDES.items()},
    "not_now": Message("Not now"),
    "notes": Message("Notes"),
    "notes_title": Message("What happened, latest first"),
    "close": Message("Close"),
    "offline": Message("Looking for the game\u2026 Is the cave open, and this phone on its Wi-Fi?"),
    "stale_link": Message("This link is from an earlier game. Scan the code on the big screen."),
    "closed": Message("This cave has closed."),
    "next_cave": Message("Join the next cave"),
    "other_tab": Message("Your seat is open in another tab."),
    "play_here": Message("Play here"),
    "full": Message("The game has no room for another phone."),
    "try_again": Message("Try again"),
}


def open_server(address: str, port: int, secret: str, fonts: Mapping[str, Path]) -> PhoneServer:
    """Raises OSError."""
    assets = shipped("assets")
    art = assets / "art" / "cavegame"
    first_takes = (
        path for folder in ("ui", "cavegame") for path in (assets / "sounds" / folder).glob("*-1.ogg")
    )
    sounds = {
        f"{path.parent.name}/{path.stem.removesuffix('-1')}": path
        for path in sorted(first_takes)
        if not path.stem.startswith("ambience")
    }
    files = {
        **{f"fonts/{face}.ttf": path for face, path in fonts.items()},
        **{path.name: path for path in (assets / "phone").glob("*")},
        **{f"art/{path.relative_to(art).as_posix()}": path for path in art.rglob("*.svg")},
        **{f"sounds/{name}.ogg": path for name, path in sounds.items()},
    }
    pictures = [
        *map(art_of, Kind),
        *(f"heard-{sound}" for sound in effects.HEARD),
        *(f"explorer-{color}" for color in COLORS),
        "disarmed",
    ]
    # A phone fetches them all at once: to fetch one when it is needed would be late, and tell an onlooker.
    welcome = {"sounds": list(sounds), "pictures": pictures}
    return PhoneServer(Site(files, secret, PAGE_WORDS), address, port, welcome)
