"""The cave in words, from a seat's view alone.

The narrator is recorded, so sentences come from a small stock: one names at most one player, and never a tile.
"""

from collections.abc import Collection, Iterable
from itertools import groupby, pairwise

from cavegame.rules import events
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
SEEN = {  # For the kinds whose picture is not what they feel like. No narrator is recorded for these.
    Kind.EXIT: Message("You find the exit!"),
    Kind.LAIR: Message("You find the monster's lair."),
    Kind.SPIKES: Message("You touch spikes!"),
    Kind.RESTART: Message("You touch a restart trap!"),
    Kind.PIT: Message("You touch a pit!"),
}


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
    if tile in view.exits and view.lamp:  # Whoever ends there is gone before it moves.
        return may_be
    if tile in tracks.may_land:
        return may_be + warn(sentences.LIKELY_HERE if tile in tracks.likely else sentences.MAY_LAND_HERE)
    if tile in (loud := tracks_if_loud(view)).may_land:
        return may_be + warn(sentences.LIKELY_IF_LOUD if tile in loud.likely else sentences.MAY_LAND_IF_LOUD)
    return may_be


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


def sighting(origin: Tile, places: Iterable[Place], monster: Tile | None) -> Text:
    """A short look, for one who listens. Of the traps, it names those on the eight tiles around."""
    said = say(sentences.SEE_MONSTER) + bearing(origin, monster) if monster else say(sentences.SEE_NO_MONSTER)
    for place in places:
        if place.kind in (Kind.EXIT, Kind.GEM) or (place.kind.is_trap and place.tile in around(origin)):
            said += say(_SIGHTS.get(place.kind, sentences.SEE_TRAP)) + bearing(origin, place.tile)
    return said


def describe(view: View, tile: Tile, marks: Collection[Tile] = (), gem_marks: Collection[Tile] = ()) -> Text:
    """What the team knows of a tile."""
    is_open_to_doubt = tile not in view.seen_traps and tile not in view.known
    own_mark = marked(tile, marks, gem_marks) if is_open_to_doubt else NOTHING
    emptied = say(sentences.GEM_LAY_HERE) if tile in view.emptied else NOTHING
    return own_mark + _remembered(view, tile) + emptied + danger(view, tile)


def marked(tile: Tile, marks: Collection[Tile], gem_marks: Collection[Tile]) -> Text:
    if tile in marks:
        return say(sentences.MARKED)
    return say(sentences.MARKED_GEM) if tile in gem_marks else NOTHING


def about_fur(view: View) -> Text:
    """For the first to feel it in a cave with a lamp, whose players have read no sheet."""
    times = sum(isinstance(clue, events.FeltMonster) for clue in view.clues)
    return say(sentences.FUR_IS_HARMLESS) if view.lamp and view.monster_felt and times == 1 else NOTHING


def about_leaving(view: View) -> Text:
    """While a whole team is still inside."""
    is_news = view.lamp and len(view.in_cave) == len(view.players) > 1
    return say(sentences.ALL_MUST_LEAVE) if is_news else NOTHING


def _unfelt(view: View, tile: Tile) -> Message:
    chart = chart_of(view)
    if tile in view.seen_traps:
        return sentences.SEEN_TRAP
    if place := chart.seen.get(tile):
        return sentences.SEEN_TRAP if place.kind.is_trap else _SIGHTS.get(place.kind, sentences.CLEAR)
    if tile in chart.clear & chart.passages:
        return sentences.CLEAR
    if tile in chart.covered - chart.passages - chart.clear:
        return sentences.MAY_BE_ROCK
    return sentences.ROCK if tile in chart.rock else sentences.UNKNOWN


def _remembered(view: View, tile: Tile) -> Text:
    place = view.known.get(tile)
    if tile == view.monster_seen:
        said = warn(sentences.MONSTER_HERE)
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
        return sentences.LOOK_IS_NEXT_DOOR() if view.look_radius == 1 else sentences.LOOK_STAYS()
    is_short = ability is Ability.CLAIRVOYANT and view.look_radius
    return sentences.LOOK_IS_SHORT() if is_short else ABILITIES[ability].meaning()


def about_a_look(view: View, origin: Tile) -> Text:
    """A warning, if a look at the tiles next door would be wasted."""
    is_wasted = view.look_radius == 1 and view.counted and not around(origin) & chart_of(view).covered
    return warn(sentences.NOTHING_TO_SEE) if is_wasted else NOTHING


def at_stake(players: Iterable[Player]) -> Text:
    return warn(sentences.CAPTURE_COSTS) if any(player.gems for player in players) else NOTHING


def plight(player: Player) -> Text:
    return NOTHING if player.status is Status.FREE else say(sentences.PLIGHTS[player.status], name=player)


def team(view: View, origin: Tile, but: str = "") -> Text:
    """Where everyone is, seen from `origin`, and the exit if it is known."""
    said = NOTHING
    for player in view.players:
        if player.color != but:
            said += plight(player) or say(sentences.EXPLORING, name=player)
            if player.in_cave:
                said += bearing(origin, player.at) + how_far(view, origin, player.at)
    if found_exits := view.exits:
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
