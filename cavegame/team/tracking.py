"""Where the monster may be, going by what the team has heard, felt and seen, and where its die could bring it.

Any tile that is not known to be rock may be a passage, so the true tile is never ruled out. Every clue is weighed
again against the map as it is known now. To make that quick, a set of tiles is one integer, with a bit for each.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import islice
from operator import or_
from typing import NamedTuple

from cavegame.rules import events
from cavegame.rules.events import PublicEvent
from cavegame.rules.party import Player
from cavegame.rules.sounds import EARSHOT, STEPS, Sound
from cavegame.rules.tiles import Kind
from cavegame.team.view import SetOut, View
from engine.core.grid import STRAIGHT, Direction, Tile

Tiles = int
# Round all that is known. Its outer two rows are out of earshot, so they can stand for all that lies beyond.
_MARGIN = EARSHOT + 2
FEW = 8  # Tiles. Signs on more than these tell little, and crowd out the counts.


class Tracks(NamedTuple):
    may_be: frozenset[Tile]
    may_land: frozenset[Tile]  # Empty until its die is known, and while a Bear Trap waits.

    def threatens(self, players: Iterable[Player]) -> bool:
        return any(player.at in self.may_land for player in players)


def track(view: View, steps: int | None = None) -> Tracks:
    """Among the tiles known to be open. `steps` asks about another move than the one that its die shows."""
    if not view.known:
        return Tracks(frozenset(), frozenset())
    tracker = _Tracker(view)
    return Tracks(
        tracker.chart.tiles(tracker.may_be), tracker.may_land(view.monster_steps if steps is None else steps)
    )


def track_to_show(view: View) -> Tracks:
    """Every tile where it may be, beyond the map too, or none if they are many. To show only some would mislead."""
    if not view.known:
        return Tracks(frozenset(), frozenset())
    tracker = _Tracker(view)
    few = tracker.may_be if tracker.may_be.bit_count() <= FEW else 0
    return Tracks(frozenset(tracker.chart.all_tiles(few)), tracker.may_land(view.monster_steps))


class _Chart:
    """The team's map, as sets of tiles."""

    def __init__(self, view: View) -> None:
        known = [*(view.look.places if view.look else ()), *view.known.values()]
        self._open = {tile for place in known for tile in (place.tile, *place.open_sides)}
        looks = (clue for clue in view.clues if isinstance(clue, events.Saw))
        tiles = [*self._open, *(place.tile for look in looks for place in look.places)]
        rows, columns = [tile.row for tile in tiles], [tile.column for tile in tiles]
        self._top, self._left = min(rows) - _MARGIN, min(columns) - _MARGIN
        # A spare column keeps a step off one row's end from landing on the next row.
        self._width = max(columns) + _MARGIN + 2 - self._left
        row, height = (1 << self._width - 1) - 1, max(rows) + _MARGIN + 1 - self._top
        everything = sum(row << number * self._width for number in range(height))

        felt = self.of(place.tile for place in known)
        jail, lair = (
            self.of(each.tile for each in known if each.kind is kind) for kind in (Kind.JAIL, Kind.LAIR)
        )
        self.surely_open = self.of(self._open)
        self.maybe_open = everything & ~self.beside(felt) | self.surely_open
        self.maybe_ground = self.maybe_open & ~jail  # The monster's.
        self.surely_ground = (self.surely_open if jail else felt) & ~jail
        self.maybe_lair = lair or self.maybe_ground & ~felt

    def bit(self, tile: Tile) -> Tiles:
        return 1 << (tile.row - self._top) * self._width + tile.column - self._left

    def of(self, tiles: Iterable[Tile]) -> Tiles:
        return _union(map(self.bit, tiles))

    def tiles(self, some: Tiles) -> frozenset[Tile]:
        return frozenset(tile for tile in self._open if some & self.bit(tile))

    def all_tiles(self, some: Tiles) -> Iterator[Tile]:
        """Whether or not they are known to be open."""
        while some:
            last = some.bit_length() - 1
            row, column = divmod(last, self._width)
            yield Tile(row + self._top, column + self._left)
            some ^= 1 << last

    def moved(self, some: Tiles, way: Direction) -> Tiles:
        by = way.down * self._width + way.right
        return some << by if by > 0 else some >> -by

    def beside(self, some: Tiles) -> Tiles:
        return some << 1 | some >> 1 | some << self._width | some >> self._width

    def spreading(self, some: Tiles, over: Tiles) -> Iterator[Tiles]:
        """Where 0, 1, 2 and more steps can end, as far as earshot, if they may turn back."""
        for _ in range(EARSHOT + 1):
            yield some
            some = self.beside(some) & over


class _Tracker:
    def __init__(self, view: View) -> None:
        self.chart = _Chart(view)
        self.may_be = self.chart.maybe_ground
        self._last_move = 0  # Its steps, unless it has gone home since.
        # Where it cannot be now, nor after 1, 2 and more steps, because it was heard to be farther off.
        self._too_near: list[Tiles] = [0] * (EARSHOT + 1)
        for clue in view.clues:
            self._heed(clue)

    def may_land(self, steps: int) -> frozenset[Tile]:
        return self.chart.tiles(self.ends_of(steps) if steps else 0)

    def _heed(self, clue: PublicEvent) -> None:
        chart = self.chart
        match clue:
            case SetOut() | events.Captured():
                self.may_be, self._last_move, self._too_near = chart.maybe_lair, 0, [0] * (EARSHOT + 1)
            case events.MonsterMoved(steps):
                self.may_be, self._last_move = self.ends_of(steps), steps
                self._too_near = self._too_near[steps:] + [0] * steps
            case events.Felt(place=place):
                self.may_be &= ~chart.bit(place.tile)
            case events.FeltMonster(tile=tile) | events.Saw(monster=Tile() as tile):
                self.may_be = chart.bit(tile)
            case events.Saw(places=places):
                self.may_be &= ~chart.of(place.tile for place in places)
            case events.Heard(at=at, sound=Sound.SILENCE) | events.Listened(at=at, steps=None):
                self._no_nearer(at, EARSHOT + 1)
            case events.Listened(at=at, steps=int(steps)):
                self._heard(at, range(steps, steps + 1))
            case events.Heard(at=at, sound=Sound.FUR):
                if self._last_move:
                    self._heard(at, range(1, self._last_move))
            case events.Heard(at=at, sound=sound, side=side):
                self._heard(at, STEPS[sound] if side or not sound.has_side else range(1), side)

    def ends_of(self, steps: int) -> Tiles:
        """It never turns straight back where it is sure to have another step."""
        chart = self.chart
        arrived = {way: chart.moved(self.may_be, way) for way in STRAIGHT}  # By the way of the last step.
        for step in range(1, steps + 1):
            allowed = chart.maybe_ground & ~self._too_near[step]
            arrived = {way: tiles & allowed for way, tiles in arrived.items()}
            if step < steps:
                arrived = {way: chart.moved(self._free_to_go(arrived, way), way) for way in STRAIGHT}
        return _union(arrived.values())

    def _free_to_go(self, arrived: dict[Direction, Tiles], way: Direction) -> Tiles:
        chart, back = self.chart, Direction(-way.right, -way.down)
        has_another_step = _union(chart.moved(chart.surely_ground, each) for each in STRAIGHT if each != back)
        return _union(arrived[each] for each in STRAIGHT if each != back) | arrived[back] & ~has_another_step

    def _heard(self, at: Tile, steps: range, side: Direction | None = None) -> None:
        """The true way is no longer than a felt one, and no shorter than one through unknown ground."""
        chart, here = self.chart, self.chart.bit(at)
        surely = list(chart.spreading(here, chart.surely_open))
        first = chart.moved(here, side) if side else chart.beside(here) & chart.maybe_open
        maybe = [here, *chart.spreading(first, chart.maybe_open & ~here)]
        fits = {each: self.may_be & maybe[each] & ~_union(surely[:each]) for each in steps}
        self.may_be = _union(fits.values())
        self._no_nearer(at, min((each for each in steps if fits[each]), default=0))

    def _no_nearer(self, at: Tile, least: int) -> None:
        chart, near = self.chart, 0
        for steps, ring in enumerate(islice(chart.spreading(chart.bit(at), chart.surely_open), least)):
            near |= ring
            self._too_near[least - 1 - steps] |= near
        self.may_be &= ~near


def _union(sets: Iterable[Tiles]) -> Tiles:
    return reduce(or_, sets, 0)
