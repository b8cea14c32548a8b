"""Who hands moves to a session."""

from dataclasses import dataclass

PLAYER = "player"  # The one seat of a game for one.
NOBODY = "nobody"  # Whose turn it is when a die is due that no seat holds, such as a monster's.


@dataclass(frozen=True)
class Seat:
    name: str
    is_bot: bool = False
