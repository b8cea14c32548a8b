"""How each texture sounds and shakes, and how a direction is heard."""

from typing import NamedTuple

from cavegame.rules.sounds import Sound
from cavegame.rules.tiles import Kind, Place
from cavegame.team.looks import looks_of
from engine.core.grid import COMPASS, Direction
from engine.ui.app import App
from engine.ui.input.pads import Rumble


class Texture(NamedTuple):
    sound: str
    rumble: Rumble


TEXTURES = {kind: Texture(looks_of(kind).sound, Rumble(*looks_of(kind).rumble)) for kind in Kind}
FUR = Texture("fur", Rumble(1, 1, 0.6))
TEAMMATE = Texture("teammate", Rumble(0.25, 0, 0.3))
ROCK = Texture("thud", Rumble(0.7, 0, 0.06))
FELT_ALREADY = Texture("slide", Rumble(0, 0.1, 0.03))
GRAIN = Texture("grain", Rumble(0, 0.12, 0.04))
SCRAPE = Texture("scrape", Rumble(0.35, 0.3, 0.1))
TEETER = Texture("teeter", Rumble(0, 0.5, 0.2))  # The next feel will be loud.
CLATTER = Texture("clatter", Rumble(0.5, 0.5, 0.3))  # And it was.
AIR = Texture("air", Rumble(0, 0, 0))
CALL = Texture("call", Rumble(0, 0, 0))
HEARD = {
    Sound.FUR: Texture("brush", Rumble(1, 0.6, 1.2)),
    Sound.BREATH: Texture("breathing", Rumble(0.7, 0.2, 0.9)),
    Sound.FOOTSTEPS: Texture("footsteps", Rumble(0.45, 0, 0.6)),
    Sound.RUMBLE: Texture("rumble", Rumble(0.15, 0, 0.6)),
}

NO_WAY = Direction(0, 0)
_PITCHES = {-1: 1.26, 0: 1.0, 1: 0.79}  # North a major third up, and south one down.
_FIRST_BREATH, _BREATH_GAP = 0.17, 0.14  # Seconds.


def sound(app: App, texture: Texture, way: Direction = NO_WAY, volume: float = 1) -> None:
    app.audio.play(f"cavegame/{texture.sound}", pan=0.85 * way.right, pitch=_PITCHES[way.down], volume=volume)


def touch(app: App, texture: Texture, way: Direction = NO_WAY, pad: int | None = None) -> None:
    sound(app, texture, way)
    app.rumble(texture.rumble, pad)


class Breeze:
    """A breath of air from each open side, one after another. Nothing waits for it, and the next tile cuts it off."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._due: list[tuple[Texture, Direction]] = []
        self._wait = 0.0

    def blow(self, place: Place, warns: bool = False) -> None:
        self._due = [(AIR, way) for way in COMPASS if place.tile.step(way) in place.open_sides]
        if warns:
            self._due.insert(0, (TEETER, NO_WAY))
        self._wait = _FIRST_BREATH

    def stop(self) -> None:
        self._due = []

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        while self._due and self._wait <= 0:
            texture, way = self._due.pop(0)
            sound(self._app, texture, way)
            self._wait += _BREATH_GAP * (1 if texture is AIR else 2)
