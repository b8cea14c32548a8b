"""The last stage: trim a signal, set its loudness and encode it."""

import numpy as np

from . import ogg
from .synth import RATE, Signal, band, convolve, fade, peak, rms, samples

CEILING = 10 ** (-3.2 / 20)
MUSIC_RMS = 10 ** (-26 / 20)


def loudness(signal: Signal) -> float:
    """The level of the loudest tenth of a second in dBFS, discounting bass as ears and small speakers do."""
    window = samples(0.1)
    heard = band(np.pad(signal, window), 120, 16_000)
    return float(10 * np.log10(convolve(heard**2, np.ones(window) / window).max()))


def trim(signal: Signal, seconds: float | None) -> Signal:
    """Cut off the silence, or cut to an exact length, and fade both ends so that they cannot click."""
    start = np.flatnonzero(np.abs(signal) > peak(signal) * 0.01)[0]
    end = np.flatnonzero(np.abs(signal) > peak(signal) * 0.004)[-1]
    length = int(end - start) if seconds is None else samples(seconds)
    cut = np.pad(signal, (0, length))[start : start + length]
    faded = fade(cut, 0.0007, 0.08 * length / RATE)
    # A short thump is lopsided. Take its offset out under a window, which leaves the ends at zero.
    window = np.hanning(length)
    centred: Signal = faded - window * faded.sum() / window.sum()
    return centred


def effect(signal: Signal, level: float, seconds: float | None) -> bytes:
    signal = trim(signal, seconds)
    signal = signal * 10 ** ((level - loudness(signal)) / 20)
    # The lead-in takes the codec's pre-echo, which would otherwise begin on a step.
    signal = np.pad(signal, samples(0.002))
    # Vorbis moves peaks, so the ceiling is checked on what a player will decode.
    while (height := peak(ogg.decode(data := ogg.encode(signal, quality=0.4)))) > CEILING:
        signal = signal * 0.99 * CEILING / height
    return data


def music(loop: Signal) -> bytes:
    return ogg.encode(loop * MUSIC_RMS / rms(loop), quality=0.3)
