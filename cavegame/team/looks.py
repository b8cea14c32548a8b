"""How each kind of tile looks, sounds and shakes, in the window and on a phone. Its rules are in `rules/tiles.py`."""

from functools import cache
from typing import Literal, NamedTuple, assert_never

from cavegame.rules.tiles import Kind
from engine.core.words import Message

Flourish = Literal["spikes", "daylight"]


class Looks(NamedTuple):
    sprite: str  # In assets/art.
    sound: str  # Under the finger. In assets/sounds/cavegame.
    rumble: tuple[float, float, float]  # A gamepad's low motor, its high motor, and seconds.
    buzz: tuple[int, ...] = (120,)  # A phone's milliseconds, on and off in turn.
    shout: Message | None = None  # Floats up from the tile when it is felt.
    flourish: Flourish | None = None  # Plays on the tile when it is felt.
    put_sound: str = ""  # As a trap moves the piece.
    whirl: tuple[int, int, int] | None = None  # The colour of the motes that draw a piece in.


@cache
def looks_of(kind: Kind) -> Looks:
    """A `match` and not a dict, so that mypy names a kind that has no row."""
    match kind:
        case Kind.PATH:
            return Looks("cavegame/cavern/floor-1", "stone", (0, 0.2, 0.05), (20,))
        case Kind.START:
            return Looks("cavegame/start", "start", (0.2, 0.2, 0.2))
        case Kind.EXIT:
            return Looks("cavegame/exit", "staples", (0, 1, 0.45), (25, 40) * 5, flourish="daylight")
        case Kind.JAIL:
            return Looks("cavegame/jail", "bars", (0.6, 0.6, 0.1), (60, 90) * 3)
        case Kind.LAIR:
            return Looks("cavegame/lair", "lair", (0.5, 0, 0.5))
        case Kind.GEM:
            return Looks("cavegame/gem", "gem", (0, 0.7, 0.12), (20, 50, 20, 50, 80))
        case Kind.SPIKES:
            return Looks("cavegame/spikes", "sandpaper", (0.3, 1, 0.2), (15, 15) * 12, flourish="spikes")
        case Kind.HOLE:
            shout = Message("A trick wall!")
            return Looks(
                "cavegame/hole",
                "hole",
                (0.9, 0, 0.15),
                (40, 60, 200),
                shout,
                put_sound="warp",
                whirl=(190, 150, 255),
            )
        case Kind.RESTART:
            shout = Message("Back to the start!")
            return Looks(
                "cavegame/restart",
                "velcro",
                (0, 0.55, 0.35),
                (90, 30) * 4,
                shout,
                put_sound="restart",
                whirl=(110, 230, 240),
            )
        case Kind.PIT:
            return Looks(
                "cavegame/pit", "pipecleaner", (0.8, 0.3, 0.35), (400,), Message("A pit!"), put_sound="fall"
            )
    assert_never(kind)
