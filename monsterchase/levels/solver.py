"""Solves puzzles: levels whose dice are known. Ways to win are one solution if each round ends on the same tile."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import islice

from engine.core.grid import Tile
from engine.core.level import Level
from engine.core.rules import Setup
from monsterchase.rules import rounds, rules
from monsterchase.rules.bitboard import TileSet, members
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
        self._deals = cache(partial(rounds.deals, board))
        self._hopeless: set[tuple[int, Position]] = set()
        # Then only the exit or the dawn wins, and each lantern takes a walk of its own.
        self._is_plain = not (board.can_sink or board.charms)

    def turns(self, position: Position, played: int) -> Iterator[tuple[int, Position | None]]:
        """Each tile on which the next round is survived, and what follows: None if that wins."""
        board = self.board
        for pips, dealt in self._deals(board.known_dice[played][: 1 + len(position.monsters)]):
            self.work_left -= len(dealt) if board.backtracking else NO_BACKTRACKING_COST
            for before, ends in rounds.turn_endings(board, position, pips).items():
                yield from self._endings(before, ends, dealt, played + 1)

    def _endings(
        self, before: Position, ends: TileSet, dealt: Sequence[int], played: int
    ) -> Iterator[tuple[int, Position | None]]:
        board = self.board
        exits, plain_end = ends & rounds.open_exits(board, before), rounds.is_won(board, before, played)
        yield from ((end, None) for end in members(exits))
        if plain_end is False and not before.bogs:
            return
        survived = rounds.safe_ends(before, ends, dealt if before.lives == 1 else ())
        for end in members(survived & ~exits):
            self.work_left -= max(1, len(dealt) // 2)
            if self.work_left <= 0:
                return
            if plain_end:
                yield end, None
                continue
            after = rounds.finish_round(board, rounds.arrive(board, before, end) if ends else before, dealt)
            if (won := rounds.is_won(board, after, played)) is not False:
                yield end, None if won else after

    def wins(self, start: Position, played: int) -> Iterator[tuple[int, ...]]:
        """Every solution once, until the work runs out. One tile may lead to several positions, by different dice."""
        if self._is_plain and not self._goals_in_reach(start, played):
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
            if live := [each for each in following if each and self._has_hope(each, depth)]:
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
        in_time = not self._is_plain or position.lanterns.bit_count() < self.board.last_round - played
        return in_time and (played, position) not in self._hopeless

    def _goals_in_reach(self, position: Position, played: int) -> bool:
        """Whether the dice could end on every lantern and an exit with no monster about. If not, why search?"""
        board, alone = self.board, position._replace(monsters=(), spent=0)
        reached = 1 << position.player
        for deals in map(self._deals, board.known_dice[played:]):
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
