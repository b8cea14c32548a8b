"""Whole turns: a die, a walk and any dashes, known by the tile on which they end."""

from typing import NamedTuple

from engine.core.grid import Tile
from engine.core.moves import Move
from monsterchase.ai.odds import TurnOdds
from monsterchase.rules import rules
from monsterchase.rules.moves import Take
from monsterchase.rules.rounds import Position
from monsterchase.rules.state import Phase, State

MANY_DICE = 12  # Of more than so many, only one with each face is weighed.


class Turn(NamedTuple):
    odds: TurnOdds  # Of the position once the die is the player's.
    end: Tile

    @property
    def risk(self) -> float:
        return self.odds.risk[self.end]

    @property
    def wins(self) -> bool:
        return self.odds.wins(self.end)

    @property
    def step(self) -> Move:
        """The walk, dash or stay that leads there soonest."""
        odds, end = self.odds, 1 << self.odds.state.board.bits.number(self.end)
        ways = {
            move: dashes
            for move, tile in odds.moves.items()
            for dashes, tiles in enumerate(odds.by_dashes(tile))
            if tiles & end
        }
        return min(ways, key=ways.__getitem__)

    @property
    def after(self) -> Position:
        """Just before the monsters move."""
        return self.odds.ending_on(self.end)

    def first_move(self, state: State) -> Move:
        return Take(self.odds.state.taken) if state.phase is Phase.TAKE else self.step


def turns(state: State) -> list[Turn]:
    """All that are open at a take, a move or a dash. Of dice that come to the same, only the first."""
    ready = [state]
    if state.phase is Phase.TAKE:
        firsts = [at for at, pips in enumerate(state.dice) if not at or pips != state.dice[at - 1]]
        if len(firsts) > MANY_DICE and not state.board.known_dice:
            firsts = sorted(map(state.dice.index, set(state.dice)))
        ready = [rules.apply(state, Take(at + 1))[0] for at in firsts]
    return [Turn(odds, end) for odds in map(TurnOdds, ready) for end in odds.risk]


def at_choice(state: State) -> State:
    """A puzzle's position once the listed dice are rolled."""
    while rules.die_due(state):
        state, _ = rules.apply(state, rules.legal_moves(state)[0])
    return state
