"""What a finished game leaves in the score tables."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.core.level import Level
from engine.session.notes import Notes


@dataclass(frozen=True)
class Result:
    level: Level  # Whose tables it goes in.
    league: str  # Which of them: see `league`.
    points: int | None  # More is better. None takes no place in a table.
    detail: str = ""  # How the game itself puts it, like "round 12".
    name: str | None = None  # None stands for the name that the player last gave.
    counts: Mapping[str, int] = field(default_factory=dict)  # Added to the player's statistics.


def league(notes: Notes, *own: str) -> str:
    """Games that cannot be compared are ranked apart. Ordinary play has the empty name. Names are stored."""
    parts = list(own)
    if notes.daily:
        parts.append(f"daily {notes.daily}")
    if notes.assisted:
        parts.append("assisted")
    if notes.real_dice:
        parts.append("real dice")
    return ", ".join(parts)
