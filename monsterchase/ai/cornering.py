"""The chance that the next round's dice leave no safe move."""

import random
from functools import cache, reduce
from operator import and_

from engine.core.chance import FACES
from engine.core.grid import Tile
from monsterchase.ai.odds import TurnOdds
from monsterchase.rules import rounds
from monsterchase.rules.bitboard import TileSet
from monsterchase.rules.state import State

SAMPLES = 120


@cache
def _throws(dice: int) -> list[tuple[int, ...]]:
    """Always the same ones, which have nothing to do with the game's own dice. Each die shows each face as often."""
    chance = random.Random(dice)
    return list(
        zip(*(chance.sample([*FACES] * (SAMPLES // len(FACES)), SAMPLES) for _ in range(dice)), strict=True)
    )


def chance_of_cornering(state: State, tile: Tile) -> float:
    """After stopping safely on the tile. It is an estimate, and leaves out a monster that has yet to arrive."""
    board = state.board
    if not (state.dealt and board.shared_dice) or board.known_dice:
        return 0
    turn = TurnOdds(state)
    if turn.risk[tile] or turn.wins(tile) or state.round == board.last_round:
        return 0
    after = rounds.finish_round(board, turn.arrivals(tile)[0], state.dealt)
    if not after.monsters or rounds.is_won(board, after, state.round) is not None:
        return 0
    endings = {pips: rounds.turn_endings(board, after, pips) for pips in FACES}
    winners = {pips for pips in FACES if turn.winning(endings[pips])}

    @cache
    def spared(mine: int, monster: int, pips: int) -> list[TileSet]:
        """For each way in which the turn can end."""
        return [
            (ends or 1 << before.player) & ~rounds.threats(before, [pips], not ends, monster)[0]
            for before, ends in endings[mine].items()
        ]

    def is_safe(mine: int, theirs: tuple[int, ...]) -> bool:
        by_monster = (spared(mine, monster, pips) for monster, pips in enumerate(theirs))
        return mine in winners or any(reduce(and_, tiles) for tiles in zip(*by_monster, strict=True))

    throws = _throws(len(after.monsters) + 1)
    return (
        sum(not any(is_safe(*rounds.deal(dice, at)) for at in range(len(dice))) for dice in throws) / SAMPLES
    )
