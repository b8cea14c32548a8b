"""Whole turns: a die, a walk and any dashes, known by the tile on which they end."""

from typing import NamedTuple

from engine.core.grid import Tile
from engine.core.moves import Move
from monsterchase.ai.odds import TurnOdds
from monsterchase.rules import rounds, rules
from monsterchase.rules.moves import Take
from monsterchase.rules.rounds import Position
from monsterchase.rules.state import Phase, State

MANY_DICE = 12  # Of more than so many, only one with each face is weighed.


class Turn(NamedTuple):
    odds: TurnOdds  # Of the position once the die is the player's.
    end: Tile
    after: Position  # Just before the monsters move.

    @classmethod
    def to(cls, odds: TurnOdds, end: Tile) -> "Turn":
        return cls(odds, end, odds.arrivals(end)[0])

    @property
    def risk(self) -> float:
        return 0.0 if self.wins else self.odds.threat[self.end]

    @property
    def wins(self) -> bool:
        """By the exit."""
        return not self.after.lanterns and self.odds.wins(self.end)

    @property
    def sunk(self) -> int:
        """How many monsters sink, if their dice can be seen."""
        state = self.odds.state
        if self.wins or not (self.after.bogs and state.dealt):
            return 0
        return len(rounds.move_monsters(self.after, state.dealt).sunk)

    @property
    def step(self) -> Move:
        """The walk, dash or stay that leads there soonest."""
        odds, end = self.odds, 1 << self.after.player
        ways = {
            move: dashes
            for move, tile in odds.moves.items()
            for dashes, tiles in enumerate(odds.by_dashes(tile))
            if tiles & end
        }
        soonest = sorted(ways, key=ways.__getitem__)
        lighting = (
            move
            for move in soonest
            if self.after in odds.arrivals(self.end, odds.endings_from(odds.moves[move]))
        )
        return next(lighting, soonest[0])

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
    return [
        Turn(odds, end, after)
        for odds in map(TurnOdds, ready)
        for end in odds.risk
        for after in odds.arrivals(end)
    ]


def at_choice(state: State) -> State:
    """A puzzle's position once the listed dice are rolled."""
    while rules.die_due(state):
        state, _ = rules.apply(state, rules.legal_moves(state)[0])
    return state
