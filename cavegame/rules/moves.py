"""The choices of the players and the Dungeon Master. Dice are `engine.core.dice.Roll`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from cavegame.rules.party import Ability
from engine.core.dice import Roll
from engine.core.grid import Tile
from engine.core.moves import Move, NumberMove, TileMove
from engine.core.words import tr


class Take(NumberMove):
    """One of the open dice that are left, counted from 1."""

    verb = "take"


class Feel(TileMove):
    verb = "feel"


class Walk(TileMove):
    verb = "move"


class Stay(Move):
    verb = "stay"


class Wait(Move):
    verb = "wait"


class Climb(Move):
    verb = "climb"


class Prowl(TileMove):
    verb = "monster"


class Time(NumberMove):
    verb = "time"


class Resign(Move):
    verb = "resign"


@dataclass(frozen=True)
class Use(Move):
    verb = "use"

    color: str
    ability: Ability  # The Mirror names the one that it copies.
    target: Tile | str | None = None  # The Tool Kit's tile, or the colour that the Teleporter swaps with.

    def __str__(self) -> str:
        return f"use {self.color} {self.ability}" + ("" if self.target is None else f" {self.target}")

    @classmethod
    def parse(cls, words: Sequence[str]) -> Self:
        if len(words) < 2:
            raise ValueError(tr("Say who uses what, like '{move}'.", move=cls("red", Ability.CLAIRVOYANT)))
        color, ability, targets = words[0], Ability.parse(words[1]), words[2:]
        example = cls("red", ability, {Ability.TOOLKIT: "c4", Ability.TELEPORTER: "blue"}.get(ability))
        if len(targets) != (1 if example.target else 0):
            raise ValueError(tr("Write it like '{move}'.", move=example))
        if ability is Ability.TOOLKIT:
            return cls(color, ability, Tile.parse(targets[0]))
        return cls(color, ability, *targets)


KINDS = (Roll, Take, Feel, Walk, Stay, Wait, Climb, Prowl, Use, Time, Resign)
