"""The dice that a night can begin with, and the gifts that build on them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.core.generation import SeededRandom
from engine.core.run import Facts
from engine.core.words import Message
from monsterchase.night.keepsakes import KEEPSAKES, PACT
from monsterchase.rules.charms import (
    BY_NAME,
    DASH,
    DECOY,
    HUSH,
    LEAP,
    MOST_ON_A_FACE,
    SLANT,
    SNARE,
    SPARK,
    TRIP,
    WARD,
    Charm,
)
from monsterchase.rules.level_keys import Faces

LIVES = 3
MOST_LIVES = 4
LIVES_OFFERED = 2  # In a night, and only to a player who is down to the last.
ON_OFFER = 3
ONLY_ONCE = (DECOY, WARD, TRIP)  # On a die. A second would play the glade by itself.
# Faces that should wear each at most. With more, a charm would stop being a reason to take a face.
MOST_FACES = {SLANT: 3, DASH: 3, LEAP: 3, SNARE: 4, SPARK: 4, HUSH: 4}


class Kit(NamedTuple):
    name: Message
    meaning: Message
    faces: Faces
    lives: int = LIVES


KITS = {
    "poacher": Kit(Message("The poacher's die"), Message("It leaves bogs behind you."), {2: (SNARE,)}),
    "hare": Kit(
        Message("The hare's die"),
        Message("It takes you where no walk could."),
        {2: (DASH,), 3: (LEAP,), 4: (LEAP,)},
    ),
    "lamplighter": Kit(
        Message("The lamplighter's die"),
        Message("It lights lanterns from a step away."),
        {1: (SPARK, HUSH), 3: (SPARK,)},
    ),
    "fox": Kit(
        Message("The fox's die"),
        Message("It trips monsters and cuts corners, but you have one life fewer."),
        {2: (TRIP,), 3: (SLANT,)},
        lives=2,
    ),
}

# A quiet path's gifts, each with the faces that it may come on. The weaker a charm, the more it gets at once.
# Leap, Snare and Spark are not among them: alone, none saves lives.
TRINKETS = {
    SLANT: ((2, 5), (1, 4), (3, 6)),
    DECOY: ((1,),),
    TRIP: ((4,), (5,), (6,)),
    DASH: ((2, 5), (3, 4), (3, 6), (1, 6)),
    HUSH: ((1, 3, 5), (2, 4, 6), (3, 5, 6)),
}


class Treasure(NamedTuple):
    """A hard path's gift: two charms that do more on one face than on two."""

    name: Message
    gist: Message
    faces: tuple[
        int, ...
    ]  # That it may come on. A charm does more on a high face, so the strongest stay low.


SURE_SINKING = (DECOY, SNARE)  # So it is offered only late.
TREASURES: dict[tuple[Charm, ...], Treasure] = {
    SURE_SINKING: Treasure(
        Message("Will-o'-the-wisp"),
        Message("Monsters run to the tile that you left, which becomes a bog."),
        (1,),
    ),
    (DECOY, SPARK): Treasure(
        Message("Turnip lantern"),
        Message("Monsters run to the tile that you left. You light lanterns nearby."),
        (1,),
    ),
    (WARD, SNARE): Treasure(
        Message("Bramble cloak"), Message("You are as safe as on a heart, and leave a bog."), (1,)
    ),
    (LEAP, DASH): Treasure(
        Message("Seven-league boots"), Message("Leap over anything, and then dash."), (3, 4, 5)
    ),
    (DASH, SPARK): Treasure(
        Message("Shooting star"), Message("Dash on, and light lanterns near both stops."), (2, 3, 4)
    ),
    (SLANT, HUSH): Treasure(
        Message("Felt slippers"), Message("Step diagonally, and slow every monster."), (3, 4)
    ),
    (TRIP, SNARE): Treasure(
        Message("Tripwire"), Message("It stops a monster, or leaves a bog behind you."), (4, 5, 6)
    ),
}


class Gift(NamedTuple):
    """Charms on faces, a keepsake, or with none of these, a life."""

    charms: tuple[Charm, ...] = ()
    faces: tuple[int, ...] = ()
    keepsake: str = ""

    @property
    def id(self) -> str:
        """Like "spark-25", "ward+snare-1" or "quiver". Stored with a night, so never alter it."""
        names, faces = "+".join(charm.name for charm in self.charms), "".join(map(str, self.faces))
        return self.keepsake or (f"{names}-{faces}" if self.charms else "life")

    @classmethod
    def parse(cls, text: str) -> "Gift":
        if text in KEEPSAKES:
            return cls(SURE_SINKING, (2,), text) if text == PACT else cls(keepsake=text)
        names, _, faces = text.partition("-")
        return (
            cls(tuple(BY_NAME[name] for name in names.split("+")), tuple(map(int, faces))) if faces else cls()
        )

    def put_on(self, die: Faces) -> Faces:
        """A face with no room loses its older charm, or both."""
        kept = {
            face: [charm for charm in die.get(face, ()) if charm not in self.charms] for face in self.faces
        }
        worn = {face: (*kept[face], *self.charms)[-MOST_ON_A_FACE:] for face in self.faces}
        return dict(sorted({**die, **worn}.items()))

    def pushes_off(self, die: Faces) -> list[Charm]:
        after = self.put_on(die)
        return [charm for face in self.faces for charm in die.get(face, ()) if charm not in after[face]]


LIFE = Gift()
LAST_RESORTS = (Gift((SNARE,), (4, 5, 6)), Gift((LEAP,), (3, 4, 5)))  # For a die that has all the rest.


def draw_gifts(
    rng: SeededRandom, die: Faces, offered: Sequence[str], *, is_hard: bool, is_late: bool
) -> list[Gift]:
    """Three of different kinds. Those that suit the die come first, and then those that were offered least."""
    if is_hard:
        kinds = (charms for charms in TREASURES if is_late or charms != SURE_SINKING)
        gifts = [Gift(charms, (face,)) for charms in kinds for face in TREASURES[charms].faces]
    else:
        gifts = [Gift((charm,), faces) for charm, choices in TRINKETS.items() for faces in choices]
    gifts = [gift for gift in gifts if all(_worn(gift.put_on(die))[charm] <= 1 for charm in ONLY_ONCE)]
    times = Counter(Gift.parse(gift).charms for gift in offered)
    lately = {Gift.parse(gift).charms for gift in offered[-ON_OFFER:]}

    def dullness(gift: Gift) -> tuple[bool, bool, bool, int]:
        worn = _worn(gift.put_on(die))
        is_glut = any(worn[charm] > MOST_FACES.get(charm, 1) for charm in gift.charms)
        already = sum(charm in die.get(face, ()) for face in gift.faces for charm in gift.charms)
        wasted = len(gift.pushes_off(die)) + already
        is_half_a_treasure = is_hard and already > 0
        return (
            worn == _worn(die),
            is_half_a_treasure,
            is_glut,
            wasted + times[gift.charms] + (gift.charms in lately),
        )

    firsts: dict[Charm, Gift] = {}
    ranked = sorted(rng.shuffled(gifts), key=dullness)
    for gift in sorted((*ranked, *LAST_RESORTS), key=lambda gift: gift.put_on(die) == die):
        firsts.setdefault(gift.charms[0], gift)
    return list(firsts.values())[:ON_OFFER]


def _worn(die: Faces) -> Counter[Charm]:
    return Counter(charm for charms in die.values() for charm in charms)


def gifts_of(path: Facts, lives: int) -> list[str]:
    """A path stored before there were keepsakes promised a life in the place of its last gift, unless a treasure."""
    gifts = list(path.get("gifts", ()))
    if gifts and not path.get("settled") and len(Gift.parse(gifts[-1]).charms) == 1 and lives < MOST_LIVES:
        gifts[-1] = LIFE.id
    return gifts
