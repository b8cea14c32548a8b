"""The whole cave as a message: for the Dungeon Master, and for the seconds of a Clairvoyant's look."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from cavegame.rules.cave import Cave
from cavegame.rules.state import State
from cavegame.rules.tiles import Kind, Place
from cavegame.seat import narration, sentences
from cavegame.seat.actions import SIDES
from cavegame.team.looks import looks_of
from cavegame.team.view import View
from engine.core.grid import WALL, Tile
from engine.core.words import language, tr


def art_of(kind: Kind) -> str:
    """As the page asks for it."""
    return looks_of(kind).sprite.removeprefix("cavegame/")


def surface(place: Place, disarmed: bool) -> dict[str, Any]:
    """How a tile feels, and nothing of where it is."""
    return {
        "open": [name for name, way in SIDES.items() if place.tile.step(way) in place.open_sides],
        "label": tr("Disarmed trap") if disarmed else str(place.kind.row.label),
        "art": "disarmed" if disarmed else "" if place.kind is Kind.PATH else art_of(place.kind),
    }


@lru_cache(maxsize=4)
def _empty_board(cave: Cave, disarmed: frozenset[Tile], _language: object) -> dict[Tile, dict[str, Any]]:
    tiles = {}
    for tile in (tile for tile in cave.grid if cave.grid[tile] != WALL):
        place = Place(tile, cave.kind(tile), cave.open_sides(tile))
        felt = surface(place, tile in disarmed)
        description = f"{tr('{tile}: {kind}.', tile=tile, kind=felt.pop('label'))} {narration.sides(place)}"
        where = {"x": tile.column, "y": tile.row, "name": str(tile)}
        tiles[tile] = {**where, **felt, "description": description, "pieces": [], "press": ""}
    return tiles


def true_board(state: State, view: View, presses: Mapping[Tile, str]) -> dict[str, Any]:
    """`view` gives the players' names."""
    grid, tiles = state.cave.grid, dict(_empty_board(state.cave, state.disarmed, language()))
    pieces = [
        (each.at, each.color, sentences.IS_HERE(name=view.player(each.color).label)) for each in state.in_cave
    ]
    for at, piece, is_here in (*pieces, (state.monster, "monster", sentences.MONSTER_HERE())):
        tile = tiles[at]
        tiles[at] = tile | {
            "pieces": [*tile["pieces"], piece],
            "description": f"{tile['description']} {is_here}",
        }
    for at, press in presses.items():
        tiles[at] = tiles[at] | {"press": press}
    return {"width": grid.width, "height": grid.height, "tiles": list(tiles.values())}
