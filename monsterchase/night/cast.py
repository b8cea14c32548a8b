"""The night's own monsters. Each is a row, as any level could write it, with one odd way of moving."""

from typing import NamedTuple

from engine.core.words import Message
from monsterchase.rules.monsters import Way
from monsterchase.rules.own_monsters import Row


class Character(NamedTuple):
    name: Message
    row: Row

    @property
    def named_row(self) -> Row:
        return {"name": self.name(), **self.row}


# The usual bat is left out of the night: it has no way to half of the tiles, and so often sits idle.
BELFRY_BAT = "Y"

# By letter. A stored night knows its captors so, so never give a letter to another.
CAST = {
    "C": Character(
        Message("The widow"), {"like": "spider", "steps": (1, 2, 3, 4, 5, 6), "way": Way.STRAIGHT}
    ),
    "D": Character(Message("Odd"), {"like": "wolf", "steps": (5, 0, 5, 0, 5, 0)}),
    "N": Character(Message("Even"), {"like": "troll", "steps": (0, 5, 0, 5, 0, 5)}),
    "I": Character(
        Message("The banshee"), {"like": "ghost", "steps": (1, 2, 3, 4, 5, 6), "way": Way.STRAIGHT}
    ),
    "J": Character(Message("The shy hart"), {"like": "stag", "steps": (4, 4, 4, 0, 0, 0)}),
    "Q": Character(Message("The toad"), {"like": "frog", "steps": (1, 1, 1, 1, 2, 2)}),
    "R": Character(Message("The hound"), {"like": "wolf", "steps": (4, 4, 4, 4, 4, 4)}),
    "U": Character(Message("The mourner"), {"like": "ghost", "steps": (2, 2, 2, 2, 2, 2)}),
    "Z": Character(Message("The sleeper"), {"like": "troll", "steps": (0, 0, 0, 0, 8, 8)}),
    BELFRY_BAT: Character(Message("The belfry bat"), {"like": "bat", "way": Way.STRAIGHT}),
}
