"""Which gem, or which tile that the counts prove safe, is worth going to while the lamp lasts. In steps of detour."""

from math import inf

from cavegame.ai.bots.briefing import Briefing
from cavegame.ai.bots.routes import Price, safe_steps
from cavegame.levels.shapes import DEPTH
from cavegame.rules.party import Player
from cavegame.rules.tiles import NOWHERE, Kind
from cavegame.team.view import View
from engine.core.grid import STRAIGHT, Direction, Tile

PACE = 2.5  # Steps in a round that a team can count on, with the monster to dodge.
SPARE_ROUNDS = 2
PICKING_UP = 3  # It ends the turn.
GEM_ON_THE_WAY = 3  # Steps off, while the exit is not found.
SEARCH = 0.25  # The share of the lamp after which only the exit matters, until it is found.
SEARCHING = 6  # A gem in hand against a tile that may hold one.
PULL_OUTWARD = 3  # For each step from the start.
ASTRAY = 0.2  # For each tile off the line to the exit.
WINDING = 1.6  # Steps for each tile of a way that nobody has felt.
ALONG_THE_WALL = 2  # Steps to a stair that nobody has found, once the far wall is reached.
GUESSING = 8  # For each round that is left after this one.
CROWDING = 1  # For a tile that a teammate is nearer to.
NICHE = 5  # In its favour.


def foragers_price(briefing: Briefing, me: Player) -> Price:
    view, exits = briefing.view, briefing.view.exits
    from_me, from_exit = safe_steps(view, [me.at]), safe_steps(view, exits)
    others = safe_steps(view, [each.at for each in view.in_cave if each != me and each.at != NOWHERE])
    gems = {tile for tile, place in view.known.items() if place.kind is Kind.GEM} - {me.at}
    budget = PACE * (view.rounds_left - SPARE_ROUNDS) if view.lamp else inf
    farthest = max(_outward(view, tile) for tile in from_me)

    def is_in_time(tile: Tile) -> bool:
        return from_me.get(tile, inf) + PICKING_UP + from_exit.get(tile, inf) <= budget

    def is_guarded(gem: Tile) -> bool:
        return not briefing.rushes and view.monster_seems_near and gem in briefing.tracks.may_land

    def before_the_exit_is_found(tile: Tile) -> float | None:
        if tile in gems:
            is_early = not view.lamp or view.round <= SEARCH * view.lamp
            is_handy = from_me.get(tile, inf) <= GEM_ON_THE_WAY and not is_guarded(tile)
            if is_early and is_handy:
                return 0
        extra = searching(tile)
        return extra and extra + PULL_OUTWARD * (farthest - _outward(view, tile))

    def afterwards(tile: Tile) -> float | None:
        if tile in gems:
            is_mine = from_me.get(tile, inf) <= others.get(tile, inf) + PICKING_UP
            return 0 if is_mine and is_in_time(tile) else None
        more_to_find = view.gems_taken + len(gems) < view.gems_in_all
        is_worth_it = more_to_find and is_in_time(tile) and not briefing.is_a_guess(tile)
        return searching(tile) if is_worth_it else None

    def searching(tile: Tile) -> float | None:
        if (risk := _risk(briefing, tile)) is None:
            return None
        is_crowded = others.get(tile, inf) < from_me.get(tile, inf)
        return risk + SEARCHING + CROWDING * is_crowded - NICHE * _seems_a_niche(briefing, tile)

    return afterwards if exits else before_the_exit_is_found


def leavers_price(briefing: Briefing) -> Price:
    """The exit, or a tile that is proved safe and may begin a shorter way there."""
    view, exits = briefing.view, briefing.view.exits

    def price(tile: Tile) -> float | None:
        if tile in exits:
            return 0
        if (risk := _risk(briefing, tile)) is None:
            return None
        to_another = DEPTH - abs(tile.row - view.start.row) + ALONG_THE_WALL if view.is_walled else inf
        return risk + min(PICKING_UP + WINDING * min(map(tile.steps_to, exits)), WINDING * to_another)

    return price


def _risk(briefing: Briefing, tile: Tile) -> float | None:
    """Of feeling a new tile by the counts. Only a token to spare and a low lamp make a guess worth thinking of."""
    view = briefing.view
    is_felt = tile in view.known and view.known[tile].count is not None  # A look shows no count.
    if not view.counted or is_felt or tile in briefing.proofs.traps or view.known_trap(tile):
        return None
    if not briefing.is_a_guess(tile):
        return 0
    return GUESSING * (view.rounds_left - 1) if view.hp and view.lamp else None


def _outward(view: View, tile: Tile) -> float:
    """From the start. If that lies in a wall, as in the Descent, the exit is taken to lie across from it."""
    start = view.start
    ways = [start.bearing_to(side) for side in view.known[start].open_sides]
    across = [way for way in ways if Direction(-way.right, -way.down) not in ways]
    if len(across) != 1:
        return start.steps_to(tile)
    (way,), right, down = across, tile.column - start.column, tile.row - start.row
    return right * way.right + down * way.down - ASTRAY * abs(right * way.down + down * way.right)


def _seems_a_niche(briefing: Briefing, tile: Tile) -> bool:
    """It opens off a felt tile, and there is rock beside it."""
    known = briefing.view.known
    for mouth in (known[near] for way in STRAIGHT if (near := tile.step(way)) in known):
        way = mouth.tile.bearing_to(tile)
        if any(side in known and side.step(way) not in known[side].open_sides for side in mouth.open_sides):
            return True
    return False
