"""How the coach sizes up a board too big to solve: by the player's lead, and the hearts nearby."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice

from engine.core.dice import FACES
from engine.core.grid import Tile
from engine.core.paths import distances
from monsterchase.board import Board
from monsterchase.odds import SIDES, chances_to_escape
from monsterchase.plan import Plan, crowding
from monsterchase.shelter import Shelter
from monsterchase.state import Phase, State

PATCH = 240  # Tiles around the player whose hearts are taken into account.
SIGHT = 24  # In steps. A monster further off is taken to have a clear run.
ROUNDS = 6
GAINS = (1, 2, 2, 3, 4, 5)  # On a monster, by running with each roll.


def glance(states: Sequence[State], plan: Plan) -> list[float]:
    """The worths of positions in which the player is about to roll, or the monsters are."""
    groups: dict[tuple[Tile, ...], list[Tile]] = {}
    for state in states:
        groups.setdefault(state.monsters, []).append(state.player)
    surveys = {pack: _Survey(states[0].board, tiles, pack, plan[:ROUNDS]) for pack, tiles in groups.items()}
    return [surveys[state.monsters].worth(state) for state in states]


class _Survey:
    def __init__(self, board: Board, tiles: list[Tile], pack: tuple[Tile, ...], plan: Plan) -> None:
        self.plan = plan
        self.escapes = chances_to_escape(board, tiles, pack)
        patch = list(islice(_outward(board, tiles), PATCH))
        number = {tile: index for index, tile in enumerate(patch)}
        steps = [[number[near] for near in board.straight_steps(tile) if near in number] for tile in patch]
        is_heart = [tile in board.hearts for tile in patch]
        reach = [_reach(n, steps, heart or not board.backtracking) for n, heart in enumerate(is_heart)]
        self.shelter = dict(zip(patch, Shelter(patch, is_heart, reach).worth(plan[1:]), strict=True))
        seen = board.within(tiles[0], SIGHT)
        self.gaps = distances(
            [monster for monster in pack if monster in seen],
            lambda tile: [near for near in board.monster_steps(tile) if near in seen],
        )

    def worth(self, state: State) -> float:
        player, crowd = state.player, crowding(len(state.monsters))
        gap = self.gaps.get(player) or max(
            SIDES + 1, min(_as_the_crow_flies(player, m) for m in state.monsters)
        )
        if state.phase is Phase.ROLL:
            safe, leads = 1.0, [gap]
        else:
            safe = 1.0 if state.protected else self.escapes[player]
            leads = [max(1, gap - pips) for pips in FACES if state.protected or pips < gap]
        shelter = self.shelter.get(player, 0.0)
        outrun = sum(_outruns(min(lead, 8 * ROUNDS), len(self.plan) - 1) ** crowd for lead in leads)
        later = shelter + (1 - shelter) * outrun / max(1, len(leads))
        banked = self.plan[0].banked
        # Of two tiles that look alike, the one further from the monsters is worth a shade more.
        return safe * (banked + (1 - banked) * later) * (1 - 0.001 / max(1, gap))


def _outward(board: Board, tiles: list[Tile]) -> Iterator[Tile]:
    found = dict.fromkeys(tiles)
    queue = list(found)
    for tile in queue:
        yield tile
        fresh = [near for near in board.straight_steps(tile) if near not in found]
        found.update(dict.fromkeys(fresh))
        queue += fresh


def _reach(start: int, steps: list[list[int]], must_leave: bool) -> list[list[int]]:
    by_roll, ends = [], {start}
    for _ in FACES:
        ends = {near for end in ends for near in steps[end]}
        by_roll.append(sorted(ends - {start} if must_leave else ends))
    return by_roll


def _as_the_crow_flies(a: Tile, b: Tile) -> int:
    return max(abs(a.row - b.row), abs(a.column - b.column))


@cache
def _outruns(lead: int, rounds: int) -> float:
    """The chance of staying ahead of one monster for so many rounds, on open ground with no hearts."""
    if not rounds:
        return 1.0
    leads = [lead + gain - pips for gain in GAINS for pips in FACES]
    return sum(_outruns(left, rounds - 1) for left in leads if left > 0) / len(leads)
