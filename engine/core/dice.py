"""The die. A roll is a move like any other, so rules need no random generator."""

from dataclasses import dataclass

from engine.core.chance import FACES, chance
from engine.core.moves import NumberMove
from engine.core.words import tr


@dataclass(frozen=True)
class Roll(NumberMove):
    verb = "roll"

    def __post_init__(self) -> None:
        if self.number not in FACES:
            raise ValueError(tr("A die shows 1 to 6, never {number}.", number=self.number))


ROLLS = tuple(Roll(face) for face in FACES)


def roll(seed: int, die: str) -> Roll:
    """What the die with this name shows in the game with this seed, however often it is asked."""
    # Of Random's methods, only random() is promised to stay the same in every version of Python.
    return ROLLS[int(chance(seed, die).random() * len(ROLLS))]
