"""A position in Monster Chase."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property

from engine.core.grid import Tile
from monsterchase.rules.board import Board
from monsterchase.rules.monsters import MonsterKind
from monsterchase.rules.rounds import Position, deal, open_exits


class Phase(StrEnum):
    START = auto()
    ROLL = auto()
    TAKE = auto()
    MOVE = auto()
    DASH = auto()
    MONSTER_ROLL = auto()
    SPAWN = auto()
    OVER = auto()


class Ending(StrEnum):
    WON = auto()
    LOST = auto()


@dataclass(frozen=True)
class State:
    board: Board
    player: Tile  # Means nothing until a circle is chosen.
    phase: Phase = Phase.START
    round: int = 1
    score: int = 0
    monsters: tuple[Tile, ...] = ()  # Oldest first.
    kinds: tuple[MonsterKind, ...] = ()  # Of each.
    roll: int = 0  # The player's, this round.
    protected: bool = False
    spent_heart: Tile | None = None
    used_arrows: tuple[Tile, ...] = ()  # Those that have offered their dash this round.
    monsters_moved: int = 0
    dice: tuple[int, ...] = ()  # This round's shared dice, as far as they are rolled.
    taken: int = 0  # Which of them is the player's, counting from 1.
    lanterns: tuple[Tile, ...] = ()  # The unlit ones.
    burnt: frozenset[Tile] = frozenset()  # Hearts that are floor now.
    result: Ending | None = None

    @cached_property
    def position(self) -> Position:
        """Where everything is, in the form that `rounds` works on."""
        bits = self.board.bits
        return Position(
            player=bits.number(self.player),
            monsters=tuple(map(bits.number, self.monsters)),
            pursuits=tuple(map(bits.pursuit, self.kinds)),
            hearts=bits.hearts & ~bits.tile_set(self.burnt),
            lanterns=bits.tile_set(self.lanterns),
            spent=bits.tile_set([self.spent_heart] if self.spent_heart else []),
            protected=self.protected,
        )

    def with_position(self, position: Position) -> "State":
        bits = self.board.bits
        return replace(
            self,
            player=bits.tile(position.player),
            monsters=bits.path(position.monsters),
            kinds=tuple(pursuit.kind for pursuit in position.pursuits),
            burnt=frozenset(bits.tiles(bits.hearts & ~position.hearts)),
            lanterns=bits.tiles(position.lanterns),
            spent_heart=next(iter(bits.tiles(position.spent)), None),
            protected=position.protected,
        )

    @property
    def hearts(self) -> frozenset[Tile]:
        return self.board.hearts - self.burnt if self.burnt else self.board.hearts

    @property
    def exit_open(self) -> bool:
        return bool(open_exits(self.board, self.position))

    @property
    def dealt(self) -> tuple[int, ...] | None:
        """The monsters' dice for this round, oldest first, if the player can see them."""
        if self.board.shared_dice:
            return deal(self.dice, self.taken - 1)[1] if self.taken else None
        return self.board.known_dice[self.round - 1][1:] if self.board.known_dice else None

    @property
    def rounds_survived(self) -> int:
        """A round that ends the game counts, unless it ends in a capture."""
        return self.round - (self.phase is not Phase.OVER or self.player in self.monsters)

    def monsters_with_kinds(self) -> list[tuple[Tile, MonsterKind]]:
        return list(zip(self.monsters, self.kinds, strict=True))

    def __str__(self) -> str:
        """A diagram: @ is the player and M a monster."""
        pieces = {} if self.phase is Phase.START else {self.player: "@"}
        board = self.board.grid.painted(pieces | dict.fromkeys(self.monsters, "M"))
        return (
            f"{board}\nround {self.round}, score {self.score}, {self.phase}"  # In English, for programmers.
        )
