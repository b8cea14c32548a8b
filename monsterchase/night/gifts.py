"""The dice that a night can begin with, and the gifts that build on them."""

from collections.abc import Mapping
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

LIVES, MOST_LIVES = 3, 4
ON_OFFER = 3
MOST_OF_A_CHARM = 2  # On one die. With more, a charm would stop being a reason to take a face.
LIFE_SHARE = 0.4  # Of offers. A player on their last life is always offered another.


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
        {1: (DECOY, SNARE)},
        lives=2,
    ),
}

# The faces on which each is offered. A charm does more on a high face, so the strongest stay on low ones.
# Leap is in neither: on its own it saves next to no lives.
QUIET_GIFTS = {SLANT: (2, 3), DASH: (1, 2), SPARK: (1, 2, 3), HUSH: (1, 2, 3), SNARE: (1, 2, 3)}
HARD_GIFTS = {
    DECOY: (1, 2),
    WARD: (1, 2),
    TRIP: (4, 5, 6),
    SLANT: (4, 5),
    DASH: (3, 4),
    SPARK: (4, 5),
    HUSH: (4, 5),
    SNARE: (4, 5),
}
# Pairs that do more on one face than on two.
PAIRS = frozenset(
    map(
        frozenset,
        (
            (DECOY, SNARE),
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

    def completes_pair(self, faces: Faces) -> bool:
        return frozenset((self.charm, *faces.get(self.face, ()))) in PAIRS

    def put_on(self, faces: Faces) -> Faces:
        worn = {self.face: (*faces.get(self.face, ()), self.charm)} if self.charm else {}
        return dict(sorted({**faces, **worn}.items()))


def draw_gifts(rng: SeededRandom, faces: Faces, is_hard: bool) -> list[Gift]:
    """Different charms. If any completes a pair, one such comes first."""
    table = HARD_GIFTS if is_hard else QUIET_GIFTS
    fitting = rng.shuffled(_fitting(table, faces))
    pairing = [gift for gift in fitting if gift.completes_pair(faces)]
    # For when the usual faces are full: the lowest that has room.
    spare = _fitting(dict.fromkeys((*table, *HARD_GIFTS), tuple(FACES)), faces)
    return _different([*pairing[:1], *fitting, *spare])[:ON_OFFER]


def with_a_life(rng: SeededRandom, gifts: list[Gift], lives: int) -> list[Gift]:
    if lives == 1 or (lives < MOST_LIVES and rng.happens(LIFE_SHARE)):
        return [*gifts[: ON_OFFER - 1], Gift()]
    return gifts


def _fitting(table: Mapping[Charm, tuple[int, ...]], faces: Faces) -> list[Gift]:
    worn = [charm for charms in faces.values() for charm in charms]
    return [
        Gift(charm, face)
        for charm, offered in table.items()
        for face in offered
        if worn.count(charm) < MOST_OF_A_CHARM
        and charm not in faces.get(face, ())
        and len(faces.get(face, ())) < MOST_ON_A_FACE
    ]


def _different(gifts: list[Gift]) -> list[Gift]:
    firsts: dict[Charm | None, Gift] = {}
    for gift in gifts:
        firsts.setdefault(gift.charm, gift)
    return list(firsts.values())
