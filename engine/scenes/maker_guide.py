"""What the editor asks of a game, beyond its tiles and house rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from engine.core.level import Level
from engine.core.words import Message
from engine.ui.render.photos import HERO
from engine.ui.theme import Color

Dice = tuple[tuple[int, ...], ...]  # A puzzle's, round by round.


@dataclass(frozen=True)
class Role:
    """Whom or what a maker's picture can stand for."""

    label: Message
    letters: str  # The tiles that show it in a preview.
    frame: Color = HERO


class MakerGuide:
    roles: Mapping[str, Role] = MappingProxyType({})  # By the game's picture names.
    places: Mapping[str, Message] = MappingProxyType({})  # What each of its themes is called.
    styles: Mapping[str, Message] = MappingProxyType({})  # And each kind of level that it can generate.
    unsized_styles: tuple[str, ...] = ()  # Their size goes by the difficulty, whatever size is asked for.
    has_medals = False
    has_puzzles = False  # Whether a level may list its dice.

    def starter(self, blank: Level) -> Level:
        """What a new level begins as. With the few tiles that it needs, it can be played at once."""
        return blank

    def goals(self, level: Level) -> Mapping[str, Message]:
        """What a maker can choose from, by id. Medals and puzzles are offered only beside these."""
        return {}

    def goal(self, level: Level) -> str:
        """One of `goals`."""
        return ""

    def with_goal(self, level: Level, goal: str) -> Level:
        """With the tiles and rules that the goal needs, and that its dice do if it lists any."""
        return level

    def dice(self, level: Level) -> Dice:
        return ()

    def with_dice(self, level: Level, dice: Dice) -> Level:
        return level

    def dice_a_round(self, level: Level) -> int:
        return 1
