"""How the cave's ground looks: all of it with the lights on, or only what the team has felt.

Rock fills the window, and passages are cut out of it. A wall is put together from the pieces in the theme's
folder: a `face` where it looks south, a `rim` on its other sides, and a `foot` on the floor beside it.
"""

from collections.abc import Callable, Collection, Iterable, Iterator

from cavegame.rules.tiles import KIND_OF, Kind, Place
from cavegame.team.view import View
from cavegame.ui.board.themes import CaveTheme
from engine.core.grid import COMPASS, EAST, NORTH, SOUTH, WALL, WEST, Direction, Grid, Tile
from engine.ui import theme
from engine.ui.board.tile_map import TileLook, variant
from engine.ui.theme import Color

_CORNERS = ((0, 0), (0, 1), (1, 0), (1, 1))  # As rows and columns, in the order that a TileLook wants.
_PATTERN = 3  # The rock's picture repeats after so many tiles.
_FINDS, _ONE_FIND_IN = 2, 19  # Things that lie in the deep rock.
_REACH = 2  # How many tiles the light spills over the rock.
_TRACKS = {frozenset((NORTH, SOUTH)): "track-across", frozenset((EAST, WEST)): "track-down"}


def _path(
    scenery: CaveTheme, place: Tile, kind: Kind, disarmed: bool, walls: Collection[Direction]
) -> TileLook:
    track = scenery.has_tracks and kind is Kind.PATH and _TRACKS.get(frozenset(walls))
    pieces = [track or f"floor-{variant(place, 4)}"]
    pieces += [f"foot-{COMPASS[way]}" for way in (NORTH, WEST, EAST) if way in walls]
    if SOUTH in walls:
        pieces.append(f"foot-south-{place.column % 2 + 1}")
    sprites = [f"{scenery.art}/{piece}" for piece in pieces]
    if kind is not Kind.PATH:
        sprites.append(scenery.tile_sprite(kind))
    if disarmed and kind.is_trap:
        sprites.append("cavegame/disarmed")
    return TileLook(tuple(sprites))


def _walls(place: Tile, tile: Tile, is_path: Callable[[Tile], bool]) -> Iterator[str]:
    above, below = tile.step(NORTH), tile.step(SOUTH)
    if is_path(above):
        yield f"rim-north-{place.column % 2 + 1}"
    if is_path(below):
        yield f"face-{variant(place, 4)}"
    for way in (WEST, EAST):
        side, beside = COMPASS[way], is_path(tile.step(way))
        if beside:
            yield f"rim-{side}"
        elif is_path(above.step(way)) and not is_path(above):
            yield f"corner-{side}"
        if not is_path(below) and (beside or is_path(below.step(way))):
            yield f"flank-{side}"
        elif beside:
            yield f"end-{side}"


def _rock(scenery: CaveTheme, place: Tile, pieces: Collection[str]) -> TileLook:
    if not pieces and (find := variant(place, _ONE_FIND_IN)) <= _FINDS:
        pieces = [f"find-{find}"]
    rock = f"rock-{place.row % _PATTERN * _PATTERN + place.column % _PATTERN + 1}"
    return TileLook(tuple(f"{scenery.art}/{piece}" for piece in (rock, *pieces)), lined=False)


def look(scenery: CaveTheme, grid: Grid, tile: Tile, view: View | None = None) -> TileLook:
    """`view` knows which gems are gone, and which traps disarmed."""
    if grid[tile] == WALL:
        return _rock(scenery, tile, [*_walls(tile, tile, lambda near: grid[near] != WALL)])
    walls = [way for way in COMPASS if grid[tile.step(way)] == WALL]
    kind = view.known[tile].kind if view and tile in view.known else KIND_OF.get(grid[tile], Kind.PATH)
    return _path(scenery, tile, kind, bool(view and tile in view.made_safe), walls)


def by_touch(scenery: CaveTheme, view: View, place: Place) -> TileLook:
    """With the same pattern wherever it lies, which would otherwise tell where that is."""
    walls = [way for way in COMPASS if place.tile.step(way) not in place.open_sides]
    return _path(scenery, Tile(0, 0), place.kind, place.tile in view.made_safe, walls)


def falling_dark(grid: Grid, tile: Tile) -> tuple[Color, ...]:
    """The light at each corner of a tile beyond the map's edge."""

    def light(row: int, column: int) -> Color:
        beyond = max(-row, row - grid.height, -column, column - grid.width, 0)
        return theme.mix(theme.BLACK, theme.WHITE, max(0.36, 1 - 0.45 * beyond))

    return tuple(light(tile.row + rows, tile.column + columns) for rows, columns in _CORNERS)


def lit_tiles(view: View) -> set[Tile]:
    """What is felt this turn, and where its player stands. Between turns, where everyone does."""
    tiles = (*view.turn.felt, view.player(view.turn.color).at) if view.turn else (p.at for p in view.in_cave)
    return {tile for tile in tiles if tile in view.known}


def _within(tiles: Iterable[Tile], before: int, after: int) -> set[tuple[int, int]]:
    """Rows and columns, as plain tuples, which are made several times faster than a Tile."""
    span = range(-before, after + 1)
    return {(row + down, column + right) for row, column in tiles for down in span for right in span}


class _Glow:
    """The corners that some tiles light. A corner goes by the tile that has it at its top left."""

    def __init__(self, tiles: Collection[Tile]) -> None:
        self.touched: set[tuple[int, int]] = set()
        self.near: set[tuple[int, int]] = set()
        self.add(tiles)

    def add(self, tiles: Collection[Tile]) -> None:
        self.touched |= _within(tiles, 0, 1)
        self.near |= _within(tiles, _REACH - 1, _REACH)


class FeltGround:
    """Keeps each tile's look until something near it changes, as most of the map is the same after a feel."""

    def __init__(self, scenery: CaveTheme, view: View) -> None:
        self._scenery = scenery
        self._view, self._lit, self._bright = view, lit_tiles(view), False
        self._lantern, self._memory = _Glow(self._lit), _Glow(view.known)
        self._spills = (
            theme.mix(scenery.gloom, scenery.lit, 0.36),
            theme.mix(scenery.gloom, scenery.remembered, 0.4),
        )
        self._shapes: dict[tuple[int, int], TileLook] = {}
        self._looks: dict[tuple[int, int], TileLook] = {}
        self.version = 0

    def follow(self, view: View, bright: bool) -> None:
        if view is self._view and bright == self._bright:
            return
        before, lit = self._view, lit_tiles(view)
        found = {tile for tile, place in view.known.items() if place is not before.known.get(tile)}
        if faded := before.known.keys() - view.known.keys():
            self._memory = _Glow(view.known)
        else:
            self._memory.add(found)
        reshaped = found | faded | (before.made_safe ^ view.made_safe)
        changed = reshaped | (self._lit ^ lit)
        for near in _within(reshaped, 1, 1):
            self._shapes.pop(near, None)
        for near in set(self._looks) if bright != self._bright else _within(changed, _REACH, _REACH):
            self._looks.pop(near, None)
        self.version += bool(changed or bright != self._bright)
        self._view, self._lit, self._bright, self._lantern = view, lit, bright, _Glow(lit)

    def look(self, tile: Tile) -> TileLook:
        if tile not in self._looks:
            if tile not in self._shapes:
                self._shapes[tile] = self._unlit(tile)
            sprites, _, lined = self._shapes[tile]
            light = tuple(self._light((tile.row + down, tile.column + right)) for down, right in _CORNERS)
            self._looks[tile] = TileLook(sprites, light, lined)
        return self._looks[tile]

    def _unlit(self, tile: Tile) -> TileLook:
        """Whatever nobody has felt is drawn as rock, but for a dark mouth where a passage is known to go on."""
        view, scenery = self._view, self._scenery
        # Patterns go by the distance from the start, or they would tell where the map's corner is.
        place = Tile(tile.row - view.start.row, tile.column - view.start.column)
        if here := view.known.get(tile):
            walls = [way for way in COMPASS if tile.step(way) not in here.open_sides]
            return _path(scenery, place, here.kind, tile in view.made_safe, walls)
        # Among counts, the corner of a wall on a tile that may be floor would mislead.
        may_be_floor = view.counted and not any(tile.step(way) in view.known for way in COMPASS)
        if tile not in self._memory.near or may_be_floor:
            return _rock(scenery, place, ())
        mouths = [
            f"mouth-{side}"
            for way, side in COMPASS.items()
            if (near := view.known.get(tile.step(way))) and tile in near.open_sides
        ]
        return _rock(scenery, place, mouths or [*_walls(place, tile, view.known.__contains__)])

    def _light(self, corner: tuple[int, int]) -> Color:
        scenery = self._scenery
        if corner in self._lantern.touched:
            return scenery.lit
        if corner in self._memory.touched:
            return theme.mix(scenery.remembered, scenery.lit, 0.4) if self._bright else scenery.remembered
        if self._bright:  # High contrast wants nothing behind the passages.
            return theme.BLACK
        if corner in self._lantern.near:
            return self._spills[0]
        return self._spills[1] if corner in self._memory.near else scenery.gloom
