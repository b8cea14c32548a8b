"""A proof that nobody can live for ever on a board.

Let the oldest monster always roll 6, and let no monster ever stand in the player's way. Strike out every
position in which some roll of the player's leaves only moves that are caught or struck out, until nothing
changes. If no position is left, then from any position a short run of dice ends the game whatever the player
does. Such a run has a chance that never shrinks, so sooner or later it comes.

Real monsters only take moves away, but for one case: a player whom they box in stays put. That player is
unprotected with a monster at most six steps away, which again a roll of 6 ends.
"""

from engine.core.chance import FACES
from engine.core.grid import Tile
from monsterchase.ai.odds import SIDES, TurnOdds
from monsterchase.rules import rounds
from monsterchase.rules.board import Board
from monsterchase.rules.monsters import STAG
from monsterchase.rules.state import Phase, State

Spot = tuple[Tile, bool]  # The player's tile, and whether it is a heart that has just protected.


def everyone_is_caught(board: Board) -> bool:
    tiles = list(board.distances(STAG, board.circles[0]))
    spots = [(tile, False) for tile in tiles] + [(tile, True) for tile in tiles if tile in board.hearts]
    turns = {spot: [_endings(board, spot, pips) for pips in FACES] for spot in spots}
    lands = {(spot, monster): landing(board, monster, spot, SIDES) for spot in spots for monster in tiles}
    standing = {(spot, monster) for spot, monster in lands if monster != spot[0]}
    while lost := {
        (spot, monster)
        for spot, monster in standing
        if not all(any((end, lands[end, monster]) in standing for end in ends) for ends in turns[spot])
    }:
        standing -= lost
    return not standing


def landing(board: Board, stag: Tile, spot: Spot, pips: int) -> Tile:
    player, protected = spot
    state = State(board, player, monsters=(stag,), kinds=(STAG,), protected=protected)
    return stag if stag == player else board.bits.tile(rounds.chase(state.position, 0, pips)[-1])


def _endings(board: Board, spot: Spot, pips: int) -> list[Spot]:
    tile, spent = spot
    turn = TurnOdds(State(board, tile, Phase.MOVE, roll=pips, spent_heart=tile if spent else None))
    return [(end, turn.arrivals(end)[0].protected) for end in turn.risk]
