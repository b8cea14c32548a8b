"""A position in Monster Chase."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property

from engine.core.grid import Tile
from monsterchase.rules.board import Board
from monsterchase.rules.charms import NO_CHARMS, Charms
from monsterchase.rules.monsters import MonsterKind
from monsterchase.rules.rounds import Position, deal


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
    monsters: tuple[Tile, ...] = ()  # Those that have not sunk, oldest first.
    kinds: tuple[MonsterKind, ...] = ()  # Of each.
    roll: int = 0  # The player's, this round.
    protected: bool = False  # By a heart.
    spent_heart: Tile | None = None
    used_arrows: tuple[Tile, ...] = ()  # Those that have offered their dash this round.
    monsters_moved: int = 0  # In this round, and still on the board.
    monster_dice_used: int = 0  # In this round, by those that sank too.
    dice: tuple[int, ...] = ()  # This round's shared dice, as far as they are rolled.
    taken: int = 0  # Which of them is the player's, counting from 1.
    lanterns: tuple[Tile, ...] = ()  # The unlit ones.
    burnt: frozenset[Tile] = frozenset()  # Hearts that are floor now.
    result: Ending | None = None
    homes: tuple[Tile, ...] = ()  # Where each monster entered the game.
    sunk: frozenset[int] = frozenset()  # By their places in the `roster`.
    bogs: tuple[Tile, ...] = ()
    lives: int = 1
    charms: Charms = NO_CHARMS  # Those at work, once the player has walked.
    decoy: Tile | None = None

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
            homes=tuple(map(bits.number, self.homes)),
            bogs=bits.tile_set(self.bogs),
            lives=self.lives,
            trips=self.board.trips,
            charms=self.charms,
            decoy=None if self.decoy is None else bits.number(self.decoy),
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
            homes=bits.path(position.homes),
            bogs=bits.tiles(position.bogs),
            lives=position.lives,
            charms=position.charms,
            decoy=None if position.decoy is None else bits.tile(position.decoy),
        )

    @property
    def roster(self) -> tuple[MonsterKind, ...]:
        """Every monster that has been in the game, sunk or not, oldest first. Events number them so."""
        board, many = self.board, len(self.monsters) + len(self.sunk)
        first = () if board.start or self.phase is Phase.START else (board.newcomer,)
        return (*first, *board.monsters.values(), *(board.newcomer,) * many)[:many]

    @property
    def numbers(self) -> list[int]:
        """The place in the `roster` of each of `monsters`."""
        return [number for number in range(len(self.monsters) + len(self.sunk)) if number not in self.sunk]

    @property
    def hearts(self) -> frozenset[Tile]:
        return self.board.hearts - self.burnt if self.burnt else self.board.hearts

    @property
    def exit_open(self) -> bool:
        return bool(self.board.exits) and not self.lanterns

    @property
    def dealt(self) -> tuple[int, ...] | None:
        """The monsters' dice for this round, oldest first, if the player can see them."""
        if self.board.shared_dice:
            return deal(self.dice, self.taken - 1)[1] if self.taken else None
        return self.listed_dice(self.round)[1:] if self.board.known_dice else None

    def listed_dice(self, round_number: int) -> tuple[int, ...]:
        """As many of a puzzle's dice as that round needs, if no more monsters sink before it."""
        just_sunk = self.monster_dice_used - self.monsters_moved if round_number == self.round else 0
        return self.board.known_dice[round_number - 1][: 1 + len(self.monsters) + just_sunk]

    @property
    def rounds_survived(self) -> int:
        """A round that ends the game counts, unless it ends in a capture."""
        return self.round - (self.phase is not Phase.OVER or self.player in self.monsters)

    def __str__(self) -> str:
        """A diagram: @ is the player and M a monster."""
        pieces = {} if self.phase is Phase.START else {self.player: "@"}
        board = self.board.grid.painted(pieces | dict.fromkeys(self.monsters, "M"))
        return (
            f"{board}\nround {self.round}, score {self.score}, {self.phase}"  # In English, for programmers.
        )
