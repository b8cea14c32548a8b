"""The laws by which a cave's gems can be worked out from its traps. They change no rule: the map just obeys one.

No file names a cave's law. It is recognised from the map, so a cave made in the editor can have one too.
"""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from cavegame.rules.tiles import TRAP_LETTERS, Kind
from engine.core.grid import EAST, EIGHT_WAYS, NORTH, SOUTH, STRAIGHT, WALL, WEST, Direction, Grid, Tile
from engine.core.level import Level
from engine.core.words import Message, tr

_LEAST_GEMS = 5  # Fewer might obey a law by chance.
_SLANTS = tuple(way for way in EIGHT_WAYS if way not in STRAIGHT)
Spots = tuple[Direction, ...]  # As seen from a gem.


class Law(NamedTuple):
    """A tile holds a gem exactly if `least` spots of one group are traps. So it is then no trap itself."""

    sentence: Message
    groups: tuple[Spots, ...]
    least: int

    @property
    def told(self) -> str:
        return f"{self.sentence()} " + tr("There are no other gems.")

    def gives_a_gem(self, tile: Tile, traps: Collection[Tile]) -> bool:
        return any(sum(tile.step(spot) in traps for spot in group) >= self.least for group in self.groups)

    def gems(self, grid: Grid) -> list[Tile]:
        traps = set(grid.find(TRAP_LETTERS))
        return [tile for tile in grid if grid[tile] != WALL and self.gives_a_gem(tile, traps)]


def _times(way: Direction, steps: int) -> Direction:
    return Direction(right=way.right * steps, down=way.down * steps)


def _beyond(steps: int, sentences: dict[Direction, Message]) -> dict[Direction, Law]:
    return {way: Law(sentence, ((_times(way, -steps),),), 1) for way, sentence in sentences.items()}


BEHIND = _beyond(
    1,
    {
        NORTH: Message("Every tile just north of a trap holds a gem."),
        WEST: Message("Every tile just west of a trap holds a gem."),
        EAST: Message("Every tile just east of a trap holds a gem."),
        SOUTH: Message("Every tile just south of a trap holds a gem."),
    },
)
FAR_BEHIND = _beyond(
    2,
    {
        WEST: Message("Every tile two steps west of a trap holds a gem."),
        EAST: Message("Every tile two steps east of a trap holds a gem."),
    },
)
ASLANT = _beyond(
    1,
    {
        Direction(-1, -1): Message("Every tile just northwest of a trap holds a gem."),
        Direction(1, -1): Message("Every tile just northeast of a trap holds a gem."),
        Direction(-1, 1): Message("Every tile just southwest of a trap holds a gem."),
        Direction(1, 1): Message("Every tile just southeast of a trap holds a gem."),
    },
)
BETWEEN = Law(
    Message("Every tile between two traps, in a row or a column, holds a gem."),
    ((WEST, EAST), (NORTH, SOUTH)),
    2,
)
POINTED_AT = Law(
    Message("Every tile at the end of two traps in a line holds a gem."),
    tuple((way, _times(way, 2)) for way in STRAIGHT),
    2,
)
TWO_SIDES = Law(Message("Every tile with traps on 2 or more of its sides holds a gem."), (STRAIGHT,), 2)
TWO_CORNERS = Law(Message("Every tile with traps at 2 or more of its corners holds a gem."), (_SLANTS,), 2)
LAWS = (*BEHIND.values(), *FAR_BEHIND.values(), *ASLANT.values(), BETWEEN, POINTED_AT, TWO_SIDES, TWO_CORNERS)


def law_of(level: Level) -> Law | None:
    """The team is told it. Only a cave with counts has one."""
    return law_obeyed(level.grid) if level.rules["counted_draughts"] else None


@lru_cache(maxsize=8)
def law_obeyed(grid: Grid) -> Law | None:
    gems = list(grid.find(Kind.GEM.row.letters))
    return next((law for law in LAWS if len(gems) >= _LEAST_GEMS and law.gems(grid) == gems), None)
