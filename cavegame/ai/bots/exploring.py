"""Which unfelt tile is worth feeling next. Each consideration is priced in steps of detour."""

from functools import lru_cache
from math import hypot

from cavegame.ai.bots.briefing import Briefing
from cavegame.ai.bots.routes import Price, best_route
from cavegame.rules.party import Player, Status
from engine.core.chance import chance
from engine.core.grid import STRAIGHT, Tile
from engine.core.paths import distances

HUMANS_OWN = 60
TEAMMATES_OWN = 14
DRAUGHT = 30
PROVED_TRAP = 200
OFF_THE_TRAIL = 3
NOT_BEYOND_THE_TRAIL = 20
GUESSED_DISTANCE = 20  # To the exit, which a glimpse does not tell.
PULL_OF_THE_BEARING = 1.5  # For each tile between there and here.
TIE_BREAK = 2
LOST = 30  # With the exit found but no safe way known to it: weighs more searching against one hurt.


def explorers_price(briefing: Briefing, me: Player) -> Price:
    view, exits = briefing.view, briefing.view.exits
    claims = {} if exits else _claims(briefing, me)
    promise = _homeward(exits) if exits else _outward(briefing)

    def price(tile: Tile) -> float | None:
        if tile in view.known:
            return 0 if briefing.is_exit(tile) else None
        return (
            claims.get(tile, 0)
            + (promise(tile) or 0)
            + (DRAUGHT if _is_suspect(briefing, tile) else 0)
            + (PROVED_TRAP if tile in briefing.proofs.traps else 0)
            + TIE_BREAK
            * _tie_break(briefing.seed, tile.row - view.start.row, tile.column - view.start.column)
        )

    return price


@lru_cache(maxsize=1024)
def _tie_break(seed: int, down: int, right: int) -> float:
    """Counted from the start, for the team does not know where the map's edges are."""
    return chance(seed, f"{down} {right}").random()


def _claims(briefing: Briefing, me: Player) -> dict[Tile, int]:
    """Each teammate's nearest unfelt tile is left to them: a human's always, a bot's if it is as near."""
    view = briefing.view
    claims: dict[Tile, int] = {}

    def unclaimed(tile: Tile) -> int | None:
        return None if tile in view.known or tile in claims else 0

    for player in (*briefing.humans_in_cave, *briefing.bots_in_cave):
        if player == me or player.status is Status.PIT:
            continue
        if route := best_route(view, [player.at], unclaimed):
            if player.color not in briefing.bots:
                claims[route.goal] = HUMANS_OWN
            elif route.length <= me.at.steps_to(route.goal):
                claims[route.goal] = TEAMMATES_OWN
    return claims


def _is_suspect(briefing: Briefing, tile: Tile) -> bool:
    """Every felt tile beside it has a draught that no known trap explains, and no look has cleared it."""
    known = briefing.view.known
    return all(
        known[near].draught
        and not any(side in known and known[side].kind.is_trap for side in known[near].open_sides)
        for near in (tile.step(way) for way in STRAIGHT)
        if near in known
    ) and not any(tile in glimpse.trail for glimpse in briefing.glimpses)


def _outward(briefing: Briefing) -> Price:
    """Follow the last glimpse: along its trail, on from where that ends, and towards its bearing."""
    if not briefing.glimpses:
        return lambda tile: 0
    view, glimpse = briefing.view, briefing.glimpses[-1]
    behind = {glimpse.origin, *glimpse.trail}

    def onward(tile: Tile) -> list[Tile]:
        place = None if view.known_trap(tile) else view.known.get(tile)
        return [side for side in place.open_sides if side not in behind] if place else []

    beyond = distances(glimpse.trail[-1:], onward)
    stretch = GUESSED_DISTANCE / hypot(*glimpse.bearing)
    guess_right, guess_down = stretch * glimpse.bearing.right, stretch * glimpse.bearing.down

    def price(tile: Tile) -> float:
        right, down = tile.column - glimpse.origin.column, tile.row - glimpse.origin.row
        astray = hypot(right - guess_right, down - guess_down)
        doubt = 0 if tile in glimpse.trail else OFF_THE_TRAIL if tile in beyond else NOT_BEYOND_THE_TRAIL
        return doubt + PULL_OF_THE_BEARING * astray

    return price


def _homeward(exits: list[Tile]) -> Price:
    return lambda tile: LOST + min(map(tile.steps_to, exits))
