"""Where the stair glints: which gem there is time for, and which tile to feel on the way. In steps of detour."""

from functools import lru_cache
from heapq import heappop, heappush
from math import inf

from cavegame.ai.bots.briefing import Briefing
from cavegame.ai.bots.routes import Price
from cavegame.rules.party import Player
from cavegame.rules.tiles import NOWHERE, Kind
from engine.core.grid import STRAIGHT, Tile

PACE = 2.6  # Steps in a round that an explorer can count on.
SPARE_ROUNDS = 2.5
PICKING_UP = 1.5  # It ends the turn.
UNPROVED = 2  # A step onto a tile that may be a trap or rock.
GUESSING = 3  # When the lamp leaves no time to go round. Else ten times as much.


def steps_out(briefing: Briefing, tile: Tile) -> float:
    stairs = (each for each, kind in briefing.view.glints.items() if kind is Kind.EXIT)
    return min((_steps_from(briefing, stair).get(tile, inf) for stair in stairs), default=inf)


def is_late(briefing: Briefing, me: Player) -> bool:
    view = briefing.view
    return view.lamp > 0 and steps_out(briefing, me.at) > PACE * (view.rounds_left - 1)


def next_goal(briefing: Briefing, me: Player) -> Tile:
    """The handiest gem that leaves time to get out, or else the stair."""
    view = briefing.view
    kinds = {**view.glints, **{tile: place.kind for tile, place in view.known.items()}}
    stair = min((tile for tile in kinds if kinds[tile] is Kind.EXIT), key=me.at.steps_to)
    out, mine = _steps_from(briefing, stair), _steps_from(briefing, me.at)
    others = [_steps_from(briefing, each.at) for each in view.in_cave if each != me and each.at != NOWHERE]
    budget = PACE * (view.rounds_left - SPARE_ROUNDS) if view.lamp else inf

    def is_worth_it(gem: Tile) -> bool:
        steps = mine.get(gem, inf)
        is_mine = all(steps <= theirs.get(gem, inf) + PICKING_UP for theirs in others)
        return is_mine and steps + PICKING_UP + out.get(gem, inf) < budget

    gems = (tile for tile in kinds if kinds[tile] is Kind.GEM and tile != me.at and is_worth_it(tile))
    return min(gems, key=lambda gem: mine[gem] - out[gem] / 2, default=stair)


def price_towards(briefing: Briefing, me: Player, goal: Tile) -> Price:
    """The goal, or an unfelt tile that leads towards it. Only a token to spare and a low lamp allow a guess."""
    view, left = briefing.view, _steps_from(briefing, goal)
    guessing = GUESSING if is_late(briefing, me) else 10 * GUESSING

    def price(tile: Tile) -> float | None:
        if tile == goal:
            return 0
        if tile in view.known or tile not in left:
            return None
        if briefing.is_a_guess(tile):
            return left[tile] + guessing if view.hp and view.lamp else None
        return left[tile] + 1

    return price


def _steps_from(briefing: Briefing, source: Tile) -> dict[Tile, int]:
    view, proofs = briefing.view, briefing.proofs
    places = view.known.values()
    sides = {side for place in places for side in place.open_sides}
    rock = {place.tile.step(way) for place in places for way in STRAIGHT} - sides
    barred = frozenset({*rock, *view.known_traps, *proofs.traps} - view.made_safe)
    # Gems lie along the walls, so their glints show how far the cave goes.
    margin = 0 if Kind.GEM in view.glints.values() else 1
    return _hopeful_steps(source, frozenset({*view.known, *proofs.safe}), barred, margin)


@lru_cache(maxsize=16)
def _hopeful_steps(
    source: Tile, safe: frozenset[Tile], barred: frozenset[Tile], margin: int
) -> dict[Tile, int]:
    """Through unknown ground too, as far as `margin` tiles beyond all that is known."""
    rows, columns = (range(min(each) - margin, max(each) + margin + 1) for each in zip(*safe, strict=True))
    found: dict[Tile, int] = {}
    queue = [(0, source)]
    while queue:
        steps, tile = heappop(queue)
        if tile not in found:
            found[tile] = steps
            for near in map(tile.step, STRAIGHT):
                if near not in barred and near not in found and near.row in rows and near.column in columns:
                    heappush(queue, (steps + (1 if near in safe else UNPROVED), near))
    return found
