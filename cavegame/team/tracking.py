"""Where the monster may be, going by what the team has heard, felt and seen, and where its die could bring it.

Any tile that is not known to be rock may be a passage, so the true tile is never ruled out. Every clue is weighed
again against the map as it is known now. To make that quick, a set of tiles is one integer, with a bit for each.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import reduce
from itertools import combinations, islice
from operator import or_
from typing import NamedTuple

from cavegame.rules import events, stalking
from cavegame.rules.events import PublicEvent
from cavegame.rules.party import Player
from cavegame.rules.sounds import EARSHOT, STEPS, Sound
from cavegame.rules.tiles import NOWHERE, Kind
from cavegame.team.view import Prowled, SetOut, View
from engine.core.grid import STRAIGHT, Direction, Tile

Tiles = int
# Round all that is known. Its outer two rows are out of earshot, so they can stand for all that lies beyond.
_MARGIN = EARSHOT + 2
FEW = 8  # Tiles. Signs on more than these tell little, and crowd out the counts.


class Tracks(NamedTuple):
    may_be: frozenset[Tile]
    may_land: frozenset[Tile]  # Those of `reach` where the mover would be at risk, as loud as they now are.
    reach: frozenset[Tile] = (
        frozenset()
    )  # Of its die. Empty until that is known, and while a Bear Trap waits.
    at_risk: frozenset[str] = frozenset()  # The colours that it may catch where they stand.
    likely: frozenset[Tile] = frozenset()  # Of `may_land`, for prey: from most of the places where it may be.

    def threatens(self, players: Iterable[Player]) -> bool:
        return any(player.color in self.at_risk for player in players)


def prey(view: View) -> frozenset[str]:
    """The colours that a stalking monster is after, as things stand. It cannot get at anyone in the jail."""
    jail = [tile for tile, place in view.known.items() if place.kind is Kind.JAIL]
    return frozenset(each.color for each in view.in_cave if _is_prey(view, each) and each.at not in jail)


def noise_draws_it(view: View) -> bool:
    """A noise of the mover's would make prey of them. To a stalking monster, one is as good as many."""
    if not (view.temper and view.turn):
        return True
    mover = view.player(view.turn.color)
    return stalking.is_prey(view.temper, mover, is_loud=True) and not _is_prey(view, mover)


def _is_prey(view: View, player: Player) -> bool:
    is_loud = any(noise.color == player.color for noise in view.noises)
    return view.temper is not None and stalking.is_prey(view.temper, player, is_loud)


def track(view: View, steps: int | None = None) -> Tracks:
    """Among the tiles known to be open. `steps` asks about another move than the one that its die shows."""
    if not view.known:
        return Tracks(frozenset(), frozenset())
    tracker = _Tracker(view)
    return tracker.tracks(tracker.chart.tiles(tracker.may_be), view.monster_steps if steps is None else steps)


def track_to_show(view: View) -> Tracks:
    """Every tile where it may be, beyond the map too, or none if they are many. To show only some would mislead."""
    if not view.known:
        return Tracks(frozenset(), frozenset())
    tracker = _Tracker(view)
    few = frozenset(tracker.chart.all_tiles(tracker.may_be if tracker.may_be.bit_count() <= FEW else 0))
    tracks = tracker.tracks(few, view.monster_steps)
    is_hunting = view.turn.color in prey(view) if view.turn else prey(view)
    if not (is_hunting and tracks.may_land):
        return tracks
    ends = [tracker.ends_of(view.monster_steps, tracker.chart.bit(tile)) for tile in few]
    stops = (
        tracks.may_land if view.turn else {view.player(color).at for color in prey(view)} & tracks.may_land
    )
    ways = Counter(tile for each in ends for tile in stops if each & tracker.chart.bit(tile))
    return tracks._replace(likely=frozenset(tile for tile in ways if ways[tile] > len(few) / 2))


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
        jail, lair, self.gems = (
            self.of(each.tile for each in known if each.kind is kind)
            for kind in (Kind.JAIL, Kind.LAIR, Kind.GEM)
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
        self._view = view
        self.chart = _Chart(view)
        self.may_be = self.chart.maybe_ground
        self._last_move = 0  # Its steps, unless it has gone home since.
        # Where it cannot be now, nor after 1, 2 and more steps, because it was heard to be farther off.
        self._too_near: list[Tiles] = [0] * (EARSHOT + 1)
        for clue in view.clues:
            self._heed(clue)

    def tracks(self, may_be: frozenset[Tile], steps: int) -> Tracks:
        view, chart = self._view, self.chart
        reach = self.ends_of(steps, self.may_be) if steps else 0
        placed = [player for player in view.in_cave if player.at != NOWHERE]
        at_risk = [each for each in placed if chart.bit(each.at) & reach & self._danger_to(each, steps)]
        if view.turn:
            danger = self._danger_to(view.player(view.turn.color), steps)
        else:
            danger = chart.of(each.at for each in at_risk) if view.temper else reach
        colors = frozenset(each.color for each in at_risk)
        return Tracks(may_be, chart.tiles(reach & danger), chart.tiles(reach), colors)

    def _danger_to(self, player: Player, steps: int) -> Tiles:
        """The tiles on which it might choose to catch this player, if its die allowed."""
        view, chart = self._view, self.chart
        if view.temper is None or _is_prey(view, player):
            return chart.maybe_ground
        others = [each for each in view.in_cave if each != player and each.at != NOWHERE]
        hunted = prey(view)
        yet_to_move = view.order[view.order.index(view.turn.color) :] if view.turn else ()
        danger = chart.of(each.at for each in others if each.color in hunted)
        is_drawn_off = any(each.color in hunted and each.color not in yet_to_move for each in others)
        if not is_drawn_off:
            danger |= chart.gems | chart.of(tile for tile in view.just_emptied if tile != NOWHERE)
        if _is_prey(view, replace(player, gems=player.gems + 1)):
            danger |= chart.gems
        if steps == 1:  # In a corner, with someone on its other side, it has no choice.
            taken = chart.of(each.at for each in others)
            free = [chart.moved(chart.surely_ground & ~taken, way) for way in STRAIGHT]
            has_two_ways = _union(one & other for one, other in combinations(free, 2))
            danger |= chart.beside(self.may_be & chart.beside(taken) & ~has_two_ways) & ~taken
        return danger

    def _heed(self, clue: PublicEvent) -> None:
        chart = self.chart
        match clue:
            case SetOut() | events.Captured():
                self.may_be, self._last_move, self._too_near = chart.maybe_lair, 0, [0] * (EARSHOT + 1)
            case Prowled(steps, stood_on):
                self.may_be, self._last_move = self.ends_of(steps, self.may_be) & ~chart.of(stood_on), steps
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

    def ends_of(self, steps: int, origins: Tiles) -> Tiles:
        """It never turns straight back where it is sure to have another step."""
        chart = self.chart
        arrived = {way: chart.moved(origins, way) for way in STRAIGHT}  # By the way of the last step.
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
