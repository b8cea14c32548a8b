"""The game solved backward against one monster, which stands in for each of the pack."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter

from monsterchase.ai.odds import SIDES
from monsterchase.ai.printed.numbered_board import NumberedBoard
from monsterchase.ai.printed.plan import MOST_PLANNED, Plan
from monsterchase.ai.printed.reach import BestInReach
from monsterchase.rules.board import Board

# `[monster][player]`, just before the monsters roll. A position is worth the product over its monsters.
Table = list[Sequence[float]]

PAIRS = 70_000  # Of a player's tile and a monster's, that may be solved for one plan.
ROUNDS_SEARCHED = 2  # When a plan is too long to solve, its first rounds are left to the search.
TABLES_KEPT = 160


class Forecast:
    def __init__(self, board: Board) -> None:
        self.numbered = numbered = NumberedBoard(board)
        self._best_in_reach = BestInReach(numbered)
        self._rounds = max(2, PAIRS // numbered.size**2)
        self._landings = [[itemgetter(*landing) for landing in by_roll] for by_roll in numbered.landings]
        self._table = lru_cache(TABLES_KEPT)(self._solve)

    def tables(self, plan: Plan) -> list[Table]:
        """One for each of the plan's rounds, as far as can be afforded."""
        skipped = max(0, min(ROUNDS_SEARCHED, len(plan) - self._rounds))
        solved = plan[skipped : skipped + self._rounds]
        tables = [self._table(solved[done:]) for done in range(len(solved))]
        return tables[:1] * skipped + tables

    def _solve(self, plan: Plan) -> Table:
        if len(plan) == 1:
            rows = [[1.0] * self.numbered.size for _ in self.numbered.tiles]
        else:
            rows = self._before_roll(plan, self._table(plan[1:]))
        chased = []
        for player, (row, landings) in enumerate(zip(rows, self._landings, strict=True)):
            row[player] = 0.0
            by_roll = zip(*[landed(row) for landed in landings], strict=True)
            chased.append([(a + b + c + d + e + f) / SIDES for a, b, c, d, e, f in by_roll])
        return [array("d", column) for column in zip(*chased, strict=True)]

    def _before_roll(self, plan: Plan, later: Table) -> list[list[float]]:
        """`[player][monster]`, once the plan's first round is survived."""
        numbered, (monsters, banked), coming = self.numbered, plan[0], plan[1].monsters
        pack, share, rest = _crowding(coming), _share(coming), (1 - banked) / SIDES
        columns = []
        for monster, column in enumerate(later):
            by_roll = zip(
                *self._best_in_reach.by_roll(monster, [worth**pack for worth in column]), strict=True
            )
            columns.append(
                [(banked + rest * (a + b + c + d + e + f)) ** share for a, b, c, d, e, f in by_roll]
            )
        rows = [list(row) for row in zip(*columns, strict=True)]
        if coming > monsters:
            for player, row in enumerate(rows):
                newcomer = max(row[circle] for circle in numbered.spawns(player)) ** (1 / monsters)
                rows[player] = [worth * newcomer for worth in row]
        return rows


# Both powers were tuned against exact solutions with two and three monsters.


def _crowding(monsters: int) -> float:
    """How many lone monsters a pack is worth. Fewer than it has, for its members tend to bunch up."""
    return float(min(monsters, MOST_PLANNED) ** 0.6)


def _share(monsters: int) -> float:
    """The power that turns a position's worth into one monster's factor of it."""
    return float(min(monsters, MOST_PLANNED) ** -0.45)
