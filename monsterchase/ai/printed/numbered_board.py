"""A board with its tiles numbered and every walk and chase worked out, for the coach to look up."""

from collections import defaultdict

from engine.core.chance import FACES
from monsterchase.rules import rules
from monsterchase.rules.bitboard import TileSet
from monsterchase.rules.board import Board
from monsterchase.rules.monsters import STAG
from monsterchase.rules.state import State

Routes = dict[int, list[TileSet]]  # For each tile that a turn can end on, the sets of tiles that lead there.

ARROWS_FOLLOWED = 12  # For one roll.
MANY_ARROWS = 30  # With more arrows than this, only a quarter as many are followed, to keep the work down.


class NumberedBoard:
    def __init__(self, board: Board) -> None:
        self.board, self.tiles = board, sorted(board.distances(STAG, board.circles[0]))
        self.size = len(self.tiles)
        self.number = number = {tile: index for index, tile in enumerate(self.tiles)}
        self.circles = [number[circle] for circle in board.circles]
        self.is_heart = [tile in board.hearts for tile in self.tiles]
        self._steps = [
            [(number[near], 1 << number[near]) for near in board.grid.open_neighbours(tile)]
            for tile in self.tiles
        ]
        self._dashes = {
            number[tile]: [
                (number[end], 1 << number[over] | 1 << number[end])
                for _, over, end in rules.dashes(State(board, tile), tile).values()
            ]
            for tile in self.tiles
            if tile in board.arrows
        }
        self._toward = self._next_steps()
        self.landings = [self.landings_near(*spot) for spot in enumerate(self.is_heart)]
        self.routes = [self.routes_from(*spot) for spot in enumerate(self.is_heart)]

    def _next_steps(self) -> list[list[int]]:
        """`[player][monster]` is that monster's next step."""
        bits = self.board.bits
        index = {bits.number(tile): number for tile, number in self.number.items()}
        tables = map(bits.pursuit(STAG).steps_toward, index)
        return [[index[steps.get(monster, monster)] for monster in index] for steps in tables]

    def spawns(self, player: int) -> list[int]:
        return [circle for circle in self.circles if circle != player]

    def landings_near(self, player: int, protected: bool) -> list[list[int]]:
        """`[roll - 1][monster]` is where that monster lands."""
        step = self._toward[player]
        if protected:
            step = [tile if ahead == player else ahead for tile, ahead in enumerate(step)]
        after = [list(range(self.size))]
        for _ in range(max(STAG.steps)):
            after.append([step[tile] for tile in after[-1]])
        return [after[steps] for steps in STAG.steps]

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
        most = ARROWS_FOLLOWED // (4 if len(self._dashes) > MANY_ARROWS else 1)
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
