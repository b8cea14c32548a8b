"""What level generators share: their difficulties, and luck that one seed fixes for good."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from engine.core.chance import chance

DIFFICULTIES = ("easy", "normal", "hard")

Thing = TypeVar("Thing")


class SeededRandom:
    """Built on `random()` alone, the one draw that every version of Python keeps the same."""

    def __init__(self, seed: int, purpose: str) -> None:
        self._random = chance(seed, purpose).random

    def happens(self, share: float) -> bool:
        return self._random() < share

    def pick(self, things: Sequence[Thing]) -> Thing:
        return things[int(self._random() * len(things))]

    def shuffled(self, things: Iterable[Thing]) -> list[Thing]:
        return sorted(things, key=lambda _: self._random())
