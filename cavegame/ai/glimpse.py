"""What a computer Clairvoyant keeps of three seconds' sight. With perfect recall it would never lose."""

from dataclasses import dataclass

from cavegame.rules.state import State
from engine.core.grid import Direction, Tile
from engine.core.paths import shortest_path

STEPS_KEPT = 5


@dataclass(frozen=True)
class Glimpse:
    color: str
    origin: Tile
    bearing: Direction  # Of the exit, to the nearest of eight. How far off it lies is not kept.
    trail: tuple[Tile, ...]  # The first few steps of the way there.
    round: int


def take_glimpse(state: State, color: str) -> Glimpse:
    """THE ONLY PLACE where a teammate sees the true board. Whatever is not returned is forgotten."""
    cave, origin = state.cave, state.player(color).at
    way = shortest_path(
        origin,
        lambda tile: tile != origin and tile in cave.exits,
        lambda tile: (near for near in cave.open_sides(tile) if not state.is_armed(near)),
    )
    way_out = way[-1] if way else min(cave.exits, key=origin.steps_to)
    trail = way[1 : STEPS_KEPT + 1] if way else ()
    return Glimpse(color, origin, origin.bearing_to(way_out), trail, state.round)
