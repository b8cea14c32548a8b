"""The kinds of monster. A new kind is a row in `KINDS`, and a row of looks in the ui; `pursuit` moves them all."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum, auto

from engine.core.grid import EIGHT_WAYS, STRAIGHT, Direction
from engine.core.words import Message


class Way(StrEnum):
    BOTH = auto()
    STRAIGHT = auto()
    DIAGONAL = auto()
    KNIGHT = auto()


DIRECTIONS = {
    Way.BOTH: EIGHT_WAYS,
    Way.STRAIGHT: STRAIGHT,
    Way.DIAGONAL: tuple(way for way in EIGHT_WAYS if way not in STRAIGHT),
    Way.KNIGHT: tuple(
        Direction(right, down) for down in range(-2, 3) for right in range(-2, 3) if abs(right * down) == 2
    ),
}
WHOLE_ROLL, HALF_ROLL = (1, 2, 3, 4, 5, 6), (1, 1, 2, 2, 3, 3)


@dataclass(frozen=True, kw_only=True)
class MonsterKind:
    letter: str
    name: str  # How files and code know it, or the kind that a level's own is like. Never shown.
    steps: tuple[int, ...]  # For a roll of 1 to 6.
    way: Way
    climbs: bool = False  # Onto blocked tiles.
    floats: bool = False  # It cannot sink.
    ignores_hearts: bool = False
    own_name: str = ""  # What a level calls it. Its words then use that.
    label: Message = field(compare=False)
    subject: Message = field(compare=False)  # Its name at the head of a sentence.
    habit: Message = field(compare=False)  # How it hunts.
    herd: tuple[Message, ...] = field(default=(), compare=False)  # Names that tell several of them apart.

    @property
    def subjects(self) -> tuple[Message, ...]:
        return self.herd or (self.subject,)

    @property
    def crosses_blocked_tiles(self) -> bool:
        return self.climbs or self.way is Way.KNIGHT


STAG = MonsterKind(
    letter="M",
    name="stag",
    steps=WHOLE_ROLL,
    way=Way.BOTH,
    label=Message("Stag"),
    subject=Message("The stag"),
    herd=(
        Message("The red stag"),
        Message("The gold stag"),
        Message("The green stag"),
        Message("The blue stag"),
        Message("The pink stag"),
    ),
    habit=Message("A stag runs its whole roll, diagonals too."),
)
WOLF = MonsterKind(
    letter="W",
    name="wolf",
    steps=WHOLE_ROLL,
    way=Way.STRAIGHT,
    label=Message("Wolf"),
    subject=Message("The wolf"),
    habit=Message("A wolf runs its whole roll, but never diagonally."),
)
SPIDER = MonsterKind(
    letter="S",
    name="spider",
    steps=HALF_ROLL,
    way=Way.BOTH,
    climbs=True,
    label=Message("Spider"),
    subject=Message("The spider"),
    habit=Message("A spider creeps half its roll, and climbs over anything."),
)
GHOST = MonsterKind(
    letter="G",
    name="ghost",
    steps=HALF_ROLL,
    way=Way.BOTH,
    floats=True,
    ignores_hearts=True,
    label=Message("Ghost"),
    subject=Message("The ghost"),
    habit=Message("A ghost drifts half its roll, and no heart stops it."),
)
TROLL = MonsterKind(
    letter="T",
    name="troll",
    steps=WHOLE_ROLL[::-1],
    way=Way.STRAIGHT,
    label=Message("Troll"),
    subject=Message("The troll"),
    habit=Message("A troll runs 6 for a 1, and only 1 for a 6, never diagonally."),
)
BAT = MonsterKind(
    letter="V",
    name="bat",
    steps=WHOLE_ROLL,
    way=Way.DIAGONAL,
    climbs=True,
    floats=True,
    label=Message("Bat"),
    subject=Message("The bat"),
    habit=Message("A bat flies its whole roll over anything, but only diagonally."),
)
FROG = MonsterKind(
    letter="F",
    name="frog",
    steps=HALF_ROLL,
    way=Way.KNIGHT,
    label=Message("Frog"),
    subject=Message("The frog"),
    habit=Message("A frog hops half its roll, each hop like a knight in chess."),
)
KINDS = (STAG, WOLF, SPIDER, GHOST, TROLL, BAT, FROG)
BY_NAME = {kind.name: kind for kind in KINDS}
BY_LETTER = {kind.letter: kind for kind in KINDS}


def variants(kinds: Iterable[MonsterKind]) -> list[int]:
    """Which of its kind's `subjects` each monster goes by. They take them in turn, oldest first."""
    met: Counter[MonsterKind] = Counter()
    found = []
    for kind in kinds:
        found.append(met[kind] % len(kind.subjects))
        met[kind] += 1
    return found
