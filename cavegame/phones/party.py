"""Who will play which colour with which ability, while that can still be chosen."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from cavegame.rules.party import COLORS, Ability, check_party, tidy_name
from engine.core.rules import BadSetup


@dataclass
class Member:
    ability: Ability
    name: str = ""


class Party:
    def __init__(self, players: Sequence[Mapping[str, str]]) -> None:
        self.members = {
            seat["color"].lower(): Member(Ability.parse(seat["ability"]), tidy_name(seat.get("name", "")))
            for seat in players
        }

    def spare_ability(self) -> Ability:
        held = {member.ability for member in self.members.values()}
        return next(ability for ability in Ability if ability not in held)

    def seat(self, color: str, ability: Ability, name: str, settled: Collection[str]) -> None:
        """Those who are not `settled`, since no phone chose for them, take whatever the rules need."""
        self.members[color] = Member(ability, tidy_name(name))
        for other, member in self.members.items():
            if other != color and member.ability is ability:
                member.ability = self.spare_ability()
        self.mend([*settled, color])

    def mend(self, settled: Collection[str]) -> None:
        free = [member for color, member in self.members.items() if color not in settled]
        for member in free:
            if member.ability is Ability.MIRROR and len(self.members) < len(COLORS):
                member.ability = self.spare_ability()
        if free and self.spare_ability() is Ability.CLAIRVOYANT:
            free[0].ability = Ability.CLAIRVOYANT

    @property
    def fault(self) -> str:
        try:
            check_party(list(self.members), [member.ability for member in self.members.values()])
        except BadSetup as bad:
            return str(bad)
        return ""

    def players(self, bots: Collection[str]) -> tuple[dict[str, str], ...]:
        """As a record keeps them."""
        return tuple(
            {"color": color, "ability": member.ability.value}
            | ({"bot": "yes"} if color in bots else {"name": member.name} if member.name else {})
            for color, member in self.members.items()
        )
