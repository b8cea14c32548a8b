"""Signal tools: envelopes, oscillators, noise, mixing and reverb. Times are in seconds, pitches in hertz."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

Signal: TypeAlias = NDArray[np.float64]
Rng: TypeAlias = np.random.Generator


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def hertz(note: str) -> float:
    """The pitch of a note written like "A4", "Bb2" or "F#5"."""
    semitone = "C.D.EF.G.A.B".index(note[0]) + note.count("#") - note.count("b")
    return 440 * 2 ** (int(note[-1]) - 4 + (semitone - 9) / 12)


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def peak(signal: Signal) -> float:
    return float(np.abs(signal).max())


def unit(signal: Signal) -> Signal:
    """Scale to a peak of 1, so that the gains in a recipe mean the same for every ingredient."""
    return signal / peak(signal)


def curve(seconds: float, *values: float) -> Signal:
    """Straight lines through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def glide(seconds: float, *pitches: float) -> Signal:
    """A curve through pitches that is straight to the ear, which hears ratios."""
    return np.exp(curve(seconds, *np.log(pitches)))


def swell(seconds: float, crest: float = 0.5) -> Signal:
    """A smooth rise and fall, highest at the fraction `crest` of its length."""
    return np.sin(np.interp(clock(seconds), (0, crest * seconds, seconds), (0, np.pi / 2, np.pi))) ** 2


def decay(seconds: float, attack: float = 0.001) -> Signal:
    """The envelope of something struck: it falls by 60 dB. A slower attack is a softer mallet."""
    time = clock(seconds)
    envelope: Signal = (1 - np.exp(-time / attack)) * np.power(1000.0, -time / seconds)
    return envelope


def fade(signal: Signal, rise: float, fall: float) -> Signal:
    time = clock(len(signal) / RATE)
    ramp = np.minimum(np.minimum(time / rise, time[::-1] / fall), 1)
    faded: Signal = signal * np.sin(ramp * np.pi / 2) ** 2
    return faded


def phase(pitch: Signal) -> Signal:
    """Phase is the running sum of pitch: sin(2 pi f t) would overshoot as soon as f moved."""
    return 2 * np.pi * np.cumsum(pitch) / RATE


def tone(pitch: Signal, harmonics: Sequence[float] = (1,)) -> Signal:
    angle = phase(pitch)
    return unit(mix(*(gain * np.sin(number * angle) for number, gain in enumerate(harmonics, 1))))


def wander(rng: Rng, seconds: float, speed: float) -> Signal:
    """A random drift between -1 and 1 that turns `speed` times a second, and ends where it began."""
    points = rng.uniform(-1, 1, max(2, round(seconds * speed)))
    return curve(seconds, *points, points[0])


def band(signal: Signal, low: float, high: float) -> Signal:
    """Keep `low` to `high`, with slopes of 18 dB an octave.

    The FFT treats the signal as a loop. That suits music and raw noise; apply envelopes afterwards.
    """
    pitch = np.maximum(np.fft.rfftfreq(len(signal), 1 / RATE), 1e-3)
    response = 1 / np.sqrt((1 + (low / pitch) ** 6) * (1 + (pitch / high) ** 6))
    return np.fft.irfft(np.fft.rfft(signal) * response, len(signal))


def noise(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    """A band of noise that loops without a seam and peaks near 1."""
    filtered = band(rng.standard_normal(samples(seconds)), low, high)
    return filtered / (3 * rms(filtered))


def swept_noise(rng: Rng, centre: Signal, octaves: float = 0.5) -> Signal:
    """Noise that follows a moving pitch. Fading between fixed bands spares a sample-by-sample filter."""
    result = np.zeros(len(centre))
    position = np.log2(centre)
    for step in np.arange(position.min() - octaves, position.max() + octaves, octaves):
        nearness = np.exp(-(((position - step) / octaves) ** 2))
        edge = 2 ** (octaves / 2)
        result += nearness * noise(rng, len(centre) / RATE, 2**step / edge, 2**step * edge)
    return unit(result)


def after(seconds: float, signal: Signal) -> Signal:
    return np.pad(signal, (samples(seconds), 0))


def mix(*signals: Signal) -> Signal:
    result = np.zeros(max(map(len, signals)))
    for signal in signals:
        result[: len(signal)] += signal
    return result


def convolve(first: Signal, second: Signal) -> Signal:
    length = len(first) + len(second) - 1
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(first, size) * np.fft.rfft(second, size), size)[:length]


def room(rng: Rng, seconds: float) -> Signal:
    """A room's answer to a click: decaying noise, whose treble dies first as it does in air."""
    bands = ((90, 700, 1.0, 1.0), (700, 2500, 0.7, 0.9), (2500, 7000, 0.35, 0.6))
    echo = mix(
        *(
            gain * noise(rng, seconds * share, low, high) * decay(seconds * share, 0.01)
            for low, high, share, gain in bands
        )
    )
    # The gap before the first reflection keeps the attack of the dry sound clear.
    return after(0.015, echo / np.linalg.norm(echo))


def reverb(rng: Rng, signal: Signal, seconds: float, wet: float) -> Signal:
    """Add a room whose echoes are `wet` times as strong as the dry sound."""
    echoes = convolve(signal, room(rng, seconds))
    return mix(signal, echoes * wet * np.linalg.norm(signal) / np.linalg.norm(echoes))
