"""Every case that the cave's narration can be asked about."""

from collections.abc import Iterator
from dataclasses import fields, replace
from itertools import combinations, product

from cavegame.ai.bots.remarks import Remark
from cavegame.rules import events
from cavegame.rules.cave import Kind, Place
from cavegame.rules.events import Cause, PublicEvent
from cavegame.rules.party import COLORS, WAITS_TO_CLIMB, Ability, Player, Status
from cavegame.team import narration
from cavegame.team.view import View
from engine.core.dice import FACES
from engine.core.grid import COMPASS, Tile

HERE = Tile(20, 20)
SIDES = [each for count in range(1, 5) for each in combinations([HERE.step(way) for way in COMPASS], count)]
COUNTS = range(narration.MOST_COUNTED + 2)
PLACES = [Place(HERE, kind, SIDES[0], draught=True) for kind in Kind]
# By the name of an event's field. Any other is None: if the narration comes to use it, add its values here.
VALUES: dict[str, list[object]] = {
    "color": [*COLORS],
    "order": [(color,) * 2 for color in COLORS],
    "colors": [COLORS],
    "teammates": [COLORS],
    "pips": [*FACES],
    "hp": [*COUNTS],
    "place": [*PLACES],
    "ability": [ability for ability in Ability if ability is not Ability.MIRROR],  # It is used as another.
    "cause": [*Cause],
    "status": [Status.FREE, Status.JAIL, Status.PIT],
    **{flag: [False, True] for flag in ("extra", "disarmed", "ran_into_it")},
}
PUT_BY = (Cause.HOLE, Cause.RESTART, Cause.PIT, Cause.RESCUE, Cause.CAPTURE, Cause.SWAP)


def every_news() -> Iterator[PublicEvent]:
    for kind in PublicEvent.__subclasses__():
        for values in product(*(VALUES.get(field.name, [None]) for field in fields(kind))):  # type: ignore[arg-type]
            news = kind(*values)
            if not isinstance(news, events.Put) or news.cause in PUT_BY:
                yield news


def told() -> Iterator[str]:
    players = tuple(Player(color, Ability.CLAIRVOYANT, 1, HERE) for color in COLORS)
    view = View(players, HERE, 0, 0, 0, 0, {}, flash_bang=True)
    for news, bots in product(every_news(), ((), COLORS)):
        yield narration.tell(news, view, bots)
    yield from Remark
    for sides in SIDES:
        yield narration.sides(Place(HERE, Kind.PATH, sides))
        yield narration.unfelt_sides(view, Place(HERE, Kind.PATH, sides))
    for place in PLACES:
        yield narration.describe(replace(view, known={HERE: place}), HERE)
    for player, status in product(players, Status):
        yield narration.plight(replace(player, status=status))
    yield from (narration.climbing(replace(players[0], waits=waits)) for waits in range(WAITS_TO_CLIMB + 1))
    yield from (narration.feels_left(feels) for feels in COUNTS)
    yield from (narration.time_left(minutes * 60, overtime=True) for minutes in range(70))
    yield from (narration.time_taken(minutes * 60) for minutes in range(70))
    for down, right in product((-1, 0, 1), repeat=2):
        yield narration.bearing(HERE, Tile(HERE.row + down, HERE.column + right))
    for way in COMPASS:
        path = [HERE]
        for _ in COUNTS:
            path.append(path[-1].step(way))
            yield narration.directions(path)
