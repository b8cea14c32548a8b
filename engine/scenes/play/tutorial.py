"""A tutorial's script. The game is the real one: only the dice are fixed, and a banner says what to try."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.core.dice import Roll
from engine.core.grid import Tile
from engine.core.moves import Move, TileMove


@dataclass(frozen=True)
class Tip:
    """Shown until a move with this verb is played. With a goal, that is the only tile it may go to."""

    words: str
    until: str
    goal: Tile | None = None


class Tutorial:
    def __init__(self, tips: Sequence[Tip], dice: Sequence[int], farewell: str) -> None:
        self._tips, self.dice, self.farewell = list(tips), dice, farewell
        self.shown: Tip | None = None  # Lags behind, so that it never runs ahead of the pieces.

    def allows(self, move: Move) -> bool:
        goal = self.shown and self.shown.goal
        return not goal or isinstance(move, Roll) or (isinstance(move, TileMove) and move.tile == goal)

    def played(self, move: Move) -> None:
        if self._tips and self._tips[0] is self.shown and move.verb == self._tips[0].until:
            self._tips.pop(0)

    def show_next(self) -> str:
        """The words of a tip that is new."""
        before, self.shown = self.shown, self._tips[0] if self._tips else None
        return self.shown.words if self.shown and self.shown is not before else ""
