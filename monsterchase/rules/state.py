"""A position in Monster Chase."""

from dataclasses import dataclass
from enum import StrEnum, auto

from engine.core.grid import Tile
from monsterchase.rules.board import Board
from monsterchase.rules.monsters import STAG, MonsterKind


class Phase(StrEnum):
    START = auto()
    ROLL = auto()
    MOVE = auto()
    DASH = auto()
    MONSTER_ROLL = auto()
    SPAWN = auto()
    OVER = auto()


@dataclass(frozen=True)
class State:
    board: Board
    player: Tile  # Means nothing until a circle is chosen.
    phase: Phase = Phase.START
    round: int = 1
    score: int = 0
    monsters: tuple[Tile, ...] = ()  # Oldest first.
    roll: int = 0  # The player's, this round.
    protected: bool = False
    spent_heart: Tile | None = None
    used_arrows: tuple[Tile, ...] = ()  # Those that have offered their dash this round.
    monsters_moved: int = 0
    first_kinds: tuple[MonsterKind, ...] = ()  # Of the monsters that the game began with. New ones are stags.

    def kind_of(self, monster: int) -> MonsterKind:
        return self.first_kinds[monster] if monster < len(self.first_kinds) else STAG

    def monsters_with_kinds(self) -> list[tuple[Tile, MonsterKind]]:
        return [(tile, self.kind_of(monster)) for monster, tile in enumerate(self.monsters)]

    def __str__(self) -> str:
        """A diagram: @ is the player and M a monster."""
        pieces = {} if self.phase is Phase.START else {self.player: "@"}
        board = self.board.grid.painted(pieces | dict.fromkeys(self.monsters, "M"))
        return f"{board}\nround {self.round}, score {self.score}, {self.phase}"
