"""The exact chance of capture in this round, and where the monsters would land."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import prod
from typing import NamedTuple

from engine.core.chance import FACES
from engine.core.grid import Tile
from engine.core.moves import Move, TileMove
from monsterchase.rules import rules
from monsterchase.rules.monsters import MonsterKind
from monsterchase.rules.state import Phase, State

SIDES = len(FACES)


class TurnEnd(NamedTuple):
    """Where the player's turn ends, and how many more dashes it takes to get there."""

    tile: Tile
    dashes: int = 0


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
    return {move: turn.risk[end.tile] for move, end in turn.endings(lambda tile: -turn.risk[tile]).items()}


def landings(state: State, move: Move) -> tuple[tuple[Tile, ...], ...]:
    """For each monster, its tile after a roll of 1 to 6, if the player's turn ends with this move."""
    player = move.tile if isinstance(move, TileMove) else state.player
    protected = isinstance(move, TileMove) and player in state.hearts
    return tuple(
        kind.landings(state.board.pursuit(kind).path(monster, player, max(FACES), protected))
        for monster, kind in state.monsters_with_kinds()
    )


def chances_to_escape(state: State, tiles: Sequence[Tile], protected: bool = False) -> dict[Tile, float]:
    """For a player on each tile, the chance that every monster rolls too little to get there."""
    packs: dict[tuple[MonsterKind, int], Counter[Tile]] = defaultdict(Counter)
    unseen = (0,) * len(state.monsters)
    for (monster, kind), pips in zip(state.monsters_with_kinds(), state.dealt or unseen, strict=True):
        if not (protected and kind.fears_hearts):
            packs[kind, pips][monster] += 1
    threats: dict[Tile, list[tuple[float, int]]] = {tile: [] for tile in tiles}
    for (kind, pips), pack in packs.items():
        within, reach = state.board.pursuit(kind).within, kind.steps[pips - 1] if pips else max(kind.steps)
        falls_short = [0.0 if pips else kind.chance_to_fall_short(gap) for gap in range(reach + 1)]
        # Distance is the same both ways, so measure from whichever there are fewer of.
        if len(pack) < len(tiles):
            for monster, many in pack.items():
                for tile, gap in within(monster, reach).items():
                    if tile in threats:
                        threats[tile].append((falls_short[gap], many))
        else:
            for tile in tiles:
                threats[tile] += [
                    (falls_short[gap], pack[at]) for at, gap in within(tile, reach).items() if at in pack
                ]
    return {
        tile: prod((chance**many for chance, many in sorted(near)), start=1.0)
        for tile, near in threats.items()
    }


class TurnOdds:
    """Every tile on which the player, having rolled, can end this turn, and the risk of each."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.moves = {
            move: move.tile if isinstance(move, TileMove) else state.player
            for move in rules.legal_moves(state)
        }
        self.stuck = state.phase is Phase.MOVE and not isinstance(next(iter(self.moves)), TileMove)
        self._dashes_to = self._follow_dashes(self.moves.values())
        escapes = chances_to_escape(state, list(self._dashes_to))
        escapes |= chances_to_escape(state, list(filter(self.shelters, escapes)), protected=True)
        self.risk = {tile: 0.0 if self.wins(tile) else 1 - escape for tile, escape in escapes.items()}

    def wins(self, tile: Tile) -> bool:
        return self.state.exit_open and tile in self.state.board.exits and not self.stuck

    def shelters(self, tile: Tile) -> bool:
        return tile in self.state.board.hearts and tile not in self.state.burnt and not self.stuck

    def endings(self, worth: Callable[[Tile], float]) -> dict[Move, TurnEnd]:
        """The best ending that each move leaves within reach, by the fewest dashes."""
        best: dict[Tile, TurnEnd] = {}
        for goal in sorted(self.risk, key=worth, reverse=True):
            queue = [(goal, 0)]
            best.setdefault(goal, TurnEnd(goal))
            for tile, dashes in queue:
                for arrow in self._dashes_to[tile]:
                    if arrow not in best:
                        best[arrow] = TurnEnd(goal, dashes + 1)
                        queue.append((arrow, dashes + 1))
        return {move: best[tile] for move, tile in self.moves.items()}

    def _follow_dashes(self, starts: Iterable[Tile]) -> dict[Tile, list[Tile]]:
        """Each tile in reach, with the arrows from which a dash ends on it."""
        state = self.state
        found: dict[Tile, list[Tile]] = {tile: [] for tile in starts}
        live = frozenset() if self.stuck else state.board.arrows.difference(state.used_arrows)
        monsters = frozenset(state.monsters)
        queue = list(found)
        for tile in queue:
            for end in state.board.dashes(tile, monsters) if tile in live else ():
                if end != state.spent_heart:
                    if end not in found:
                        queue.append(end)
                    found.setdefault(end, []).append(tile)
        return found
