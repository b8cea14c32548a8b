"""The exact best chance of surviving to a given round, by backward induction over every position.

It shares only the rules with the coach. Two monsters on 200 tiles, or three on 40, fit in memory.
"""

from functools import reduce

import numpy as np

from engine.core.chance import FACES
from monsterchase.rules import rules
from monsterchase.rules.board import Board
from monsterchase.rules.monsters import STAG
from monsterchase.rules.state import State
from tools.chase.mortality import landing


class Solution:
    """Arrays are indexed by the player's tile and then by each monster's."""

    def __init__(self, board: Board, last_round: int) -> None:
        self.board = board
        self.tiles = sorted(board.distances(STAG, board.circles[0]))
        self.number = {tile: index for index, tile in enumerate(self.tiles)}
        self.rolling = {}  # By round and whether the heart underfoot is spent: before the player's roll.
        self.ended = {}  # By round and whether a heart protects: before the monsters' rolls.
        self._open = {}
        for round_ in range(last_round, 0, -1):
            monsters = 1 + (round_ - 1) // board.spawn_every
            for protected in (False, True):
                later = self.rolling.get((round_ + 1, protected))
                self.ended[round_, protected] = np.stack(
                    [self._chased(tile, protected, monsters, later) for tile in self.tiles]
                )
            self.rolling[round_, False], self.rolling[round_, True] = self._roll(round_, monsters)
        first, second = (self.number[circle] for circle in board.circles)
        self.optimum = float(
            max(self.rolling[1, False][first, second], self.rolling[1, False][second, first])
        )

    def at_roll(self, state) -> float:
        return float(self.rolling[state.round, state.spent_heart is not None][self._index(state)])

    def at_monsters(self, state) -> float:
        return float(self.ended[state.round, state.protected][self._index(state)])

    def _index(self, state):
        return tuple(self.number[tile] for tile in (state.player, *state.monsters))

    def _chased(self, player, protected, monsters, later):
        here, size = self.number[player], len(self.tiles)
        value = np.ones((size,) * monsters, np.float32) if later is None else later[here].copy()
        if value.ndim > monsters:
            value = value[..., [self.number[c] for c in self.board.circles if c != player]].max(axis=-1)
        step = np.array([self.number[landing(self.board, m, (player, protected), 1)] for m in self.tiles])
        for axis in range(monsters):
            np.moveaxis(value, axis, 0)[here] = 0
            total = np.zeros_like(value)
            for _ in FACES:
                value = value.take(step, axis)
                total += value
            value = total / len(FACES)
        return value

    def _roll(self, round_, monsters):
        bare = self.ended[round_, False]
        landed = np.stack([self.ended[round_, t in self.board.hearts][n] for n, t in enumerate(self.tiles)])
        dashed = self._with_dashes(landed, None, monsters)
        fresh = np.stack([self._walk(tile, dashed, bare, monsters) for tile in self.tiles])
        spent = fresh.copy()
        for heart in self.board.hearts.intersection(self.tiles):
            without = self._with_dashes(landed, heart, monsters)
            spent[self.number[heart]] = self._walk(heart, without, bare, monsters)
        return fresh, spent

    def _with_dashes(self, landed, spent, monsters):
        """What it is worth to land on each tile. A best chain of dashes never needs an arrow twice."""
        worth = dict(zip(self.tiles, landed, strict=True))
        if spent is not None:
            worth[spent] = np.full_like(worth[spent], -1)
        changed = True
        while changed:
            changed = False
            for arrow in sorted(self.board.arrows.intersection(self.tiles)):
                for end, line in rules.dashes(State(self.board, arrow), arrow).items():
                    better = self._clear(line[1:], monsters) & (worth[end] > worth[arrow])
                    if better.any():
                        worth[arrow], changed = np.where(better, worth[end], worth[arrow]), True
        return worth

    def _walk(self, start, worth, bare, monsters):
        total = 0
        for ends in self._walks(start, monsters):
            best = np.full_like(bare[0], -1)
            for end, packed in ends.items():
                is_open = np.unpackbits(packed, count=best.size).view(bool).reshape(best.shape)
                np.maximum(best, worth[end], out=best, where=is_open)
            total = total + np.where(best < 0, bare[self.number[start]], best)
        return total / len(FACES)

    def _walks(self, start, monsters):
        """For each roll and end: the placings of the monsters that leave some walk open."""
        if (start, monsters) not in self._open:
            walks, by_roll = {(start, frozenset([start]))}, []
            for _ in FACES:
                walks = {
                    (near, used | {near})
                    for end, used in walks
                    for near in self.board.grid.open_neighbours(end)
                    if self.board.backtracking or near not in used
                }
                ends = {}
                for end, used in walks:
                    ends[end] = ends.get(end, False) | self._clear(used, monsters)
                by_roll.append({end: np.packbits(is_open) for end, is_open in ends.items()})
            self._open[start, monsters] = by_roll
        return self._open[start, monsters]

    def _clear(self, tiles, monsters):
        free = np.ones(len(self.tiles), bool)
        free[[self.number[tile] for tile in tiles]] = False
        return reduce(np.logical_and.outer, [free] * monsters)
