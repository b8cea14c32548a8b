"""The keys that only a level of Monster Chase may have."""

import re

from engine.core.chance import FACES
from engine.core.level import Fault, LevelKey, Typed
from engine.core.words import tr

Rounds = tuple[tuple[int, ...], ...]


class _Dice(LevelKey[Rounds]):
    """A puzzle's dice, round by round: `[3, 5]`, or without the brackets `3, 5` or `3 5`."""

    name = "dice"
    absent = ()
    example = "[[3, 5], [2, 2]]"

    def schema(self) -> dict[str, object]:
        return {
            "description": "a puzzle's dice: for each round, the player's and one for each monster",  # In English
            "type": "array",
            "minItems": 1,
            "items": {"type": "array", "items": {"type": "integer", "minimum": 1, "maximum": 6}},
        }

    def read(self, typed: Typed) -> tuple[Rounds, list[Fault]]:
        rounds, faults = [], []
        for at, dice in enumerate(typed):
            try:
                rounds.append(self._round(dice, at + 1))
            except ValueError as error:
                faults.append(Fault(str(error), item=at))
        return () if faults else tuple(rounds), faults

    def _round(self, typed: Typed, number: int) -> tuple[int, ...]:
        texts = re.split(r"[,;\s]+", typed.strip()) if isinstance(typed, str) else [*map(str, typed)]
        if not isinstance(typed, list) and len(texts) < 2:
            raise ValueError(
                tr(
                    "Round {number} needs its own list of dice. Write it like 'dice: {example}'.",
                    number=number,
                    example=self.example,
                )
            )
        faces = []
        for text in texts:
            found = re.fullmatch(r"\+?(\d{1,9})(?:[.,]00?)?\.?", text.strip())
            if not found or int(found[1]) not in FACES:
                raise ValueError(
                    tr(
                        "Round {number} has the die '{die}'. Write a number from 1 to 6.",
                        number=number,
                        die=text[:40],
                    )
                )
            faces.append(int(found[1]))
        return tuple(faces)


DICE = _Dice()
LEVEL_KEYS = (DICE,)
