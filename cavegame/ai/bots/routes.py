"""The cheapest way over the tiles that the team has felt. Costs are in steps."""

from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from cavegame.rules.party import Status
from cavegame.rules.tiles import Sends, Trap
from cavegame.team.view import View
from engine.core.grid import Tile
from engine.core.paths import distances

PAST_MONSTER = 3  # It will have moved by next round.
BEING_SENT = 5
LOSING_THE_TURN = 9
DISARMING = 6
HURT = 60
# With an empty pool. From a pit there is still hope.
STUCK, FATAL = 500, 1000

# What it costs to count a tile as the goal, on top of getting there; None if it is no goal.
Price = Callable[[Tile], float | None]


class RouteStep(NamedTuple):
    tile: Tile  # The one to feel.
    lands: Tile
    cost: int
    disarm: bool = False


class Route(NamedTuple):
    source: Tile
    first: RouteStep | None  # None if the source is the goal.
    length: int
    goal: Tile
    cost: float  # With the goal's price.


def trap_on(view: View, tile: Tile) -> Trap | None:
    """The armed one that is known to be there."""
    kind = view.known_trap(tile)
    return kind.row.trap if kind else None


def is_harmful(view: View, tile: Tile) -> bool:
    """A known trap that hurts or holds, with nobody in it to help."""
    trap = trap_on(view, tile)
    if trap is None or not trap.is_harmful:
        return False
    return not any(player.at == tile and player.status is Status.PIT for player in view.players)


def best_route(
    view: View, sources: Iterable[Tile], price: Price, *, toolkit: bool = False, daring: bool = False
) -> Route | None:
    """Only a daring route crosses a harmful trap. Ties go by the order of the sources, never by position."""
    ticket = count()
    # Plain tuples, since a teammate runs several of these searches within one frame.
    queue: list[tuple[int, int, Tile, RouteStep | None, int, Tile]]
    queue = [(0, next(ticket), tile, None, 0, tile) for tile in sources]
    reached: set[Tile] = set()
    best, least, traps = None, inf, view.known_traps
    while queue:
        cost, _, source, first, length, tile = heappop(queue)
        if cost >= least:
            break
        if tile in reached:
            continue
        reached.add(tile)
        if (extra := price(tile)) is not None and cost + extra < least:
            best, least = Route(source, first, length, tile, cost + extra), cost + extra
        place = view.known.get(tile)
        for side in place.open_sides if place else ():
            if side in traps:
                for step in _steps_onto(view, side, toolkit, daring):
                    way = (cost + step.cost, next(ticket), source, first or step, length + 1, step.lands)
                    heappush(queue, way)
            elif side not in reached:
                more = PAST_MONSTER if side == view.monster_felt else 1
                begun = first or RouteStep(side, side, more)
                heappush(queue, (cost + more, next(ticket), source, begun, length + 1, side))
    return best


def among(goals: Iterable[Tile]) -> Price:
    return dict.fromkeys(goals, 0).get


def safe_length(view: View, source: Tile, goals: list[Tile]) -> float:
    """Steps to the nearest goal without harm; infinite if the team knows no such way."""
    route = best_route(view, [source], among(goals)) if goals else None
    return route.length if route else inf


def _steps_onto(view: View, tile: Tile, toolkit: bool, daring: bool) -> Iterator[RouteStep]:
    trap = trap_on(view, tile)
    assert trap, "only a trap offers a choice of steps"
    if toolkit:
        yield RouteStep(tile, tile, DISARMING, disarm=True)
    if trap.ends_turn and not trap.moves_piece:
        return  # Nobody gets past it.
    lands = view.start if trap.sends is Sends.START else view.holes.get(tile, tile)
    delay = BEING_SENT * bool(trap.sends) + LOSING_THE_TURN * trap.ends_turn
    if not is_harmful(view, tile):
        yield RouteStep(tile, lands, delay or 1)
    elif daring:
        yield RouteStep(tile, lands, delay + (HURT if view.hp else FATAL if trap.hurts else STUCK))


def safe_steps(view: View, sources: Iterable[Tile]) -> dict[Tile, int]:
    """To every tile that is felt or beside a felt one, by ways that fire no known trap."""
    traps = view.known_traps

    def sides(tile: Tile) -> list[Tile]:
        place = view.known.get(tile)
        return [side for side in place.open_sides if side not in traps] if place else []

    return distances(sources, sides)
