"""The night's own monsters. Each is a row, as any level could write it, with one odd way of moving."""

from typing import NamedTuple

from engine.core.words import Message
from monsterchase.rules.monsters import MonsterKind, Way
from monsterchase.rules.own_monsters import Row, kind_of


class Character(NamedTuple):
    name: Message
    habit: Message
    row: Row

    @property
    def named_row(self) -> Row:
        return {"name": self.name(), **self.row}


# By letter. A stored night knows its captors so, so never give a letter to another.
CAST = {
    "C": Character(
        Message("The widow"),
        Message("A widow runs her whole roll over anything, but never diagonally."),
        {"like": "spider", "steps": (1, 2, 3, 4, 5, 6), "way": Way.STRAIGHT},
    ),
    "D": Character(
        Message("Odd"),
        Message("Odd runs 5 steps on an odd die, never diagonally."),
        {"like": "wolf", "steps": (5, 0, 5, 0, 5, 0)},
    ),
    "N": Character(
        Message("Even"),
        Message("Even runs 5 steps on an even die, never diagonally."),
        {"like": "troll", "steps": (0, 5, 0, 5, 0, 5)},
    ),
    "I": Character(
        Message("The banshee"),
        Message("A banshee runs her whole roll, never diagonally. No heart or bog stops her."),
        {"like": "ghost", "steps": (1, 2, 3, 4, 5, 6), "way": Way.STRAIGHT},
    ),
    "J": Character(
        Message("The shy hart"),
        Message("A hart runs 4 steps on a 1, 2 or 3, diagonals too."),
        {"like": "stag", "steps": (4, 4, 4, 0, 0, 0)},
    ),
    "Q": Character(
        Message("The toad"),
        Message("A toad makes one knight's hop, or two on a 5 or 6."),
        {"like": "frog", "steps": (1, 1, 1, 1, 2, 2)},
    ),
    "R": Character(
        Message("The hound"),
        Message("A hound always runs 4 steps, never diagonally."),
        {"like": "wolf", "steps": (4, 4, 4, 4, 4, 4)},
    ),
    "U": Character(
        Message("The mourner"),
        Message("A mourner always drifts 2 steps, diagonals too. No heart or bog stops it."),
        {"like": "ghost", "steps": (2, 2, 2, 2, 2, 2)},
    ),
    "Z": Character(
        Message("The sleeper"),
        Message("A sleeper runs 6 steps on a 5 or 6, never diagonally."),
        {"like": "troll", "steps": (0, 0, 0, 0, 6, 6)},
    ),
    # The usual bat is left out: it has no way to half of the tiles, and so often sits idle.
    "Y": Character(
        Message("The belfry bat"),
        Message("A belfry bat flies its whole roll over anything, never diagonally, and cannot sink."),
        {"like": "bat", "way": Way.STRAIGHT},
    ),
}


def usual_kind(letter: str) -> MonsterKind:
    """As no keepsake has changed it."""
    return kind_of(letter, CAST[letter].row if letter in CAST else {})
