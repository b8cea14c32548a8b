"""The game solved backward against one monster, which stands in for each of the pack."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter

from monsterchase.atlas import Atlas
from monsterchase.board import Board
from monsterchase.odds import SIDES
from monsterchase.plan import Plan, crowding
from monsterchase.shelter import Shelter

# `[monster][player]`, just before the monsters roll. A position is worth the product over its monsters.
Table = list[Sequence[float]]

PAIRS = 80_000  # Of a player's tile and a monster's, over all the rounds solved for one hint.
MOST_ROUNDS = 9
TABLES_KEPT = 96


class Forecast:
    def __init__(self, board: Board) -> None:
        atlas = self.atlas = Atlas(board)
        # Later rounds are left to the shelter's guess. The atlas itself costs as much as two rounds.
        self.rounds = max(2, min(MOST_ROUNDS, PAIRS // atlas.size**2))
        self._shelter = Shelter(atlas.tiles, atlas.is_heart, atlas.routes)
        self._landings = [[itemgetter(*landing) for landing in by_roll] for by_roll in atlas.landings]
        self._table = lru_cache(TABLES_KEPT)(self._solve)

    def tables(self, plan: Plan) -> list[Table]:
        """One for each of the plan's first few rounds."""
        rounds = min(self.rounds, len(plan))
        return [self._table(plan[done:], rounds - done) for done in range(rounds)]

    def _solve(self, plan: Plan, rounds: int) -> Table:
        monsters, banked = plan[0]
        if rounds == 1:
            share = _share(monsters)
            worths = ((banked + (1 - banked) * later) ** share for later in self._shelter.worth(plan[1:]))
            rows = [[worth] * self.atlas.size for worth in worths]
        else:
            rows = self._before_roll(plan, self._table(plan[1:], rounds - 1))
        chased = []
        for player, (row, landings) in enumerate(zip(rows, self._landings, strict=True)):
            row[player] = 0.0
            by_roll = zip(*[landed(row) for landed in landings], strict=True)
            chased.append([(a + b + c + d + e + f) / SIDES for a, b, c, d, e, f in by_roll])
        return [array("d", column) for column in zip(*chased, strict=True)]

    def _before_roll(self, plan: Plan, later: Table) -> list[list[float]]:
        """`[player][monster]`, once the plan's first round is survived."""
        atlas, (monsters, banked), coming = self.atlas, plan[0], plan[1].monsters
        pack, share, rest = crowding(coming), _share(coming), (1 - banked) / SIDES
        columns = []
        for monster, column in enumerate(later):
            by_roll = zip(*atlas.best_by_roll(monster, [worth**pack for worth in column]), strict=True)
            columns.append(
                [(banked + rest * (a + b + c + d + e + f)) ** share for a, b, c, d, e, f in by_roll]
            )
        rows = [list(row) for row in zip(*columns, strict=True)]
        if coming > monsters:
            for player, row in enumerate(rows):
                newcomer = max(row[circle] for circle in atlas.circles if circle != player) ** (1 / monsters)
                rows[player] = [worth * newcomer for worth in row]
        return rows


def _share(monsters: int) -> float:
    """The power that turns a position's worth into one monster's factor of it. Fitted to exact solutions."""
    return float(min(monsters, 6) ** -0.45)
