"""What can be heard in a game with hearing, and how far. The players know all of this."""

from enum import StrEnum, auto

QUIET_FEELS = 2  # In one turn. Each one after them makes a noise.
ONE_ROLL = 6  # As far as one roll can carry the monster.
EARSHOT = 12  # Steps along the passages, for the players and the monster alike.


class Sound(StrEnum):
    """What a player hears after the monster has moved, nearest first."""

    FUR = auto()  # It passed through their tile.
    BREATH = auto()
    FOOTSTEPS = auto()
    RUMBLE = auto()
    SILENCE = auto()

    @property
    def is_near(self) -> bool:
        """One roll could bring it here."""
        return self in (Sound.FUR, Sound.BREATH, Sound.FOOTSTEPS)

    @property
    def has_side(self) -> bool:
        return self in (Sound.BREATH, Sound.FOOTSTEPS)


CARRIES = {Sound.BREATH: 2, Sound.FOOTSTEPS: ONE_ROLL, Sound.RUMBLE: EARSHOT}  # The most steps.
STEPS = {  # How far off the monster is, for each of those.
    Sound.BREATH: range(CARRIES[Sound.BREATH] + 1),
    Sound.FOOTSTEPS: range(CARRIES[Sound.BREATH] + 1, ONE_ROLL + 1),
    Sound.RUMBLE: range(ONE_ROLL + 1, EARSHOT + 1),
}
