"""The party, which lasts from cave to cave: the seats, the Dungeon Master's too, and the phone in each."""

from collections.abc import Callable, Mapping
from typing import Any

from cavegame.rules.party import COLORS, Ability, check_party, tidy_name
from cavegame.seating import Holder, Seating
from cavegame.session import DM
from engine.core.rules import BadSetup
from engine.core.words import tr, tr_n
from engine.phones.phone import Phone

SEATS = (*COLORS, DM)


class Party(Seating):
    def __init__(self) -> None:
        super().__init__()
        self.holders[DM] = Holder.COMPUTER
        self.phones: dict[str, Phone] = {}  # A seat held by PHONE that has none is free for the next to take.
        self.is_fixed = False  # A game is under way, so its colours and abilities stay.
        self.size = 0  # The explorers that a Descent was begun for. 0 is any number.
        self.on_change: Callable[[str], None] = lambda seat: None
        self._before: dict[str, tuple[Holder, str]] = {}  # A seat's holder and name, until a phone took it.

    def seat_of(self, phone: Phone) -> str:
        return next((seat for seat, holder in self.phones.items() if holder is phone), "")

    def label(self, seat: str) -> str:
        return tr("Dungeon Master") if seat == DM else super().label(seat)

    def is_free(self, seat: str) -> bool:
        return self.holders[seat] is Holder.PHONE and seat not in self.phones

    def is_away(self, seat: str) -> bool:
        """A phone's seat, with no phone there just now."""
        return self.is_free(seat) or (seat in self.phones and not self.phones[seat].is_connected)

    @property
    def fault(self) -> str:
        """Why a cave cannot begin, or nothing."""
        if all(self.holders[color] is Holder.COMPUTER for color in self.explorers):
            return tr("At least one explorer must be a person.")
        if self.size not in (0, len(self.explorers)):
            return tr_n(
                "This Descent is for one explorer. Change the seats, or begin another.",
                "This Descent is for {count} explorers. Change the seats, or begin another.",
                self.size,
            )
        try:
            check_party(self.explorers, list(self.abilities.values()))
        except BadSetup as bad:
            return str(bad)
        return ""

    # Changing seats.

    def may_hold(self, seat: str) -> tuple[Holder, ...]:
        if seat == DM:  # Never the keys: the cave would show on the screen that everyone faces.
            return Holder.PHONE, Holder.COMPUTER
        playing = Holder.PHONE, Holder.KEYS, Holder.COMPUTER
        if self.is_fixed:
            return playing if seat in self.abilities else ()
        return *playing, Holder.EMPTY

    def gives_way(self, color: str) -> bool:
        return not self.is_fixed and color not in self.phones

    def hand(self, seat: str, holder: Holder) -> None:
        """Any phone that held the seat loses it."""
        if phone := self.phones.pop(seat, None):
            phone.has_seat = False
        if holder is Holder.EMPTY:
            self.names.pop(seat, None)
        super().hand(seat, holder)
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
        self.leave(phone)
        kept_for_it = next(filter(self.is_free, COLORS), None)
        if kept_for_it and self.holders[color] is Holder.EMPTY:  # Or the game would wait there for nobody.
            self.hand(kept_for_it, Holder.EMPTY)
            self.hand(color, Holder.PHONE)
        self.sit(phone, color)
        self.rename(color, name)
        self.give(color, ability)

    # Across a restart.

    def stored(self) -> dict[str, dict[str, str]]:
        return {
            seat: {
                "holder": self.holders[seat].value,
                "ability": self.abilities.get(seat, ""),
                "name": self.names.get(seat, ""),
                "token": self.phones[seat].token if seat in self.phones else "",
            }
            for seat in (*self.explorers, DM)
        }

    @classmethod
    def restored(cls, stored: Mapping[str, Any]) -> "Party":
        """Raises ValueError, KeyError, TypeError or AttributeError if `stored` has another shape."""
        party = cls()
        for seat, kept in stored.items():
            holder = Holder(kept["holder"])
            party.holders[SEATS[SEATS.index(seat)]] = (
                holder if holder in party.may_hold(seat) else Holder.PHONE
            )
            if seat != DM:
                party.abilities[seat], party.names[seat] = Ability(kept["ability"]), tidy_name(kept["name"])
            if kept["token"]:
                party.phones[seat] = Phone(str(kept["token"]))
                party.phones[seat].has_seat = True
        return party
