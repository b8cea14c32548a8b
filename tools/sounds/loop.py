"""A stereo tape whose end is joined to its start, so that music recorded on it has no seam."""

from collections.abc import Sequence

import numpy as np

from .instruments import Instrument
from .synth import Rng, Signal, band, clock, hertz, room, samples


class Loop:
    def __init__(self, rng: Rng, bars: int, bar: float) -> None:
        self.rng = rng
        self.bar = bar
        self.seconds = bars * bar
        self.tape = np.zeros((2, samples(self.seconds)))

    def add(self, time: float, signal: Signal, pan: float = 0) -> None:
        """Record a sound, from left (-1) to right (1). What runs off the end comes back at the start."""
        positions = (samples(time) + np.arange(len(signal))) % self.tape.shape[1]
        angle = (pan + 1) * np.pi / 4
        self.tape[:, positions] += np.outer((np.cos(angle), np.sin(angle)), signal)

    def part(
        self, instrument: Instrument, score: Sequence[str], seconds: float, gain: float, pan: float = 0
    ) -> None:
        """Play one string for each bar. Its words share the bar equally: "." is a rest, "D3+A3" a chord."""
        for bar, text in enumerate(score):
            words = text.split()
            for beat, word in enumerate(words):
                for note in word.split("+") if word != "." else ():
                    # No player is exact in time or touch.
                    time = (bar + beat / len(words)) * self.bar + self.rng.uniform(0.03, 0.05)
                    touch = gain * self.rng.uniform(0.8, 1)
                    self.add(
                        time,
                        touch * instrument(self.rng, hertz(note), seconds),
                        pan + self.rng.uniform(-0.15, 0.15),
                    )

    def cycle(self, pitch: float) -> Signal:
        """A sine as long as the loop, retuned by a hair to fit a whole number of cycles."""
        cycles = max(1, round(pitch * self.seconds))
        return np.sin(2 * np.pi * (cycles * clock(self.seconds) / self.seconds + self.rng.random()))

    def finish(self, seconds: float, wet: float) -> Signal:
        """Add reverb and return two columns. Convolving with no padding wraps the tail round to the start."""
        channels = []
        for dry in self.tape:
            # A different room for each ear is what makes the space wide.
            response = np.fft.rfft(room(self.rng, seconds), len(dry))
            echoes = np.fft.irfft(np.fft.rfft(dry) * response, len(dry))
            channels.append(band(dry + echoes * wet * dry.std() / echoes.std(), 35, 9000))
        return np.stack(channels, axis=1)
