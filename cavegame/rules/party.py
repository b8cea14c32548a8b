"""The players: their colours, abilities and plight, and who may sit down together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple
from unicodedata import category

from engine.core.grid import Tile
from engine.core.rules import BadSetup, Setup
from engine.core.words import Message, did_you_mean, tr

COLOR_NAMES = {
    "red": Message("Red"),
    "blue": Message("Blue"),
    "green": Message("Green"),
    "yellow": Message("Yellow"),
}
COLORS = tuple(COLOR_NAMES)
NAMES = tuple(COLOR_NAMES.values())  # All that the recorded narrator can call a player.
WAITS_TO_CLIMB = 3
LONGEST_NAME = 16
_MOST_DIGITS = 9
_EXAMPLE = "{color: red, ability: clairvoyant}"
_BIDI = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


class Ability(StrEnum):
    CLAIRVOYANT = auto()
    TOOLKIT = auto()
    FLASHBANG = auto()
    BEARTRAP = auto()
    TELEPORTER = auto()
    SHOES = auto()
    MIRROR = auto()

    @property
    def label(self) -> str:
        return ABILITIES[self].label()

    @classmethod
    def parse(cls, word: str) -> "Ability":
        """A file may also spell it as the rule sheet does, like "Tool Kit" or "Running Shoes"."""
        try:
            return cls(word.lower().removeprefix("running ").replace(" ", ""))
        except ValueError:
            unknown = tr("There is no ability '{word}'.", word=word)
            raise ValueError(f"{unknown} {did_you_mean(word, cls)}") from None


class AbilityWords(NamedTuple):
    label: Message
    meaning: Message
    used: Message
    use: Message  # On a button.


ABILITIES = {
    Ability.CLAIRVOYANT: AbilityWords(
        Message("Clairvoyant"),
        Message("See the whole cave for three seconds."),
        Message("{name} uses the Clairvoyant's look.", name=NAMES),
        Message("Use the Clairvoyant's look"),
    ),
    Ability.TOOLKIT: AbilityWords(
        Message("Tool Kit"),
        Message("Disarm a trap next to you for good. The use is spent even if there is none."),
        Message("{name} uses the Tool Kit.", name=NAMES),
        Message("Use the Tool Kit"),
    ),
    Ability.FLASHBANG: AbilityWords(
        Message("Flash Bang"),
        Message("Halve the monster's next move, even after it has rolled."),
        Message("{name} uses the Flash Bang.", name=NAMES),
        Message("Use the Flash Bang"),
    ),
    Ability.BEARTRAP: AbilityWords(
        Message("Bear Trap"),
        Message("The monster loses its next turn, even after it has rolled."),
        Message("{name} uses the Bear Trap.", name=NAMES),
        Message("Use the Bear Trap"),
    ),
    Ability.TELEPORTER: AbilityWords(
        Message("Teleporter"),
        Message("Swap places with a teammate. Jail and pits stay with the place."),
        Message("{name} uses the Teleporter.", name=NAMES),
        Message("Use the Teleporter"),
    ),
    Ability.SHOES: AbilityWords(
        Message("Running Shoes"),
        Message("Everyone in the cave gets one extra roll, for more feels."),
        Message("{name} uses the Running Shoes.", name=NAMES),
        Message("Use the Running Shoes"),
    ),
    Ability.MIRROR: AbilityWords(
        Message("Mirror"),
        Message("Copy any teammate's ability, with your own uses."),
        Message("{name} uses the Mirror.", name=NAMES),
        Message("Use the Mirror"),
    ),
}
MONSTER_STOPPERS = (Ability.FLASHBANG, Ability.BEARTRAP)


class Status(StrEnum):
    FREE = auto()
    JAIL = auto()
    PIT = auto()
    ESCAPED = auto()
    OUT = auto()


@dataclass(frozen=True)
class Player:
    """All of this is known to the whole team."""

    color: str
    ability: Ability
    uses: int
    at: Tile  # For someone who has left the cave, their last tile.
    status: Status = Status.FREE
    waits: int = 0  # In this pit.
    extra_roll: bool = False
    name: str = ""  # Their own, if they gave one.
    gems: int = 0  # Carried, or carried out.

    @property
    def label(self) -> str:
        return self.name or COLOR_NAMES[self.color]()

    @property
    def in_cave(self) -> bool:
        return self.status not in (Status.ESCAPED, Status.OUT)

    @property
    def held(self) -> bool:
        return self.status in (Status.JAIL, Status.PIT)

    @property
    def may_climb(self) -> bool:
        return self.status is Status.PIT and self.waits >= WAITS_TO_CLIMB


def halved(roll: int) -> int:
    """The monster's steps after a Flash Bang."""
    return (roll + 1) // 2


def abilities_of(player: Player, party: Sequence[Player]) -> list[Ability]:
    """What one of this player's uses can do."""
    if player.ability is Ability.MIRROR:
        return [teammate.ability for teammate in party if teammate.color != player.color]
    return [player.ability]


def with_player(party: Sequence[Player], player: Player) -> tuple[Player, ...]:
    return tuple(player if each.color == player.color else each for each in party)


def tidy_name(typed: str) -> str:
    """One short line. Control characters go, as do those that would turn the text after them round."""
    kept = (
        each for each in " ".join(typed.split()) if category(each) not in ("Cc", "Cs") and each not in _BIDI
    )
    return "".join(kept)[:LONGEST_NAME].strip()


def carried(keys: Mapping[str, str], key: str, usual: int) -> int:
    """What a record says was brought from the cave before. Raises BadSetup."""
    typed = keys.get(key)
    if typed is None:
        return usual
    if not typed.isdecimal() or len(typed) > _MOST_DIGITS:
        raise BadSetup(tr("Give '{key}' as a whole number, like 2.", key=key))
    return int(typed)


def seat_players(setup: Setup, start: Tile) -> tuple[Player, ...]:
    players = []
    for number, seat in enumerate(setup.players, 1):
        if "color" not in seat or "ability" not in seat:
            raise BadSetup(
                tr("Give player {number} both keys, like {example}.", number=number, example=_EXAMPLE)
            )
        color = seat["color"].lower()
        if color not in COLORS:
            unknown = tr("There is no colour '{word}'.", word=color)
            raise BadSetup(f"{unknown} {did_you_mean(color, COLORS)}")
        try:
            ability = Ability.parse(seat["ability"])
        except ValueError as error:
            raise BadSetup(str(error)) from None
        name = tidy_name(seat.get("name", ""))
        uses = carried(seat, "uses", setup.level.rules["ability_uses"])
        players.append(Player(color, ability, uses, start, name=name))
    check_party([player.color for player in players], [player.ability for player in players])
    return tuple(players)


def check_party(colors: Sequence[str], abilities: Sequence[Ability]) -> None:
    if not 1 <= len(colors) <= len(COLORS):
        raise BadSetup(tr("The cave takes one to four players, not {count}.", count=len(colors)))
    if len(set(colors)) < len(colors):
        raise BadSetup(tr("Give each player a different colour."))
    if len(set(abilities)) < len(abilities):
        raise BadSetup(tr("Give each player a different ability."))
    if Ability.CLAIRVOYANT not in abilities:
        raise BadSetup(tr("Someone must be the Clairvoyant."))
    if Ability.MIRROR in abilities and len(abilities) < len(COLORS):
        raise BadSetup(tr("The Mirror needs four players. Pick another ability."))
