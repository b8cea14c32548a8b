"""The whole cave as a message: for the Dungeon Master, and for the seconds of a Clairvoyant's look."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from cavegame.ai.glimpse import Looked, take_glimpse
from cavegame.rules.cave import Cave
from cavegame.rules.state import State
from cavegame.rules.tiles import TILES, Kind, Place
from cavegame.team import narration
from engine.core.grid import WALL, Direction, Tile

SIDES = {"up": Direction(0, -1), "right": Direction(1, 0), "down": Direction(0, 1), "left": Direction(-1, 0)}


def surface(place: Place, disarmed: bool) -> dict[str, Any]:
    """How a tile feels, and nothing of where it is."""
    kind = Kind.PATH if disarmed else place.kind
    return {
        "open": [name for name, way in SIDES.items() if place.tile.step(way) in place.open_sides],
        "texture": TILES[kind].sound,
        "label": "Disarmed trap" if disarmed else kind.capitalize(),
        "art": "disarmed" if disarmed else "" if kind is Kind.PATH else kind.value,
    }


@lru_cache(maxsize=2)
def _empty_board(cave: Cave, disarmed: frozenset[Tile]) -> dict[Tile, dict[str, Any]]:
    return {
        tile: {
            "x": tile.column,
            "y": tile.row,
            "name": str(tile),
            **surface(Place(tile, cave.kind(tile), cave.open_sides(tile)), tile in disarmed),
            "pieces": [],
            "press": "",
        }
        for tile in cave.grid
        if cave.grid[tile] != WALL
    }


def true_board(state: State, presses: Mapping[Tile, str]) -> dict[str, Any]:
    grid, tiles = state.cave.grid, dict(_empty_board(state.cave, state.disarmed))
    for at, piece in (*((player.at, player.color) for player in state.in_cave), (state.monster, "monster")):
        tiles[at] = tiles[at] | {"pieces": [*tiles[at]["pieces"], piece]}
    for at, press in presses.items():
        tiles[at] = tiles[at] | {"press": press}
    return {"width": grid.width, "height": grid.height, "tiles": list(tiles.values())}


def look_in_words(look: Looked) -> str:
    """For whoever cannot see the screen."""
    glimpse, here = take_glimpse(look), look.state.player(look.color).at
    exit_tile = min(look.state.cave.exits, key=here.steps_to)
    return narration.joined(
        f"You see the monster. {narration.bearing(here, look.state.monster)}",
        f"You see the exit. {narration.bearing(here, exit_tile)}",
        narration.directions((here, *glimpse.trail)),
    )
