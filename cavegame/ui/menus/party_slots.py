"""Who sits where at the set-up screen. Every change leaves a party that the rules accept."""

from dataclasses import dataclass, replace

from cavegame.rules.party import COLORS, Ability, tidy_name
from engine.storage.settings import Setting, Settings

PERSON, COMPUTER, EMPTY = "person", "computer", "empty"
_KEPT = Setting("cave_party", "")
_NAMES = tuple(Setting(f"cave_name_{number}", "") for number in range(1, len(COLORS) + 1))


@dataclass
class PartySlot:
    who: str
    color: str
    ability: Ability
    name: str = ""


DEFAULT = (
    PartySlot(PERSON, "red", Ability.CLAIRVOYANT),
    PartySlot(COMPUTER, "blue", Ability.TOOLKIT),
    PartySlot(COMPUTER, "green", Ability.BEARTRAP),
    PartySlot(EMPTY, "yellow", Ability.SHOES),
)


class PartySlots:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.all = [replace(seat) for seat in DEFAULT]
        kept = [seat.split() for seat in settings[_KEPT].split(",")]
        if len(kept) == len(DEFAULT) and all(len(words) == 3 for words in kept):
            self._restore(kept)
        for seat, name in zip(self.all, _NAMES, strict=True):
            seat.name = tidy_name(settings[name])

    def _restore(self, kept: list[list[str]]) -> None:
        whos, colors, abilities = (set(column) for column in zip(*kept, strict=True))
        known = whos <= {PERSON, COMPUTER, EMPTY} and abilities <= set(Ability)
        if known and PERSON in whos and colors == set(COLORS) and len(abilities) == len(kept):
            self.all = [PartySlot(who, color, Ability(ability)) for who, color, ability in kept]
            self._make_legal()

    def _keep(self) -> None:
        self._settings[_KEPT] = ", ".join(f"{seat.who} {seat.color} {seat.ability}" for seat in self.all)

    @property
    def taken(self) -> list[PartySlot]:
        return [seat for seat in self.all if seat.who != EMPTY]

    def may_be(self, index: int) -> list[str]:
        others = [seat.who for at, seat in enumerate(self.all) if at != index]
        return [PERSON, COMPUTER, EMPTY] if PERSON in others else [PERSON]

    def abilities(self, index: int) -> list[Ability]:
        """Those that nobody else has, and the Clairvoyant, which can pass to another seat."""
        if len(self.taken) == 1:
            return [Ability.CLAIRVOYANT]
        held = {seat.ability for seat in self.taken if seat is not self.all[index]} - {Ability.CLAIRVOYANT}
        barred = held | ({Ability.MIRROR} if len(self.taken) < len(self.all) else set())
        return [ability for ability in Ability if ability not in barred]

    def seat(self, index: int, who: str) -> None:
        self.all[index].who = who
        self._make_legal()
        self._keep()

    def rename(self, index: int, name: str) -> None:
        self._settings[_NAMES[index]] = self.all[index].name = tidy_name(name)

    def recolor(self, index: int, color: str) -> None:
        seat, other = self.all[index], next(each for each in self.all if each.color == color)
        seat.color, other.color = color, seat.color
        self._keep()

    def give(self, index: int, ability: Ability) -> None:
        self._swap_abilities(self.all[index], ability)
        self._keep()

    def _swap_abilities(self, seat: PartySlot, ability: Ability) -> None:
        for other in self.all:
            if other.ability is ability:
                other.ability = seat.ability
        seat.ability = ability
        self._make_legal(spare=seat)

    def _make_legal(self, spare: PartySlot | None = None) -> None:
        taken, held = self.taken, {Ability.CLAIRVOYANT, *(seat.ability for seat in self.all)}
        for seat in taken:
            if seat.ability is Ability.MIRROR and len(taken) < len(self.all):
                seat.ability = next(each for each in Ability if each not in held)
        if all(seat.ability is not Ability.CLAIRVOYANT for seat in taken):
            heir = next((seat for seat in taken if seat is not spare), taken[0])
            self._swap_abilities(heir, Ability.CLAIRVOYANT)
