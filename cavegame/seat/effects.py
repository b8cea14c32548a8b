"""How things in the cave sound, shake a gamepad and buzz a phone."""

from typing import NamedTuple

from cavegame.rules.events import Cause
from cavegame.rules.party import Ability
from cavegame.rules.sounds import Sound
from cavegame.rules.tiles import Kind, Place
from cavegame.team.looks import looks_of
from engine.core.grid import COMPASS, Direction

NO_WAY = Direction(0, 0)
_PITCHES = {-1: 1.26, 0: 1.0, 1: 0.79}  # North a major third up, and south one down.


class Texture(NamedTuple):
    sound: str  # In assets/sounds.
    rumble: tuple[float, float, float] | None = None  # A gamepad's low motor, its high motor, and seconds.
    buzz: tuple[int, ...] = ()  # A phone's milliseconds, on and off in turn.


class Effect(NamedTuple):
    """A texture, heard from one side."""

    texture: Texture
    way: Direction = NO_WAY
    volume: float = 1

    @property
    def sound(self) -> str:
        return self.texture.sound

    @property
    def pan(self) -> float:
        return 0.85 * self.way.right

    @property
    def pitch(self) -> float:
        return _PITCHES[self.way.down]


# Under the finger.
_LOOKS = {kind: looks_of(kind) for kind in Kind}
TEXTURES = {kind: Texture(f"cavegame/{row.sound}", row.rumble, row.buzz) for kind, row in _LOOKS.items()}
FUR = Texture("cavegame/fur", (1, 1, 0.6), (500,))
TEAMMATE = Texture("cavegame/teammate", (0.25, 0, 0.3), (20,))
ROCK = Texture("cavegame/thud", (0.7, 0, 0.06), (45,))
FELT_ALREADY = Texture("cavegame/slide", (0, 0.1, 0.03), (10,))
GRAIN = Texture("cavegame/grain", (0, 0.12, 0.04), (6,))
SCRAPE = Texture("cavegame/scrape", (0.35, 0.3, 0.1), (18,))
TEETER = Texture("cavegame/teeter", (0, 0.5, 0.2))  # The next feel will be loud.
CLATTER = Texture("cavegame/clatter", (0.5, 0.5, 0.3))  # And it was.
REFUSED = Texture("ui/refuse", buzz=(30, 40, 30))

COUNT = Texture("cavegame/count", (0, 0.6, 0.06), (30,))  # Once for each trap that is counted.
MARK = Texture("cavegame/mark", buzz=(20,))

# In the air.
AIR = Texture("cavegame/air")
CALL = Texture("cavegame/call")
HEARD = {
    Sound.FUR: Texture("cavegame/brush", (1, 0.6, 1.2), (900,)),
    Sound.BREATH: Texture("cavegame/breathing", (0.7, 0.2, 0.9), (300, 200, 300)),
    Sound.FOOTSTEPS: Texture("cavegame/footsteps", (0.45, 0, 0.6), (70, 220, 70, 220, 70)),
    Sound.RUMBLE: Texture("cavegame/rumble", (0.15, 0, 0.6), (40,)),
}
GROWL = Texture("cavegame/fur")

# What the whole table hears.
BEGIN = Texture("cavegame/begin")
TURN = Texture("cavegame/turn", buzz=(80, 80, 80))
DICE = Texture("ui/dice", buzz=(20, 30, 20))
TICK = Texture("cavegame/tick")
STEP = Texture("cavegame/step")
WAIT = Texture("cavegame/wait")
CLIMB = Texture("cavegame/climb")
HUSH = Texture("cavegame/hush")
PICKUP = Texture("cavegame/pickup", (0, 0.6, 0.2), (30, 40, 60))
GUTTER = Texture("cavegame/gutter")
FREED = Texture("cavegame/freed")
HURT = Texture("cavegame/hurt", buzz=(600,))
CAPTURED = Texture("cavegame/captured", (1, 1, 0.8), (600,))
ESCAPE = Texture("cavegame/escape", (0.3, 0.6, 0.4))
OUT = Texture("cavegame/out")
PROWL = Texture("cavegame/monster")  # The same wherever it goes.
OVERTIME = Texture("cavegame/overtime")
WON = Texture("cavegame/won")
LOST = Texture("cavegame/lost")
USED = {ability: Texture(f"cavegame/{ability}") for ability in Ability}
PUT: dict[str, Texture] = {
    **{kind: Texture(f"cavegame/{row.put_sound}") for kind, row in _LOOKS.items() if row.put_sound},
    Cause.RESCUE: Texture("cavegame/rescue"),
}


def air_from(place: Place | None) -> tuple[Effect, ...]:
    """A knock for each trap that it counts, and a breath from each open side."""
    if place is None:
        return ()
    breaths = (Effect(AIR, way) for way in COMPASS if place.tile.step(way) in place.open_sides)
    return (*[Effect(COUNT)] * (place.count or 0), *breaths)
