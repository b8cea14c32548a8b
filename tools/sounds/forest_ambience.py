"""The air of each place in Monster Chase."""

from .catalogue import Recipe, Take
from .creatures import cricket, growl, owl
from .instruments import (
    crackle,
    drip,
    thump,
)
from .loop import Loop
from .music import wind
from .synth import Rng, Signal, curve, fade, glide, swell, tone


def _place(name: str, gusts: float, wind_gain: float, *sounds: tuple[int, Recipe]) -> Take:
    """A loop of wind at some pitch, and each sound so many times, scattered."""

    def record(rng: Rng) -> Signal:
        loop = Loop(rng, bars=3, bar=4)
        wind(loop, gusts, wind_gain)
        for count, make in sounds:
            for index in range(count):
                loop.add((index + rng.random()) * loop.seconds / count, make(rng), rng.uniform(-0.7, 0.7))
        return loop.finish(1.2, 0.3)

    return Take(f"monsterchase/ambience_{name}-1", record)


def _frog(rng: Rng) -> Signal:
    return 0.12 * growl(rng, glide(0.22, 70, rng.uniform(90, 120)), glide(0.22, 400, 700), 1)


def _rustle(rng: Rng) -> Signal:
    return 0.1 * fade(crackle(rng, curve(2.5, 100, 1500, 100), 1500, 6000), 1, 1)


takes = [
    _place("forest", 320, 0.05, (14, lambda rng: 0.03 * cricket(4200, 3)), (1, lambda rng: 0.06 * owl(rng))),
    _place(
        "river", 1100, 0.05, (260, lambda rng: rng.uniform(0.01, 0.07) * drip(rng, rng.uniform(350, 1400)))
    ),
    _place("orchard", 520, 0.04, (4, _rustle), (1, lambda rng: 0.12 * thump(150, 0.12))),
    _place("snow", 640, 0.1, (2, lambda rng: 0.05 * tone(glide(4, 560, 760, 600)) * swell(4))),
    _place("marsh", 2600, 0.025, (7, _frog), (50, lambda rng: 0.03 * drip(rng, rng.uniform(1200, 2600)))),
]
