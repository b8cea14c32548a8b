"""Who will play which colour with which ability, while that can still be chosen."""

from collections.abc import Collection, Mapping, Sequence

from cavegame.rules.party import Ability, check_party, made_legal, spare_ability, tidy_name
from engine.core.rules import BadSetup


class Party:
    def __init__(self, players: Sequence[Mapping[str, str]]) -> None:
        self.abilities = {seat["color"].lower(): Ability.parse(seat["ability"]) for seat in players}
        self.names = {seat["color"].lower(): tidy_name(seat.get("name", "")) for seat in players}

    @property
    def spare(self) -> Ability:
        return spare_ability(self.abilities.values())

    def seat(self, color: str, ability: Ability, name: str, settled: Collection[str]) -> None:
        """Those who are not `settled`, since no phone chose for them, take whatever the rules need."""
        self.abilities[color], self.names[color] = ability, tidy_name(name)
        for other, held in self.abilities.items():
            if other != color and held is ability:
                self.abilities[other] = self.spare
        self.mend([*settled, color])

    def mend(self, settled: Collection[str]) -> None:
        self.abilities = made_legal(self.abilities, [each for each in self.abilities if each not in settled])

    @property
    def fault(self) -> str:
        try:
            check_party(list(self.abilities), list(self.abilities.values()))
        except BadSetup as bad:
            return str(bad)
        return ""

    def players(self, bots: Collection[str]) -> tuple[dict[str, str], ...]:
        """As a record keeps them."""
        return tuple(
            {"color": color, "ability": ability.value}
            | ({"bot": "yes"} if color in bots else {"name": self.names[color]} if self.names[color] else {})
            for color, ability in self.abilities.items()
        )
