"""All that an event tells a seat: its words, sounds and shakes. It is handed only what that seat may know."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from cavegame.rules import events
from cavegame.rules.events import Cause, PublicEvent
from cavegame.rules.party import ABILITIES, Ability, Player, Status
from cavegame.rules.sounds import QUIET_FEELS
from cavegame.rules.tiles import Kind
from cavegame.seat import effects, narration, sentences
from cavegame.seat.effects import NO_WAY, Effect, Texture
from cavegame.seat.text import NOTHING, Listed, Text, joined, mention, say, warn
from cavegame.team.view import View
from engine.core.grid import COMPASS, Direction, Tile
from engine.core.words import Message

# No narrator is recorded for these.
QUOTE = Message("{name}: \u201c{words}\u201d")
_YOU_ARE_WITH = Message("You are with {names}.")
_BOT_VOLUME = 0.4  # So that one's own finger stands out.
_SENSED = events.Felt | events.FeltMonster | events.MadeNoise | events.Heard
_ALWAYS: dict[type, Texture] = {
    events.RolledForOrder: effects.DICE,
    events.BoardTurned: effects.BEGIN,
    events.Rolled: effects.DICE,
    events.Dealt: effects.DICE,
    events.TookGem: effects.PICKUP,
    events.FeltMonster: effects.FUR,
    events.FeltInPrivate: effects.TICK,
    events.Walked: effects.STEP,
    events.Waited: effects.WAIT,
    events.Hurt: effects.HURT,
    events.Captured: effects.CAPTURED,
    events.Escaped: effects.ESCAPE,
    events.WentOut: effects.OUT,
    events.MonsterRolled: effects.DICE,
    events.MonsterTrapped: effects.USED[Ability.BEARTRAP],
    events.MonsterGrowled: effects.GROWL,
    events.MonsterThreatens: effects.GROWL,
    events.OvertimeBegan: effects.OVERTIME,
}


class Notice(NamedTuple):
    text: Text = NOTHING
    effects: tuple[Effect, ...] = ()  # All at once.
    breeze: tuple[Effect, ...] = ()  # Then these, one after another. The next tile cuts them off.
    is_refusal: bool = False


def notice_of(
    event: PublicEvent, view: View, bots: Collection[str] = (), finger: Tile | None = None, you: str = ""
) -> Notice:
    """`view` is the one after the event, and `finger` is where a feel came from.

    `you` is the seat that is told, if each has senses of its own.
    """
    is_bot = getattr(event, "color", "") in bots
    way = _way_of(event, view, finger)
    volume = _BOT_VOLUME if is_bot and isinstance(event, _SENSED) else 1
    textures = (Texture(each.sound) if is_bot else each for each in _textures(event, view, is_bot, you))
    return Notice(
        tell(event, view, bots, you),
        tuple(Effect(texture, way, volume) for texture in textures),
        _breeze(event, view) if isinstance(event, events.Felt) and not is_bot else (),
    )


def listening(view: View, people: Collection[str]) -> list[events.Heard]:
    """After the monster's move, what a shared screen plays: all that people heard, and whatever is near."""
    heard = narration.worth_telling(view.heard, people)
    return [each for each in heard if each.color in people or each.sound.is_near]


# Words.


def tell(event: PublicEvent, view: View, bots: Collection[str] = (), you: str = "") -> Text:
    """`view` is the one after the event. `you` is the seat that is told, if each has senses of its own."""
    if isinstance(event, events.Took) and you not in ("", event.color):  # The feels are not this seat's.
        return say(sentences.TURN, name=view.player(event.color))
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
        case events.DealBegan() if narration.lamp_is_low(view):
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
            fur = warn(sentences.FUR) + narration.about_fur(view)
            return fur + (narration.feels_left(view.turn.feels) if view.turn else NOTHING)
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
            return warn(sentences.HURT, name=name) + narration.tokens(hp)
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
            return narration.hears(event, view, you)
        case events.Listened():
            return narration.listened(event, view)
        case events.Saw(places=places, monster=monster):
            return narration.sighting(name.at, places, monster)
        case events.TookGem():
            return warn(sentences.TAKES_GEM, name=name)
        case events.LostGems():
            return warn(sentences.LOSES_GEMS, name=name)
        case events.MadeNoise(is_trap=is_trap) if view.noise_matters:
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
    said = narration.found(place, event.disarmed)
    said += joined(say(sentences.IS_HERE, name=view.player(each)) for each in event.teammates)
    if not (trap and trap.moves_piece):
        said += narration.sides(place) + narration.danger(view, place.tile)
    if view.turn and not trap:
        said += narration.feels_left(view.turn.feels)
    return said


# Sounds.


def _textures(event: PublicEvent, view: View, is_bot: bool, you: str) -> Iterator[Texture]:
    match event:
        case events.TurnBegan() if not is_bot:
            yield effects.TURN
        case events.Felt(_, place, disarmed, teammates):
            if teammates:
                yield effects.TEAMMATE
            if not teammates or place.kind is not Kind.PATH:
                yield effects.TEXTURES[Kind.PATH if disarmed else place.kind]
        case events.Stayed(holds_breath=True):
            yield effects.HUSH
        case events.DealBegan() if narration.lamp_is_low(view):
            yield effects.GUTTER
        case events.MadeNoise(is_trap=False) if view.noise_matters:
            yield effects.CLATTER
        case events.Heard(sound=sound) if sound in effects.HEARD:
            yield effects.HEARD[sound]
        case events.Put(cause=cause) if cause in effects.PUT:
            yield effects.PUT[cause]
        case events.Freed(cause=cause):
            yield effects.CLIMB if cause is Cause.CLIMB else effects.FREED
        case events.Used(color, ability):
            yield effects.USED[ability]
            if view.player(color).ability is Ability.MIRROR:
                yield effects.USED[Ability.MIRROR]
        case events.MonsterMoved() if you or not view.hearing:
            yield effects.PROWL
        case events.Ended(outcome):
            yield effects.WON if outcome.won else effects.LOST
        case _ if type(event) in _ALWAYS:
            yield _ALWAYS[type(event)]


def _way_of(event: PublicEvent, view: View, finger: Tile | None) -> Direction:
    match event:
        case events.Heard(side=side):
            return side or NO_WAY
        case events.Felt(color, place):
            tile = place.tile
        case events.FeltMonster(color, tile):
            pass
        case _:
            return NO_WAY
    origins = [finger, *reversed(view.turn.felt if view.turn else ()), view.player(color).at]
    return next((way for each in origins if each for way in COMPASS if each.step(way) == tile), NO_WAY)


def _breeze(felt: events.Felt, view: View) -> tuple[Effect, ...]:
    if felt.place.kind.is_trap and not felt.disarmed:
        return ()
    turns_loud = view.next_feel_is_loud and view.turn and view.turn.spent == QUIET_FEELS
    warning = (Effect(effects.TEETER),) if turns_loud else ()
    return warning + effects.air_from(felt.place)
