"""The seats as they were last left under Players. Every change leaves a party that the rules accept."""

from cavegame.rules.party import COLORS, Ability, check_party, tidy_name
from cavegame.seating import Holder, Seating
from engine.storage.settings import Setting, Settings

_HOLDERS = (Holder.PERSON, Holder.LED, Holder.COMPUTER, Holder.EMPTY)
_PARTY = Setting("cave_party", "")
_NAMES = tuple(Setting(f"cave_name_{number}", "") for number in range(1, len(COLORS) + 1))
_USUAL = "person red clairvoyant, led blue toolkit, empty green, empty yellow"  # In English, as it is stored.
_BY_THE_BOOK = "person red clairvoyant, led blue toolkit, led green beartrap, empty yellow"  # In English.


class ChosenParty(Seating):
    def __init__(self, settings: Settings, by_the_book: bool = False) -> None:
        super().__init__()
        self._settings = settings
        try:
            self._read(settings[_PARTY])
        except ValueError:  # None has been chosen, or the file was edited.
            self._read(_BY_THE_BOOK if by_the_book else _USUAL)
        self.names = {
            color: tidy_name(settings[name]) for color, name in zip(self.holders, _NAMES, strict=True)
        }
        if by_the_book:  # Nobody plays two explorers there.
            self.holders |= {
                color: Holder.COMPUTER for color in self.explorers if self.holders[color] is Holder.LED
            }

    def _read(self, stored: str) -> None:
        self.holders, self.abilities = {}, {}
        for holder, color, *ability in map(str.split, stored.split(",")):
            self.holders[color] = Holder(holder)
            if holder != Holder.EMPTY:
                self.abilities[color] = Ability("".join(ability))
        check_party(self.explorers, list(self.abilities.values()))
        held = set(self.holders.values())
        if self.holders.keys() != set(COLORS) or Holder.PERSON not in held or not held <= set(_HOLDERS):
            raise ValueError(stored)

    def keep(self) -> None:
        seats = (
            f"{holder} {color} {self.abilities.get(color, '')}" for color, holder in self.holders.items()
        )
        self._settings[_PARTY] = ", ".join(map(str.strip, seats))

    def may_hold(self, color: str) -> tuple[Holder, ...]:
        others = (holder for seat, holder in self.holders.items() if seat != color)
        return _HOLDERS if Holder.PERSON in others else (Holder.PERSON,)

    def may_have(self, color: str) -> list[Ability]:
        """Those that nobody else has, and the Clairvoyant, which can pass to another seat."""
        if len(self.explorers) == 1:
            return [Ability.CLAIRVOYANT]
        held = {ability for seat, ability in self.abilities.items() if seat != color} - {Ability.CLAIRVOYANT}
        barred = held | ({Ability.MIRROR} if len(self.explorers) < len(COLORS) else set())
        return [ability for ability in Ability if ability not in barred]

    def rename(self, color: str, typed: str) -> None:
        super().rename(color, typed)
        self._settings[_NAMES[list(self.holders).index(color)]] = self.names[color]

    def recolor(self, color: str, other: str) -> None:
        """The two seats change colours, and keep all else."""
        new = {each: each for each in COLORS} | {color: other, other: color}
        self.holders = {new[seat]: holder for seat, holder in self.holders.items()}
        self.abilities = {new[seat]: ability for seat, ability in self.abilities.items()}
        self.names = {new[seat]: name for seat, name in self.names.items()}
