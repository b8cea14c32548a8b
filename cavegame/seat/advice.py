"""How the players can help one another. Like all that they are told, it rests on the team's view alone."""

from cavegame.rules.party import WAITS_TO_CLIMB, Player, Status
from cavegame.rules.tiles import NOWHERE, Path
from cavegame.seat import narration, sentences
from cavegame.seat.effects import CALL, NO_WAY, Effect
from cavegame.seat.text import NOTHING, Text, say, warn
from cavegame.team.view import View, is_calling
from engine.core.grid import STRAIGHT, Tile
from engine.core.paths import shortest_path

_STEPS_TOLD = 6  # Of the way out. More would not be remembered.


def in_a_pit(view: View, player: Player) -> Text:
    helpers = [other for other in view.in_cave if other.status is not Status.PIT]
    hope = say(sentences.FRIEND_CAN_HELP if helpers else sentences.NOBODY_CAN_HELP)
    if (waits := WAITS_TO_CLIMB - player.waits) > 0:
        return hope + say(sentences.MORE_WAITS, count=waits)
    if not view.hp:
        return hope + warn(sentences.CLIMB_IS_FATAL)
    return say(sentences.MAY_CLIMB) if helpers else hope + say(sentences.MUST_CLIMB)


def calling_for_help(view: View, origin: Tile) -> Player | None:
    """The nearest who calls from a pit in this round."""
    stuck = filter(is_calling, view.in_cave)
    return min(stuck, key=lambda player: origin.steps_to(player.at), default=None)


def call_of(friend: Player, origin: Tile) -> Effect:
    return Effect(CALL, NO_WAY if friend.at in (origin, NOWHERE) else origin.bearing_to(friend.at))


def to_rescue(view: View, origin: Tile) -> Text:
    friend = calling_for_help(view, origin)
    if friend is None:
        return NOTHING
    call = say(sentences.CALLS_FOR_HELP, name=friend)
    return call + narration.bearing(origin, friend.at) + say(sentences.HOW_TO_RESCUE)


def way_to(view: View, origin: Tile, goal: Tile) -> Path:
    """Over ground that the team has felt and found safe. Empty if there is no such way."""

    def steps(tile: Tile) -> list[Tile]:
        sides = view.known[tile].open_sides if tile in view.known else ()
        return [side for side in sides if side in view.known and not view.known_trap(side)]

    return tuple(shortest_path(origin, goal.__eq__, steps) or ())


def how_far_out(view: View, tile: Tile) -> Text:
    """By the shortest way that is known, once the lamp is low."""
    ways = (way_to(view, tile, goal) for goal in view.exits) if narration.lamp_is_low(view) else ()
    steps = min((len(way) - 1 for way in ways if way), default=0)
    return say(sentences.WAY_OUT_IS, count=steps) if steps else NOTHING


def call_from_exit(view: View, caller: Player, origin: Tile) -> Text:
    call = say(sentences.CALLS_FROM_EXIT, name=caller) + narration.bearing(origin, caller.at)
    return call + narration.directions(way_to(view, origin, caller.at)[: _STEPS_TOLD + 1])


def may_be_a_trap(view: View, tile: Tile) -> bool:
    """Nobody has felt it, and every felt tile beside it has a draught."""
    if tile in view.known or tile in view.made_safe or view.counted:
        return False
    beside = [place for way in STRAIGHT if (place := view.known.get(tile.step(way)))]
    return bool(beside) and all(place.draught for place in beside)
