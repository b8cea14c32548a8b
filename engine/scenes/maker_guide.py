"""What the editor asks of a game, beyond its tiles and house rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType

from engine.core.level import HouseRule, Level
from engine.core.words import Message, Words
from engine.scenes.dialogs.form import Page
from engine.ui.render.photos import HERO
from engine.ui.theme import Color


@dataclass(frozen=True)
class Role:
    """Whom or what a maker's picture can stand for."""

    label: Message
    letters: str  # The tiles that show it in a preview.
    frame: Color = HERO
    note: Words = ""  # Where a photo of it will not show.
    is_optional: bool = False  # It is offered only while it is on the map.
    sprite: str = ""  # For a letter of the level's own, while it has no photo.


# Its tab's label, and what makes it from the form and the editor's `document`.
OwnPage = tuple[Message, Callable[..., Page]]


class MakerGuide:
    pages: Mapping[str, OwnPage] = MappingProxyType(
        {}
    )  # Tabs for the level's form by id: more, or its own `rules`.
    own_letters_page = ""  # The one that adds letters to the palette.
    places: Mapping[str, Message] = MappingProxyType({})  # What each of its themes is called.
    styles: Mapping[str, Message] = MappingProxyType({})  # And each kind of level that it can generate.

    def starter(self, blank: Level) -> Level:
        """What a new level begins as. With the few tiles that it needs, it can be played at once."""
        return blank

    def roles(self, level: Level) -> Mapping[str, Role]:
        """By the names of its pictures. Where two share a letter, the later one shows."""
        return {}

    def offered_roles(self, level: Level) -> dict[str, Role]:
        return {
            name: role
            for name, role in self.roles(level).items()
            if not role.is_optional or name in level.pictures or level.grid.find(role.letters)
        }

    def rules(self, level: Level) -> Sequence[HouseRule]:
        """The house rules that can make a difference to it."""
        return level.house_rules

    def names(self, level: Level) -> Mapping[str, tuple[Message, str]]:
        """The things in it that a maker can rename, by id: each one's label, and its name if it has one."""
        return {}

    def with_name(self, level: Level, id: str, name: str) -> Level:
        return level

    def reshaped(self, before: Level, level: Level) -> Level:
        """With whatever must follow a change to its map or its own letters."""
        return level
