"""Monster Chase: leaves underfoot and something heavy behind. The open air has little reverb."""

from .catalogue import Bank, Level
from .creatures import breath, footfall, growl, heartbeat
from .instruments import (
    ROCK,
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
from .synth import RATE, Rng, Signal, after, curve, glide, hertz, mix, reverb, swell, tone

bank = Bank("monsterchase")


def leaves(rng: Rng, seconds: float) -> Signal:
    rustle = crackle(rng, curve(seconds, 1200, 700, 150), 900, rng.uniform(3200, 4600))
    return rustle * curve(len(rustle) / RATE, 0.7, 1, 0.5, 0.25, 0)


@bank.effect(Level.QUIET, variants=3, seconds=0.1)
def step(rng: Rng) -> Signal:
    return mix(leaves(rng, 0.1), 0.4 * thump(rng.uniform(95, 120), 0.09))


@bank.effect(Level.CLEAR, variants=3, seconds=0.15)
def stomp(rng: Rng) -> Signal:
    return mix(footfall(rng, 0.26), 0.22 * leaves(rng, 0.13))


@bank.effect(Level.CLEAR)
def dash(rng: Rng) -> Signal:
    return mix(whoosh(rng, 0.36, 350, 1900, 800), 0.25 * leaves(rng, 0.1))


@bank.effect(Level.CLEAR)
def arrow(rng: Rng) -> Signal:
    return reverb(
        rng, mix(play(rng, harp, "D4 A4 E5", 0.05, 0.6), 0.2 * whoosh(rng, 0.25, 900, 3000)), 0.5, 0.2
    )


@bank.effect(Level.CLEAR)
def heart(rng: Rng) -> Signal:
    glow = mix(0.6 * play(rng, pad, "F3 C4 A4", 0, 0.9), 0.6 * play(rng, tine, "F4 A4 C5", 0.06, 1))
    return reverb(rng, mix(glow, 0.5 * heartbeat()), 0.9, 0.3)


@bank.effect(Level.STRONG)
def thwarted(rng: Rng) -> Signal:
    snarl = growl(rng, glide(0.65, 95, 135, 100, 62), glide(0.65, 480, 760, 520, 300), 0.8)
    shield = play(rng, tine, "F4 C5", 0, 0.9)  # the heart's chord, struck
    return reverb(rng, mix(0.4 * thump(85, 0.2), 0.35 * shield, after(0.05, snarl)), 0.6, 0.2)


@bank.effect(Level.QUIET)
def score(rng: Rng) -> Signal:
    return reverb(rng, play(rng, tine, "A5 D6", 0.055, 0.45), 0.5, 0.2)


@bank.effect(Level.STRONG)
def spawn(rng: Rng) -> Signal:
    rising = growl(rng, glide(1, 48, 66, 82, 58), glide(1, 260, 420, 620, 330), 0.7)
    earth = mix(0.6 * whoosh(rng, 0.45, 110, 520, crest=0.8), after(0.35, footfall(rng, 0.6)))
    omen = play(rng, harp, "D3 Ab3", 0.02, 1.4)
    return reverb(rng, mix(earth, 0.2 * leaves(rng, 0.5), after(0.35, mix(rising, 0.4 * omen))), 0.9, 0.3)


@bank.effect(Level.CLEAR)
def start(rng: Rng) -> Signal:
    return reverb(rng, mix(0.4 * leaves(rng, 0.12), play(rng, harp, "D3 A3 D4 E4 F4", 0.07, 1.3)), 1, 0.3)


@bank.effect(Level.CLEAR)
def stuck(rng: Rng) -> Signal:
    tugs = mix(leaves(rng, 0.12), after(0.16, leaves(rng, 0.12)))
    return mix(0.35 * tugs, play(rng, marimba, "F3 E3 Eb3", 0.16, 0.45))


@bank.effect(Level.LOUD)
def caught(rng: Rng) -> Signal:
    roar = growl(rng, glide(1.1, 105, 150, 120, 85, 52), glide(1.1, 560, 820, 700, 480, 280), 0.85)
    blow = mix(0.6 * footfall(rng, 0.6), 0.3 * leaves(rng, 0.3))
    return reverb(rng, mix(blow, after(0.06, roar), after(0.55, 0.4 * bell(rng, hertz("D3"), 2))), 1.2, 0.3)


@bank.effect(Level.STRONG)
def snap(rng: Rng) -> Signal:
    """A few fibres give, then the twig goes."""
    crack = mix(
        burst(rng, 0.06, 900, 5000), 0.8 * knock(rng, WOOD, 780, 0.09), 0.4 * knock(rng, WOOD, 330, 0.12)
    )
    splinters = crackle(rng, curve(0.13, 300, 60, 0), 1200, 4500)
    twig = mix(0.35 * knock(rng, WOOD, 1400, 0.025), after(0.03, mix(crack, 0.4 * splinters)))
    return reverb(rng, twig, 0.9, 0.4)


@bank.effect(Level.LOUD)
def scream(rng: Rng) -> Signal:
    """Two throats a tritone apart over a roar: plainly a beast, and never a person in pain."""
    pitch = glide(1.5, 210, 450, 480, 440, 370, 190)
    mouth = glide(1.5, 480, 880, 920, 800, 600, 360)
    voices = mix(growl(rng, pitch, mouth, 0.55), 0.5 * growl(rng, pitch * 1.414, mouth * 1.15, 0.4))
    return reverb(rng, mix(voices, 0.8 * growl(rng, pitch / 4.7, mouth * 0.6, 0.9)), 1.4, 0.4)


@bank.effect(Level.CLEAR)
def wake(rng: Rng) -> Signal:
    pulse = mix(*(after(time, heartbeat()) for time in (0, 0.95, 1.8)))
    breathing = mix(
        after(0.15, 0.3 * breath(rng, 0.9, 420, 640)), after(1.15, 0.4 * breath(rng, 1.3, 520, 300))
    )
    return reverb(rng, mix(pulse, breathing), 0.5, 0.15)


@bank.effect(Level.CLEAR)
def pulse(rng: Rng) -> Signal:
    """Loops under the music as monsters near. The breath fills the gap, or trimming would shorten the bar."""
    return mix(heartbeat(), after(0.25, 0.12 * breath(rng, 0.6, 380, 300)))


@bank.effect(Level.CLEAR)
def swipe(rng: Rng) -> Signal:
    """Claws through empty air, and a heart that jumps."""
    return mix(whoosh(rng, 0.2, 4200, 2400, 700, crest=0.3), after(0.2, 0.7 * heartbeat()))


# Each kind of monster has its own feet and its own voice.


@bank.effect(Level.SOFT, variants=2, seconds=0.1)
def paws(rng: Rng) -> Signal:
    return mix(
        thump(rng.uniform(130, 150), 0.06), after(0.04, 0.7 * thump(115, 0.06)), 0.3 * leaves(rng, 0.1)
    )


@bank.effect(Level.SOFT, variants=2, seconds=0.18)
def skitter(rng: Rng) -> Signal:
    return mix(*(after(leg * 0.024, knock(rng, WOOD, rng.uniform(1500, 2600), 0.02)) for leg in range(7)))


@bank.effect(Level.SOFT, variants=2)
def drift(rng: Rng) -> Signal:
    return reverb(rng, mix(breath(rng, 0.4, 700, 1100), 0.3 * pad(rng, rng.uniform(580, 630), 0.4)), 0.7, 0.5)


@bank.effect(Level.STRONG)
def stag_cry(rng: Rng) -> Signal:
    return reverb(
        rng, growl(rng, glide(0.6, 80, 150, 140, 70), glide(0.6, 380, 720, 600, 320), 0.8), 0.7, 0.25
    )


@bank.effect(Level.STRONG)
def wolf_cry(rng: Rng) -> Signal:
    howl = growl(rng, glide(0.9, 260, 470, 500, 480, 340), glide(0.9, 420, 520, 500, 380), 0.08)
    return reverb(rng, howl, 1, 0.35)


@bank.effect(Level.CLEAR)
def spider_cry(rng: Rng) -> Signal:
    rattle = crackle(rng, curve(0.5, 40, 140, 60), 1500, 4000)
    return mix(whoosh(rng, 0.5, 3000, 5200, 3800, crest=0.2), 0.7 * rattle)


@bank.effect(Level.CLEAR)
def ghost_cry(rng: Rng) -> Signal:
    pitch = glide(0.9, 520, 760, 690, 730, 430)
    wail = mix(tone(pitch, (1, 0.1)), 0.6 * tone(pitch * 1.06)) * swell(0.9, 0.3)
    return reverb(rng, mix(wail, 0.4 * breath(rng, 0.9, 800, 500)), 1.3, 0.6)


@bank.effect(Level.CLEAR, variants=2, seconds=0.22)
def trudge(rng: Rng) -> Signal:
    """A foot like a boulder, and the club dragged after it."""
    return mix(
        thump(rng.uniform(42, 48), 0.3),
        0.5 * knock(rng, ROCK, 150, 0.12),
        after(0.08, 0.2 * leaves(rng, 0.14)),
    )


@bank.effect(Level.SOFT, variants=2, seconds=0.12)
def flap(rng: Rng) -> Signal:
    return mix(
        *(after(beat * 0.05, burst(rng, 0.06, 350, rng.uniform(1300, 1700), 0.008)) for beat in range(2))
    )


@bank.effect(Level.SOFT, variants=2, seconds=0.22)
def hop(rng: Rng) -> Signal:
    spring = tone(glide(0.14, rng.uniform(140, 160), 420), (1, 0.4)) * swell(0.14, 0.2)
    return mix(spring, after(0.15, 0.6 * burst(rng, 0.07, 400, 2200)))


@bank.effect(Level.STRONG)
def troll_cry(rng: Rng) -> Signal:
    grunt = growl(rng, glide(0.2, 70, 52), glide(0.2, 340, 260), 0.9)
    bellow = growl(rng, glide(0.6, 52, 78, 70, 44), glide(0.6, 280, 520, 460, 240), 1)
    return reverb(rng, mix(0.8 * grunt, after(0.22, bellow)), 0.7, 0.25)


@bank.effect(Level.CLEAR)
def bat_cry(rng: Rng) -> Signal:
    squeak = tone(glide(0.08, 3000, 4300, 2400), (1, 0.25)) * swell(0.08, 0.2)
    return reverb(
        rng, mix(0.5 * flap(rng), *(after(time, squeak) for time in (0, 0.11, 0.19, 0.26))), 0.6, 0.3
    )


@bank.effect(Level.STRONG)
def frog_cry(rng: Rng) -> Signal:
    return reverb(
        rng,
        mix(
            creak(rng, WOOD, 310, glide(0.2, 55, 70)), after(0.24, creak(rng, WOOD, 390, glide(0.28, 60, 95)))
        ),
        0.5,
        0.2,
    )


# With gentle monsters, it is a game of tag: nothing roars, and each has a small call of its own.


def _call(*pitches: float, seconds: float = 0.16) -> Signal:
    return tone(glide(seconds, *pitches), (1, 0.45, 0.15)) * swell(seconds, 0.25)


@bank.effect(Level.CLEAR)
def stag_cry_gentle(rng: Rng) -> Signal:
    return _call(440, 520, 490, 520, 480, 510, 440, seconds=0.4)


@bank.effect(Level.CLEAR)
def wolf_cry_gentle(rng: Rng) -> Signal:
    return mix(_call(520, 880, 620, seconds=0.11), after(0.16, _call(560, 940, 660, seconds=0.11)))


@bank.effect(Level.CLEAR)
def spider_cry_gentle(rng: Rng) -> Signal:
    return play(rng, marimba, "D6 A5 D6 A5 F6", 0.05, 0.15)


@bank.effect(Level.CLEAR)
def ghost_cry_gentle(rng: Rng) -> Signal:
    return play(rng, flute, "A5 F5", 0.2, 0.3)


@bank.effect(Level.CLEAR)
def troll_cry_gentle(rng: Rng) -> Signal:
    return mix(_call(190, 220, 200), after(0.2, _call(160, 180, 150)))


@bank.effect(Level.CLEAR)
def bat_cry_gentle(rng: Rng) -> Signal:
    return mix(_call(1500, 2000, seconds=0.08), after(0.12, _call(1700, 2300, seconds=0.08)))


@bank.effect(Level.CLEAR)
def frog_cry_gentle(rng: Rng) -> Signal:
    return mix(drip(rng, 260), after(0.14, drip(rng, 330)))


@bank.effect(Level.CLEAR)
def caught_gentle(rng: Rng) -> Signal:
    return mix(
        0.6 * _call(300, 620, 240, seconds=0.22), after(0.2, play(rng, marimba, "A4 F4 D4", 0.14, 0.5))
    )


@bank.effect(Level.CLEAR)
def thwarted_gentle(rng: Rng) -> Signal:
    return mix(play(rng, tine, "F4 C5", 0, 0.7), 0.6 * _call(220, 440, 330))


@bank.effect(Level.CLEAR)
def spawn_gentle(rng: Rng) -> Signal:
    return mix(0.3 * leaves(rng, 0.3), play(rng, marimba, "D4 F4 A4 D5", 0.09, 0.4))


@bank.effect(Level.CLEAR)
def scream_gentle(rng: Rng) -> Signal:
    return mix(stag_cry_gentle(rng), after(0.4, spawn_gentle(rng)))


@bank.effect(Level.SOFT)
def swipe_gentle(rng: Rng) -> Signal:
    return whoosh(rng, 0.25, 600, 1200, 700)
