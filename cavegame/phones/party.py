"""The party, which lasts from cave to cave: who holds each seat, under which name, and with which ability."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from itertools import count
from typing import Any

from cavegame.rules.party import (
    COLOR_NAMES,
    COLORS,
    LONGEST_NAME,
    Ability,
    check_party,
    made_legal,
    spare_ability,
    tidy_name,
)
from cavegame.session import DM
from engine.core.rules import BadSetup
from engine.core.words import Message, tr, tr_n
from engine.phones.phone import Phone

SEATS = (*COLORS, DM)
DM_NAME = Message("Dungeon Master")


class Holder(StrEnum):
    PHONE = auto()
    KEYS = auto()
    COMPUTER = auto()
    EMPTY = auto()


HOLDER_NAMES = {
    Holder.PHONE: Message("Phone"),
    Holder.KEYS: Message("Keys or pad"),
    Holder.COMPUTER: Message("Computer"),
    Holder.EMPTY: Message("Empty"),
}


class Party:
    def __init__(self) -> None:
        self.holders = dict.fromkeys(COLORS, Holder.EMPTY) | {DM: Holder.COMPUTER}
        self.abilities: dict[str, Ability] = {}
        self.names: dict[str, str] = {}
        self.phones: dict[str, Phone] = {}  # A seat held by PHONE that has none is free for the next to take.
        self.is_fixed = False  # A game is under way, so its colours and abilities stay.
        self.size = 0  # The explorers that a Descent was begun for. 0 is any number.
        self.on_change: Callable[[str], None] = lambda seat: None
        self._before: dict[str, tuple[Holder, str]] = {}  # A seat's holder and name, until a phone took it.

    def seat_of(self, phone: Phone) -> str:
        return next((seat for seat, holder in self.phones.items() if holder is phone), "")

    def label(self, seat: str) -> str:
        return DM_NAME() if seat == DM else self.names.get(seat) or COLOR_NAMES[seat]()

    def is_free(self, seat: str) -> bool:
        return self.holders[seat] is Holder.PHONE and seat not in self.phones

    def is_away(self, seat: str) -> bool:
        """A phone's seat, with no phone there just now."""
        return self.is_free(seat) or (seat in self.phones and not self.phones[seat].is_connected)

    @property
    def spare(self) -> Ability:
        return spare_ability(self.abilities.values())

    @property
    def fault(self) -> str:
        """Why a cave cannot begin, or nothing."""
        if all(self.holders[color] in (Holder.COMPUTER, Holder.EMPTY) for color in COLORS):
            return tr("At least one explorer must be a person.")
        if self.size not in (0, len(self.abilities)):
            return tr_n(
                "This Descent is for one explorer. Change the seats, or begin another.",
                "This Descent is for {count} explorers. Change the seats, or begin another.",
                self.size,
            )
        try:
            check_party(list(self.abilities), list(self.abilities.values()))
        except BadSetup as bad:
            return str(bad)
        return ""

    def players(self) -> tuple[dict[str, str], ...]:
        """As a record keeps them."""
        return tuple(
            {"color": color, "ability": self.abilities[color].value} | self._who(color)
            for color in COLORS
            if color in self.abilities
        )

    def _who(self, color: str) -> dict[str, str]:
        if self.holders[color] is Holder.COMPUTER:
            return {"bot": "yes"}
        return {"name": self.names[color]} if self.names.get(color) else {}

    # Changing seats.

    def may_hold(self, seat: str) -> list[Holder]:
        if seat != DM and not self.is_fixed:
            return list(Holder)
        return [Holder.EMPTY] if self.holders[seat] is Holder.EMPTY else list(Holder)[:-1]

    def hand(self, seat: str, holder: Holder) -> None:
        """Any phone that held the seat loses it."""
        if phone := self.phones.pop(seat, None):
            phone.has_seat = False
        self.holders[seat] = holder
        if holder is Holder.EMPTY:
            self.abilities.pop(seat, None)
            self.names.pop(seat, None)
        elif seat != DM:
            self.abilities.setdefault(seat, self.spare)
        self._mend()
        self.on_change(seat)

    def sit(self, phone: Phone, seat: str) -> None:
        self.leave(phone)
        if seat not in self.phones:
            self._before[seat] = self.holders[seat], self.names.get(seat, "")
        self.hand(seat, Holder.PHONE)
        self.phones[seat], phone.has_seat = phone, True

    def leave(self, phone: Phone) -> None:
        if seat := self.seat_of(phone):
            holder, name = self._before.pop(seat, (Holder.COMPUTER if seat == DM else Holder.PHONE, ""))
            if not self.is_fixed:
                self.names[seat] = name
            self.hand(seat, Holder.PHONE if self.is_fixed and holder is Holder.EMPTY else holder)

    def join(self, phone: Phone, color: str, ability: Ability, name: str) -> None:
        """Seats without a phone give way, and take whatever the rules need."""
        self.leave(phone)
        kept_for_it = next(filter(self.is_free, COLORS), None)
        if kept_for_it and self.holders[color] is Holder.EMPTY:  # Or the game would wait there for nobody.
            self.hand(kept_for_it, Holder.EMPTY)
            self.hand(color, Holder.PHONE)
        self.sit(phone, color)
        self.rename(color, name)
        self.abilities[color] = ability
        for other, held in self.abilities.items():
            if other != color and held is ability:
                self.abilities[other] = self.spare
        self._mend()

    def rename(self, color: str, typed: str) -> None:
        """A second Sam becomes Sam 2."""
        taken = {self.label(other).casefold() for other in self.abilities if other != color}
        name = tidy_name(typed)
        numbered = (f"{name[: LONGEST_NAME - 2]} {number}" for number in count(2))
        is_taken = name.casefold() in taken
        self.names[color] = (
            next(each for each in numbered if each.casefold() not in taken) if is_taken else name
        )

    def _mend(self) -> None:
        if not self.is_fixed:
            free = [color for color in self.abilities if color not in self.phones]
            self.abilities = made_legal(self.abilities, free)

    # Across a restart.

    def stored(self) -> dict[str, dict[str, str]]:
        return {
            seat: {
                "holder": self.holders[seat].value,
                "ability": self.abilities.get(seat, ""),
                "name": self.names.get(seat, ""),
                "token": self.phones[seat].token if seat in self.phones else "",
            }
            for seat in (*self.abilities, DM)
        }

    @classmethod
    def restored(cls, stored: Mapping[str, Any]) -> "Party":
        """Raises ValueError, KeyError, TypeError or AttributeError if `stored` has another shape."""
        party = cls()
        for seat, kept in stored.items():
            party.holders[SEATS[SEATS.index(seat)]] = Holder(kept["holder"])
            if seat != DM:
                party.abilities[seat], party.names[seat] = Ability(kept["ability"]), tidy_name(kept["name"])
            if kept["token"]:
                party.phones[seat] = Phone(str(kept["token"]))
                party.phones[seat].has_seat = True
        return party
