"""Ties each recipe to its files, its loudness and its seed."""

import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import TypeAlias

import numpy as np

from . import master
from .synth import Rng, Signal

Recipe: TypeAlias = Callable[[Rng], Signal]


class Level(IntEnum):
    """Loudness by role, in the decibels of `master.loudness`. What is heard most often is quietest."""

    FAINT = -36
    QUIET = -30
    SOFT = -25
    CLEAR = -22
    STRONG = -18
    LOUD = -14


@dataclass(frozen=True)
class Take:
    """One file to render."""

    name: str  # the path under assets/sounds, without ".ogg"
    recipe: Recipe
    level: Level | None = None  # None for music
    seconds: float | None = None

    def render(self) -> bytes:
        # Seeding from the name means that adding or changing one sound leaves all the others as they were.
        signal = self.recipe(np.random.default_rng(zlib.crc32(self.name.encode())))
        if self.level is None:
            return master.music(signal)
        return master.effect(signal, self.level, self.seconds)


@dataclass
class Bank:
    """The effects of one module. A recipe's name is the name of its files."""

    folder: str
    takes: list[Take] = field(default_factory=list)

    def effect(
        self, level: Level, *, variants: int = 1, seconds: float | None = None
    ) -> Callable[[Recipe], Recipe]:
        """Register a recipe. Give `seconds` when the game's timing depends on the length."""

        def register(recipe: Recipe) -> Recipe:
            for variant in range(1, variants + 1):
                name = recipe.__name__.replace("_gentle", "-gentle")
                self.takes.append(Take(f"{self.folder}/{name}-{variant}", recipe, level, seconds))
            return recipe

        return register

    def __iter__(self) -> Iterator[Take]:
        return iter(self.takes)
