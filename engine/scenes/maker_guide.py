"""What the editor asks of a game, beyond its tiles and house rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from engine.core.level import Level
from engine.ui.render.photos import HERO
from engine.ui.theme import Color


@dataclass(frozen=True)
class Role:
    """Whom or what a maker's picture can stand for."""

    label: str
    letters: str  # The tiles that show it in a preview.
    frame: Color = HERO


class MakerGuide:
    roles: Mapping[str, Role] = MappingProxyType({})  # By the game's picture names.

    def starter(self, blank: Level) -> Level:
        """What a new level begins as. With the few tiles that it needs, it can be played at once."""
        return blank

    def goals(self, level: Level) -> tuple[str, ...]:
        """What a maker can choose from, each in a few words."""
        return ()

    def goal(self, level: Level) -> str:
        """One of `goals`."""
        return ""

    def with_goal(self, level: Level, goal: str) -> Level:
        """With the tiles and rules that the goal needs, and that its dice do if it lists any."""
        return level

    def medal_unit(self, level: Level) -> str:
        """What its medals count, such as points. Empty if it can have none."""
        return ""

    def dice_a_round(self, level: Level) -> int:
        return 1
