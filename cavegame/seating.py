"""Who holds each seat, under which name and with which ability: under Players, and in a party on phones."""

from enum import StrEnum, auto
from itertools import chain, count

from cavegame.options import LED
from cavegame.rules.party import COLOR_NAMES, COLORS, LONGEST_NAME, Ability, tidy_name
from engine.core.words import Message


class Holder(StrEnum):
    PERSON = auto()  # At a screen that all share, like the next.
    LED = auto()
    PHONE = auto()  # In a party on phones, like the next.
    KEYS = auto()
    COMPUTER = auto()
    EMPTY = auto()


HOLDER_NAMES = {
    Holder.PERSON: Message("Person"),
    Holder.LED: Message("You lead"),
    Holder.PHONE: Message("Phone"),
    Holder.KEYS: Message("Keys or pad"),
    Holder.COMPUTER: Message("Computer"),
    Holder.EMPTY: Message("Empty"),
}


class Seating:
    """After each change, the seats that may give way take whatever abilities the rules need."""

    def __init__(self) -> None:
        self.holders = dict.fromkeys(COLORS, Holder.EMPTY)  # In the order that they sit.
        self.abilities: dict[str, Ability] = {}  # Of each explorer who plays.
        self.names: dict[str, str] = {}

    @property
    def explorers(self) -> list[str]:
        return [color for color in self.holders if color in self.abilities]

    @property
    def spare(self) -> Ability:
        """The Clairvoyant, if nobody has it."""
        return next(ability for ability in Ability if ability not in self.abilities.values())

    def label(self, seat: str) -> str:
        return self.names.get(seat) or COLOR_NAMES[seat]()

    def players(self) -> tuple[dict[str, str], ...]:
        """As a record keeps them."""
        return tuple(
            {"color": color, "ability": self.abilities[color].value} | self._who(color)
            for color in self.explorers
        )

    def _who(self, color: str) -> dict[str, str]:
        if key := {Holder.COMPUTER: "bot", Holder.LED: LED}.get(self.holders[color]):
            return {key: "yes"}
        return {"name": self.names[color]} if self.names.get(color) else {}

    def hand(self, seat: str, holder: Holder) -> None:
        self.holders[seat] = holder
        if holder is Holder.EMPTY:
            self.abilities.pop(seat, None)
        elif seat in COLORS:
            self.abilities.setdefault(seat, self.spare)
        self._make_legal()

    def give(self, color: str, ability: Ability) -> None:
        """Whoever had it gets this seat's in return."""
        swaps = {ability: self.abilities[color], self.abilities[color]: ability}
        self.abilities = {seat: swaps.get(held, held) for seat, held in self.abilities.items()}
        self._make_legal(last=color)

    def rename(self, color: str, typed: str) -> None:
        """A second Sam becomes Sam 2."""
        taken = {self.label(other).casefold() for other in self.explorers if other != color}
        name = tidy_name(typed)
        numbered = (f"{name[: LONGEST_NAME - 2]} {number}" for number in count(2))
        self.names[color] = next(each for each in chain([name], numbered) if each.casefold() not in taken)

    def gives_way(self, color: str) -> bool:
        return True

    def _make_legal(self, last: str = "") -> None:
        free = sorted(filter(self.gives_way, self.explorers), key=last.__eq__)
        for color in free:
            if self.abilities[color] is Ability.MIRROR and len(self.abilities) < len(COLORS):
                self.abilities[color] = self.spare
        if free and self.spare is Ability.CLAIRVOYANT:
            self.abilities[free[0]] = Ability.CLAIRVOYANT
