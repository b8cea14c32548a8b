"""The Cave Game by ear: the monster at each distance, the noise that draws it, and a tracing finger."""

from .catalogue import Bank, Level
from .cave import cavern, gravel
from .creatures import breath, footfall, growl, heartbeat
from .instruments import ROCK, crackle, flute, knock, pad, play, whoosh
from .synth import Rng, Signal, after, band, curve, fade, glide, mix, noise, reverb, swell

bank = Bank("cavegame")


@bank.effect(Level.SOFT, seconds=1.1)
def rumble(rng: Rng) -> Signal:
    """All echo, so that it comes from nowhere."""
    grumble = growl(rng, glide(0.9, 46, 55, 44), glide(0.9, 220, 320, 220), 0.7)
    return band(reverb(rng, mix(noise(rng, 1, 40, 200) * swell(1, 0.3), 0.4 * grumble), 1, 0.9), 35, 420)


@bank.effect(Level.STRONG, seconds=1.1)
def footsteps(rng: Rng) -> Signal:
    """The claws matter: an ear cannot place a sound that is all bass."""
    steps = (
        after(time, force * mix(footfall(rng, 0.3), after(0.03, 0.45 * gravel(rng, 0.14))))
        for time, force in ((0, 0.7), (0.32, 0.85), (0.64, 1))
    )
    return reverb(rng, mix(*steps), 0.7, 0.3)


@bank.effect(Level.STRONG, seconds=1.4)
def breathing(rng: Rng) -> Signal:
    """Two sniffs and a long breath out, with no echo: it is that close."""
    sniffs = (after(time, 0.6 * breath(rng, 0.14, 900, 1400)) for time in (0, 0.19))
    throat = growl(rng, glide(0.85, 58, 50, 42), glide(0.85, 420, 300), 0.9)
    return mix(*sniffs, after(0.45, mix(breath(rng, 0.9, 700, 320), 0.55 * throat)))


@bank.effect(Level.LOUD, seconds=2.4)
def brush(rng: Rng) -> Signal:
    """Bristles drag past, a growl at the ear, and then only one's own heart."""
    bristles = fade(crackle(rng, curve(1.1, 200, 2500, 3000, 200), 1500, 6000), 0.5, 0.5)
    throat = growl(rng, glide(1, 50, 66, 44), glide(1, 300, 480, 260), 1)
    return mix(
        0.5 * bristles,
        0.5 * whoosh(rng, 1.1, 250, 700, 200),
        after(0.1, 0.8 * throat),
        0.22 * play(rng, pad, "D5 Eb5 A5", 0, 1.8),
        *(after(time, 0.9 * heartbeat()) for time in (1.15, 1.7)),
    )


@bank.effect(Level.QUIET, seconds=0.3)
def teeter(rng: Rng) -> Signal:
    """A loose stone rocks under the finger: one more tile, and it will fall."""
    rocks = ((0, 1150), (0.09, 900), (0.16, 1150), (0.21, 900))
    return mix(*(after(time, knock(rng, ROCK, pitch, 0.05)) for time, pitch in rocks))


@bank.effect(Level.CLEAR)
def clatter(rng: Rng) -> Signal:
    bounces = ((0, 900), (0.13, 700), (0.23, 820), (0.3, 560), (0.35, 640))
    return cavern(
        rng, 0.4 * gravel(rng, 0.4), *(after(at, knock(rng, ROCK, pitch, 0.1)) for at, pitch in bounces)
    )


@bank.effect(Level.QUIET, seconds=0.16)
def air(rng: Rng) -> Signal:
    """An open side. It has a note in it, so that high for north and low for south are plain."""
    return mix(whoosh(rng, 0.16, 850, 950), 0.35 * flute(rng, 587, 0.16))


@bank.effect(Level.FAINT, variants=3, seconds=0.07)
def grain(rng: Rng) -> Signal:
    return fade(crackle(rng, curve(0.07, 500, 700, 200), 700, 2400), 0.02, 0.05)


@bank.effect(Level.QUIET, variants=3, seconds=0.13)
def scrape(rng: Rng) -> Signal:
    grit = crackle(rng, curve(0.13, 900, 1400, 500), 250, 1300)
    return fade(mix(grit, 0.4 * noise(rng, 0.13, 120, 400)), 0.04, 0.07)


@bank.effect(Level.CLEAR)
def call(rng: Rng) -> Signal:
    """Two notes, as one calls across a valley."""
    return reverb(rng, play(rng, flute, "A4 F4", 0.24, 0.36), 1.5, 0.6)


@bank.effect(Level.CLEAR, seconds=0.85)
def pulse(rng: Rng) -> Signal:
    """One heartbeat, looped while the monster is near."""
    return heartbeat()
