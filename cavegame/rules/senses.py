"""Private senses: each player's share of the public events, when only they know what their fingers felt.

As with `PublicEvent`, whatever is not listed here is withheld, so a new event cannot leak by being forgotten.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cavegame.rules import events
from cavegame.rules.events import PublicEvent
from cavegame.rules.party import Player
from cavegame.rules.tiles import NOWHERE, Kind, Place
from engine.core.grid import Tile

_NO_PLACE = Place(NOWHERE, Kind.PATH, ())
_NOTICED_BY_ALL = (
    *(events.RolledForOrder, events.Tied, events.BoardTurned, events.TurnBegan, events.Rolled),
    *(events.Stayed, events.Escaped, events.Hurt, events.WentOut, events.Displaced, events.Freed),
    *(events.Waited, events.Captured, events.Spoke, events.ClockSet, events.OvertimeBegan, events.Ended),
    *(events.MonsterTurnBegan, events.MonsterRolled, events.MonsterMoved, events.MonsterTrapped),
    *(events.MonsterThreatens, events.DealBegan, events.Dealt, events.Took, events.LostGems),
)


def share_of(seat: str, happened: Iterable[PublicEvent], players: tuple[Player, ...]) -> list[PublicEvent]:
    """`players` are as the move left them. A seat that is no player's learns only what the whole table does."""
    me = next((player for player in players if player.color == seat), None)
    share = [each for event in happened for each in _share_of_one(event, me)]
    if me and me.in_cave and any(isinstance(event, events.Walked | events.Put) for event in share):
        beside = (each.color for each in players if each.in_cave and each.at == me.at and each is not me)
        share.append(events.Together(seat, tuple(beside)))
    return share


def _share_of_one(event: PublicEvent, me: Player | None) -> Iterator[PublicEvent]:
    if isinstance(event, _NOTICED_BY_ALL) or (me and getattr(event, "color", None) == me.color):
        yield event
        return
    match event:
        case events.Gathered() if me:
            yield event
        case events.Gathered(players=players):
            unplaced = tuple(replace(each, at=NOWHERE) for each in players)
            yield replace(event, players=unplaced, start=_NO_PLACE)
        case events.Felt(color) | events.FeltMonster(color):
            yield events.FeltInPrivate(color)
        case events.Walked():
            yield replace(event, path=(NOWHERE,))
        case events.Put():
            yield replace(event, place=_NO_PLACE)
        case events.MadeNoise() | events.TookGem():
            yield replace(event, tile=NOWHERE)
        case events.Used(target=target):
            yield replace(event, target=NOWHERE) if isinstance(target, Tile) else event
