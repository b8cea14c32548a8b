"""The dice that a night can begin with, and the gifts that build on them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.core.chance import FACES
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
ON_OFFER = 3
# Faces that may wear each. With more, a charm would stop being a reason to take a face.
MOST_FACES = {DECOY: 1, WARD: 1, TRIP: 1, SLANT: 2, DASH: 2, LEAP: 2, HUSH: 2, SNARE: 3, SPARK: 2}
SURE_SINKING = (DECOY, SNARE)  # On one face they would play the glade by themselves.


class Kit(NamedTuple):
    name: Message
    meaning: Message
    faces: Faces
    lives: int = LIVES


KITS = {
    "poacher": Kit(
        Message("The poacher's die"),
        Message("It leaves bogs behind you."),
        {2: (SNARE,), 5: (HUSH, SNARE)},
    ),
    "hare": Kit(
        Message("The hare's die"),
        Message("It takes you where no walk could."),
        {1: (DASH,), 4: (LEAP,)},
    ),
    "lamplighter": Kit(
        Message("The lamplighter's die"),
        Message("It lights lanterns from a step away."),
        {3: (SPARK, HUSH)},
    ),
    "fox": Kit(
        Message("The fox's die"),
        Message("It fools the monsters, but you have one life fewer."),
        {1: (DECOY,)},
        lives=2,
    ),
}

# The gifts of a quiet path and of a hard one, each with the faces that it may go on.
# A charm does more on a high face, so the strongest stay low.
Pool = dict[tuple[Charm, ...], tuple[int, ...]]
TRINKETS: Pool = {
    (SLANT,): (1, 2, 3),
    (DASH,): (1, 2, 3),
    (SNARE,): (1, 2, 3, 4, 5, 6),
    (SPARK,): (1, 2, 3, 4, 5, 6),
    (TRIP,): (1, 2, 3),
    (HUSH,): (3, 4, 5, 6),
    (LEAP, SPARK): (4, 5, 6),
}
TREASURES: Pool = {
    (WARD,): (1, 2),
    (DECOY,): (1, 2),
    (LEAP, DASH): (2, 3, 4),
    (DASH, SPARK): (1, 2),
    (SLANT, HUSH): (2, 3),
    (TRIP, SNARE): (4, 5, 6),
    (HUSH, SNARE): (3, 4, 5, 6),
    (SLANT, SPARK): (2, 3),
}
NAMES: dict[tuple[Charm, ...], Message] = {
    (LEAP, SPARK): Message("Jack be nimble"),
    (LEAP, DASH): Message("Seven-league boots"),
    (DASH, SPARK): Message("Shooting star"),
    (SLANT, HUSH): Message("Felt slippers"),
    (TRIP, SNARE): Message("Tripwire"),
    (HUSH, SNARE): Message("Lullaby"),
    (SLANT, SPARK): Message("Firefly"),
}


class Gift(NamedTuple):
    """Charms, with their faces once those are chosen; a keepsake; or with none of these, a life."""

    charms: tuple[Charm, ...] = ()
    faces: tuple[int, ...] = ()
    keepsake: str = ""

    @property
    def id(self) -> str:
        """Like "spark", "leap+dash-3" or "quiver". Stored with a night, so never alter it."""
        names, faces = "+".join(charm.name for charm in self.charms), "".join(map(str, self.faces))
        return self.keepsake or (f"{names}-{faces}" if faces else names) or "life"

    @classmethod
    def parse(cls, text: str) -> "Gift":
        if text in KEEPSAKES:
            return cls(SURE_SINKING, (2,), text) if text == PACT else cls(keepsake=text)
        names, _, faces = text.partition("-")
        charms = () if text == "life" else tuple(BY_NAME[name] for name in names.split("+"))
        return cls(charms, tuple(map(int, faces)))

    @property
    def needs_a_face(self) -> bool:
        return bool(self.charms) and not self.faces

    def choices(self, die: Faces) -> list["Gift"]:
        """On each face that may wear it, and has none of its charms yet."""
        placed = (Gift(self.charms, (face,)) for face in (TRINKETS | TREASURES).get(self.charms, FACES))
        return [
            gift
            for gift in placed
            if set(self.charms).isdisjoint(die.get(gift.faces[0], ()))
            and set(gift.put_on(die)[gift.faces[0]]) != set(SURE_SINKING)
        ]

    def has_room(self, die: Faces) -> bool:
        return not all(each.pushes_off(die) for each in self.choices(die))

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


def draw_gifts(rng: SeededRandom, die: Faces, offered: Sequence[str], is_hard: bool) -> list[Gift]:
    """Three that the die can wear. Those that it has room for come first, and then those offered least."""
    worn = Counter(charm for charms in die.values() for charm in charms)
    pool = TREASURES if is_hard else TRINKETS

    def dullness(gift: Gift) -> tuple[bool, bool, bool, int]:
        is_glut = any(worn[charm] >= MOST_FACES[charm] for charm in gift.charms)
        return is_glut, not gift.has_room(die), gift.charms not in pool, offered.count(gift.id)

    gifts = (gift for gift in map(Gift, TRINKETS | TREASURES) if gift.choices(die))
    return sorted(rng.shuffled(gifts), key=dullness)[:ON_OFFER]


def gifts_of(path: Facts, lives: int) -> list[str]:
    """A path stored before there were keepsakes promised a life in the place of its last gift, unless a treasure."""
    gifts = list(path.get("gifts", ()))
    if gifts and not path.get("settled") and len(Gift.parse(gifts[-1]).charms) == 1 and lives < MOST_LIVES:
        gifts[-1] = LIFE.id
    return gifts
