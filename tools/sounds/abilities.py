"""The Cave Game's seven abilities. Each sounds like the thing it is named after."""

from .catalogue import Bank, Level
from .cave import cavern
from .instruments import (
    IRON,
    ROCK,
    burst,
    crackle,
    creak,
    harp,
    knock,
    marimba,
    pad,
    play,
    thump,
    tine,
    whoosh,
)
from .synth import Rng, Signal, after, curve, fade, glide, hertz, mix, samples, swell, tone

bank = Bank("cavegame")


@bank.effect(Level.CLEAR)
def clairvoyant(rng: Rng) -> Signal:
    """A whole-tone scale, the old sign for a vision: it has no home note, so it floats."""
    return cavern(
        rng, play(rng, tine, "D5 E5 F#5 G#5 A#5 D6", 0.08, 1.1), 0.45 * play(rng, pad, "D4 A#4", 0, 1.3)
    )


@bank.effect(Level.CLEAR)
def toolkit(rng: Rng) -> Signal:
    ratchet = (
        after(turn + i * 0.035, 0.55 * knock(rng, IRON, 1100, 0.04)) for turn in (0, 0.26) for i in range(5)
    )
    release = mix(knock(rng, IRON, 520, 0.25), 0.5 * thump(120, 0.12))
    return cavern(rng, *ratchet, after(0.56, release))


@bank.effect(Level.STRONG)
def flashbang(rng: Rng) -> Signal:
    """A fuse, a round boom and sparks. No ringing ears: that whine hurts, above all with tinnitus."""
    fuse = crackle(rng, curve(0.16, 400, 1500), 2000, 5500)
    boom = mix(0.8 * thump(62, 0.6), burst(rng, 0.7, 120, 1200, 0.002), 0.5 * burst(rng, 0.3, 1200, 4500))
    sparks = crackle(rng, curve(0.6, 120, 40, 0), 2500, 6000)
    return cavern(rng, 0.25 * fuse, after(0.16, boom), after(0.25, 0.14 * sparks))


@bank.effect(Level.STRONG)
def beartrap(rng: Rng) -> Signal:
    spring = creak(rng, IRON, 480, glide(0.28, 30, 80))
    jaws = mix(
        knock(rng, IRON, 310, 0.5), after(0.014, 0.8 * knock(rng, IRON, 455, 0.35)), 0.6 * thump(90, 0.2)
    )
    chain = (after(0.1 + i * 0.055, 0.16 * knock(rng, IRON, rng.uniform(1200, 1900), 0.09)) for i in range(4))
    return cavern(rng, 0.35 * spring, after(0.3, mix(jaws, *chain)))


@bank.effect(Level.CLEAR)
def teleporter(rng: Rng) -> Signal:
    """Two voices cross and end on each other's note."""
    low, high = hertz("D4"), hertz("A5")
    swap = mix(tone(glide(0.6, low, low, high, high)), tone(glide(0.6, high, high, low, low))) * swell(
        0.6, 0.3
    )
    arrival = play(rng, harp, "D4 A5", 0, 0.8)
    return cavern(rng, 0.3 * swap, 0.6 * whoosh(rng, 0.6, 500, 2600, 500), after(0.52, 0.7 * arrival))


@bank.effect(Level.CLEAR)
def shoes(rng: Rng) -> Signal:
    patter = (after(i * 0.085, knock(rng, ROCK, 290 + 60 * (i % 2), 0.06)) for i in range(6))
    lift = play(rng, marimba, "D4 F4 G4 A4 C5 D5", 0.085, 0.2)
    return cavern(rng, *patter, 0.5 * lift, after(0.3, 0.5 * whoosh(rng, 0.4, 600, 2200)))


@bank.effect(Level.CLEAR)
def mirror(rng: Rng) -> Signal:
    """A glassy figure, and then its reflection in time."""
    figure = fade(play(rng, tine, "A5 E6 A6", 0.09, 0.9)[: samples(0.45)], 0.001, 0.05)
    return cavern(rng, figure, after(0.45, 0.7 * fade(figure[::-1], 0.001, 0.02)))
