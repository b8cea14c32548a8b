"""What a seat's map shows besides the ground, from its view alone. The reasoning is left to the player."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import NamedTuple

from cavegame.levels.shapes import DEPTH
from cavegame.rules import events
from cavegame.rules.tiles import Place, around
from cavegame.team.tracking import Tracks, track_to_show
from cavegame.team.view import View
from engine.core.grid import STRAIGHT, Direction, Tile


class Chart(NamedTuple):
    counts: Mapping[Tile, int]  # Those above 0.
    seen: Mapping[Tile, Place]  # In this round's look, and not felt.
    covered: frozenset[Tile]  # Not felt, nor known to be rock, but seen, or beside a count or a look.
    passages: frozenset[Tile]  # Those of them that are known to be open.
    clear: frozenset[Tile]  # Those of them beside a count of 0, or seen to be no trap.
    rock: frozenset[Tile]  # Known to be.

    def is_settled(self, tile: Tile, marks: Collection[Tile]) -> bool:
        """Its count has nothing more to tell."""
        return all(near in marks or near in self.clear for near in around(tile) & self.covered)

    def unsure(self, traps: Collection[Tile]) -> frozenset[Tile]:
        """What may be rock or a trap. Beside a count that these traps use up, it can be no trap."""
        used_up = (
            around(at) for at, count in self.counts.items() if len(around(at).intersection(traps)) == count
        )
        return self.covered.difference(self.passages, self.clear, *used_up) | (
            self.covered.intersection(traps) - self.passages
        )


def way_in(view: View) -> Direction | None:
    """If the start has rock on one side only, the way that leads away from it."""
    sides = view.known[view.start].open_sides if view.start in view.known else ()
    shut = [way for way in STRAIGHT if view.start.step(way) not in sides]
    return Direction(right=-shut[0].right, down=-shut[0].down) if len(shut) == 1 else None


def _is_outside(view: View, tile: Tile) -> bool:
    """Of a run's cave, whose traps and monster keep between the start's wall and the stairs'."""
    way = way_in(view) if view.is_walled else None
    return way is not None and not 0 <= _ahead(tile, way) - _ahead(view.start, way) <= DEPTH


def _ahead(tile: Tile, way: Direction) -> int:
    return tile.column * way.right + tile.row * way.down


def in_sight(view: View) -> Mapping[Tile, Place]:
    """What has been felt, and what this round's look shows."""
    return {**{place.tile: place for place in view.look.places}, **view.known} if view.look else view.known


@cache
def _sides(tile: Tile) -> frozenset[Tile]:
    return frozenset(map(tile.step, STRAIGHT))


def chart_of(view: View) -> Chart:
    known, places = view.known, in_sight(view).values()
    seen = {tile: place for tile, place in in_sight(view).items() if tile not in known}
    open_sides = {side for place in places for side in place.open_sides}.union(seen, view.seen_traps)
    rock = frozenset[Tile]().union(*(_sides(place.tile) for place in places)) - open_sides
    counts = {tile: place.count for tile, place in known.items() if place.count is not None}
    beside = (*map(around, counts), *(place.open_sides for place in seen.values()))
    covered = view.seen_traps.union(seen, *beside).difference(known, rock)
    covered -= {tile for tile in covered - open_sides if _is_outside(view, tile)}
    clear = frozenset(tile for tile, place in seen.items() if not place.kind.is_trap).union(
        *(around(tile) for tile, count in counts.items() if not count)
    )
    above_0 = {tile: count for tile, count in counts.items() if count}
    return Chart(above_0, seen, covered, covered & open_sides, covered & clear, rock)


_tracked: list[tuple[View, Tracks]] = []  # The last few, as the map, the prompt and the narrator all ask.


def tracks_of(view: View) -> Tracks:
    """Nothing by the book, where it is for the players to remember; nor before there is anything to go on."""
    for earlier, tracks in _tracked:
        if earlier.clues is view.clues and _question(earlier) == _question(view):
            return tracks
    is_shown = view.hearing or view.open_dice or view.may_stay
    has_a_clue = is_shown and any(map(_places_it, view.clues))
    tracks = track_to_show(view) if has_a_clue and not view.outcome else Tracks(frozenset(), frozenset())
    _tracked[:] = [(view, tracks), *_tracked[:5]]
    return tracks


def drawn_tracks(view: View) -> Tracks:
    """In plain sight it needs no shadow. Nor has it one beyond the walls that the team was told of."""
    tracks = tracks_of(view)
    shadows = () if view.monster_seen else (tile for tile in tracks.may_be if not _is_outside(view, tile))
    return tracks._replace(may_be=frozenset(shadows))


def tracks_if_loud(view: View) -> Tracks:
    """As they would be once the mover had made a noise."""
    if not (view.temper and view.turn):
        return tracks_of(view)
    noise = events.MadeNoise(view.turn.color, view.player(view.turn.color).at, is_trap=False)
    return tracks_of(view._replace(noises=(*view.noises, noise)))


def _places_it(clue: events.PublicEvent) -> bool:
    """Before such a clue it may be anywhere, and to shade everything would tell nothing."""
    is_seen = isinstance(clue, events.Saw) and clue.monster is not None
    return is_seen or isinstance(clue, events.Heard | events.Listened | events.FeltMonster)


def _question(view: View) -> object:
    """Besides the clues, all that the tracks depend on."""
    mover = view.turn and view.turn.color
    return view.monster_steps, view.outcome, mover, view.noises, view.players, view.known
