"""The exact chance of capture in this round, where the monsters would land, and which safe tiles are dead ends."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from math import prod

from engine.core.chance import FACES
from engine.core.grid import Tile
from engine.core.moves import Move, TileMove
from monsterchase.rules import rounds, rules
from monsterchase.rules.bitboard import TileSet, members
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
        self._exits = 0 if self.stuck else rounds.open_exits(state.board, state.position)
        ends = sum(self.by_dashes(*self.moves.values()))
        escapes = self._chances_to_escape(ends & ~self._exits)
        self.risk = {self._bits.tile(end): 1 - escapes.get(end, 1.0) for end in members(ends)}

    def by_dashes(self, *starts: Tile) -> Iterator[TileSet]:
        """These tiles, then those that one more dash leads to, then two, and so on."""
        state, bits = self.state, self._bits
        used = bits.arrows if self.stuck else bits.tile_set(state.used_arrows)
        return rounds.dash_chains(state.board, state.position, bits.tile_set(starts), used)

    def wins(self, tile: Tile) -> bool:
        return bool(self._exits >> self._bits.number(tile) & 1)

    def ending_on(self, tile: Tile) -> Position:
        """Just before the monsters move."""
        position = self.state.position
        return position if self.stuck else rounds.arrive(position, self._bits.number(tile))

    def is_dead_end(self, tile: Tile) -> bool:
        """Safe in this round, by the dice on the table, but deadly in the next whatever is rolled."""
        state, board = self.state, self.state.board
        if (
            not state.dealt
            or self.risk[tile]
            or self.wins(tile)
            or rounds.is_won(board, state.round) is not None
        ):
            return False
        after = rounds.finish_round(board, self.ending_on(tile), state.dealt)
        gentlest = [_gentlest_roll(after, monster) for monster in range(len(after.monsters))]
        return not any(
            ends & rounds.open_exits(board, after) or rounds.safe_ends(after, ends, gentlest)
            for ends in (rounds.turn_ends(board, after, pips) for pips in FACES)
        )

    def _chances_to_escape(self, ends: TileSet) -> dict[int, float]:
        """For those of the tiles that any monster threatens."""
        position, dealt = self.state.position, self.state.dealt
        misses: dict[int, Counter[int]] = defaultdict(Counter)  # How many monsters miss on so many faces.
        for monster in range(len(position.monsters)):
            faces = [dealt[monster]] if dealt else FACES
            reaches = [rounds.deadly_tiles(position, monster, pips, self.stuck) for pips in faces]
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


def _gentlest_roll(position: Position, monster: int) -> int:
    return min(FACES, key=lambda pips: rounds.deadly_tiles(position, monster, pips).bit_count())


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
    for tile, risk in turn.risk.items():
        by_risk[risk] |= 1 << state.board.bits.number(tile)
    reached = {move: sum(turn.by_dashes(tile)) for move, tile in turn.moves.items()}
    return {move: min(risk for risk in by_risk if by_risk[risk] & ends) for move, ends in reached.items()}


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
    if isinstance(move, TileMove):
        return rounds.arrive(state.position, state.board.bits.number(move.tile))
    return state.position


def landings(state: State, move: Move) -> tuple[tuple[Tile, ...], ...]:
    """For each monster, its tile after a roll of 1 to 6, if the player's turn ends with this move."""
    position = ending_with(state, move)
    return tuple(
        state.board.bits.path(rounds.chase(position, monster, pips)[-1] for pips in FACES)
        for monster in range(len(position.monsters))
    )
