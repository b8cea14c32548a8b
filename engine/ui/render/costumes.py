"""A sprite in other colours and a hat, so that one drawing can play several parts."""

import colorsys
import re
from collections.abc import Callable

COSTUME = "costume:"  # How such a sprite's name begins.
_SHRINK = 0.9  # To leave room for the hat.


def in_costume(sprite: str, turn: int, vividness: float, hat: str, head: tuple[int, int]) -> str:
    """A sprite's name. Hues go round by `turn` degrees, and the middle of `hat` goes on `head`.

    Both drawings are 100 units square.
    """
    return f"{COSTUME}{sprite}:{turn}:{vividness}:{hat}:{head[0]}:{head[1]}"


def costume_svg(name: str, read: Callable[[str], bytes]) -> bytes:
    """For the sprite cache, given a name from `in_costume`."""
    sprite, turn, vividness, hat, x, y = name.removeprefix(COSTUME).split(":")

    def dye(found: re.Match[str]) -> str:
        hue, light, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(found[1])))
        dyed = colorsys.hls_to_rgb(hue + int(turn) / 360, light, min(1, saturation * float(vividness)))
        return f'"#{bytes(round(255 * part) for part in dyed).hex()}"'

    head, body = _parts(re.sub(r'"#([0-9a-f]{6})"', dye, read(sprite).decode()))
    _, worn = _parts(read(hat).decode())
    shrunk = f"translate({50 - 50 * _SHRINK:g} {100 - 100 * _SHRINK:g}) scale({_SHRINK})"
    on_head = f"translate({int(x) - 50} {int(y) - 50})"
    return f'{head}><g transform="{shrunk}">{body}<g transform="{on_head}">{worn}</g></g></svg>'.encode()


def _parts(svg: str) -> list[str]:
    """Its opening tag, and what that holds."""
    return svg.replace("</svg>", "").split(">", 1)
