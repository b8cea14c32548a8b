"""Moves and their text. A game lists its kinds of move; `str` and `parse_move` are each other's inverse."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Self

from engine.core.grid import Tile
from engine.core.words import did_you_mean, tr


class IllegalMove(ValueError):
    """The rules refuse a move. The message is a sentence that a player can read."""


@dataclass(frozen=True)
class Move:
    """A move that is one word, like `stay`. Subclasses add what follows the word."""

    verb: ClassVar[str]

    def __str__(self) -> str:
        return self.verb

    @cached_property
    def written(self) -> str:
        """Its text, kept, since every save writes every move again."""
        return str(self)

    @classmethod
    def parse(cls, words: Sequence[str]) -> Self:
        if words:
            raise ValueError(tr("Write '{move}' with nothing after it.", move=cls.verb))
        return cls()


@dataclass(frozen=True)
class TileMove(Move):
    tile: Tile

    def __str__(self) -> str:
        return f"{self.verb} {self.tile}"

    @classmethod
    def parse(cls, words: Sequence[str]) -> Self:
        if len(words) != 1:
            raise ValueError(tr("Name one tile, like '{move} c4'.", move=cls.verb))
        return cls(Tile.parse(words[0]))


@dataclass(frozen=True)
class NumberMove(Move):
    number: int

    def __str__(self) -> str:
        return f"{self.verb} {self.number}"

    @classmethod
    def parse(cls, words: Sequence[str]) -> Self:
        if len(words) != 1 or not words[0].isdecimal() or len(words[0]) > 18:
            raise ValueError(tr("Give one whole number, like '{move} 4'.", move=cls.verb))
        return cls(int(words[0]))


def parse_move(text: str, kinds: Sequence[type[Move]]) -> Move:
    verb, *words = text.lower().split() or [""]
    for kind in kinds:
        if kind.verb == verb:
            try:
                return kind.parse(words)
            except ValueError as error:
                raise IllegalMove(str(error)) from None
    cure = did_you_mean(verb, (kind.verb for kind in kinds))
    raise IllegalMove(tr("There is no move '{move}'.", move=verb) + " " + cure)
