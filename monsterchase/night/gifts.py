"""The dice that a night can begin with, and the gifts that build on them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.core.chance import FACES
from engine.core.generation import SeededRandom
from engine.core.words import Message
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
ON_OFFER = 3
MOST_OF_A_CHARM = 2  # On one die. With more, a charm would stop being a reason to take a face.
ONLY_ONCE = (TRIP, DECOY)  # A second would play the glade by itself.
TWO_FACES_SHARE = 0.45  # Of offers: those in which one charm is offered on two faces.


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
        Message("It lures the pack into a bog, but you have one life fewer."),
        {1: (DECOY,)},
        lives=2,
    ),
}

# The faces on which each is offered. A charm does more on a high face, so the strongest stay on low ones.
# Leap is in neither: on its own it saves next to no lives.
QUIET_GIFTS = {
    SLANT: (2, 3, 4),
    DASH: (1, 2),
    SPARK: (2, 3, 4),
    HUSH: (1, 2, 3),
    SNARE: (1, 2, 3),
    TRIP: (1, 2),
}
HARD_GIFTS = {
    DECOY: (1, 2, 3),
    WARD: (1, 2),
    TRIP: (3, 4, 5),
    SLANT: (5, 6),
    DASH: (3, 4),
    SPARK: (5, 6),
    HUSH: (4, 5),
    SNARE: (4, 5),
}
SURE_SINKING = frozenset(
    (DECOY, SNARE)
)  # On one face. So it is offered only late, when every pack has a floater.
# Pairs that do more on one face than on two.
PAIRS = frozenset(
    map(
        frozenset,
        (
            SURE_SINKING,
            (WARD, SNARE),
            (DASH, SPARK),
            (SLANT, SPARK),
            (WARD, SPARK),
            (DECOY, DASH),
            (LEAP, SLANT),
        ),
    )
)


class Gift(NamedTuple):
    """A charm on a face, or with neither, a life."""

    charm: Charm | None = None
    face: int = 0

    @property
    def id(self) -> str:
        """Stored with a night, so never alter it."""
        return f"{self.charm.name}-{self.face}" if self.charm else "life"

    @classmethod
    def parse(cls, text: str) -> "Gift":
        name, _, face = text.partition("-")
        return cls(BY_NAME[name], int(face)) if face else cls()

    def face_with_it(self, faces: Faces) -> frozenset[Charm | None]:
        return frozenset((self.charm, *faces.get(self.face, ())))

    def completes_pair(self, faces: Faces) -> bool:
        return self.face_with_it(faces) in PAIRS

    def put_on(self, faces: Faces) -> Faces:
        worn = {self.face: (*faces.get(self.face, ()), self.charm)} if self.charm else {}
        return dict(sorted({**faces, **worn}.items()))


def draw_gifts(
    rng: SeededRandom, faces: Faces, offered: Sequence[str], *, is_hard: bool, is_late: bool
) -> list[Gift]:
    """A new way to complete a pair comes first, and then the charms that the night has offered least."""
    table = HARD_GIFTS if is_hard else QUIET_GIFTS
    times = Counter(Gift.parse(gift).charm for gift in offered)
    last = [Gift.parse(gift) for gift in offered[-ON_OFFER:]]
    lately = {gift.charm for gift in last}
    fitting = sorted(
        rng.shuffled(_fitting(table, faces, is_late)),
        key=lambda gift: (gift.charm in lately, gift.id in offered, times[gift.charm]),
    )
    new = [gift for gift in fitting if gift.id not in offered]
    pairing = [gift for gift in new if gift.completes_pair(faces) and gift.charm not in lately]
    # For when the usual faces are full: the lowest that has room.
    spare = _fitting(dict.fromkeys((*table, *HARD_GIFTS, LEAP), tuple(FACES)), faces, is_late)
    first, second, *others = _different(sorted([*pairing[:1], *fitting, *spare], key=last.count))
    elsewhere = [gift for gift in new if gift.charm == second.charm and gift != second]
    return [first, second, *(elsewhere if rng.happens(TWO_FACES_SHARE) else ()), *others][:ON_OFFER]


def _fitting(table: Mapping[Charm, tuple[int, ...]], faces: Faces, is_late: bool) -> list[Gift]:
    worn = [charm for charms in faces.values() for charm in charms]
    return [
        Gift(charm, face)
        for charm, offered in table.items()
        for face in offered
        if worn.count(charm) < (1 if charm in ONLY_ONCE else MOST_OF_A_CHARM)
        and charm not in faces.get(face, ())
        and len(faces.get(face, ())) < MOST_ON_A_FACE
        and (is_late or Gift(charm, face).face_with_it(faces) != SURE_SINKING)
    ]


def _different(gifts: list[Gift]) -> list[Gift]:
    firsts: dict[Charm | None, Gift] = {}
    for gift in gifts:
        firsts.setdefault(gift.charm, gift)
    return list(firsts.values())
