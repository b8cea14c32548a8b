"""The exact chance of capture in this round, the moves that sink a monster, and which safe tiles are dead ends."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, partial, reduce
from math import prod
from operator import or_

from engine.core.chance import FACES
from engine.core.grid import Tile
from engine.core.moves import Move, TileMove
from monsterchase.rules import rounds, rules
from monsterchase.rules.bitboard import TileSet, members
from monsterchase.rules.board import Board
from monsterchase.rules.moves import Walk
from monsterchase.rules.rounds import Position
from monsterchase.rules.state import Phase, State

SIDES = len(FACES)


class TurnOdds:
    """Every tile on which the player, having a die, can end this turn, and the risk of each."""

    def __init__(self, state: State) -> None:
        self.state, self._bits = state, state.board.bits
        self.moves = {
            move: move.tile if isinstance(move, TileMove) else state.player
            for move in rules.legal_moves(state)
        }
        self.stuck = state.phase is Phase.MOVE and not isinstance(next(iter(self.moves)), TileMove)
        self._by_walk = state.phase is Phase.MOVE and not self.stuck
        self._used = self._bits.arrows if self.stuck else self._bits.tile_set(state.used_arrows)
        self.position = (  # With the die's charms at work.
            rounds.begin_move(state.board, state.position, state.roll) if self._by_walk else state.position
        )
        self.endings = self.endings_from(*self.moves.values())
        ends, self._exits = reduce(or_, self.endings.values()), self.winning(self.endings)
        escapes = self._chances_to_escape(ends)
        # To a player who stops there without winning.
        self.threat = {self._bits.tile(end): 1 - escapes.get(end, 1.0) for end in members(ends)}
        self.risk = self.threat | dict.fromkeys(self._bits.tiles(self._exits), 0.0)

    def by_dashes(self, *starts: Tile) -> Iterator[TileSet]:
        """These tiles, then those that one more dash leads to, then two, and so on."""
        tiles = self._bits.tile_set(starts)
        return rounds.dash_chains(self.state.board, self.position, tiles, self._used, self._by_walk)

    def endings_from(self, *starts: Tile) -> dict[Position, TileSet]:
        tiles = self._bits.tile_set(starts)
        return rounds.endings(self.state.board, self.position, tiles, self._used, self._by_walk)

    def winning(self, endings: Mapping[Position, TileSet]) -> TileSet:
        return 0 if self.stuck else _winning(self.state.board, endings)

    def wins(self, tile: Tile) -> bool:
        """By some way there."""
        return bool(self._exits >> self._bits.number(tile) & 1)

    def arrivals(self, tile: Tile, endings: Mapping[Position, TileSet] | None = None) -> list[Position]:
        """Just before the monsters move, fewest unlit lanterns first. Ways there may light different ones."""
        if self.stuck:
            return [self.position]
        board, end = self.state.board, self._bits.number(tile)
        ways = (before for before, ends in (endings or self.endings).items() if ends >> end & 1)
        arrived = dict.fromkeys(rounds.arrive(board, before, end) for before in ways)
        return sorted(arrived, key=lambda position: position.lanterns.bit_count())

    def is_dead_end(self, tile: Tile) -> bool:
        """Safe in this round, by the dice on the table, but deadly in the next whatever is rolled."""
        state, board = self.state, self.state.board
        if not state.dealt or self.risk[tile] or self.wins(tile):
            return False
        after = rounds.finish_round(board, self.arrivals(tile)[0], state.dealt)
        if rounds.is_won(board, after, state.round) is not None:
            return False
        gentlest = [_gentlest_roll(after, monster) for monster in range(len(after.monsters))]
        return not any(
            _winning(board, endings) or any(rounds.safe_ends(*each, gentlest) for each in endings.items())
            for endings in (rounds.turn_endings(board, after, pips) for pips in FACES)
        )

    def _chances_to_escape(self, ends: TileSet) -> dict[int, float]:
        """For those of the tiles that any monster threatens."""
        position, dealt = self.position, self.state.dealt
        misses: dict[int, Counter[int]] = defaultdict(Counter)  # How many monsters miss on so many faces.
        for monster in range(len(position.monsters)):
            faces = [dealt[monster]] if dealt else FACES
            reaches = [rounds.threats(position, [pips], self.stuck, monster)[0] for pips in faces]
            missed = ends
            # A longer reach takes in every shorter one.
            for shorter, reach in enumerate(sorted(reaches, key=int.bit_count)):
                for tile in members(missed & reach):
                    misses[tile][shorter] += 1
                missed &= ~reach
        # In whole numbers, so that equal chances come out exactly equal.
        return {
            tile: prod(faces**many for faces, many in counts.items()) / SIDES ** counts.total()
            for tile, counts in misses.items()
        }


def _winning(board: Board, endings: Mapping[Position, TileSet]) -> TileSet:
    return reduce(or_, (ends & rounds.open_exits(board, before) for before, ends in endings.items()))


def _gentlest_roll(position: Position, monster: int) -> int:
    return min(FACES, key=partial(rounds.steps_for, position, monster))


def risks(state: State) -> dict[Move, float]:
    """Each legal move's chance of capture this round; if it offers a dash, the least that can then be had."""
    if state.phase is Phase.TAKE:
        return {
            take: min(TurnOdds(rules.apply(state, take)[0]).risk.values())
            for take in rules.legal_moves(state)
        }
    if state.phase not in (Phase.MOVE, Phase.DASH):
        return {}
    turn = TurnOdds(state)
    by_risk: dict[float, TileSet] = defaultdict(int)
    for tile, risk in turn.threat.items():
        by_risk[risk] |= 1 << state.board.bits.number(tile)

    def least(endings: Mapping[Position, TileSet]) -> float:
        ends = reduce(or_, endings.values())
        return 0.0 if turn.winning(endings) else min(risk for risk in by_risk if by_risk[risk] & ends)

    return {move: least(turn.endings_from(tile)) for move, tile in turn.moves.items()}


def dead_ends(state: State, among: Iterable[Move] = ()) -> set[Move]:
    """The walks, dashes and stays that are safe in this round, but only on tiles that are dead ends."""
    if state.phase not in (Phase.MOVE, Phase.DASH) or not state.dealt:
        return set()
    turn, bits = TurnOdds(state), state.board.bits
    safe = bits.tile_set(tile for tile, risk in turn.risk.items() if not risk)
    is_dead_end = cache(lambda end: turn.is_dead_end(bits.tile(end)))
    reached = {move: safe & sum(turn.by_dashes(turn.moves[move])) for move in among or turn.moves}
    return {move for move, ends in reached.items() if ends and all(map(is_dead_end, members(ends)))}


def ending_with(state: State, move: Move) -> Position:
    """Just before the monsters move, if the player's turn ends with this walk, dash or stay."""
    board, position = state.board, state.position
    if isinstance(move, Walk):
        position = rounds.begin_move(board, position, state.roll)
    return (
        rounds.arrive(board, position, board.bits.number(move.tile))
        if isinstance(move, TileMove)
        else position
    )


def sinkings(state: State) -> dict[Move, int]:
    """The moves that sink monsters if the turn ends with them, by the dice on the table, and how many."""
    board, dealt = state.board, state.dealt
    if state.phase not in (Phase.MOVE, Phase.DASH) or not (dealt and board.can_sink):
        return {}
    endings = {move: ending_with(state, move) for move in rules.legal_moves(state)}
    return {
        move: len(sunk)
        for move, ending in endings.items()
        if not rounds.open_exits(board, ending) >> ending.player & 1
        and (sunk := rounds.move_monsters(ending, dealt).sunk)
    }
