"""How the cave's ground looks: all of it with the lights on, or only what the team has felt."""

from collections.abc import Collection, Iterable

from cavegame.rules.tiles import KIND_OF, Kind
from cavegame.team.view import View
from cavegame.ui.board.themes import CaveTheme
from engine.core.grid import COMPASS, EIGHT_WAYS, SOUTH, STRAIGHT, WALL, Grid, Tile
from engine.ui import theme
from engine.ui.board.tile_map import TileLook, variant
from engine.ui.theme import Color

_CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1))  # As rows and columns, in the order that a TileLook wants.


def _path(scenery: CaveTheme, place: Tile, kind: Kind, disarmed: bool, walls: Iterable[str] = ()) -> TileLook:
    sprites = [f"{scenery.art}/floor-{variant(place, 4)}", *(f"cavegame/edge-{wall}" for wall in walls)]
    if kind is not Kind.PATH:
        sprites.append(scenery.sprite("exit") if kind is Kind.EXIT else kind.sprite)
    if disarmed and kind.is_trap:
        sprites.append("cavegame/disarmed")
    return TileLook(tuple(sprites))


def _rock(scenery: CaveTheme, place: Tile, faces_path: bool) -> TileLook:
    sprites = [f"{scenery.art}/rock-{min(3, variant(place, 7))}"]  # The third is plain, and the commonest.
    if faces_path:
        sprites.append(f"{scenery.art}/rock-face")
        if variant(place, 3) == 1:
            sprites.append(f"{scenery.art}/ornament")
    return TileLook(tuple(sprites), lined=False)


def look(scenery: CaveTheme, grid: Grid, tile: Tile, disarmed: Collection[Tile] = ()) -> TileLook:
    if grid[tile] == WALL:
        return _rock(scenery, tile, grid[tile.step(SOUTH)] != WALL)
    walls = (name for way, name in COMPASS.items() if grid[tile.step(way)] == WALL)
    return _path(scenery, tile, KIND_OF.get(grid[tile], Kind.PATH), tile in disarmed, walls)


def falling_dark(grid: Grid, tile: Tile) -> tuple[Color, ...]:
    """The light at each corner of a tile beyond the map's edge."""

    def light(row: int, column: int) -> Color:
        beyond = max(-row, row - grid.height, -column, column - grid.width, 0)
        return theme.mix(theme.BLACK, theme.WHITE, max(0.25, 1 - 0.45 * beyond))

    return tuple(light(tile.row + (rows > 0), tile.column + (columns > 0)) for rows, columns in _CORNERS)


def lit_tiles(view: View) -> set[Tile]:
    felt = view.turn.felt if view.turn else ()
    return {tile for tile in (*felt, *(player.at for player in view.in_cave)) if tile in view.known}


def _remembered(
    scenery: CaveTheme, view: View, lit: Collection[Tile], tile: Tile, bright: bool
) -> TileLook | None:
    """Rock and unfelt paths show only where light spills on them from a known tile, and fade away from it."""
    known = view.known
    # Variants go by the distance from the start, or the pattern would tell where the map's corner is.
    place = Tile(tile.row - view.start.row, tile.column - view.start.column)
    if here := known.get(tile):
        walls = [name for way, name in COMPASS.items() if tile.step(way) not in here.open_sides]
        seen = _path(scenery, place, here.kind, tile in view.made_safe, walls)
        if tile in lit:
            return seen._replace(light=(scenery.lit,))
        chalk = (f"cavegame/chalk-{wall}" for wall in walls)
        return TileLook(
            (*seen.sprites, *chalk), (theme.mix(scenery.chalked, scenery.lit, 0.4 if bright else 0),)
        )
    if not any(tile.step(way) in known for way in EIGHT_WAYS):
        return None

    def light(rows: int, columns: int) -> Color:
        row, column = tile.row + rows, tile.column + columns
        round_it = (Tile(row, tile.column), Tile(tile.row, column), Tile(row, column))
        if any(near in lit for near in round_it):
            return scenery.lit
        return scenery.chalked if any(near in known for near in round_it) else theme.BLACK

    corners = tuple(light(*corner) for corner in _CORNERS)
    if any(tile in near.open_sides for way in STRAIGHT if (near := known.get(tile.step(way)))):
        half_light = tuple(theme.mix(theme.BLACK, corner, 0.42) for corner in corners)
        return _path(scenery, place, Kind.PATH, False)._replace(light=half_light, lined=False)
    return _rock(scenery, place, tile.step(SOUTH) in known)._replace(light=corners)


class FeltGround:
    """Keeps each tile's look until something next to it changes, as most of the map is the same after a feel."""

    def __init__(self, scenery: CaveTheme, view: View) -> None:
        self._scenery = scenery
        self._view, self._lit, self._bright = view, lit_tiles(view), False
        self._looks: dict[Tile, TileLook | None] = {}
        self.version = 0

    def follow(self, view: View, bright: bool) -> None:
        if view is self._view and bright == self._bright:
            return
        before, lit = self._view, lit_tiles(view)
        changed = (
            (before.known.keys() ^ view.known.keys())
            | (self._lit ^ lit)
            | (before.made_safe ^ view.made_safe)
        )
        stale = [near for tile in changed for near in (tile, *map(tile.step, EIGHT_WAYS))]
        for tile in list(self._looks) if bright != self._bright else stale:
            self._looks.pop(tile, None)
        self.version += bool(changed or bright != self._bright)
        self._view, self._lit, self._bright = view, lit, bright

    def look(self, tile: Tile) -> TileLook | None:
        if tile not in self._looks:
            self._looks[tile] = _remembered(self._scenery, self._view, self._lit, tile, self._bright)
        return self._looks[tile]
