"""Chance that one seed fixes for good. It stands apart from the die's move, which the main menu need not import."""

from random import Random

FACES = range(1, 7)


def chance(seed: int, purpose: str) -> Random:
    """A generator of its own for each purpose, so that no draw disturbs another."""
    return Random(f"{seed}/{purpose}")
