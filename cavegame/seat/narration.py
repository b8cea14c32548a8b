"""The cave in words, from a seat's view alone.

The narrator is recorded, so sentences come from a small stock: one names at most one player, and never a tile.
"""

from collections.abc import Collection, Iterable
from itertools import groupby, pairwise

from cavegame.rules import events
from cavegame.rules.events import Cause, PublicEvent
from cavegame.rules.party import ABILITIES, Ability, Player, Status
from cavegame.rules.phases import Ending
from cavegame.rules.sounds import Sound
from cavegame.rules.tiles import NOWHERE, Kind, Place, around
from cavegame.seat import sentences
from cavegame.seat.chart import chart_of, tracks_if_loud, tracks_of
from cavegame.seat.sentences import WAYS
from cavegame.seat.text import NOTHING, Listed, Text, joined, mention, say, warn
from cavegame.team.view import View
from engine.core.grid import Tile
from engine.core.paths import distances
from engine.core.words import Message, alternatives

_FAR_OFF = 18  # Steps.
_SIGHTS = {Kind.EXIT: sentences.SEE_EXIT, Kind.GEM: sentences.SEE_GEM, Kind.LAIR: sentences.SEE_LAIR}
LAMP_IS_LOW = 3  # Rounds.
# No narrator is recorded for these.
QUOTE = Message("{name}: \u201c{words}\u201d")
_YOU_ARE_WITH = Message("You are with {names}.")
SEEN = {  # For the kinds whose picture is not what they feel like.
    Kind.EXIT: Message("You find the exit!"),
    Kind.LAIR: Message("You find the monster's lair."),
    Kind.SPIKES: Message("You touch spikes!"),
    Kind.RESTART: Message("You touch a restart trap!"),
    Kind.PIT: Message("You touch a pit!"),
}


def tell(event: PublicEvent, view: View, bots: Collection[str] = (), you: str = "") -> Text:
    """`view` is the one after the event. `you` is the seat that is told, if each has senses of its own."""
    if color := getattr(event, "color", ""):
        name = view.player(color)
        in_turn = _by_a_bot(event, name) if color in bots else _by_a_person(event, view, name)
        return in_turn or _about_a_player(event, view, name, you)
    match event:
        case events.Tied(colors):
            tied = joined(mention(sentences.TIED, name=view.player(each)) for each in colors)
            return tied + mention(sentences.ROLL_AGAIN)
        case events.BoardTurned() if view.lamp:
            return mention(sentences.LAMP_IS_LIT)
        case events.DealBegan() if lamp_is_low(view):
            return warn(sentences.ROUNDS_LEFT, count=view.rounds_left)
        case events.Dealt(monster=pips):
            return say(sentences.MONSTERS_DIE, pips=pips)
        case events.BoardTurned(order):
            first = say(sentences.GOES_FIRST, name=view.player(order[0])) if len(order) > 1 else NOTHING
            return first + say(sentences.GOES_DARK)
        case events.MonsterRolled(pips):
            halved = say(sentences.HALVED) if view.flash_bang and view.monster_roll == pips else NOTHING
            return say(sentences.MONSTER_ROLLS, pips=pips) + halved
        case events.MonsterMoved() if not view.hearing:
            return mention(sentences.PROWLS)
        case events.MonsterTrapped():
            return say(sentences.MONSTER_TRAPPED)
        case events.MonsterThreatens():
            return warn(sentences.THREAT)
        case events.OvertimeBegan():
            return warn(sentences.OVERTIME_BEGINS)
    return NOTHING


def retell(event: PublicEvent, view: View) -> Text:
    """Afterwards, when "you" could be anyone in the party."""
    if isinstance(event, events.Felt | events.FeltMonster) and len(view.players) > 1:
        name = view.player(event.color)
        return _by_a_bot(event, name) or mention(sentences.EXPLORING, name=name)
    return tell(event, view)


def _by_a_person(event: PublicEvent, view: View, name: Player) -> Text:
    match event:
        case events.Rolled(pips=pips, extra=extra):
            return say(sentences.EXTRA_ROLL if extra else sentences.ROLLS, name=name, pips=pips)
        case events.Took(pips=pips):
            return say(sentences.TURN, name=name) + say(sentences.FEELS, count=pips)
        case events.Felt():
            return _felt(event, view)
        case events.FeltMonster():
            return warn(sentences.FUR) + (feels_left(view.turn.feels) if view.turn else NOTHING)
        case events.Walked():
            return mention(sentences.MOVES, name=name)
        case events.Stayed(holds_breath=holds_breath):
            return mention(sentences.HOLDS_BREATH if holds_breath else sentences.STAYS, name=name)
    return NOTHING


def _by_a_bot(event: PublicEvent, name: Player) -> Text:
    """Of a computer teammate's turn, only what matters is told."""
    match event:
        case events.Felt(place=place, disarmed=False) if finds := place.kind.row.finds:
            return say(finds, name=name)
        case events.FeltMonster():
            return warn(sentences.FINDS_MONSTER, name=name)
    return NOTHING


def _about_a_player(event: PublicEvent, view: View, name: Player, you: str) -> Text:
    match event:
        case events.RolledForOrder(pips=pips):
            return mention(sentences.ROLLS, name=name, pips=pips)
        case events.TurnBegan():
            return say(sentences.TURN, name=name)
        case events.Escaped():
            return warn(sentences.ESCAPES, name=name)
        case events.Hurt(hp=hp):
            return warn(sentences.HURT, name=name) + tokens(hp)
        case events.WentOut(cause=cause) if cause not in (Cause.TIME, Cause.RESIGNED):
            return warn(sentences.GOES_OUT, name=name)
        case events.Put():
            return warn(_how_put(event), name=name)
        case events.Freed(cause=cause):
            return warn(sentences.CLIMBS_OUT if cause is Cause.CLIMB else sentences.FREE, name=name)
        case events.Waited(status=Status.PIT):
            return say(sentences.WAITS, name=name)
        case events.Captured(ran_into_it=ran_into_it):
            return warn(sentences.RUNS_INTO_MONSTER if ran_into_it else sentences.CAUGHT, name=name)
        case events.Used(ability=ability):
            harmless = say(sentences.HARMLESS) if ability is Ability.TOOLKIT else NOTHING
            return say(ABILITIES[ability].used, name=name) + harmless
        case events.Heard():
            return hears(event, view, you)
        case events.Listened():
            return listened(event, view)
        case events.Saw(places=places, monster=monster):
            return sighting(name.at, places, monster)
        case events.TookGem():
            return warn(sentences.TAKES_GEM, name=name)
        case events.LostGems():
            return warn(sentences.LOSES_GEMS, name=name)
        case events.MadeNoise(is_trap=is_trap):
            return mention(sentences.TRAP_IS_HEARD if is_trap else sentences.MAKES_NOISE, name=name)
        case events.MonsterGrowled():
            return warn(sentences.GROWL, name=name)
        case events.Together(teammates=teammates) if teammates:
            return say(_YOU_ARE_WITH, names=Listed(tuple(map(view.player, teammates))))
        case events.Spoke(words=words):
            aloud = say(sentences.SPEAKS_UP, name=name) + say(words)
            return say(QUOTE, aloud=aloud, name=name, words=words)
    return NOTHING


def _how_put(put: events.Put) -> Message:
    if isinstance(put.cause, Kind) and (trap := put.cause.row.trap) and trap.put:
        return trap.put
    if put.cause is Cause.SWAP:
        return sentences.SWAPPED[put.status]
    return sentences.HELPS if put.cause is Cause.RESCUE else sentences.JAILED


def _felt(event: events.Felt, view: View) -> Text:
    place = event.place
    trap = None if event.disarmed else place.kind.row.trap
    said = found(place, event.disarmed)
    said += joined(say(sentences.IS_HERE, name=view.player(each)) for each in event.teammates)
    if not (trap and trap.moves_piece):
        said += sides(place) + danger(view, place.tile)
    if view.turn and not trap:
        said += feels_left(view.turn.feels)
    return said


def found(place: Place, disarmed: bool) -> Text:
    if disarmed:
        return say(sentences.FOUND_DISARMED)
    if place.kind is Kind.PATH:
        return mention(place.kind.row.found)
    said = warn(place.kind.row.found, seen=SEEN.get(place.kind))
    # Those who play with counts have read no sheet that says what the jail is for.
    return said + say(place.kind.row.effect) if place.kind is Kind.JAIL and place.count is not None else said


# Hearing.


def hears(heard: events.Heard, view: View, you: str = "") -> Text:
    theirs, yours = sentences.HEARS[heard.sound, heard.side is not None]
    message = yours if heard.color == you else theirs
    if message is None:
        return NOTHING
    way = WAYS[heard.side] if heard.side else None
    return (warn if heard.sound.is_near else mention)(message, name=view.player(heard.color), way=way)


def listened(event: events.Listened, view: View) -> Text:
    how_near = sentences.OUT_OF_EARSHOT if event.steps is None else sentences.MONSTER_STEPS
    return say(sentences.LISTENED, name=view.player(event.color)) + warn(how_near, count=event.steps)


def danger(view: View, tile: Tile) -> Text:
    """What the map's shading shows."""
    tracks = tracks_of(view)
    may_be = warn(sentences.MAY_BE_HERE) if tile in tracks.may_be and tile != view.monster_felt else NOTHING
    if tile in tracks.may_land:
        return may_be + warn(sentences.MAY_LAND_HERE)
    return may_be + (warn(sentences.MAY_LAND_IF_LOUD) if tile in tracks_if_loud(view).may_land else NOTHING)


def worth_telling(heard: Iterable[events.Heard], first: Collection[str]) -> list[events.Heard]:
    """Those of `first` and then the rest, nearest first. Players who stand together count once."""
    distinct: dict[Tile, events.Heard] = {}
    for each in sorted(heard, key=lambda each: (each.color not in first, list(Sound).index(each.sound))):
        if each.sound is not Sound.SILENCE:
            distinct.setdefault(each.at, each)
    return list(distinct.values())


def last_heard(view: View) -> Text:
    """By whoever's turn it is first. Of someone who has moved since, it would mislead unless it is called old."""
    unmoved = (each for each in view.heard if view.heard_is_old or view.player(each.color).at == each.at)
    heard = worth_telling(unmoved, [view.turn.color] if view.turn else [])
    old = say(sentences.HEARD_IS_OLD) if heard and view.heard_is_old else NOTHING
    exactly = joined(listened(each, view) for each in view.listened if view.player(each.color).at == each.at)
    return joined(hears(each, view) for each in heard[:2]) + old + exactly


# Tiles, and the way between them.


def _ways(tile: Tile, beside: Collection[Tile]) -> tuple[Message, ...]:
    return tuple(name for way, name in WAYS.items() if tile.step(way) in beside)


def sides(place: Place) -> Text:
    open_to = mention(sentences.OPEN, sides=Listed(_ways(place.tile, place.open_sides)))
    if place.count is None:
        return open_to + (warn(sentences.DRAUGHT) if place.draught else NOTHING)
    return count(place) + open_to


def count(place: Place) -> Text:
    if place.count is None:
        return NOTHING
    return warn(sentences.COUNT, count=place.count) if place.count else say(sentences.COUNTS_NONE)


def unfelt_sides(view: View, place: Place) -> Text:
    unknown = _ways(place.tile, [side for side in place.open_sides if side not in view.known])
    return mention(sentences.UNFELT, sides=Listed(unknown, alternatives)) if unknown else NOTHING


def bearing(origin: Tile, target: Tile) -> Text:
    if NOWHERE in (origin, target):
        return NOTHING
    return say(sentences.RIGHT_HERE if origin == target else sentences.BEARINGS[origin.bearing_to(target)])


def how_far(view: View, origin: Tile, target: Tile) -> Text:
    """Along the passages that the team has felt, or else straight through the rock."""
    if origin == target or NOWHERE in (origin, target):
        return NOTHING
    away = distances([origin], lambda tile: view.known[tile].open_sides if tile in view.known else ())
    steps = away.get(target, origin.steps_to(target))
    if steps == 1:
        return say(sentences.ONE_STEP_AWAY)
    about = min(sentences.ROUND_DISTANCES, key=lambda rounded: abs(rounded - steps))
    return say(sentences.FAR_OFF) if steps >= _FAR_OFF else say(sentences.STEPS_AWAY, count=about)


def directions(path: Iterable[Tile]) -> Text:
    """A route, one straight stretch to a sentence. It begins on the tile underfoot."""
    said, longest = NOTHING, sentences.LONGEST_STRETCH
    for way, run in groupby(here.bearing_to(onward) for here, onward in pairwise(path)):
        for left in range(len(list(run)), 0, -longest):
            said += say(sentences.STEPS, count=min(left, longest), way=WAYS[way])
    return said


def _sight_of(place: Place) -> Message:
    return sentences.SEE_TRAP if place.kind.is_trap else _SIGHTS.get(place.kind, sentences.SEE_PATH)


def sighting(origin: Tile, places: Iterable[Place], monster: Tile | None) -> Text:
    """A short look, for one who listens. Of the traps, it names those on the eight tiles around."""
    said = say(sentences.SEE_MONSTER) + bearing(origin, monster) if monster else say(sentences.SEE_NO_MONSTER)
    for place in places:
        if place.kind in (Kind.EXIT, Kind.GEM) or (place.kind.is_trap and place.tile in around(origin)):
            said += say(_sight_of(place)) + bearing(origin, place.tile)
    return said


def glints(view: View, origin: Tile) -> Text:
    """Those that nobody has reached, nearest first."""
    unfelt = sorted(view.glints.keys() - view.known.keys(), key=lambda tile: (origin.steps_to(tile), tile))
    return joined(
        say(_SIGHTS[view.glints[tile]]) + bearing(origin, tile) + how_far(view, origin, tile)
        for tile in unfelt
        if view.glints[tile] in _SIGHTS
    )


def describe(view: View, tile: Tile, marks: Collection[Tile] = ()) -> Text:
    """What the team knows of a tile."""
    is_own_mark = tile in marks and all(
        place.tile != tile for place in (*view.glimpsed, *view.known.values())
    )
    return (say(sentences.MARKED) if is_own_mark else NOTHING) + _remembered(view, tile) + danger(view, tile)


def _unfelt(view: View, tile: Tile) -> Message:
    chart = chart_of(view)
    if tile in chart.noted and chart.noted[tile].is_trap:
        return sentences.SEEN_TRAP
    if chart.noted.get(tile) in _SIGHTS:
        return _SIGHTS[chart.noted[tile]]
    if tile in chart.clear & chart.passages:
        return sentences.CLEAR
    if tile in chart.covered - chart.passages - chart.clear:
        return sentences.MAY_BE_ROCK
    beside = [near for way in WAYS if (near := view.known.get(tile.step(way)))]
    return (
        sentences.ROCK
        if beside and not any(tile in near.open_sides for near in beside)
        else sentences.UNKNOWN
    )


def _remembered(view: View, tile: Tile) -> Text:
    place = view.known.get(tile)
    if tile == view.monster_seen:
        said = warn(sentences.MONSTER_HERE)
    elif place is None and view.look and (seen := [each for each in view.look.places if each.tile == tile]):
        kind = seen[0].kind
        return (
            say(kind.row.remembered) + say(kind.row.effect) if kind is Kind.JAIL else say(_sight_of(seen[0]))
        )
    elif place is None:
        return say(_unfelt(view, tile))
    elif view.is_disarmed(tile):
        said = say(sentences.DISARMED)
    else:
        row = place.kind.row
        said = say(row.remembered) + (NOTHING if place.kind is Kind.PATH else say(row.effect))
    said += joined(say(sentences.IS_HERE, name=player) for player in view.in_cave if player.at == tile)
    return said + sides(place) if place else said


# How things stand.


def feels_left(feels: int) -> Text:
    if not feels:
        return say(sentences.NO_FEELS)
    return mention(sentences.MANY_FEELS if feels > sentences.MOST_COUNTED else sentences.FEELS, count=feels)


def tokens(hp: int) -> Text:
    if not hp:
        return say(sentences.NO_TOKENS)
    return say(sentences.MANY_TOKENS if hp > sentences.MOST_COUNTED else sentences.TOKENS, count=hp)


def time_left(seconds: int, overtime: bool) -> Text:
    minutes = -(-seconds // 60)
    if minutes > 10:
        minutes = round(minutes / 5) * 5
    left = say(sentences.HOURS_LEFT) if minutes > 60 else say(sentences.MINUTES_LEFT, count=minutes)
    return say(sentences.OVERTIME) + left if overtime else left


def lamp_is_low(view: View) -> bool:
    return 0 < view.rounds_left <= LAMP_IS_LOW and bool(view.lamp)


def dice(view: View) -> Text:
    """The open dice that are left."""
    return joined(say(sentences.DIE_SHOWS, pips=pips) for pips in view.dice)


def gems(view: View) -> Text:
    if not view.gems_in_all:
        return NOTHING
    carried = say(sentences.GEMS, count=sum(player.gems for player in view.players))
    left = view.gems_in_all - view.gems_taken
    return carried + (say(sentences.GEMS_LEFT, count=left) if left else NOTHING)


def time_taken(seconds: int) -> Text:
    minutes = max(5, round(seconds / 300) * 5)
    if minutes > 60:
        return say(sentences.TOOK_HOURS)
    return say(sentences.TOOK_MOMENTS) if seconds < 240 else say(sentences.TOOK, count=minutes)


def meaning(ability: Ability, view: View) -> str:
    """Under this cave's house rules."""
    if ability is Ability.CLAIRVOYANT and view.open_dice:
        return sentences.LOOK_STAYS()
    is_short = ability is Ability.CLAIRVOYANT and view.look_radius
    return sentences.LOOK_IS_SHORT() if is_short else ABILITIES[ability].meaning()


def plight(player: Player) -> Text:
    return NOTHING if player.status is Status.FREE else say(sentences.PLIGHTS[player.status], name=player)


def exits(view: View) -> list[Tile]:
    return [tile for tile, place in view.known.items() if place.kind is Kind.EXIT]


def team(view: View, origin: Tile, but: str = "") -> Text:
    """Where everyone is, seen from `origin`, and the exit if it is known."""
    said = NOTHING
    for player in view.players:
        if player.color != but:
            said += plight(player) or say(sentences.EXPLORING, name=player)
            if player.in_cave:
                said += bearing(origin, player.at) + how_far(view, origin, player.at)
    if found_exits := exits(view):
        nearest = min(found_exits, key=origin.steps_to)
        said += say(sentences.EXIT_FOUND) + bearing(origin, nearest) + how_far(view, origin, nearest)
    return said


def verdict(view: View) -> Text:
    """Why the game ended as it did."""
    assert view.outcome, "only a finished game has a verdict"
    alone, ending = len(view.players) == 1, view.outcome.ending
    if all(player.status is Status.ESCAPED for player in view.players):
        return say(sentences.ESCAPED_ALONE if alone else sentences.ALL_ESCAPED)
    if ending is Ending.RESIGNED:
        return say(sentences.GAVE_UP)
    fell = sentences.FELL_ALONE if alone else sentences.TOKENS_RAN_OUT
    if ending is Ending.TIME and view.lamp:
        return say(sentences.LAMP_WENT_OUT)
    cause = say(sentences.TIME_RAN_OUT if ending is Ending.TIME else fell)
    if alone:
        return cause
    return cause + say(sentences.ENOUGH_ESCAPED if view.outcome.won else sentences.TOO_FEW_ESCAPED)
