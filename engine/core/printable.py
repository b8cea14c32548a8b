"""What a game puts on a printed page. All of it is plain text, except the pictures."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class PrintedEntry:
    lead: str  # In bold.
    text: str
    letter: str = ""  # The tile whose picture stands beside it.


@dataclass(frozen=True)
class Section:
    title: str
    entries: tuple[PrintedEntry, ...]


@dataclass(frozen=True)
class Printable:
    """A picture is SVG for a tile of 100 by 100, and must be told from the others without its colour."""

    subtitle: str
    pictures: Mapping[str, str]  # By letter. A tile with none stays blank.
    sections: tuple[Section, ...]
