"""The cave in words, from the team's view alone.

One sentence serves as caption and as speech. The narrator is recorded, so sentences are whole, and come from a
small stock: a sentence names at most one player and never a tile.
"""

import re
from collections.abc import Collection, Iterable

from cavegame.rules import events
from cavegame.rules.events import Cause, PublicEvent
from cavegame.rules.party import COLORS, Ability, Player, Status
from cavegame.rules.phases import Ending
from cavegame.rules.sounds import Sound
from cavegame.rules.tiles import TILES, Kind, Place
from cavegame.team import sentences
from cavegame.team.view import View
from engine.core.grid import COMPASS, Tile
from engine.core.paths import distances
from engine.core.words import alternatives, listing

_FAR_OFF = 18  # Steps.


def tell(event: PublicEvent, view: View, bots: Collection[str] = (), full: bool = True) -> str:
    """`view` is the one after the event. Of a computer teammate's turn, only what matters is told.

    Unless `full`, it leaves out whatever a sound already tells.
    """
    color = getattr(event, "color", "")
    name, human = color.capitalize(), color not in bots
    match event:
        case events.RolledForOrder(pips=pips) if full:
            return sentences.ROLLS(name=name, pips=pips)
        case events.Tied(colors) if full:
            return " ".join(
                [
                    *(sentences.TIED(name=each.capitalize()) for each in colors),
                    sentences.ROLL_AGAIN,
                ]
            )
        case events.BoardTurned(order):
            first = sentences.GOES_FIRST(name=order[0].capitalize()) if len(order) > 1 else ""
            return joined(first, sentences.GOES_DARK)
        case events.TurnBegan():
            return sentences.TURN(name=name)
        case events.Rolled(_, pips, extra) if human:
            return sentences.EXTRA_ROLL(pips=pips) if extra else sentences.ROLLS(name=name, pips=pips)
        case events.Felt():
            return _felt(event, view, human, full)
        case events.FeltMonster():
            left = feels_left(view.turn.feels) if view.turn else ""
            recoil = joined(sentences.FUR, left)
            return recoil if human else sentences.FINDS_MONSTER(name=name)
        case events.Walked() if human and full:
            return sentences.MOVES(name=name)
        case events.Stayed() if human and full:
            return sentences.STAYS(name=name)
        case events.Escaped():
            return sentences.ESCAPES(name=name)
        case events.Hurt(hp=hp):
            return joined(sentences.HURT(name=name), tokens(hp))
        case events.WentOut(_, cause) if cause not in (Cause.TIME, Cause.RESIGNED):
            return sentences.GOES_OUT(name=name)
        case events.Put(_, _, cause, status):
            return (sentences.SWAPPED[status] if cause is Cause.SWAP else sentences.PUT[cause])(name=name)
        case events.Freed(_, cause):
            return sentences.CLIMBS_OUT(name=name) if cause is Cause.CLIMB else sentences.FREE(name=name)
        case events.Waited(_, Status.PIT):
            return sentences.WAITS(name=name)
        case events.Captured(_, ran_into_it):
            return sentences.RUNS_INTO_MONSTER(name=name) if ran_into_it else sentences.CAUGHT(name=name)
        case events.Used(_, ability):
            used = sentences.USES(name=name, ability=sentences.spoken_name(ability))
            return joined(used, sentences.HARMLESS) if ability is Ability.TOOLKIT else used
        case events.MonsterRolled(pips):
            halved = view.flash_bang and view.monster_roll == pips
            return joined(sentences.MONSTER_ROLLS(pips=pips), sentences.HALVED if halved else "")
        case events.Heard(sound=sound) if full or sound.is_near:
            return hears(event)
        case events.MadeNoise(is_trap=is_trap) if full:
            return sentences.TRAP_IS_HEARD if is_trap else sentences.MAKES_NOISE(name=name)
        case events.MonsterMoved() if full and not view.hearing:
            return sentences.PROWLS
        case events.MonsterTrapped():
            return sentences.MONSTER_TRAPPED
        case events.MonsterThreatens():
            return sentences.THREAT
        case events.MonsterGrowled():
            return sentences.GROWL(name=name)
        case events.OvertimeBegan():
            return sentences.OVERTIME_BEGINS
    return ""


def joined(*said: str) -> str:
    return " ".join(filter(None, said))


def named(text: str, view: View) -> str:
    """For a caption: each player's own name in place of their colour. The recorded narrator knows only colours."""
    names = {player.color: player.name for player in view.players}
    colors = "|".join(color.capitalize() for color in COLORS)
    return re.sub(rf"\b({colors})\b", lambda found: names.get(found[1].lower()) or found[1], text)


def hears(heard: events.Heard) -> str:
    name = heard.color.capitalize()
    if heard.side:
        return sentences.HEARS_FROM[heard.sound](name=name, way=COMPASS[heard.side])
    return "" if heard.sound is Sound.SILENCE else sentences.HEARS[heard.sound](name=name)


def worth_telling(heard: Iterable[events.Heard], first: Collection[str]) -> list[events.Heard]:
    """Those of `first` and then the rest, nearest first. Players who stand together count once."""
    distinct: dict[Tile, events.Heard] = {}
    for each in sorted(heard, key=lambda each: (each.color not in first, list(Sound).index(each.sound))):
        if each.sound is not Sound.SILENCE:
            distinct.setdefault(each.at, each)
    return list(distinct.values())


def _felt(event: events.Felt, view: View, human: bool, full: bool) -> str:
    place, name = event.place, event.color.capitalize()
    armed = place.kind.is_trap and not event.disarmed
    if not human:
        return (
            sentences.FINDS(name=name, thing=TILES[place.kind].called)
            if armed or place.kind is Kind.EXIT
            else ""
        )
    said = []
    if event.disarmed:
        said.append(sentences.FOUND_DISARMED)
    elif full or place.kind is not Kind.PATH:
        said.append(sentences.FOUND[place.kind])
    said += [sentences.IS_HERE(name=teammate.capitalize()) for teammate in event.teammates]
    if full and (not armed or place.kind is Kind.SPIKES):
        said.append(sides(place))
    elif place.draught and not armed:
        said.append(sentences.DRAUGHT)
    if view.turn and not armed and (full or not view.turn.feels):
        said.append(feels_left(view.turn.feels))
    return " ".join(said)


def ways(tile: Tile, beside: Collection[Tile]) -> list[str]:
    return [name for way, name in COMPASS.items() if tile.step(way) in beside]


def sides(place: Place) -> str:
    open_to = sentences.OPEN(sides=listing(ways(place.tile, place.open_sides)))
    return joined(open_to, sentences.DRAUGHT) if place.draught else open_to


def unfelt_sides(view: View, place: Place) -> str:
    unknown = ways(place.tile, [side for side in place.open_sides if side not in view.known])
    return sentences.UNFELT(sides=alternatives(unknown)) if unknown else ""


def feels_left(feels: int) -> str:
    if feels > sentences.MOST_COUNTED:
        return sentences.MANY_FEELS
    return {0: sentences.NO_FEELS, 1: sentences.ONE_FEEL}.get(feels, sentences.FEELS(count=feels))


def tokens(hp: int) -> str:
    if hp > sentences.MOST_COUNTED:
        return sentences.MANY_TOKENS
    return {0: sentences.NO_TOKENS, 1: sentences.ONE_TOKEN}.get(hp, sentences.TOKENS(count=hp))


def time_left(seconds: int, overtime: bool) -> str:
    minutes = -(-seconds // 60)
    if minutes > 10:
        minutes = round(minutes / 5) * 5
    left = {1: sentences.LAST_MINUTE}.get(minutes, sentences.MINUTES_LEFT(minutes=minutes))
    return joined(sentences.OVERTIME if overtime else "", sentences.HOURS_LEFT if minutes > 60 else left)


def time_taken(seconds: int) -> str:
    minutes = max(5, round(seconds / 300) * 5)
    if minutes > 60:
        return sentences.TOOK_HOURS
    return sentences.TOOK_MOMENTS if seconds < 240 else sentences.TOOK(minutes=minutes)


def plight(player: Player) -> str:
    return (
        ""
        if player.status is Status.FREE
        else sentences.PLIGHTS[player.status](name=player.color.capitalize())
    )


def bearing(origin: Tile, target: Tile) -> str:
    if origin == target:
        return sentences.RIGHT_HERE
    return sentences.BEARINGS[origin.bearing_to(target)]


def how_far(view: View, origin: Tile, target: Tile) -> str:
    """Along the passages that the team has felt, or else straight through the rock."""
    away = distances([origin], lambda tile: view.known[tile].open_sides if tile in view.known else ())
    steps = away.get(target, origin.steps_to(target))
    if steps <= 1:
        return sentences.ONE_STEP_AWAY if steps else ""
    about = min(sentences.ROUND_DISTANCES, key=lambda count: abs(count - steps))
    return sentences.FAR_OFF if steps >= _FAR_OFF else sentences.STEPS_AWAY(count=about)


def describe(view: View, tile: Tile) -> str:
    """What the team remembers of a tile."""
    place = view.known.get(tile)
    said = []
    if tile == view.monster_felt:
        said.append(sentences.MONSTER_HERE)
    elif place is None:
        is_path = any(tile in near.open_sides for way in COMPASS if (near := view.known.get(tile.step(way))))
        is_rock = not is_path and any(tile.step(way) in view.known for way in COMPASS)
        return sentences.ROCK if is_rock else sentences.UNKNOWN
    elif place.kind.is_trap and tile in view.made_safe:
        said.append(sentences.DISARMED)
    else:
        said.append(sentences.REMEMBERED[place.kind])
        if place.kind is not Kind.PATH:
            said.append(sentences.EFFECTS[place.kind])
    said += [
        sentences.IS_HERE(name=player.color.capitalize()) for player in view.in_cave if player.at == tile
    ]
    return " ".join([*said, sides(place)] if place else said)


def team(view: View, origin: Tile, but: str = "") -> str:
    """Where everyone is, seen from `origin`, and the exit if it is known."""
    said = []
    for player in view.players:
        if player.color != but:
            said.append(plight(player) or sentences.EXPLORING(name=player.color.capitalize()))
            if player.in_cave:
                said += [bearing(origin, player.at), how_far(view, origin, player.at)]
    exits = [tile for tile, place in view.known.items() if place.kind is Kind.EXIT]
    if exits:
        nearest = min(exits, key=origin.steps_to)
        said += [sentences.EXIT_FOUND, bearing(origin, nearest), how_far(view, origin, nearest)]
    return joined(*said)


def directions(path: Iterable[Tile]) -> str:
    """A route, one straight stretch to a sentence. It begins on the tile underfoot."""
    stretches: list[list[str]] = []
    here, *onward = path
    for tile in onward:
        (way,) = ways(here, [tile])
        if stretches and stretches[-1][0] == way and len(stretches[-1]) < sentences.LONGEST_STRETCH:
            stretches[-1].append(way)
        else:
            stretches.append([way])
        here = tile
    return " ".join(
        sentences.ONE_STEP(way=run[0]) if len(run) == 1 else sentences.STEPS(count=len(run), way=run[0])
        for run in stretches
    )


def verdict(view: View) -> str:
    """Why the game ended as it did."""
    assert view.outcome, "only a finished game has a verdict"
    alone = len(view.players) == 1
    escaped = sum(player.status is Status.ESCAPED for player in view.players)
    if escaped == len(view.players):
        return sentences.ESCAPED_ALONE if alone else sentences.ALL_ESCAPED
    cause = {
        Ending.TIME: sentences.TIME_RAN_OUT,
        Ending.RESIGNED: sentences.GAVE_UP,
    }.get(
        view.outcome.ending,
        sentences.FELL_ALONE if alone else sentences.TOKENS_RAN_OUT,
    )
    if alone or view.outcome.ending is Ending.RESIGNED:
        return cause
    if view.outcome.won:
        return joined(cause, sentences.ENOUGH_ESCAPED)
    return joined(cause, sentences.TOO_FEW_ESCAPED)
