"""Sentences that the recorded narrator can say. The game and the script that records them read the same ones.

A package lists its own in a module named `sentences`: as plain text, as a `Sentence`, or as a dict or tuple of those.
"""

from collections.abc import Iterable, Iterator
from itertools import product


class Sentence:
    """One with blanks. Each blank lists what it can hold, and every filling is recorded whole."""

    def __init__(self, template: str, **blanks: Iterable[object]) -> None:
        self._template = template
        self._blanks = {name: tuple(values) for name, values in blanks.items()}

    def __call__(self, **values: object) -> str:
        """A value that is not listed, such as a player's own name, is left to the system voice."""
        return self._template.format(**values)

    def every_filling(self) -> Iterator[str]:
        for values in product(*self._blanks.values()):
            yield self(**dict(zip(self._blanks, values, strict=True)))
