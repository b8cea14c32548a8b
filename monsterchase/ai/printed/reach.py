"""The best tile that each turn can reach: the coach's innermost loop."""

from collections import defaultdict
from functools import reduce
from itertools import accumulate
from operator import and_, itemgetter

from engine.core.chance import FACES
from monsterchase.ai.printed.numbered_board import NumberedBoard


class BestInReach:
    """Answers for every starting tile and roll at once, by using a long int as a vector of bytes.

    Plain loops make a hint slow enough to notice, and numpy is not shipped. A rank must fit in a byte,
    so a board has at most 255 open tiles.
    """

    def __init__(self, numbered: NumberedBoard) -> None:
        self.size, self.tiles, self.routes = numbered.size, numbered.tiles, numbered.routes
        self._out_of_reach = self._find_out_of_reach()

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

    def by_roll(self, monster: int, worth: list[float]) -> list[tuple[float, ...]]:
        """`[roll - 1][start]` is the worth of the best tile in reach, with one monster in the way.

        Going through the tiles from best to worst, a running AND says which turns have found nothing yet,
        and the sum of those is the rank of each turn's best tile. Long ints do this for all turns at once.
        """
        size = self.size
        ranked = itemgetter(*sorted(range(size), key=worth.__getitem__, reverse=True))
        ranks = sum(accumulate(ranked(self._out_of_reach[monster]), and_))
        best = itemgetter(*ranks.to_bytes(len(FACES) * size, "little"))((*ranked(worth), 0.0))
        return [best[first : first + size] for first in range(0, len(best), size)]
