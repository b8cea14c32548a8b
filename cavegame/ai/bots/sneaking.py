"""A teammate that listens weighs each way to end its turn: how far it gets, how near the monster, and how loudly."""

from collections.abc import Callable
from math import inf

from cavegame.ai.bots.briefing import Briefing
from cavegame.ai.bots.errands import Aim, Errand
from cavegame.ai.bots.routes import Route
from cavegame.rules.moves import Feel, Walk
from cavegame.rules.party import Player
from cavegame.rules.phases import Turn
from cavegame.rules.sounds import QUIET_FEELS
from engine.core.grid import Tile
from engine.core.paths import distances, shortest_path

# In steps of detour.
WITHIN_ITS_REACH = 6  # Twice this after a noise, for then it comes on purpose.
FIRST_NOISE = 3.6
TIME_TO_RUN = 0.8  # The share of the clock after which a step counts for more.
CARE_WHEN_RUNNING = 0.7

# The price of ending the turn on a tile, or so many steps beyond it, after so many more feels.
Risk = Callable[[Tile, int, int], float]


def sneak(briefing: Briefing, me: Player, turn: Turn, errand: Errand, route: Route) -> Feel | Walk | None:
    """A move towards the best end on felt ground, or None to press on along the route."""
    view = briefing.view
    escapes = errand.aim is Aim.LEAVE and route.length <= turn.feels
    at_a_trap = route.first is not None and view.known_trap(route.first.tile)  # No quiet way leads on.
    if escapes or at_a_trap or not briefing.whereabouts[me.color].guesses:
        return None

    def is_safe(tile: Tile) -> bool:
        is_plain = tile in view.known and not view.known_trap(tile) and not briefing.is_exit(tile)
        return is_plain and tile != view.monster_felt

    def safe_sides(tile: Tile) -> list[Tile]:
        return [side for side in view.known[tile].open_sides if is_safe(side)]

    footholds, risk = [*filter(is_safe, turn.felt), me.at], _risk(briefing, me, turn)
    best, least = None, _price_of_pressing_on(briefing, turn, errand, route, risk)
    for tile, feels in distances(footholds, safe_sides).items():
        if feels > turn.feels:
            break
        # Each feel brings the goal a step nearer at best, which spares most of the searches.
        if tile != me.at and route.cost - feels + (extra := risk(tile, 0, feels)) < least:
            onward = errand.route(briefing, me, [tile])
            if onward and onward.cost + extra < least:
                best, least = tile, onward.cost + extra
    way = shortest_path(best, footholds.__contains__, safe_sides) if best else None
    if way is None:
        return None
    return Walk(way[0]) if len(way) == 1 else Feel(way[-2])


def _price_of_pressing_on(briefing: Briefing, turn: Turn, errand: Errand, route: Route, risk: Risk) -> float:
    """Into the unknown, or to a friend in a pit, if that is within this turn's feels."""
    if route.first is None or (route.goal in briefing.view.known and errand.aim is not Aim.RESCUE):
        return inf
    ends = range(route.length, turn.feels + 1)
    return min(
        (route.cost - feels + risk(route.goal, feels - route.length, feels) for feels in ends), default=inf
    )


def _risk(briefing: Briefing, me: Player, turn: Turn) -> Risk:
    view = briefing.view
    monster, already_loud = briefing.whereabouts[me.color], bool(view.noises)
    care = CARE_WHEN_RUNNING if view.clock > TIME_TO_RUN * view.overtime_at else 1

    def risk(tile: Tile, beyond: int, feels: int) -> float:
        breaks_silence = not already_loud and turn.spent + feels > QUIET_FEELS
        hunted = already_loud or breaks_silence
        reach = WITHIN_ITS_REACH * (1 + hunted) * monster.danger(tile, beyond)
        return care * (reach + FIRST_NOISE * breaks_silence)

    return risk
