"""The files that a phone may fetch, the page's own words, and the server that offers them."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cavegame.phones.true_board import art_of
from cavegame.rules.party import COLORS
from cavegame.rules.tiles import Kind
from cavegame.seat import effects, sentences
from cavegame.seat.actions import SIDES
from engine.core.words import Message
from engine.phones.phone import Phone
from engine.phones.server import PhoneServer
from engine.phones.site import Site
from engine.storage.folders import gentle_twin, shipped
from engine.storage.languages import Languages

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
    "close": Message("Close"),
    "offline": Message("Looking for the game\u2026 Is this phone on its Wi-Fi?"),
    "stale_link": Message("This link is from an earlier game. Scan the code on the big screen."),
    "ended": Message("The party is over. Thank you for playing!"),
    "closed": Message("The game has closed. If it goes on, this page comes back by itself."),
    "wake_sound": Message("Tap for sound"),
    "earlier": Message("The tile before"),
    "later": Message("The next tile"),
    "zoom": Message("Zoom"),
    "other_tab": Message("Your seat is open in another tab."),
    "play_here": Message("Play here"),
    "full": Message("The game has no room for another phone."),
    "try_again": Message("Try again"),
}


class Materials(NamedTuple):
    """What the window lends to the page."""

    languages: Languages
    fonts: Mapping[str, Path]
    as_wav: Callable[[Path], bytes]  # For a browser that cannot decode Ogg.
    is_gentle: bool = False
    is_mono: bool = False


def open_server(
    address: str, port: int, secret: str, materials: Materials, known: Iterable[Phone] = ()
) -> PhoneServer:
    """Raises OSError."""
    assets = shipped("assets")

    def path_of(name: str, kind: str, ending: str) -> Path:
        return assets / kind / f"{gentle_twin(name, kind) if materials.is_gentle else name}{ending}"

    art = [path.relative_to(assets / "art").with_suffix("") for path in assets.glob("art/cavegame/**/*.svg")]
    sounds = [
        f"{folder}/{path.stem.removesuffix('-1')}"
        for folder in ("ui", "cavegame")
        for path in sorted((assets / "sounds" / folder).glob("*-1.ogg"))
        if not path.stem.startswith("ambience") and not path.stem.endswith("-gentle-1")
    ]
    paths = {
        **{f"fonts/{face}.ttf": path for face, path in materials.fonts.items()},
        **{path.name: path for path in (assets / "phone").glob("*")},
        **{f"art/{'/'.join(name.parts[1:])}.svg": path_of(name.as_posix(), "art", ".svg") for name in art},
        **{f"sounds/{name}.ogg": path_of(name, "sounds", "-1.ogg") for name in sounds},
    }
    files: dict[str, Callable[[], bytes]] = {name: path.read_bytes for name, path in paths.items()}
    files |= {f"sounds/{name}.wav": partial(materials.as_wav, paths[f"sounds/{name}.ogg"]) for name in sounds}
    pictures = [
        *map(art_of, Kind),
        *(f"heard-{sound}" for sound in effects.HEARD),
        *(f"explorer-{color}" for color in COLORS),
        *("disarmed", "mark", "noise", "lamp", "token", "listen", "danger", "danger-if-loud"),
        *("unfelt", "unfelt-clear", "unfelt-unsure", "gem-mark"),
    ]
    # A phone fetches them all at once: to fetch one when it is needed would be late, and tell an onlooker.
    welcome = {"sounds": sounds, "pictures": pictures, "mono": materials.is_mono}
    return PhoneServer(Site(files, secret, PAGE_WORDS, materials.languages), address, port, welcome, known)
