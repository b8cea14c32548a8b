"""What the party carries from cave to cave, and the gifts that add to it."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from cavegame.rules.party import ABILITIES, COLOR_NAMES, COLORS, Ability
from engine.core.generation import SeededRandom
from engine.core.run import Card, Facts, Offer, Plan
from engine.core.words import tr, tr_n

MORE_USES = 2
SHORTER_LAMP = 2  # Rounds, in haste.
_LENS_AT = 4  # Any sooner, it would solve too much.
_WORN = 2  # Uses left. With more, nobody would swap an ability.
FRESH_USES = 4  # Of an ability that is a gift.
_WAGERED = {1: 5, 2: 6, 3: 8, 4: 10}  # Gems, by the size of the party.
_WAGERED_OF_OLD = {1: 4, 2: 6, 3: 7, 4: 8}  # In a stored run that does not say.
_GIFT_ABILITIES = (Ability.TOOLKIT, Ability.BEARTRAP, Ability.TELEPORTER, Ability.SHOES)


class Boon(StrEnum):
    """A gift that lasts for one cave."""

    WAGER = auto()
    OFFERING = auto()
    HASTE = auto()
    # No stair offers these now, but a stored run may hold them.
    SEAM = auto()
    DRUM = auto()


class Explorer(NamedTuple):
    color: str
    ability: Ability
    uses: int


class Carried(NamedTuple):
    party: tuple[Explorer, ...]
    tokens: int
    haul: int = 0  # What the gems so far are worth.
    # No stair offers oil now, but a stored run may hold some.
    oil: int = 0  # Rounds more in every cave.
    sight: int = 0  # Tiles more in every look.
    boon: Boon | None = None
    wager: int = 0  # The gems that the next cave must give, or they are worth nothing.

    @classmethod
    def of(cls, abilities: Sequence[Ability], uses: int, tokens: int) -> "Carried":
        return cls(tuple(Explorer(*seat, uses) for seat in zip(COLORS, abilities, strict=False)), tokens)

    @classmethod
    def read(cls, stored: Facts) -> "Carried":
        party = tuple(Explorer(color, Ability(ability), uses) for color, ability, uses in stored["party"])
        boon = Boon(stored["boon"]) if stored.get("boon") else None
        wager = stored.get("wager", _WAGERED_OF_OLD[len(party)] if boon is Boon.WAGER else 0)
        return cls(party, stored["tokens"], stored["haul"], stored["oil"], stored["sight"], boon, wager)

    @property
    def stored(self) -> Facts:
        party = [[each.color, each.ability.value, each.uses] for each in self.party]
        return self._asdict() | {"party": party, "boon": self.boon and self.boon.value}


def token_stair(plan: Plan) -> int:
    """The one that offers a token. Below it, a party that has none must go on without, or climb out."""
    return 1 + plan.seed % 2


def gifts(plan: Plan, carried: Carried, caves_won: int) -> list[Offer]:
    """One for safety, one that doubles the next gems at a price, and an ability, a lens or a second price."""
    safety = Offer("token" if caves_won == token_stair(plan) else "uses")
    bargains = [Offer(Boon.WAGER.value, {"gems": _WAGERED[len(carried.party)]}), Offer(Boon.HASTE.value)]
    bargains += [Offer(Boon.OFFERING.value)] * (carried.tokens > 0)
    first = plan.seed + caves_won  # They come in turn.
    bargain, third = (bargains[each % len(bargains)] for each in (first, first + 1))
    held = {each.ability for each in carried.party}
    worn = [each for each in carried.party[1:] if each.uses <= _WORN]  # The first stays the Clairvoyant.
    if worn:
        color = min(worn, key=lambda each: each.uses).color
        rng = SeededRandom(plan.seed, f"gifts {caves_won}")
        ability = rng.pick([each for each in _GIFT_ABILITIES if each not in held])
        third = Offer("ability", {"color": color, "ability": ability.value})
    elif caves_won == _LENS_AT:
        third = Offer("lens")
    return [safety, bargain, third]


def with_gift(carried: Carried, gift: Offer) -> Carried:
    match gift.id:
        case "token":
            return carried._replace(tokens=carried.tokens + 1)
        case "uses":
            return carried._replace(
                party=tuple(each._replace(uses=each.uses + MORE_USES) for each in carried.party)
            )
        case "oil" | Boon.SEAM:
            return carried._replace(oil=carried.oil + 1)
        case Boon.WAGER:
            carried = carried._replace(wager=gift.facts["gems"])
        case Boon.OFFERING:
            carried = carried._replace(tokens=0)
        case "lens":
            looker, *others = carried.party
            return carried._replace(
                sight=carried.sight + 1, party=(looker._replace(uses=looker.uses + 1), *others)
            )
        case "ability":
            new = Explorer(gift.facts["color"], Ability(gift.facts["ability"]), FRESH_USES)
            party = tuple(new if each.color == new.color else each for each in carried.party)
            return carried._replace(party=party)
    return carried._replace(boon=Boon(gift.id))


def gift_card(gift: Offer) -> Card:
    match gift.id:
        case "token":
            return Card(tr("A token"), tr("The team can take one more hurt."), ("cavegame/token",))
        case Boon.WAGER:
            text = tr(
                "Bring {gems} gems out of the next cave, and they are worth double. Fewer are worth nothing.",
                gems=gift.facts["gems"],
            )
            return Card(tr("A wager"), text, ("cavegame/gem", "cavegame/haul"))
        case Boon.OFFERING:
            text = tr("Give up all your tokens, and the next cave's gems are worth double.")
            return Card(tr("An offering"), text, ("cavegame/token-spent", "cavegame/haul"))
        case Boon.HASTE:
            text = tr(
                "The next cave's gems are worth double, but the lamp lasts {count} rounds less.",
                count=SHORTER_LAMP,
            )
            return Card(tr("A short wick"), text, ("cavegame/lamp-out", "cavegame/haul"))
        case Boon.DRUM:
            text = tr("In the next cave the monster fears noise. It hunts only those who are quiet.")
            return Card(tr("A drum"), text, ("cavegame/drum",))
        case "uses":
            text = tr_n("Everyone gets one more use.", "Everyone gets {count} more uses.", MORE_USES)
            return Card(tr("Supplies"), text, ("cavegame/supplies",))
        case "oil" | Boon.SEAM:
            return Card(
                tr("Oil"),
                tr("The lamp lasts one more round in caves that are long enough."),
                ("cavegame/oil",),
            )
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
