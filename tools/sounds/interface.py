"""Menus and the die: small wooden things on a table."""

from .catalogue import Bank, Level
from .instruments import WOOD, bell, harp, knock, marimba, pad, play, ring, thump, tine
from .synth import Rng, Signal, after, mix, reverb

bank = Bank("ui")


@bank.effect(Level.FAINT, variants=3)
def focus(rng: Rng) -> Signal:
    return knock(rng, WOOD, rng.uniform(820, 940), 0.06)


@bank.effect(Level.SOFT)
def confirm(rng: Rng) -> Signal:
    return reverb(rng, play(rng, marimba, "A4 D5", 0.065, 0.35), 0.5, 0.2)


@bank.effect(Level.QUIET)
def back(rng: Rng) -> Signal:
    return reverb(rng, play(rng, marimba, "A4 D4", 0.065, 0.28), 0.4, 0.2)


@bank.effect(Level.SOFT)
def refuse(rng: Rng) -> Signal:
    return mix(ring(rng, WOOD, 196, 0.15, 0.004), after(0.11, 0.85 * ring(rng, WOOD, 165, 0.2, 0.005)))


@bank.effect(Level.SOFT)
def east(rng: Rng) -> Signal:
    """In mono, it stands for the right ear. Its timbre tells it from `west`, as pitch means north and south."""
    return bell(rng, 1760, 0.22)


@bank.effect(Level.SOFT)
def west(rng: Rng) -> Signal:
    return mix(knock(rng, WOOD, 420, 0.07), after(0.07, knock(rng, WOOD, 420, 0.09)))


@bank.effect(Level.CLEAR, variants=3, seconds=0.65)
def dice(rng: Rng) -> Signal:
    """Four bounces that match the die's animation, then a rattle as it rocks flat."""
    table = rng.uniform(230, 280)

    def bounce(force: float) -> Signal:
        corner = knock(rng, WOOD, rng.uniform(1500, 2100), 0.035)
        edge = knock(rng, WOOD, rng.uniform(1100, 1600), 0.03)  # a cube lands on a corner, then slaps down
        board = mix(0.8 * knock(rng, WOOD, table * rng.uniform(0.97, 1.03), 0.16), 0.25 * thump(110, 0.09))
        return force * mix(0.7 * corner, board, after(rng.uniform(0.018, 0.04), 0.3 * edge))

    hits = ((0, 1), (0.22, 0.75), (0.40, 0.55), (0.52, 0.4), (0.568, 0.25), (0.595, 0.18), (0.612, 0.12))
    return reverb(rng, mix(*(after(time, bounce(force)) for time, force in hits)), 0.2, 0.15)


@bank.effect(Level.STRONG)
def record(rng: Rng) -> Signal:
    """The one fanfare, and so a rare turn to D major."""
    fanfare = mix(
        play(rng, harp, "D4 F#4 A4 D5", 0.11, 1.2),
        after(0.55, 0.6 * play(rng, harp, "A4", 0, 0.6)),
        after(0.68, play(rng, harp, "D3 A3 F#4 D5 F#5", 0.015, 2)),
        after(0.68, 0.5 * play(rng, tine, "D5 A5 D6", 0.07, 1.6)),
        after(0.3, 0.3 * play(rng, pad, "D3 A3 F#4", 0, 1.6)),
    )
    return reverb(rng, fanfare, 1.4, 0.35)


@bank.effect(Level.SOFT)
def hint(rng: Rng) -> Signal:
    return reverb(rng, play(rng, tine, "E5 A5", 0.1, 0.8), 0.9, 0.35)
