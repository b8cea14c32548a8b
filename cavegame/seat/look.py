"""The Clairvoyant's look."""

from cavegame.ai.glimpse import Looked, take_glimpse
from cavegame.seat import narration, sentences
from cavegame.seat.text import Text, say
from engine.core.grid import WALL

SECONDS = 3.0


def what_was_seen(look: Looked) -> Text:
    """For a Clairvoyant who listens: as much as a glance would give."""
    state, glimpse = look.state, take_glimpse(look)
    here, grid = state.player(look.color).at, state.cave.grid
    if state.look_radius or not glimpse:
        places = [state.place(tile) for tile in grid if grid[tile] != WALL and look.sees(tile)]
        return narration.sighting(here, places, state.monster if look.sees(state.monster) else None)
    monster = say(sentences.SEE_MONSTER) + narration.bearing(here, state.monster)
    way_out = say(sentences.SEE_EXIT) + narration.bearing(here, here.step(glimpse.bearing))
    return monster + way_out + narration.directions((here, *glimpse.trail))
