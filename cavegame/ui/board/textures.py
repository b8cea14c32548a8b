"""How each texture sounds and shakes, and how a direction is heard."""

from typing import NamedTuple

from cavegame.rules.tiles import TILES
from engine.core.grid import Direction
from engine.ui.app import App
from engine.ui.input.pads import Rumble


class Texture(NamedTuple):
    sound: str
    rumble: Rumble


TEXTURES = {kind: Texture(row.sound, Rumble(*row.rumble)) for kind, row in TILES.items()}
FUR = Texture("fur", Rumble(1, 1, 0.6))
TEAMMATE = Texture("teammate", Rumble(0.25, 0, 0.3))
ROCK = Texture("thud", Rumble(0.7, 0, 0.06))
FELT_ALREADY = Texture("slide", Rumble(0, 0.1, 0.03))

NO_WAY = Direction(0, 0)
_PITCHES = {-1: 1.26, 0: 1.0, 1: 0.79}  # North a major third up, and south one down.


def touch(
    app: App, texture: Texture, way: Direction = NO_WAY, pad: int | None = None, rumbles: bool = True
) -> None:
    app.audio.play(f"cavegame/{texture.sound}", pan=0.85 * way.right, pitch=_PITCHES[way.down])
    if rumbles:
        app.rumble(texture.rumble, pad)
