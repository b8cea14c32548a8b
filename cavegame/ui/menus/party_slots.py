"""Who sits where at the set-up screen. Every change leaves a party that the rules accept."""

from dataclasses import dataclass, replace

from cavegame.options import LED
from cavegame.rules.party import COLORS, Ability, made_legal, tidy_name
from engine.storage.settings import Setting, Settings

PERSON, COMPUTER, EMPTY = "person", "computer", "empty"
_KEPT = Setting("cave_party", "")
_NAMES = tuple(Setting(f"cave_name_{number}", "") for number in range(1, len(COLORS) + 1))


@dataclass(frozen=True)
class PartySlot:
    who: str
    color: str
    ability: Ability
    name: str = ""

    @property
    def in_a_record(self) -> dict[str, str]:
        who = {COMPUTER: {"bot": "yes"}, LED: {LED: "yes"}, PERSON: {"name": self.name} if self.name else {}}
        return {"color": self.color, "ability": self.ability.value} | who[self.who]


DEFAULT = (
    PartySlot(PERSON, "red", Ability.CLAIRVOYANT),
    PartySlot(LED, "blue", Ability.TOOLKIT),
    PartySlot(EMPTY, "green", Ability.BEARTRAP),
    PartySlot(EMPTY, "yellow", Ability.SHOES),
)


class PartySlots:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.all = list(DEFAULT)
        kept = [seat.split() for seat in settings[_KEPT].split(",")]
        if len(kept) == len(DEFAULT) and all(len(words) == 3 for words in kept):
            self._restore(kept)
        self.all = [
            replace(seat, name=tidy_name(settings[name])) for seat, name in zip(self.all, _NAMES, strict=True)
        ]

    def _restore(self, kept: list[list[str]]) -> None:
        whos, colors, abilities = (set(column) for column in zip(*kept, strict=True))
        known = whos <= {PERSON, LED, COMPUTER, EMPTY} and abilities <= set(Ability)
        if known and PERSON in whos and colors == set(COLORS) and len(abilities) == len(kept):
            self.all = [PartySlot(who, color, Ability(ability)) for who, color, ability in kept]
            self._make_legal()

    def _keep(self) -> None:
        self._settings[_KEPT] = ", ".join(f"{seat.who} {seat.color} {seat.ability}" for seat in self.all)

    @property
    def taken(self) -> list[PartySlot]:
        return [seat for seat in self.all if seat.who != EMPTY]

    @property
    def by_the_book(self) -> list[PartySlot]:
        """Nobody plays two explorers there. Until a party has been chosen, it is one of three."""
        seats = self.taken if self._settings[_KEPT] else self.all[:3]
        return [seat if seat.who == PERSON else replace(seat, who=COMPUTER) for seat in seats]

    def may_be(self, index: int) -> list[str]:
        others = [seat.who for at, seat in enumerate(self.all) if at != index]
        return [PERSON, LED, COMPUTER, EMPTY] if PERSON in others else [PERSON]

    def abilities(self, index: int) -> list[Ability]:
        """Those that nobody else has, and the Clairvoyant, which can pass to another seat."""
        if len(self.taken) == 1:
            return [Ability.CLAIRVOYANT]
        held = {seat.ability for seat in self.taken if seat is not self.all[index]} - {Ability.CLAIRVOYANT}
        barred = held | ({Ability.MIRROR} if len(self.taken) < len(self.all) else set())
        return [ability for ability in Ability if ability not in barred]

    def seat(self, index: int, who: str) -> None:
        self.all[index] = replace(self.all[index], who=who)
        self._make_legal()
        self._keep()

    def rename(self, index: int, name: str) -> None:
        self.all[index] = replace(self.all[index], name=tidy_name(name))
        self._settings[_NAMES[index]] = self.all[index].name

    def recolor(self, index: int, color: str) -> None:
        old = self.all[index].color
        self.all = [
            replace(seat, color={color: old, old: color}.get(seat.color, seat.color)) for seat in self.all
        ]
        self._keep()

    def give(self, index: int, ability: Ability) -> None:
        self._swap_abilities(self.all[index].color, ability)
        self._make_legal(chosen=self.all[index].color)
        self._keep()

    def _swap_abilities(self, color: str, ability: Ability) -> None:
        old = next(seat.ability for seat in self.all if seat.color == color)
        swaps = {ability: old, old: ability}
        self.all = [replace(seat, ability=swaps.get(seat.ability, seat.ability)) for seat in self.all]

    def _make_legal(self, chosen: str = "") -> None:
        party = {seat.color: seat.ability for seat in self.taken}
        for color, ability in made_legal(party, sorted(party, key=chosen.__eq__)).items():
            self._swap_abilities(color, ability)
