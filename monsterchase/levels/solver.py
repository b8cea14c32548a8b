"""Solves puzzles: levels whose dice are known. Ways to win are one solution if each round ends on the same tile."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from engine.core.grid import Tile
from engine.core.level import Level
from engine.core.rules import Setup
from monsterchase.rules import rounds, rules
from monsterchase.rules.bitboard import members
from monsterchase.rules.board import Board
from monsterchase.rules.monsters import MonsterKind
from monsterchase.rules.rounds import Position

Solution = tuple[Tile, ...]  # Where the player ends each round.

WORK = 20_000  # Moves of a piece, each of which takes some microseconds.
NO_BACKTRACKING_COST = 30


@dataclass(frozen=True)
class Solutions:
    found: tuple[Solution, ...]
    complete: bool  # There are no others. Not so if the limit or the work ran out first.


class Solver:
    def __init__(self, board: Board, work: int = WORK) -> None:
        self.board = board
        self.work_left = work // board.bits.slowness
        self._deals = [rounds.deals(board, dice) for dice in board.known_dice]
        self._hopeless: set[tuple[int, Position]] = set()

    def turns(self, position: Position, played: int) -> Iterator[tuple[int, Position | None]]:
        """Each tile on which the next round is survived, and what follows: None if that wins."""
        board, won = self.board, rounds.is_won(self.board, played + 1)
        for pips, dealt in self._deals[played]:
            self.work_left -= len(dealt) if board.backtracking else NO_BACKTRACKING_COST
            ends = rounds.turn_ends(board, position, pips)
            exits = ends & rounds.open_exits(board, position)
            yield from ((end, None) for end in members(exits))
            if won is False:
                continue
            for end in members(rounds.safe_ends(position, ends, dealt) & ~exits):
                self.work_left -= max(1, len(dealt) // 2)
                if self.work_left <= 0:
                    return
                arrived = rounds.arrive(position, end) if ends else position
                yield end, None if won else rounds.finish_round(board, arrived, dealt)

    def wins(self, start: Position, played: int) -> Iterator[tuple[int, ...]]:
        """Every solution once, until the work runs out. One tile may lead to several positions, by different dice."""
        if not self._goals_in_reach(start, played):
            return
        line: list[int] = []
        found = 0
        stack = [([start], found, self._by_tile([start], played))]
        while stack and self.work_left > 0:
            positions, found_before, branches = stack[-1]
            if not branches:
                if found == found_before:
                    self._hopeless.update((played + len(line), position) for position in positions)
                stack.pop()
                del line[-1:]
                continue
            end, following = branches.popitem()
            depth = played + len(line) + 1
            if None in following:
                found += 1
                yield (*line, end)
            elif live := [each for each in following if each and self._has_hope(each, depth)]:
                line.append(end)
                stack.append((live, found, self._by_tile(live, depth)))

    def _by_tile(self, positions: Sequence[Position], played: int) -> dict[int, list[Position | None]]:
        following: dict[int, dict[Position | None, None]] = defaultdict(dict)  # Sets that keep their order.
        for position in positions:
            for end, after in self.turns(position, played):
                following[end][after] = None
        return {end: list(afters) for end, afters in following.items()}

    def _has_hope(self, position: Position, played: int) -> bool:
        """Each lantern takes a round, and so does the exit."""
        in_time = position.lanterns.bit_count() < len(self._deals) - played
        return in_time and (played, position) not in self._hopeless

    def _goals_in_reach(self, position: Position, played: int) -> bool:
        """Whether the dice could end on every lantern and an exit with no monster about. If not, why search?"""
        board, alone = self.board, position._replace(monsters=(), spent=0)
        reached = 1 << position.player
        for deals in self._deals[played:]:
            starts = reached
            for pips in {pips for pips, _ in deals}:
                reached |= rounds.with_dashes(board, alone, rounds.walked(board, starts, pips, occupied=0))
            if not position.lanterns & ~reached and (reached & board.bits.exits or not board.exits):
                return True
        return False


def solutions(level: Level, limit: int, work: int = WORK, kinds: Sequence[MonsterKind] = ()) -> Solutions:
    """At most `limit` of them, for a level that passes its checks. `kinds` stands in for the map's."""
    state, _ = rules.opening(Setup(level))
    solver = Solver(state.board, work)
    lines = solver.wins(replace(state, kinds=tuple(kinds) or state.kinds).position, 0)
    found = sorted(map(state.board.bits.path, islice(lines, limit)))
    return Solutions(tuple(found), complete=len(found) < limit and solver.work_left > 0)
