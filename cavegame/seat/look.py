"""The Clairvoyant's look."""

from cavegame.ai.glimpse import Looked, take_glimpse
from cavegame.seat import narration, sentences
from cavegame.seat.text import Text, say

SECONDS = 3.0


def what_was_seen(look: Looked) -> Text:
    """For a Clairvoyant who listens: as much as a glance would give."""
    glimpse = take_glimpse(look)
    here = glimpse.origin
    monster = say(sentences.SEE_MONSTER) + narration.bearing(here, look.state.monster)
    way_out = say(sentences.SEE_EXIT) + narration.bearing(here, here.step(glimpse.bearing))
    return monster + way_out + narration.directions((here, *glimpse.trail))
