"""All that an event tells a seat: its words, sounds and shakes. It is handed only what that seat may know."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from cavegame.rules import events
from cavegame.rules.events import Cause, PublicEvent
from cavegame.rules.party import Ability
from cavegame.rules.sounds import QUIET_FEELS
from cavegame.rules.tiles import Kind
from cavegame.seat import effects, narration
from cavegame.seat.effects import NO_WAY, Effect, Texture
from cavegame.seat.text import NOTHING, Text
from cavegame.team.view import View
from engine.core.grid import COMPASS, Direction, Tile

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
        narration.tell(event, view, bots, you),
        tuple(Effect(texture, way, volume) for texture in textures),
        _breeze(event, view) if isinstance(event, events.Felt) and not is_bot else (),
    )


def listening(view: View, people: Collection[str]) -> list[events.Heard]:
    """After the monster's move, what a shared screen plays: all that people heard, and whatever is near."""
    heard = narration.worth_telling(view.heard, people)
    return [each for each in heard if each.color in people or each.sound.is_near]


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
        case events.MadeNoise(is_trap=False):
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
