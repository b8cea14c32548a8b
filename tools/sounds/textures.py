"""What a fingertip finds in the cave.

A player who cannot see has only these to go by, so each differs from the rest in both register and rhythm:
cheap speakers or hearing loss may take away one of the two. They are dry, because reverb blurs rhythm.
"""

import numpy as np

from .catalogue import Bank, Level
from .creatures import breath, growl
from .instruments import IRON, ROCK, WOOD, burst, crackle, knock, tine
from .synth import (
    Rng,
    Signal,
    after,
    clock,
    curve,
    decay,
    fade,
    glide,
    hertz,
    mix,
    noise,
    phase,
    samples,
    swell,
    tone,
)

bank = Bank("cavegame")


@bank.effect(Level.SOFT, variants=3, seconds=0.25)
def stone(rng: Rng) -> Signal:
    """One short, dull scuff: the plainest texture, since it means that nothing is there."""
    colour = rng.uniform(0.92, 1.08)
    grit = crackle(rng, curve(0.25, 700, 300), 450 * colour, 1300 * colour)[: samples(0.25)]
    scuff = (grit + 0.5 * noise(rng, 0.25, 400, 1100)) * swell(0.25, 0.1)
    return mix(0.5 * knock(rng, ROCK, 520 * colour, 0.05), scuff)


@bank.effect(Level.CLEAR, seconds=0.4)
def sandpaper(rng: Rng) -> Signal:
    """Two bright hisses, there and back."""

    def stroke(low: float, high: float) -> Signal:
        grains = crackle(rng, curve(0.15, 2500, 2500), low, high)
        return fade(mix(0.6 * noise(rng, 0.16, low, high), grains), 0.02, 0.07)

    return mix(stroke(3600, 6500), after(0.22, 0.85 * stroke(2900, 5200)))


@bank.effect(Level.CLEAR, seconds=0.35)
def hole(rng: Rng) -> Signal:
    """One hollow, falling pop, like a finger pulled from a bottle."""
    neck = tone(glide(0.6, 420, 250, 215, 200, 195, 190), (1, 0, 0.12)) + 0.2 * noise(rng, 0.6, 220, 420)
    return mix(neck * decay(0.6, 0.004), 0.2 * burst(rng, 0.02, 400, 1400))


@bank.effect(Level.CLEAR, seconds=0.45)
def velcro(rng: Rng) -> Signal:
    """One rip that grows faster and louder, then stops dead."""
    rip = np.zeros(0)
    time = 0.0
    while time < 0.4:
        progress = time / 0.4
        hook = burst(rng, 0.016, 1100 + 500 * progress, 2600 + 500 * progress)
        rip = mix(rip, after(time, hook * (0.35 + 0.65 * progress) * rng.uniform(0.6, 1)))
        time += rng.uniform(0.5, 1.5) / (45 + 230 * progress)
    return rip


@bank.effect(Level.CLEAR, seconds=0.45)
def pipecleaner(rng: Rng) -> Signal:
    """A fuzzy wire that springs and wobbles."""
    wobble: Signal = np.sin(phase(glide(0.45, 15, 10)))
    wire = tone(glide(0.45, 640, 860) * (1 + 0.13 * wobble), (1, 0.3, 0.12))
    fuzz = noise(rng, 0.45, 1800, 4000) * (1 + wobble)
    return mix(wire, 0.12 * fuzz) * curve(0.45, 1, 0.7, 0.45, 0.2, 0)


@bank.effect(Level.CLEAR, seconds=0.42)
def staples(rng: Rng) -> Signal:
    """Four tiny, high pings that climb: the way out."""
    pings = (
        mix(tine(rng, hertz(note), 0.18), 0.4 * knock(rng, IRON, hertz(note), 0.05))
        for note in ("A6", "D7", "E7", "A7")
    )
    return mix(*(after(i * 0.08, ping) for i, ping in enumerate(pings)))


@bank.effect(Level.CLEAR, seconds=0.5)
def bars(rng: Rng) -> Signal:
    """Three clangs of heavy iron."""
    return mix(*(after(i * 0.14, knock(rng, IRON, pitch, 0.45)) for i, pitch in enumerate((392, 370, 384))))


@bank.effect(Level.CLEAR, seconds=0.5)
def lair(rng: Rng) -> Signal:
    """A rattle of dry bones, then a long, hollow sigh."""
    bones = (after(i * 0.032, knock(rng, WOOD, rng.uniform(900, 1500), 0.04)) for i in range(3))
    moan = mix(tone(glide(0.4, 330, 262)), tone(glide(0.4, 466, 370))) * swell(0.4, 0.55)
    return mix(0.7 * mix(*bones), after(0.1, mix(breath(rng, 0.4, 600, 340), 0.3 * moan)))


@bank.effect(Level.STRONG, seconds=0.5)
def fur(rng: Rng) -> Signal:
    """A deep, throbbing purr. It is alive, and the only texture louder than the rest."""
    throb = 0.15 + np.sin(np.pi * 22 * clock(0.5)) ** 2
    purr = growl(rng, glide(0.5, 62, 74, 60), glide(0.5, 190, 260, 200), 0.5) * throb
    return mix(purr, 0.05 * noise(rng, 0.5, 700, 2000) * swell(0.5))


@bank.effect(Level.CLEAR, seconds=0.36)
def teammate(rng: Rng) -> Signal:
    """A friendly, rising hum: "mm-hm?"."""

    def hum(seconds: float, *pitches: float) -> Signal:
        voice = tone(glide(seconds, *pitches), (1, 0.7, 0.25, 0.08, 0.1, 0.04))
        return fade(voice + 0.05 * noise(rng, seconds, 500, 1800), 0.02, 0.07)

    return mix(0.8 * hum(0.14, 212, 220, 216), after(0.17, hum(0.19, 255, 290, 300, 330)))


@bank.effect(Level.CLEAR, seconds=0.45)
def start(rng: Rng) -> Signal:
    """One smooth, steady note, like a finger round the rim of a glass."""
    glass = mix(
        tone(curve(0.45, hertz("D6"), hertz("D6"))), 0.4 * tone(curve(0.45, hertz("D5"), hertz("D5")))
    )
    return fade(glass + 0.05 * noise(rng, 0.45, 1000, 1400), 0.06, 0.25)
