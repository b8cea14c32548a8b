"""The Clairvoyant's look: the one way in which the true cave reaches a player."""

from dataclasses import dataclass

from cavegame.rules.events import Event
from cavegame.rules.state import State
from cavegame.team.glimpse import Glimpse
from engine.core.grid import Tile
from engine.core.paths import shortest_path

STEPS_KEPT = 5


@dataclass(frozen=True)
class Looked(Event):
    """The Clairvoyant's three seconds. Only the one who looks is told."""

    color: str
    state: State

    def sees(self, tile: Tile) -> bool:
        return self.state.in_sight(self.color, tile)


def take_glimpse(look: Looked) -> Glimpse | None:
    """THE ONLY PLACE where a teammate sees the true board. Whatever is not returned is forgotten."""
    state, color = look.state, look.color
    cave, origin = state.cave, state.player(color).at
    exits = [tile for tile in cave.exits if look.sees(tile)]
    if not exits:
        return None
    way = shortest_path(
        origin,
        lambda tile: tile != origin and tile in exits,
        lambda tile: (near for near in cave.open_sides(tile) if look.sees(near) and not state.is_armed(near)),
    )
    way_out = way[-1] if way else min(exits, key=origin.steps_to)
    trail = way[1 : STEPS_KEPT + 1] if way else ()
    return Glimpse(color, origin, origin.bearing_to(way_out), trail, state.round)
