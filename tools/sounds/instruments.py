"""Things to strike, pluck and rub. Each returns a mono signal that peaks near 1."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from .synth import (
    RATE,
    Rng,
    Signal,
    after,
    band,
    clock,
    convolve,
    decay,
    fade,
    glide,
    hertz,
    mix,
    noise,
    samples,
    swell,
    swept_noise,
    tone,
    unit,
)

Instrument: TypeAlias = Callable[[Rng, float, float], Signal]  # rng, pitch, seconds
Material: TypeAlias = tuple[tuple[float, float, float], ...]

# A struck object rings in a few modes at once. Each is (pitch ratio, gain, share of the ringing time).
WOOD: Material = ((1, 1, 1), (1.58, 0.6, 0.7), (2.41, 0.5, 0.55), (3.73, 0.3, 0.4), (5.6, 0.15, 0.25))
ROCK: Material = ((1, 1, 1), (1.31, 0.8, 0.8), (1.87, 0.7, 0.7), (2.63, 0.5, 0.5), (4.3, 0.3, 0.35))
IRON: Material = ((1, 0.8, 1), (1.012, 0.4, 1), (2.756, 1, 0.8), (5.404, 0.5, 0.5), (8.933, 0.2, 0.3))
MARIMBA: Material = ((1, 1, 1), (3.98, 0.25, 0.3), (9.2, 0.05, 0.12))
TINE: Material = ((1, 1, 1), (1.003, 0.25, 0.9), (2, 0.12, 0.6), (6.267, 0.1, 0.15))
BELL: Material = (
    (0.5, 0.5, 1),
    (1, 0.8, 0.8),
    (1.005, 0.3, 0.8),  # beats against its neighbour, as no real bell is quite round
    (1.19, 0.6, 0.6),  # the minor third that makes a church bell mournful
    (1.5, 0.25, 0.45),
    (2, 0.9, 0.5),
    (3.01, 0.35, 0.3),
    (4.1, 0.2, 0.2),
    (5.4, 0.1, 0.12),
)


def ring(rng: Rng, material: Material, pitch: float, seconds: float, attack: float = 0.0005) -> Signal:
    """Modal synthesis: one decaying sine for each mode, with gains that vary as if struck somewhere new."""
    modes = [
        gain
        * rng.uniform(0.8, 1.2)
        * np.sin(2 * np.pi * pitch * ratio * clock(seconds * share))
        * decay(seconds * share, attack)
        for ratio, gain, share in material
        if pitch * ratio < 12_000
    ]
    return unit(mix(*modes))


def burst(rng: Rng, seconds: float, low: float, high: float, attack: float = 0.0005) -> Signal:
    return unit(noise(rng, seconds, low, high) * decay(seconds, attack))


def knock(rng: Rng, material: Material, pitch: float, seconds: float) -> Signal:
    """A ring with the scuff of contact, which is what tells an object from a beep."""
    scuff = burst(rng, 0.03, pitch, min(pitch * 6, 7000))
    return unit(mix(ring(rng, material, pitch, seconds), 0.45 * scuff))


def tine(rng: Rng, pitch: float, seconds: float) -> Signal:
    return ring(rng, TINE, pitch, seconds, 0.0015)


def marimba(rng: Rng, pitch: float, seconds: float) -> Signal:
    return ring(rng, MARIMBA, pitch, seconds, 0.002)


def bell(rng: Rng, pitch: float, seconds: float) -> Signal:
    return ring(rng, BELL, pitch, seconds, 0.0015)


def harp(rng: Rng, pitch: float, seconds: float) -> Signal:
    """Karplus-Strong: a period of noise goes round a loop that dulls it a little on every trip."""
    period = int(RATE / pitch)
    pluck = band(rng.standard_normal(period), pitch / 2, pitch * 3)
    # Noise alone sometimes has no fundamental, and the note then sounds an octave up.
    pluck = 0.7 * unit(pluck) + np.sin(2 * np.pi * np.arange(period) / period)
    length = samples(seconds)
    string = np.zeros(length + 3 * period)
    string[1 : period + 1] = pluck
    for start in range(period + 1, length + period, period):
        earlier = string[start - period - 1 : start]
        string[start : start + period] = (earlier[1:] + earlier[:-1]) / 2
    # A trip takes a whole number of samples plus a half, so resample to put the string in tune.
    positions = clock(seconds) * pitch * (period + 0.5)
    return unit(np.interp(positions, np.arange(len(string)), string) * decay(seconds, 0.002))


def pad(rng: Rng, pitch: float, seconds: float) -> Signal:
    """Three soft voices slightly out of tune with each other, like a distant choir."""
    voices = (
        gain * tone(glide(seconds, *pitch * (detune + rng.normal(0, 0.001, 4))), (1, 0.4, 0.18, 0.07, 0.03))
        for detune, gain in ((0.997, 0.4), (1, 1), (1.004, 0.4))
    )
    return unit(mix(*voices) * swell(seconds, 0.35))


def flute(rng: Rng, pitch: float, seconds: float) -> Signal:
    time = clock(seconds)
    vibrato = 0.005 * np.sin(2 * np.pi * 4.8 * time) * time / seconds
    breath = noise(rng, seconds, pitch, pitch * 3)
    return unit((tone(pitch * (1 + vibrato), (1, 0.15, 0.08)) + 0.08 * breath) * swell(seconds, 0.15))


def play(rng: Rng, instrument: Instrument, notes: str, gap: float, seconds: float) -> Signal:
    """Play notes such as "D4 F4 A4", `gap` apart, each ringing for `seconds`."""
    voices = (after(i * gap, instrument(rng, hertz(note), seconds)) for i, note in enumerate(notes.split()))
    return unit(mix(*voices))


def thump(pitch: float, seconds: float) -> Signal:
    """A soft, heavy blow. The overtones carry it on laptop speakers, which cannot play its fundamental."""
    sag = 1 + 0.8 * np.exp(-clock(seconds) / 0.02)
    return unit(tone(pitch * sag, (1, 0.5, 0.28, 0.12)) * decay(seconds, 0.003))


def whoosh(rng: Rng, seconds: float, *pitches: float, crest: float = 0.4) -> Signal:
    # The square root makes it audible at once, so that it does not seem to lag behind the key press.
    air = swept_noise(rng, glide(seconds, *pitches)) * np.sqrt(swell(seconds, crest))
    return unit(fade(air, 0.002, seconds * (1 - crest) * 0.6))


def crackle(rng: Rng, density: Signal, low: float, high: float) -> Signal:
    """Tiny random cracks, `density` of them a second: leaves, gravel or bristles, depending on the band."""
    cracks = (rng.random(len(density)) < density / RATE) * rng.uniform(0.3, 1, len(density))
    cracks[0] = 0.6  # however sparse, it starts on time
    grains = (
        convolve(cracks * (np.arange(len(cracks)) % 3 == i), burst(rng, 0.012, low, high)) for i in range(3)
    )
    return unit(mix(*grains))


def creak(rng: Rng, material: Material, pitch: float, slips: Signal) -> Signal:
    """A hinge sticks and slips, `slips` times a second, and each slip strikes it like a small hammer."""
    turns = np.floor(np.cumsum(slips * rng.uniform(0, 2, len(slips))) / RATE)
    blows = np.diff(turns, prepend=0) * swell(len(slips) / RATE)
    return unit(convolve(blows, ring(rng, material, pitch, 0.05)))


def drip(rng: Rng, pitch: float) -> Signal:
    """The sound of a drip is a trapped bubble, whose pitch rises as it nears the surface."""
    seconds = rng.uniform(0.09, 0.16)
    return unit(tone(glide(seconds, pitch, pitch * rng.uniform(1.7, 2.4))) * decay(seconds))
