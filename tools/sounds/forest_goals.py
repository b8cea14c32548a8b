"""Monster Chase: the dice, the lanterns and the ways to win."""

from .catalogue import Bank, Level
from .instruments import (
    WOOD,
    burst,
    crackle,
    creak,
    harp,
    knock,
    pad,
    play,
    thump,
    tine,
    whoosh,
)
from .synth import Rng, Signal, after, curve, glide, mix, reverb, swell, tone

bank = Bank("monsterchase")


@bank.effect(Level.QUIET, variants=2)
def deal(rng: Rng) -> Signal:
    return mix(
        *(after(die * 0.05, 0.7**die * knock(rng, WOOD, rng.uniform(700, 1000), 0.05)) for die in range(3))
    )


@bank.effect(Level.CLEAR)
def burn(rng: Rng) -> Signal:
    return mix(
        whoosh(rng, 0.6, 200, 900, 300, crest=0.25), 0.5 * crackle(rng, curve(0.7, 90, 40, 0), 1200, 5000)
    )


@bank.effect(Level.CLEAR)
def lantern(rng: Rng) -> Signal:
    strike = mix(0.4 * burst(rng, 0.08, 2000, 6000), 0.4 * whoosh(rng, 0.3, 300, 900))
    return reverb(rng, mix(strike, after(0.08, play(rng, tine, "D5 A5", 0.09, 0.9))), 0.9, 0.3)


@bank.effect(Level.STRONG)
def gate(rng: Rng) -> Signal:
    """The last lantern, and the bars that lift."""
    bars = mix(0.4 * creak(rng, WOOD, 190, glide(0.5, 25, 70)), after(0.5, 0.6 * thump(70, 0.3)))
    return reverb(
        rng, mix(lantern(rng), after(0.2, bars), after(0.3, play(rng, harp, "D4 A4 D5", 0.1, 1))), 1, 0.3
    )


@bank.effect(Level.STRONG)
def win(rng: Rng) -> Signal:
    """Only a win has a major chord."""
    chord = mix(play(rng, harp, "D4 F#4 A4 D5 F#5 A5", 0.07, 1.4), 0.5 * play(rng, pad, "D3 A3 F#4", 0, 1.6))
    return reverb(rng, chord, 1.2, 0.35)


@bank.effect(Level.STRONG)
def dawn(rng: Rng) -> Signal:
    """The winning chord, slowly, and the first birds."""
    chord = mix(play(rng, harp, "D4 F#4 A4 D5 F#5 A5", 0.17, 1.4), 0.6 * play(rng, pad, "D3 A3 F#4", 0, 2))
    birds = (after(time, 0.12 * _chirp(rng)) for time in (0.5, 0.62, 0.74, 1.2, 1.32, 1.7, 1.8, 1.9))
    return reverb(rng, mix(chord, *birds), 1.2, 0.3)


def _chirp(rng: Rng) -> Signal:
    pitch = rng.uniform(2500, 3100)
    return tone(glide(0.08, pitch, pitch * 1.35, pitch * 1.1)) * swell(0.08)
