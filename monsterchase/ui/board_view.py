"""Until the last import of this module has moved."""

from monsterchase.ui.board.cast import MONSTER_COLORS

__all__ = ["MONSTER_COLORS"]
