"""Monster Chase: the dice and their charms, the lanterns, the bogs and the ways to win."""

from .catalogue import Bank, Level
from .instruments import (
    WOOD,
    bell,
    burst,
    crackle,
    creak,
    drip,
    flute,
    harp,
    knock,
    marimba,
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


@bank.effect(Level.STRONG)
def bog(rng: Rng) -> Signal:
    """A splat, and mud that gulps lower and lower."""
    splat = mix(thump(70, 0.3), 0.8 * burst(rng, 0.22, 250, 2200, 0.004))
    gulps = (after(0.16 + gulp * 0.13, 0.7 * drip(rng, 300 * 0.84**gulp)) for gulp in range(6))
    return mix(splat, after(0.1, 0.3 * whoosh(rng, 0.8, 700, 140)), *gulps)


@bank.effect(Level.STRONG)
def sunk(rng: Rng) -> Signal:
    """The last bubble pops. The game plays it higher for each further monster of a round."""
    cheer = mix(
        play(rng, harp, "D4 A4 D5 A5", 0.055, 0.9), after(0.2, 0.6 * play(rng, tine, "A5 D6", 0.07, 0.9))
    )
    return reverb(rng, mix(drip(rng, 420), 0.7 * thump(90, 0.2), after(0.07, cheer)), 0.8, 0.25)


@bank.effect(Level.CLEAR)
def life(rng: Rng) -> Signal:
    """The captor is blown home, and the player gets up."""
    return reverb(
        rng,
        mix(0.6 * whoosh(rng, 0.5, 1600, 300), after(0.25, play(rng, harp, "A3 D4 F4", 0.12, 0.8))),
        0.7,
        0.25,
    )


# The charms. Each has its own instrument or rhythm, so that they can be told apart by ear.


@bank.effect(Level.CLEAR)
def charm_slant(rng: Rng) -> Signal:
    return play(rng, marimba, "D5 A5 F5 D6", 0.06, 0.25)


@bank.effect(Level.CLEAR)
def charm_leap(rng: Rng) -> Signal:
    return tone(glide(0.36, 290, 700, 880, 590), (1, 0.2)) * swell(0.36, 0.3)


@bank.effect(Level.CLEAR)
def charm_dash(rng: Rng) -> Signal:
    return mix(
        whoosh(rng, 0.12, 900, 2600),
        after(0.12, whoosh(rng, 0.14, 1300, 3800)),
        0.5 * play(rng, tine, "A4 A5", 0.12, 0.3),
    )


@bank.effect(Level.CLEAR)
def charm_spark(rng: Rng) -> Signal:
    return mix(0.6 * crackle(rng, curve(0.4, 300, 80, 0), 2500, 7000), play(rng, tine, "D6 A6 D7", 0.04, 0.4))


@bank.effect(Level.CLEAR)
def charm_ward(rng: Rng) -> Signal:
    return mix(play(rng, bell, "F5", 0, 0.9), 0.6 * play(rng, pad, "F4 C5", 0, 0.7))


@bank.effect(Level.CLEAR)
def charm_snare(rng: Rng) -> Signal:
    return mix(
        0.4 * burst(rng, 0.15, 200, 1200),
        *(after(bubble * 0.08, drip(rng, 180 * 1.25**bubble)) for bubble in range(4)),
    )


@bank.effect(Level.CLEAR)
def charm_decoy(rng: Rng) -> Signal:
    """A stake goes in, and whistles: over here!"""
    return mix(knock(rng, WOOD, 320, 0.1), after(0.1, 0.7 * play(rng, flute, "D6 A5", 0.16, 0.2)))


@bank.effect(Level.SOFT)
def charm_hush(rng: Rng) -> Signal:
    return mix(whoosh(rng, 0.6, 3400, 2600, crest=0.2), 0.4 * play(rng, pad, "A4 F4", 0.2, 0.45))


@bank.effect(Level.CLEAR)
def charm_trip(rng: Rng) -> Signal:
    slip = tone(glide(0.22, 900, 260)) * swell(0.22, 0.2)
    return mix(0.6 * slip, after(0.22, thump(80, 0.2)), after(0.34, 0.5 * knock(rng, WOOD, 260, 0.08)))
