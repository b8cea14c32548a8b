"""The cave's monster for the gentle look: it hums, pads and giggles. Each is as easy to tell apart as its twin."""

from .catalogue import Bank, Level
from .cave import cavern
from .creatures import breath
from .instruments import flute, marimba, play, thump, tine, whoosh
from .synth import Rng, Signal, after, glide, mix, reverb, swell, tone

bank = Bank("cavegame")


def hum(seconds: float, *pitches: float) -> Signal:
    return tone(glide(seconds, *pitches), (1, 0.4, 0.15)) * swell(seconds, 0.3)


@bank.effect(Level.CLEAR)
def captured_gentle(rng: Rng) -> Signal:
    """Found you!"""
    giggle = (
        after(0.12 * at, hum(0.11, pitch, pitch * 1.2)) for at, pitch in enumerate((440, 415, 370, 330))
    )
    return cavern(rng, *giggle, after(0.55, play(rng, marimba, "A4 F#4 D4", 0.13, 0.4)))


@bank.effect(Level.CLEAR, seconds=1.0)
def brush_gentle(rng: Rng) -> Signal:
    return mix(
        whoosh(rng, 0.8, 400, 1200, 400), after(0.2, 0.5 * play(rng, tine, "D5 F#5 A5 F#5", 0.09, 0.4))
    )


@bank.effect(Level.CLEAR, seconds=1.0)
def breathing_gentle(rng: Rng) -> Signal:
    sniffs = (after(time, breath(rng, 0.12, 1100, 1600)) for time in (0, 0.17))
    return mix(*sniffs, after(0.42, 0.5 * hum(0.5, 220, 210, 310)))


@bank.effect(Level.CLEAR, seconds=1.0)
def footsteps_gentle(rng: Rng) -> Signal:
    return mix(play(rng, marimba, "D3 A3 D3", 0.28, 0.25), 0.4 * thump(110, 0.1))


@bank.effect(Level.SOFT, seconds=1.0)
def rumble_gentle(rng: Rng) -> Signal:
    return reverb(rng, hum(0.8, 147, 165, 131), 1, 0.9)


@bank.effect(Level.SOFT, seconds=1.0)
def monster_gentle(rng: Rng) -> Signal:
    return reverb(rng, play(rng, marimba, "D3 F3 D3", 0.25, 0.2), 1, 0.8)


@bank.effect(Level.CLEAR, seconds=0.6)
def fur_gentle(rng: Rng) -> Signal:
    return mix(hum(0.45, 200, 190, 330), after(0.3, 0.4 * play(rng, flute, "A4", 0, 0.2)))
