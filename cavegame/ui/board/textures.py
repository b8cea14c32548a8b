"""How each texture sounds and shakes, and how a direction is heard."""

from typing import NamedTuple

from cavegame.rules.cave import Kind
from engine.core.grid import Direction
from engine.ui.app import App
from engine.ui.input.pads import Rumble


class Texture(NamedTuple):
    sound: str
    rumble: Rumble


TEXTURES = {
    Kind.PATH: Texture("stone", Rumble(0, 0.2, 0.05)),
    Kind.START: Texture("start", Rumble(0.2, 0.2, 0.2)),
    Kind.EXIT: Texture("staples", Rumble(0, 1, 0.45)),
    Kind.JAIL: Texture("bars", Rumble(0.6, 0.6, 0.1)),
    Kind.LAIR: Texture("lair", Rumble(0.5, 0, 0.5)),
    Kind.SPIKES: Texture("sandpaper", Rumble(0.3, 1, 0.2)),
    Kind.HOLE: Texture("hole", Rumble(0.9, 0, 0.15)),
    Kind.RESTART: Texture("velcro", Rumble(0, 0.55, 0.35)),
    Kind.PIT: Texture("pipecleaner", Rumble(0.8, 0.3, 0.35)),
}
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
