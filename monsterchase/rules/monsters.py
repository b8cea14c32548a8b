"""The kinds of monster, and how each gives chase. The rules, the odds and the coach all ask here."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple, TypeVar

from engine.core.chance import FACES
from engine.core.grid import EIGHT_WAYS, STRAIGHT, Direction, Tile
from engine.core.paths import distances
from monsterchase.rules.flood import Flood

Path = tuple[Tile, ...]  # Begins with the tile that the piece stood on.
OpenTiles = dict[tuple[int, int], Tile]  # By row and column, which is quicker than making a Tile to ask with.
Place = TypeVar("Place")

REMEMBERED_TILES = 200_000  # All of an ordinary board's searches, and a few megabytes of a huge one's.


class MonsterKind(NamedTuple):
    name: str
    ways: tuple[Direction, ...]
    steps: tuple[int, ...]  # For a roll of 1 to 6.
    habit: str = ""  # How it hunts, for a player to read.
    climbs: bool = False  # Over blocked tiles.
    fears_hearts: bool = True

    def landings(self, path: Sequence[Place]) -> tuple[Place, ...]:
        """Where each roll leaves it, given the path of its highest."""
        return tuple(path[min(steps, len(path) - 1)] for steps in self.steps)

    def chance_to_fall_short(self, distance: int) -> float:
        return sum(steps < distance for steps in self.steps) / len(FACES)


_WHOLE_ROLL, _HALF_ROLL = (1, 2, 3, 4, 5, 6), (1, 1, 2, 2, 3, 3)

STAG = MonsterKind("stag", EIGHT_WAYS, _WHOLE_ROLL, "A stag runs its whole roll, diagonals too.")
WOLF = MonsterKind("wolf", STRAIGHT, _WHOLE_ROLL, "A wolf runs its whole roll, but never diagonally.")
SPIDER = MonsterKind(
    "spider", EIGHT_WAYS, _HALF_ROLL, "A spider creeps half its roll, and climbs over anything.", climbs=True
)
GHOST = MonsterKind(
    "ghost",
    EIGHT_WAYS,
    _HALF_ROLL,
    "A ghost drifts half its roll, and no heart stops it.",
    fears_hearts=False,
)
BY_LETTER = {"M": STAG, "W": WOLF, "S": SPIDER, "G": GHOST}


def preference(player: Tile, step: Tile) -> tuple[int, Tile]:
    """A monster takes a shortest way. Of equal steps: the nearest to the player, the topmost, the leftmost."""
    return (step[0] - player[0]) ** 2 + (step[1] - player[1]) ** 2, step


class Pursuit:
    """One kind of monster on one board."""

    def __init__(self, kind: MonsterKind, open_tiles: OpenTiles) -> None:
        self.kind, self._open = kind, open_tiles
        self.neighbours = cache(self._neighbours)
        kept = max(4, REMEMBERED_TILES // len(open_tiles))
        self._flood = Flood(open_tiles.values(), kind.ways)
        self._next_steps = lru_cache(kept)(self._steps_toward)

    def _neighbours(self, tile: Tile) -> tuple[Tile, ...]:
        (row, column), at = tile, self._open.get
        return tuple([near for right, down in self.kind.ways if (near := at((row + down, column + right)))])

    def _steps_toward(self, player: Tile) -> Callable[[Tile], Tile]:
        leads_nearer, rank = self._flood.toward(player), partial(preference, player)

        @cache
        def step(tile: Tile) -> Tile:
            return min(leads_nearer(tile, self.neighbours(tile)), key=rank, default=tile)

        return step

    def path(self, monster: Tile, player: Tile, pips: int, protected: bool) -> Path:
        """A monster's whole move. It ends on the player's tile if that is a capture."""
        step, path = self._next_steps(player), [monster]
        for _ in range(self.kind.steps[pips - 1]):
            ahead = step(path[-1])
            if ahead == path[-1] or (protected and self.kind.fears_hearts and ahead == player):
                break
            path.append(ahead)
        return tuple(path)

    def distances_to(self, tile: Tile) -> dict[Tile, int]:
        return distances([tile], self.neighbours)

    def within(self, centre: Tile, steps: int) -> dict[Tile, int]:
        """`distances_to`, but only so many steps out."""
        found, ring = {centre: 0}, [centre]
        for gap in range(1, steps + 1):
            ring = list({near: None for tile in ring for near in self.neighbours(tile) if near not in found})
            found.update(dict.fromkeys(ring, gap))
        return found
