"""Why an ability cannot be used."""

from cavegame.rules import party
from engine.core.sentences import Sentence


def about_a_player(template: str) -> Sentence:
    return Sentence(template, name=(color.capitalize() for color in party.COLORS))


TOO_EARLY = "Abilities must wait until the order is settled."
MIRROR_MUST_NAME = "The Mirror must name a teammate's ability."
EXTRA_ROLL_UNUSED = "Someone still has an extra roll to use."
NOBODY_TO_SWAP = "No teammate is on another tile to swap with."
NOT_IN_CAVE = about_a_player("{name} is no longer in the cave.")
NO_USES = about_a_player("{name} has no uses left.")
ALREADY_WAITING = Sentence(
    "A {ability} is already waiting for the monster.", ability=(each.label for each in party.MONSTER_STOPPERS)
)
