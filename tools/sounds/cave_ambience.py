"""What each kind of cave sounds like when nobody moves. None of it may be taken for the monster or a texture."""

from collections.abc import Callable

from .catalogue import Take
from .instruments import IRON, WOOD, crackle, creak, drip, knock, pad, tine
from .loop import Loop
from .music import wind
from .synth import Rng, Signal, curve, fade, glide, hertz


def _place(rng: Rng, gusts: float, *sounds: tuple[int, Callable[[], Signal]]) -> Signal:
    """Wind of some pitch, and each sound so many times, scattered."""
    loop = Loop(rng, bars=4, bar=4)
    wind(loop, gusts, 0.05)
    for count, make in sounds:
        for index in range(count):
            loop.add((index + rng.random()) * loop.seconds / count, make(), rng.uniform(-0.6, 0.6))
    return loop.finish(3.5, 0.9)


def cavern(rng: Rng) -> Signal:
    return _place(rng, 220, (30, lambda: rng.uniform(0.05, 0.22) * drip(rng, rng.uniform(700, 1900))))


def mine(rng: Rng) -> Signal:
    return _place(
        rng,
        150,
        (3, lambda: 0.2 * fade(creak(rng, WOOD, rng.uniform(150, 240), glide(1.1, 18, 50, 24)), 0.4, 0.5)),
        (4, lambda: 0.05 * knock(rng, IRON, rng.uniform(900, 1300), 0.4)),
    )


def crystal(rng: Rng) -> Signal:
    notes = ("D6", "F6", "A6", "C7", "A5")
    return _place(
        rng,
        900,
        (9, lambda: 0.05 * tine(rng, hertz(notes[rng.integers(5)]), 3)),
        (3, lambda: 0.06 * pad(rng, hertz("A5"), 5)),
    )


def bones(rng: Rng) -> Signal:
    return _place(
        rng,
        380,
        (3, lambda: 0.1 * pad(rng, hertz("Eb3"), 4)),
        (6, lambda: 0.09 * crackle(rng, curve(2, 4, 22, 4), 1200, 4000)),
    )


takes = [Take(f"cavegame/ambience-{recipe.__name__}-1", recipe) for recipe in (cavern, mine, crystal, bones)]
