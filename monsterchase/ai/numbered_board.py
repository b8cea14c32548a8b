"""A patch of board with its tiles numbered and every walk and chase worked out, for the coach to look up.

A set of tiles is an int with one bit for each tile.
"""

from collections import defaultdict
from functools import reduce
from itertools import accumulate
from operator import and_, itemgetter

from engine.core.dice import FACES
from monsterchase.ai.patch import Patch
from monsterchase.rules.board import Board

Routes = dict[int, list[int]]  # For each tile that a turn can end on, the sets of tiles that lead there.

MOST_TILES = 255  # So that a tile's number, and its rank among the others, fit in a byte.
ARROWS_FOLLOWED = 12  # For one roll.
PAVED = 30  # With more arrows than this, only a quarter as many are followed, to keep the work down.


class NumberedBoard:
    def __init__(self, board: Board, patch: Patch) -> None:
        self.board, self.tiles, self.size = board, patch.tiles, len(patch.tiles)
        self.number = number = {tile: index for index, tile in enumerate(self.tiles)}
        self.place = number | {tile: number[stand_in] for tile, stand_in in patch.stand_ins.items()}
        self.circles = [self.place[circle] for circle in board.circles]
        self.is_heart = [tile in board.hearts for tile in self.tiles]
        self._around = [
            [number[near] for near in board.monster_steps(tile) if near in number] for tile in self.tiles
        ]
        self._steps = [
            [(number[near], 1 << number[near]) for near in board.straight_steps(tile) if near in number]
            for tile in self.tiles
        ]
        self._dashes = {
            number[tile]: [
                (number[end], 1 << number[over] | 1 << number[end])
                for _, over, end in board.dashes(tile, ()).values()
                if over in number and end in number
            ]
            for tile in self.tiles
            if tile in board.arrows
        }
        everywhere = range(self.size)
        self._toward = [self._chase(player) for player in everywhere]
        self.landings = [self.landings_near(player, self.is_heart[player]) for player in everywhere]
        self.routes = [self.routes_from(player, self.is_heart[player]) for player in everywhere]
        self._out_of_reach = self._find_out_of_reach()

    def spawns(self, player: int) -> list[int]:
        # Only stand-ins can put both circles underfoot.
        return [circle for circle in self.circles if circle != player] or self.circles

    def _chase(self, player: int) -> bytes:
        """The next step of a monster on each tile, as a table for `bytes.translate`."""
        row, column = self.tiles[player]
        appeal = [((r - row) ** 2 + (c - column) ** 2) * 256 + n for n, (r, c) in enumerate(self.tiles)]
        step = [MOST_TILES] * 256
        step[player] = player
        ring = [player]
        while ring:
            # The most appealing tile of a ring goes first, and so claims every neighbour that it can.
            inner, ring = sorted(ring, key=appeal.__getitem__), []
            for tile in inner:
                for near in self._around[tile]:
                    if step[near] == MOST_TILES:
                        step[near] = tile
                        ring.append(near)
        return bytes(step)

    def landings_near(self, player: int, protected: bool) -> list[bytes]:
        """`[roll - 1][monster]` is where that monster lands."""
        step = bytearray(self._toward[player])
        for near in self._around[player] if protected else ():
            step[near] = near
        return list(accumulate([bytes(step[: self.size])] + [bytes(step)] * 5, bytes.translate))

    def routes_from(self, start: int, spent: bool) -> list[Routes]:
        """The routes for each roll, dashes included. One is open unless a monster stands on it."""
        steps, backtracking = self._steps, self.board.backtracking
        walks = [(start, 1 << start)]
        by_roll: list[Routes] = []
        for pips in FACES:
            walks = [(near, used | bit) for end, used in walks for near, bit in steps[end] if not used & bit]
            routes: Routes = defaultdict(list)
            if backtracking and pips == 2:
                routes[start] += [bit for _, bit in steps[start]]
            elif backtracking and pips > 2:  # Any shorter walk, and a step there and back.
                routes.update({end: ways.copy() for end, ways in by_roll[-2].items()})
            for end, used in walks:
                routes[end].append(used)
            by_roll.append(routes)
        for routes in by_roll:
            self._add_dashes(routes, start if spent else None)
        return by_roll

    def _add_dashes(self, routes: Routes, spent: int | None) -> None:
        arrows = [end for end in routes if end in self._dashes]
        most = ARROWS_FOLLOWED // (4 if len(self._dashes) > PAVED else 1)
        for followed, arrow in enumerate(arrows):
            if followed == most:
                break
            ways = routes[arrow][:3]
            for end, line in self._dashes[arrow]:
                if end in self._dashes and end not in routes:
                    arrows.append(end)
                routes[end] += [way | line for way in ways]
        for end in [end for end, ways in routes.items() if end == spent or not ways]:
            del routes[end]

    def _find_out_of_reach(self) -> list[list[int]]:
        """`[monster][end]` has a byte for each roll and starting tile: 1 if that turn cannot end there."""
        lanes = len(FACES) * self.size
        unreached = [bytearray([1]) * lanes for _ in self.tiles]
        cut_off: dict[tuple[int, int], list[int]] = defaultdict(list)
        for start, by_roll in enumerate(self.routes):
            for lane, routes in zip(range(start, lanes, self.size), by_roll, strict=True):
                for end, ways in routes.items():
                    unreached[end][lane] = 0
                    if needed := reduce(and_, ways) & ~(1 << start | 1 << end):
                        cut_off[end, needed].append(lane)
        clear = [int.from_bytes(flags, "little") for flags in unreached]
        table = [clear.copy() for _ in self.tiles]
        for (end, needed), cut in cut_off.items():
            flags = sum([1 << 8 * lane for lane in cut])
            while needed:
                monster = needed.bit_length() - 1
                needed ^= 1 << monster
                table[monster][end] |= flags
        return table

    def best_by_roll(self, monster: int, worth: list[float]) -> list[tuple[float, ...]]:
        """`[roll - 1][start]` is the worth of the best tile in reach, with one monster in the way.

        Going through the tiles from best to worst, a running AND says which turns have found nothing yet,
        and the sum of those is the rank of each turn's best tile. Long ints do this for all turns at once.
        """
        size = self.size
        ranked = itemgetter(*sorted(range(size), key=worth.__getitem__, reverse=True))
        ranks = sum(accumulate(ranked(self._out_of_reach[monster]), and_))
        best = itemgetter(*ranks.to_bytes(len(FACES) * size, "little"))((*ranked(worth), 0.0))
        return [best[first : first + size] for first in range(0, len(best), size)]
