"""What the party carries from cave to cave, and the gifts that add to it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cavegame.rules.party import ABILITIES, COLOR_NAMES, COLORS, Ability
from engine.core.generation import SeededRandom
from engine.core.run import Card, Facts, Offer
from engine.core.words import tr, tr_n

GIFTS_OFFERED = 3
MORE_USES = 2
MORE_ROUNDS = 1
FRESH_USES = 4  # Of an ability that is a gift.
_GIFT_ABILITIES = (Ability.TOOLKIT, Ability.FLASHBANG, Ability.BEARTRAP, Ability.TELEPORTER, Ability.SHOES)


class Explorer(NamedTuple):
    color: str
    ability: Ability
    uses: int


class Carried(NamedTuple):
    party: tuple[Explorer, ...]
    tokens: int
    haul: int = 0  # What the gems so far are worth.
    oil: int = 0  # Rounds more in every cave.
    sight: int = 0  # Tiles more in every look.

    @classmethod
    def of(cls, abilities: Sequence[Ability], uses: int, tokens: int) -> "Carried":
        return cls(tuple(Explorer(*seat, uses) for seat in zip(COLORS, abilities, strict=False)), tokens)

    @classmethod
    def read(cls, stored: Facts) -> "Carried":
        party = tuple(Explorer(color, Ability(ability), uses) for color, ability, uses in stored["party"])
        return cls(party, stored["tokens"], stored["haul"], stored["oil"], stored["sight"])

    @property
    def stored(self) -> Facts:
        party = [[each.color, each.ability.value, each.uses] for each in self.party]
        return self._asdict() | {"party": party}


def gifts(rng: SeededRandom, carried: Carried) -> list[Offer]:
    offers = [Offer("token"), Offer("uses"), Offer("oil")]
    if not carried.sight:  # A second lens would show most of a cave, and leave nothing to work out.
        offers.append(Offer("lens"))
    held = {each.ability for each in carried.party}
    if others := [each for each in carried.party if each.ability is not Ability.CLAIRVOYANT]:
        color = min(others, key=lambda each: each.uses).color
        ability = rng.pick([each for each in _GIFT_ABILITIES if each not in held])
        offers.append(Offer("ability", {"color": color, "ability": ability.value}))
    chosen = rng.shuffled(offers)[:GIFTS_OFFERED]
    return [offer for offer in offers if offer in chosen]


def with_gift(carried: Carried, gift: Offer) -> Carried:
    match gift.id:
        case "token":
            return carried._replace(tokens=carried.tokens + 1)
        case "uses":
            return carried._replace(
                party=tuple(each._replace(uses=each.uses + MORE_USES) for each in carried.party)
            )
        case "oil":
            return carried._replace(oil=carried.oil + MORE_ROUNDS)
        case "lens":
            looker, *others = carried.party
            return carried._replace(
                sight=carried.sight + 1, party=(looker._replace(uses=looker.uses + 1), *others)
            )
    new = Explorer(gift.facts["color"], Ability(gift.facts["ability"]), FRESH_USES)
    return carried._replace(party=tuple(new if each.color == new.color else each for each in carried.party))


def gift_card(gift: Offer) -> Card:
    match gift.id:
        case "token":
            return Card(tr("A token"), tr("The team can take one more hurt."), ("cavegame/token",))
        case "uses":
            text = tr_n("Everyone gets one more use.", "Everyone gets {count} more uses.", MORE_USES)
            return Card(tr("Supplies"), text, ("cavegame/supplies",))
        case "oil":
            text = tr_n(
                "From now on the lamp lasts one more round.",
                "From now on the lamp lasts {count} more rounds.",
                MORE_ROUNDS,
            )
            return Card(tr("Oil"), text, ("cavegame/oil",))
        case "lens":
            text = tr("You get one more look, and every look reaches one tile farther.")
            return Card(tr("A lens"), text, ("cavegame/lens",))
    ability, name = Ability(gift.facts["ability"]), COLOR_NAMES[gift.facts["color"]]
    swap = tr_n(
        "{name} swaps to it, with one use.", "{name} swaps to it, with {count} uses.", FRESH_USES, name=name
    )
    return Card(ability.label, f"{ABILITIES[ability].meaning} {swap}", (f"cavegame/ability-{ability}",))


def belongings(carried: Carried) -> Iterator[Card]:
    yield Card(tr("Haul: {worth}", worth=carried.haul), sprites=("cavegame/haul",))
    yield Card(tr_n("{count} token", "{count} tokens", carried.tokens), sprites=("cavegame/token",))
    for each in carried.party:
        uses = tr_n("{ability} (1 left)", "{ability} ({count} left)", each.uses, ability=each.ability.label)
        yield Card(uses, sprites=(f"cavegame/ability-{each.ability}",))
    if carried.oil:
        yield Card(tr_n("{count} more round", "{count} more rounds", carried.oil), sprites=("cavegame/oil",))
