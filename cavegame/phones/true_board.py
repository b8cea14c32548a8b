"""The true cave as a message: for the Dungeon Master, and for the seconds of a Clairvoyant's look."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from cavegame.ai.glimpse import Looked
from cavegame.rules.cave import Cave
from cavegame.rules.state import State
from cavegame.rules.tiles import Kind, Place
from cavegame.seat import narration, sentences
from cavegame.seat.actions import SIDES
from cavegame.team.looks import looks_of
from cavegame.team.view import View
from engine.core.grid import WALL, Tile
from engine.core.words import language, tr

BoardTile = dict[str, Any]


def art_of(kind: Kind) -> str:
    """As the page asks for it."""
    return looks_of(kind).sprite.removeprefix("cavegame/")


def surface(place: Place, disarmed: bool) -> dict[str, Any]:
    """How a tile feels, and nothing of where it is."""
    return {
        "open": [name for name, way in SIDES.items() if place.tile.step(way) in place.open_sides],
        "art": "disarmed" if disarmed else "" if place.kind is Kind.PATH else art_of(place.kind),
    }


def label_of(place: Place, disarmed: bool) -> str:
    return tr("Disarmed trap") if disarmed else str(place.kind.row.label)


def board_tile(description: str, **facts: object) -> BoardTile:
    plain = {"open": [], "art": "", "name": "", "press": "", "pieces": [], "signs": [], "looks": []}
    return {**plain, "description": description, **facts}


def board(tiles: Mapping[Tile, BoardTile], origin: Tile) -> dict[str, Any]:
    """Places count from `origin`, so that they need not tell where the map's corner is."""
    placed = [
        {**facts, "x": tile.column - origin.column, "y": tile.row - origin.row}
        for tile, facts in sorted(tiles.items())
    ]
    xs, ys = ([each[axis] for each in placed] for axis in "xy")
    size = {"width": max(xs) - min(xs) + 1, "height": max(ys) - min(ys) + 1}
    return {"left": min(xs), "top": min(ys), **size, "tiles": placed}


@lru_cache(maxsize=4)
def _ground(
    cave: Cave, disarmed: frozenset[Tile], gems_gone: frozenset[Tile], has_names: bool, _language: object
) -> dict[Tile, BoardTile]:
    tiles = {}
    for tile in (tile for tile in cave.grid if cave.grid[tile] != WALL):
        place = Place(tile, Kind.PATH if tile in gems_gone else cave.kind(tile), cave.open_sides(tile))
        name = str(tile) if has_names else ""
        kind = label_of(place, tile in disarmed)
        what = tr("{tile}: {kind}.", tile=name, kind=kind) if name else f"{kind}."
        tiles[tile] = board_tile(
            f"{what} {narration.sides(place)}", name=name, **surface(place, tile in disarmed)
        )
    return tiles


def _with_pieces(state: State, view: View, has_names: bool) -> dict[Tile, BoardTile]:
    gems_gone = frozenset(state.cave.gems) - state.gems
    tiles = dict(_ground(state.cave, state.disarmed, gems_gone, has_names, language()))
    for each in state.in_cave:
        _add(tiles, each.at, "pieces", each.color, sentences.IS_HERE(name=view.player(each.color).label))
    _add(tiles, state.monster, "pieces", "monster", sentences.MONSTER_HERE())
    return tiles


def _add(tiles: dict[Tile, BoardTile], at: Tile, layer: str, picture: str, words: str) -> None:
    tile = tiles[at]
    if picture not in tile[layer]:
        tiles[at] = tile | {layer: [*tile[layer], picture], "description": f"{tile['description']} {words}"}


def for_the_dm(state: State, view: View, presses: Mapping[Tile, str]) -> dict[str, Any]:
    tiles = _with_pieces(state, view, has_names=True)
    for noise in view.noises:
        _add(tiles, noise.tile, "signs", "noise", sentences.MAKES_NOISE(name=view.player(noise.color).label))
    for at, press in presses.items():
        tiles[at] = tiles[at] | {"press": press}
    return board(tiles, view.start)


def for_a_look(look: Looked, view: View) -> dict[str, Any]:
    tiles = _with_pieces(look.state, view, has_names=not view.look_radius)
    return board({tile: facts for tile, facts in tiles.items() if look.sees(tile)}, view.start)
