"""What a finished game leaves in the score tables. Only ids and facts are stored; the words are made when shown."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from engine.core.level import Level
from engine.core.words import Message
from engine.session.notes import Notes

Facts = Mapping[str, Any]  # Anything that JSON can hold.

GAMES_PLAYED = "games_played"
MEDAL = "medal"  # A fact, where the points alone do not say which medal was won. Empty for none.
# The parts of a league's id. They are stored, so never alter them.
DAILY, FROM_CODE, ASSISTED, REAL_DICE = "daily", "code", "assisted", "real dice"  # In English, as ids.
RUN = "run"
_BETWEEN_PARTS = ", "


@dataclass(frozen=True)
class Result:
    level: Level  # Whose tables it goes in.
    league: str  # Which of them: see `league`.
    points: int | None  # More is better. None takes no place in a table.
    facts: Facts = field(default_factory=dict)  # What `ScoreWords` makes its words from.
    counts: Mapping[str, int] = field(default_factory=dict)  # Added to the player's statistics, by id.


@dataclass(frozen=True)
class ScoreWords:
    """How a game puts its results. It must go on reading the facts that its earlier releases stored."""

    detail: Callable[[Facts], str] = lambda facts: ""  # Like "12 points, round 7".
    team: Callable[[Facts], str] = lambda facts: ""  # Who played, if that was not simply the player.
    statistics: Mapping[str, Message] = field(default_factory=dict)  # The game's own counts, by id.
    leagues: Mapping[str, Message] = field(default_factory=dict)  # Its own parts of leagues, by id.


def league(notes: Notes, *own: str) -> str:
    """Games that cannot be compared are ranked apart. Ordinary play has the empty id."""
    parts = list(own)
    if notes.daily:
        parts.append(f"{DAILY} {notes.daily}")
    if notes.run:
        parts.append(RUN)
    if notes.assisted:
        parts.append(ASSISTED)
    if notes.real_dice:
        parts.append(REAL_DICE)
    return _BETWEEN_PARTS.join(parts)


def league_parts(league: str) -> list[str]:
    return league.split(_BETWEEN_PARTS) if league else []


def rolled(face: int) -> str:
    """The id under which the statistics count this face of the die."""
    return f"rolled_{face}"
