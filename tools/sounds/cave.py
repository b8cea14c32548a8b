"""The Cave Game: moving, traps, the monster and the clock."""

from .catalogue import Bank, Level
from .creatures import breath, footfall, growl
from .instruments import (
    IRON,
    ROCK,
    WOOD,
    bell,
    burst,
    crackle,
    creak,
    drip,
    harp,
    knock,
    marimba,
    pad,
    play,
    ring,
    thump,
    tine,
    whoosh,
)
from .synth import Rng, Signal, after, band, curve, glide, hertz, mix, noise, reverb, samples, swell, tone

bank = Bank("cavegame")


def cavern(rng: Rng, *layers: Signal) -> Signal:
    """Mix layers in the same echoing space, so that every event seems to happen in one place."""
    return reverb(rng, mix(*layers), 1.3, 0.38)


def gravel(rng: Rng, seconds: float) -> Signal:
    return crackle(rng, curve(seconds, 260, 70, 15), 600, 2600)


@bank.effect(Level.CLEAR, variants=3, seconds=0.16)
def thud(rng: Rng) -> Signal:
    pitch = rng.uniform(165, 200)
    return mix(
        ring(rng, ROCK, pitch, 0.12, 0.002), 0.7 * thump(pitch / 2, 0.16), 0.4 * burst(rng, 0.05, 200, 800)
    )


@bank.effect(Level.FAINT, variants=3, seconds=0.14)
def slide(rng: Rng) -> Signal:
    colour = rng.uniform(0.85, 1.15)
    return whoosh(rng, 0.14, 1100 * colour, 1600 * colour, crest=0.3)


@bank.effect(Level.QUIET, variants=3, seconds=0.22)
def step(rng: Rng) -> Signal:
    heel = mix(knock(rng, ROCK, rng.uniform(270, 340), 0.06), 0.5 * thump(110, 0.08))
    return reverb(rng, mix(heel, after(0.02, 0.3 * gravel(rng, 0.07))), 0.5, 0.3)


@bank.effect(Level.STRONG)
def hurt(rng: Rng) -> Signal:
    spikes = mix(0.5 * burst(rng, 0.16, 1800, 5000, 0.004), 0.4 * knock(rng, IRON, 740, 0.3))
    return cavern(
        rng, spikes, after(0.03, thump(80, 0.3)), after(0.05, 0.8 * play(rng, harp, "A3 Bb3", 0.01, 0.8))
    )


@bank.effect(Level.STRONG)
def out(rng: Rng) -> Signal:
    candle = whoosh(rng, 0.4, 1200, 300, crest=0.15)
    return cavern(
        rng, 0.5 * candle, 0.5 * thump(55, 0.6), after(0.1, play(rng, harp, "A4 F4 E4 D3", 0.26, 1.5))
    )


@bank.effect(Level.CLEAR)
def warp(rng: Rng) -> Signal:
    """A slab grinds round, and there is air on the other side."""
    slab = mix(
        creak(rng, ROCK, 170, glide(0.5, 45, 90, 50)), 0.5 * noise(rng, 0.5, 90, 450) * swell(0.5, 0.2)
    )
    passage = whoosh(rng, 0.6, 250, 1200, 300)
    return cavern(
        rng, 0.5 * knock(rng, ROCK, 240, 0.1), slab, after(0.15, 0.7 * passage), after(0.6, thump(90, 0.2))
    )


@bank.effect(Level.CLEAR)
def restart(rng: Rng) -> Signal:
    """A harp played backwards, ending on the note of the starting tile."""
    rewind = play(rng, harp, "D4 F4 A4 D5 F5 A5", 0.07, 0.9)[::-1][-samples(0.6) :] * curve(0.6, 0, 1, 1, 1)
    rush = whoosh(rng, 0.6, 2400, 400, crest=0.6)
    return cavern(rng, rewind, 0.5 * rush, after(0.62, 0.5 * play(rng, tine, "D5 D6", 0, 0.6)))


@bank.effect(Level.STRONG)
def fall(rng: Rng) -> Signal:
    plunge = mix(whoosh(rng, 0.65, 1500, 220), 0.2 * tone(glide(0.65, 700, 520, 190)) * swell(0.65))
    landing = mix(1.3 * footfall(rng, 0.45), 0.35 * gravel(rng, 0.4))
    return cavern(rng, 0.5 * gravel(rng, 0.2), 0.7 * plunge, after(0.62, landing))


@bank.effect(Level.CLEAR)
def rescue(rng: Rng) -> Signal:
    clasp = burst(rng, 0.06, 400, 1800)
    heave = whoosh(rng, 0.35, 250, 900)
    return cavern(rng, 0.6 * clasp, 0.4 * heave, after(0.2, play(rng, marimba, "F4 A4 C5 F5", 0.09, 0.6)))


@bank.effect(Level.CLEAR)
def climb(rng: Rng) -> Signal:
    holds = (mix(knock(rng, ROCK, pitch, 0.1), 0.45 * gravel(rng, 0.18)) for pitch in (190, 240, 300, 390))
    return cavern(rng, *(after(i * 0.21, hold) for i, hold in enumerate(holds)))


@bank.effect(Level.SOFT)
def wait(rng: Rng) -> Signal:
    return cavern(rng, drip(rng, 800), after(0.32, 0.7 * drip(rng, 620)))


@bank.effect(Level.CLEAR)
def freed(rng: Rng) -> Signal:
    latch = mix(0.6 * knock(rng, IRON, 820, 0.08), after(0.08, 0.8 * knock(rng, IRON, 560, 0.18)))
    hinge = creak(rng, IRON, 330, glide(0.65, 35, 110, 170, 90))
    return cavern(rng, latch, after(0.15, 0.6 * hinge), after(0.75, 0.6 * play(rng, harp, "A4 D5", 0.1, 0.9)))


@bank.effect(Level.STRONG)
def escape(rng: Rng) -> Signal:
    run = play(rng, harp, "F3 C4 F4 G4 A4 C5 F5", 0.065, 1.4)
    daylight = play(rng, tine, "A5 C6 F6", 0.09, 1.2)
    return cavern(rng, run, 0.18 * whoosh(rng, 1.2, 400, 2400), after(0.45, 0.5 * daylight))


@bank.effect(Level.LOUD)
def captured(rng: Rng) -> Signal:
    roar = growl(rng, glide(0.9, 80, 128, 105, 60), glide(0.9, 420, 780, 640, 300), 0.85)
    door = mix(0.6 * knock(rng, IRON, 196, 1), 0.4 * knock(rng, IRON, 283, 0.7), 0.4 * thump(60, 0.4))
    return cavern(rng, 0.5 * footfall(rng, 0.4), after(0.04, roar), after(0.9, 0.8 * door))


@bank.effect(Level.CLEAR, seconds=1.0)
def monster(rng: Rng) -> Signal:
    """Muffled and mostly echo, so that it gives away neither where it is nor how far it went."""
    steps = (after(time, force * footfall(rng, 0.35)) for time, force in ((0, 0.9), (0.3, 0.75), (0.58, 1)))
    grumble = growl(rng, glide(0.9, 46, 55, 44), glide(0.9, 220, 320, 220), 0.7)
    return band(reverb(rng, mix(*steps, 0.3 * grumble), 1, 0.8), 35, 480)


@bank.effect(Level.SOFT)
def turn(rng: Rng) -> Signal:
    return reverb(rng, play(rng, harp, "D4 A4", 0.03, 0.9), 0.8, 0.3)


@bank.effect(Level.STRONG)
def begin(rng: Rng) -> Signal:
    """The board swings over and lands, the pieces rattle, and the cave opens up."""
    board = mix(
        knock(rng, WOOD, 140, 0.3), 0.6 * thump(70, 0.4), after(0.06, 0.5 * knock(rng, WOOD, 175, 0.2))
    )
    pieces = (
        after(rng.uniform(0.04, 0.3), 0.15 * knock(rng, WOOD, rng.uniform(800, 1500), 0.05)) for _ in range(6)
    )
    depths = 0.35 * play(rng, pad, "D2 D3 A3", 0, 1.7)
    return cavern(
        rng, 0.45 * whoosh(rng, 0.42, 200, 750, crest=0.7), after(0.38, mix(board, depths, *pieces))
    )


@bank.effect(Level.STRONG)
def overtime(rng: Rng) -> Signal:
    return cavern(rng, play(rng, bell, "D4 D4", 0.9, 2.6))


@bank.effect(Level.STRONG)
def won(rng: Rng) -> Signal:
    """B flat, C, D major: the climb out of D minor into daylight."""
    chords = ((0, "Bb2 F3 D4 F4", 1.2), (0.45, "C3 G3 E4 G4", 1.2), (0.9, "D3 A3 D4 F#4 A4 D5", 2.4))
    strums = (after(time, play(rng, harp, notes, 0.055, seconds)) for time, notes, seconds in chords)
    glow = mix(
        0.3 * play(rng, pad, "D3 A3 F#4", 0, 2), after(0.35, 0.45 * play(rng, tine, "F#5 A5 D6", 0.12, 1.6))
    )
    return cavern(rng, *strums, after(0.9, glow))


@bank.effect(Level.STRONG)
def lost(rng: Rng) -> Signal:
    lament = play(rng, harp, "D4 C4 Bb3 A3", 0.36, 1.5)
    knell = mix(0.8 * bell(rng, hertz("D3"), 2.4), 0.35 * play(rng, pad, "D2 A2 F3", 0, 1.9))
    return cavern(rng, lament, after(1.45, knell))


@bank.effect(Level.STRONG)
def chime(rng: Rng) -> Signal:
    """Open your eyes: bright and long enough to carry over a table of people talking."""
    return cavern(rng, play(rng, tine, "D5 A5 D6", 0.16, 1.7))


@bank.effect(Level.QUIET)
def tick(rng: Rng) -> Signal:
    return mix(knock(rng, WOOD, 1250, 0.05), 0.6 * ring(rng, WOOD, 587, 0.1))


@bank.effect(Level.CLEAR, seconds=0.6)
def gem(rng: Rng) -> Signal:
    """A fingernail on glass."""
    return mix(0.3 * knock(rng, ROCK, 1900, 0.03), play(rng, tine, "A6 E7", 0.05, 0.55))


@bank.effect(Level.STRONG)
def pickup(rng: Rng) -> Signal:
    pocket = burst(rng, 0.08, 300, 1200, 0.01)
    return cavern(rng, play(rng, tine, "D6 F#6 A6 D7", 0.055, 0.7), after(0.25, 0.3 * pocket))


@bank.effect(Level.SOFT, seconds=0.5)
def hush(rng: Rng) -> Signal:
    """A breath is drawn, and kept."""
    return breath(rng, 0.45, 600, 1300)


@bank.effect(Level.SOFT, seconds=0.2)
def mark(rng: Rng) -> Signal:
    """A peg is tapped in."""
    return mix(knock(rng, WOOD, 520, 0.07), after(0.08, knock(rng, WOOD, 660, 0.1)))


@bank.effect(Level.CLEAR, seconds=0.13)
def count(rng: Rng) -> Signal:
    """Played once for each trap that a tile counts."""
    return mix(marimba(rng, hertz("A4"), 0.13), 0.3 * knock(rng, WOOD, 880, 0.03))


@bank.effect(Level.CLEAR, seconds=0.9)
def gutter(rng: Rng) -> Signal:
    """The lamp is running dry."""
    flaps = (after(time, whoosh(rng, 0.16, 500, 220, crest=0.2)) for time in (0, 0.13, 0.33))
    return mix(*flaps, after(0.1, 0.5 * play(rng, harp, "E4 D4", 0.25, 0.5)))
