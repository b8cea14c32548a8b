"""Solves puzzles: levels whose dice are known. Ways to win are one solution if each round ends on the same tile."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.core.grid import Tile
from engine.core.level import Level
from monsterchase.rules.bitboard import Bitboard, Position, deals, members, threats
from monsterchase.rules.board import Board
from monsterchase.rules.monsters import MonsterKind
from monsterchase.rules.state import State

Solution = tuple[Tile, ...]  # Where the player ends each round.

WORK = 20_000  # Positions, each of which takes some microseconds.
NO_BACKTRACKING_COST = 30


@dataclass(frozen=True)
class Solutions:
    found: tuple[Solution, ...]
    complete: bool  # There are no others. Not so if the limit or the work ran out first.


class Solver:
    def __init__(self, bits: Bitboard, kinds: Sequence[MonsterKind], work: int = WORK) -> None:
        self.bits, self.hunters = bits, [bits.hunter(kind) for kind in kinds]
        self.work_left = work // bits.slowness
        self._deals = [
            list(dict.fromkeys(deals(dice, bits.board.shared_dice))) for dice in bits.board.known_dice
        ]
        self._hopeless: set[tuple[int, Position]] = set()

    def turns(self, position: Position, played: int) -> Iterator[tuple[int, Position | None]]:
        """Each tile on which the next round is survived, and what follows: None if that wins."""
        bits, is_last = self.bits, played + 1 == len(self._deals)
        for pips, dealt in self._deals[played]:
            self.work_left -= len(dealt) if bits.board.backtracking else NO_BACKTRACKING_COST
            ends = bits.turn_ends(position, pips)
            self.work_left -= (ends & bits.arrows).bit_count() // 8
            exits = 0 if position.lanterns else ends & bits.exits
            yield from ((end, None) for end in members(exits))
            if is_last and bits.exits:
                continue
            deadly, _ = threats(position if ends else position._replace(hearts=0), self.hunters, dealt)
            for end in members((ends or 1 << position.player) & ~deadly & ~exits):
                self.work_left -= 1
                if self.work_left <= 0:
                    return
                yield end, None if is_last else bits.after(position, end, not ends, self.hunters, dealt)

    def wins(self, start: Position, played: int) -> Iterator[tuple[int, ...]]:
        """Every solution once, until the work runs out. One tile may lead to several positions, by different dice."""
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

    def _by_tile(self, positions: Sequence[Position], played: int) -> dict[int, set[Position | None]]:
        following: dict[int, set[Position | None]] = defaultdict(set)
        for position in positions:
            for end, after in self.turns(position, played):
                following[end].add(after)
        return following

    def _has_hope(self, position: Position, played: int) -> bool:
        """Each lantern takes a round, and so does the exit."""
        in_time = position.lanterns.bit_count() < len(self._deals) - played
        return in_time and (played, position) not in self._hopeless


def solutions(level: Level, limit: int, work: int = WORK, kinds: Sequence[MonsterKind] = ()) -> Solutions:
    """At most `limit` of them, for a level that passes its checks. `kinds` stands in for the map's."""
    board = Board(level)
    bits = Bitboard(board)
    solver = Solver(bits, kinds or list(board.monsters.values()), work)
    assert board.start, "a puzzle has a start"
    start = bits.position(State(board, board.start, monsters=tuple(board.monsters), lanterns=board.lanterns))
    found = [
        tuple(map(bits.tile, line)) for _, line in zip(range(limit), solver.wins(start, 0), strict=False)
    ]
    return Solutions(tuple(sorted(found)), complete=len(found) < limit and solver.work_left > 0)
