"""The part of the board that the coach thinks about: all of an ordinary board, a little of a huge one."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from engine.core.grid import Tile
from monsterchase.rules import rules
from monsterchase.rules.board import Board, Path
from monsterchase.rules.monsters import STAG
from monsterchase.rules.state import State

WHOLE = 170  # Open tiles. A board with no more is taken whole.
AROUND = 105  # Otherwise, so many round the player,
TRAILS = 20  # and so many more along the ways by which monsters will come.
SIGHT = 18  # In steps. A monster further off is thought to be this near.
FOLLOWED = 12  # Monsters that are given a trail.


class Patch(NamedTuple):
    tiles: tuple[Tile, ...]
    stand_ins: Mapping[Tile, Tile]  # Where the monsters and circles that lie off it are thought to be.


def whole(board: Board) -> Patch | None:
    reached = 0
    for ring in board.bits.pursuit(STAG).rings(board.bits.number(board.circles[0])):
        reached |= ring
        if reached.bit_count() > WHOLE:
            return None
    return Patch(board.bits.tiles(reached), {})


def around(board: Board, player: Tile, monsters: Iterable[Tile]) -> Patch:
    bits = board.bits
    tiles = dict.fromkeys(islice(_outward(board, player), AROUND))
    gap = board.distances(STAG, player, SIGHT)
    horizon = [tile for tile in gap if gap[tile] == SIGHT] or list(tiles)[-1:]
    nearest_first = sorted(dict.fromkeys(monsters), key=lambda tile: gap.get(tile, SIGHT + 1))
    stand_ins = {}
    for rank, source in enumerate([*nearest_first, *board.circles]):
        followed = rank < FOLLOWED or source in board.circles
        trail = [source if source in gap else min(horizon, key=source.steps_to) if followed else horizon[0]]
        while trail[-1] not in tiles:
            trail.append(bits.tile(bits.pursuit(STAG).step(bits.number(trail[-1]), bits.number(player))))
        trail = trail[-1 - max(0, AROUND + TRAILS - len(tiles)) :]
        tiles.update(dict.fromkeys(trail))
        stand_ins[source] = trail[0]
    return Patch(tuple(sorted(tiles)), stand_ins)


def open_dashes(board: Board, arrow: Tile) -> list[Path]:
    """With no monster in the way."""
    return list(rules.dashes(State(board, arrow), arrow).values())


def _outward(board: Board, start: Tile) -> Iterator[Tile]:
    """Tiles by the player's steps, nearest first, with dashes as they come."""
    found = {start}
    queue = [start]
    for tile in queue:
        yield tile
        lines = open_dashes(board, tile) if tile in board.arrows and len(queue) < AROUND else []
        for near in (*board.grid.open_neighbours(tile), *(each for line in lines for each in line)):
            if near not in found:
                found.add(near)
                queue.append(near)
