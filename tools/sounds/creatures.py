"""Living things: the monsters' voice and feet, a heart, an owl and crickets."""

import numpy as np

from .instruments import burst, thump
from .synth import (
    RATE,
    Rng,
    Signal,
    after,
    clock,
    fade,
    glide,
    mix,
    phase,
    swell,
    swept_noise,
    tone,
    unit,
    wander,
)


def growl(rng: Rng, pitch: Signal, mouth: Signal, rasp: float = 0.5) -> Signal:
    """A buzz shaped by the resonances (formants) of a throat.

    `mouth` is the lowest formant: about 300 Hz for a closed "oo", 800 Hz for a gaping "ah".
    """
    seconds = len(pitch) / RATE
    pitch = pitch * (1 + 0.04 * wander(rng, seconds, 14) + 0.05 * rasp * wander(rng, seconds, 110))
    angle = phase(pitch)
    voice = np.zeros(len(pitch))
    # Strained vocal folds also flap at half speed. Those half harmonics turn a hum into a roar.
    for harmonic in np.arange(1, 4000 / pitch.mean(), 0.5):
        resonance = sum(
            gain / (1 + ((harmonic * pitch / (mouth * ratio) - 1) / 0.16) ** 2)
            for ratio, gain in ((1, 1.0), (1.9, 0.6), (3.9, 0.25))
        )
        strength = (rasp if harmonic % 1 else 1) / np.sqrt(harmonic)
        voice += strength * resonance * np.sin(harmonic * angle + rng.uniform(0, 2 * np.pi))
    flutter = 1 + 0.6 * rasp * np.sin(phase(27 + 7 * wander(rng, seconds, 8)))
    throat = unit(voice) + 0.45 * rasp * swept_noise(rng, mouth * 2, 0.8)
    return unit(fade(throat * flutter, 0.03, seconds * 0.5))


def breath(rng: Rng, seconds: float, start: float, end: float) -> Signal:
    """The same throat with no voice in it."""
    mouth = glide(seconds, start, end)
    air = swept_noise(rng, mouth, 0.3) + 0.35 * swept_noise(rng, mouth * 2.4, 0.3)
    return unit(air * swell(seconds, 0.35))


def footfall(rng: Rng, seconds: float) -> Signal:
    return unit(mix(thump(rng.uniform(54, 68), seconds), 0.7 * burst(rng, seconds, 110, 520, 0.004)))


def heartbeat() -> Signal:
    return mix(thump(56, 0.32), after(0.21, 0.65 * thump(68, 0.24)))


def owl(rng: Rng) -> Signal:
    """A tawny owl: one hoot, a pause, a hiccup and a long, quavering hoot."""
    pitch = rng.uniform(430, 450)

    def hoot(seconds: float, quaver: float) -> Signal:
        call = tone(pitch * glide(seconds, 0.92, 1.02, 1, 0.98, 0.9), (1, 0.08, 0.03))
        return call * swell(seconds, 0.3) * (1 + quaver * np.sin(2 * np.pi * 12 * clock(seconds)))

    return unit(mix(hoot(0.6, 0), after(1.3, 0.5 * hoot(0.13, 0)), after(1.6, 0.7 * hoot(1.1, 0.45))))


def cricket(pitch: float, strokes: int) -> Signal:
    """One chirp: a few strokes of a wing, each drooping in pitch."""
    stroke = tone(glide(0.022, pitch, pitch * 0.96)) * swell(0.022)
    return mix(*(after(i * 0.032, stroke) for i in range(strokes)))
