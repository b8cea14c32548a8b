"""The Clairvoyant's look."""

from cavegame.ai.glimpse import Looked, take_glimpse
from cavegame.seat import narration, sentences
from cavegame.seat.text import NOTHING, Text, say

SECONDS = 3.0


def what_was_seen(look: Looked) -> Text:
    """For a Clairvoyant who listens: as much as a glance would give."""
    glimpse, here, monster = take_glimpse(look), look.state.player(look.color).at, NOTHING
    if look.sees(look.state.monster):
        monster = say(sentences.SEE_MONSTER) + narration.bearing(here, look.state.monster)
    if glimpse is None:
        return monster
    way_out = say(sentences.SEE_EXIT) + narration.bearing(here, here.step(glimpse.bearing))
    return monster + way_out + narration.directions((here, *glimpse.trail))
