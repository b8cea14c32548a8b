"""Four loops of eight bars in D minor: a place to be in, with a tune that leaves room for speech."""

import numpy as np

from .catalogue import Take
from .creatures import cricket, heartbeat, owl
from .instruments import WOOD, bell, drip, flute, harp, knock, marimba, pad, tine
from .loop import Loop
from .synth import Rng, Signal, hertz, swept_noise, wander

# Both cave loops share a tune. It leans on E flat, the darkest neighbour that D has.
CAVE_TUNE = (
    "D5 . . A4",
    "Bb4 . A4 .",
    "G4 . . Bb4",
    "A4 . . .",
    "D5 . F5 .",
    "Eb5 . . Bb4",
    "G4 . Eb4 .",
    "D4 . . .",
)
CAVE_CHORDS = ("A3+F4", "A3+F4", "Bb3+G4", "A3+F4", "Bb3+F4", "Bb3+Eb4", "G3+Eb4", "A3+D4")


def wind(loop: Loop, pitch: float, gain: float) -> None:
    """A gust is both louder and higher. Each side has gusts of its own."""
    for pan in (-0.8, 0.8):
        gust = wander(loop.rng, loop.seconds, 0.3)
        loop.add(0, gain * (1 + 0.6 * gust) * swept_noise(loop.rng, pitch * 1.6**gust), pan)


def drone(loop: Loop, gain: float) -> None:
    for note, share, pan in (("D2", 1, 0), ("D3", 0.5, -0.4), ("A2", 0.3, 0.4)):
        breathing = 1 + 0.35 * loop.cycle(loop.rng.uniform(0.05, 0.14))
        loop.add(0, gain * share * breathing * loop.cycle(hertz(note)), pan)


def drips(loop: Loop, gain: float) -> None:
    """Three leaks, each with its own place, pitch and pace."""
    rng = loop.rng
    for pitch, count, pan in ((760, 7, -0.7), (1150, 11, 0.6), (1600, 5, 0.1)):
        for index in range(count):
            time = (index + rng.uniform(0.1, 0.8)) * loop.seconds / count
            loop.add(time, gain * rng.uniform(0.4, 1) * drip(rng, pitch * rng.uniform(0.93, 1.07)), pan)


def menu(rng: Rng) -> Signal:
    """A slow waltz for music box and harp, ending on the dominant so that it wants to begin again."""
    loop = Loop(rng, bars=8, bar=4.5)
    tune = (
        "A5 . . . F5 E5",
        "D5 . . . F5 .",
        "G5 . . A5 Bb5 .",
        "A5 . . . . .",
        "D6 . . . A5 G5",
        "F5 . . . D5 .",
        "E5 . G5 . F5 D5",
        "E5 . . . C#5 .",
    )
    broken_chords = (
        "D3 A3 F4 . A3 .",
        "Bb2 F3 D4 . F3 .",
        "G2 D3 Bb3 . D4 .",
        "F3 A3 C4 . E4 .",
        "D3 A3 F4 . A3 .",
        "Bb2 F3 D4 . A3 .",
        "G2 E3 Bb3 . D4 .",
        "A2 E3 C#4 . G3 .",
    )
    loop.part(tine, tune, 3.5, 0.5, pan=0.25)
    loop.part(harp, broken_chords, 4.5, 0.55, pan=-0.25)
    loop.part(pad, ("D3+A3", "Bb2+F3", "G2+D3", "F3+C4", "D3+A3", "Bb2+F3", "G2+Bb3", "A2+E3"), 6, 0.07)
    wind(loop, 480, 0.09)
    return loop.finish(3, 0.55)


def forest(rng: Rng) -> Signal:
    loop = Loop(rng, bars=8, bar=4.5)
    tune = (".", "A4 . D5 E5", "F5 . D5 .", ".", ". . Bb4 D5", "A4 . F4 .", "G4 . Bb4 .", "A4 . E4 .")
    loop.part(flute, tune, 2.2, 0.22, pan=0.2)
    loop.part(pad, ("D3+A3", "D3+F3", "Bb2+F3", "Bb2+D3", "G2+D3", "D3+F3", "G2+Bb3", "A2+E3"), 6.5, 0.11)
    loop.part(
        harp, ("D3 A3 . .", ".", "Bb2 F3 . .", ".", "G2 D3 . .", ".", ".", "A2 . . C#4"), 4, 0.35, pan=-0.3
    )
    for beat in range(16):
        loop.add(0.04 + beat * loop.bar / 2, (0.25 if beat % 2 else 0.36) * heartbeat())
    for pitch, count, strokes, pan in ((4100, 53, 3, -0.75), (4600, 41, 4, 0.7), (3700, 29, 3, 0.2)):
        # Crickets sing in bouts; one that never stopped would soon grate.
        for index, mood in enumerate(np.sin(np.linspace(0, 4 * np.pi, count, endpoint=False) + pitch)):
            if mood > -0.4:
                time = (index + rng.uniform(0.2, 0.35)) * loop.seconds / count
                loop.add(time, 0.032 * (0.7 + mood) * cricket(pitch, strokes), pan)
    loop.add(1.2, 0.17 * owl(rng), -0.6)  # the owl calls in the tune's rests
    loop.add(15.2, 0.12 * owl(rng), 0.65)
    wind(loop, 700, 0.05)
    return loop.finish(2.2, 0.45)


def cave(rng: Rng) -> Signal:
    """Kept slow and sparse, so that no note is taken for a texture under the finger."""
    loop = Loop(rng, bars=8, bar=5)
    drone(loop, 0.08)
    loop.part(pad, CAVE_CHORDS, 7, 0.06)
    loop.part(harp, CAVE_TUNE, 4.5, 0.36, pan=0.15)
    drips(loop, 0.2)
    wind(loop, 190, 0.06)
    return loop.finish(4.5, 0.8)


def overtime(rng: Rng) -> Signal:
    loop = Loop(rng, bars=8, bar=4)
    drone(loop, 0.08)
    loop.part(pad, CAVE_CHORDS, 5.6, 0.06)
    loop.part(harp, CAVE_TUNE, 3, 0.4, pan=0.15)
    loop.part(marimba, ("D3 D3 A3 D3 D3 Bb3 A3 D3", "D3 D3 A3 D3 D3 Bb3 D3 Eb3") * 4, 0.6, 0.2, pan=-0.3)
    loop.part(bell, ("D4", ".", ".", ".") * 2, 5, 0.2)
    for beat in range(32):
        time = 0.04 + beat * loop.bar / 4
        loop.add(time, 0.5 * heartbeat())
        loop.add(time + loop.bar / 8, 0.09 * knock(rng, WOOD, 760 if beat % 2 else 900, 0.06), 0.5)
    drips(loop, 0.16)
    wind(loop, 260, 0.08)
    return loop.finish(3, 0.5)


takes = [
    Take("ui/music", menu),
    Take("monsterchase/music", forest),
    Take("cavegame/music", cave),
    Take("cavegame/music-overtime", overtime),
]
