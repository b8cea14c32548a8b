"""Looks a few rounds ahead through every roll of every monster, and asks the forecast about the rest."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import inf, prod
from operator import mul

from monsterchase.ai.odds import SIDES
from monsterchase.ai.printed.forecast import Forecast
from monsterchase.ai.printed.plan import MOST_PLANNED, Plan
from monsterchase.rules.state import Phase, State

Pack = tuple[int, ...]  # The monsters' tiles by number, sorted.

CLOSE = 0.9  # Further down the tree, a second-best tile is looked into if it is this near the best.


class OutOfWork(Exception):
    pass


class Search:
    """Depth is the number of rolls of the player's that are gone through one by one."""

    def __init__(self, forecast: Forecast, plan: Plan, work: int) -> None:
        """A unit of work takes about a microsecond."""
        self.numbered, self.plan, self.tables = forecast.numbered, plan, forecast.tables(plan)
        self.work_left: float = work
        self._known: dict[tuple[Phase, int, Pack, int, int], float] = {}

    def first_look(self, state: State) -> float:
        """The worth of a position in which the player is about to roll, or the monsters are."""
        work_left, self.work_left = self.work_left, inf
        worth = self._worth(state, 0)
        self.work_left = work_left
        return worth

    def deeper_looks(self, states: list[State]) -> Iterator[list[float]]:
        """Their worths, a round deeper each time while the work lasts. The caller may drop some meanwhile."""
        for depth in range(1, len(self.tables)):
            try:
                yield [self._worth(state, depth) for state in states]
            except OutOfWork:
                return

    def _worth(self, state: State, depth: int) -> float:
        numbered, player = self.numbered, self.numbered.number[state.player]
        nearest = [numbered.number[monster] for monster in sorted(state.monsters, key=state.player.steps_to)]
        pack, further_off = tuple(sorted(nearest[:MOST_PLANNED])), nearest[MOST_PLANNED:]
        if state.phase is Phase.ROLL:
            return self._player_rolls(player, state.spent_heart is not None, pack, 0, depth)
        worth = self._monsters_roll(player, state.protected, pack, 0, depth)
        return worth if state.protected else worth * self._escapes(player, further_off)

    def _escapes(self, player: int, monsters: Sequence[int]) -> float:
        landings = self.numbered.landings_near(player, protected=False) if monsters else []
        return prod(sum(to[monster] != player for to in landings) / SIDES for monster in monsters)

    def _spend(self, work: int) -> None:
        self.work_left -= work
        if self.work_left < 0:
            raise OutOfWork

    def _monsters_roll(self, player: int, protected: bool, pack: Pack, ahead: int, depth: int) -> float:
        numbered = self.numbered
        usual = protected == numbered.is_heart[player]  # Not so for a player who is stuck on a heart.
        if not depth:
            worth = prod(self.tables[ahead][monster][player] for monster in pack)
            return worth if usual else worth * self._escapes(player, pack)
        key = (Phase.MONSTER_ROLL, player, pack, ahead, depth)
        if key not in self._known or not usual:
            (monsters, banked), total = self.plan[ahead], 0.0
            spawns, spawning = numbered.spawns(player), self.plan[ahead + 1].monsters > monsters
            landings = numbered.landings[player] if usual else numbered.landings_near(player, protected)
            for landed, chance in self._outcomes(player, pack, landings).items():
                packs = [tuple(sorted((*landed, circle))) for circle in spawns] if spawning else [landed]
                later = max(
                    self._player_rolls(player, protected, each, ahead + 1, depth - 1) for each in packs
                )
                total += chance * (banked + (1 - banked) * later)
            if not usual:
                return total
            self._known[key] = total
        return self._known[key]

    def _outcomes(self, player: int, pack: Pack, landings: Sequence[Sequence[int]]) -> dict[Pack, float]:
        """Each way for the monsters to land short of the player, and its chance."""
        outcomes: dict[Pack, float] = {(): 1.0}
        for monster in pack:
            rolled = [to[monster] for to in landings if to[monster] != player]
            chances = {tile: rolled.count(tile) / SIDES for tile in rolled}
            self._spend(1 + len(outcomes) * len(chances))
            grown: dict[Pack, float] = defaultdict(float)
            for landed, chance in outcomes.items():
                for tile, its_chance in chances.items():
                    grown[tuple(sorted((*landed, tile)))] += chance * its_chance
            outcomes = grown
        return outcomes

    def _player_rolls(self, player: int, spent: bool, pack: Pack, ahead: int, depth: int) -> float:
        numbered, table = self.numbered, self.tables[ahead]
        usual = spent == numbered.is_heart[player]
        key = (Phase.ROLL, player, pack, ahead, depth)
        if usual and key in self._known:
            return self._known[key]
        self._spend(20 + len(pack) * numbered.size // 20)
        guess, occupied = list(table[pack[0]]), 1 << pack[0]
        for monster in pack[1:]:
            guess, occupied = list(map(mul, guess, table[monster])), occupied | 1 << monster
        total = 0.0
        for routes in numbered.routes[player] if usual else numbered.routes_from(player, spent):
            ends = (
                end
                for end in sorted(routes, key=guess.__getitem__, reverse=True)
                if not all(map(occupied.__and__, routes[end]))
            )
            best = next(ends, None)
            if best is None:
                total += self._monsters_roll(player, False, pack, ahead, depth)
            elif not depth:
                total += guess[best]
            else:
                second = next(ends, best)
                tried = (best, second) if guess[second] > CLOSE * guess[best] else (best,)
                total += max(
                    self._monsters_roll(end, numbered.is_heart[end], pack, ahead, depth) for end in tried
                )
        if usual:
            self._known[key] = total / SIDES
        return total / SIDES
