"""What a game puts on a level's printed sheets. All its words are plain text."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Picture:
    """One tile or piece. It must be told from the others without its colour."""

    sprite: str = ""  # In assets/art.
    photo: Path | None = None  # The maker's own, in its place.
    mark: str = ""  # A letter or a number: in its corner, or large if there is nothing else.
    ground: str = ""  # A CSS colour that fills the tile.
    is_faint: bool = False  # It only shows where a piece begins.


@dataclass(frozen=True)
class PrintedEntry:
    lead: str  # In bold.
    text: str
    picture: Picture | None = None


@dataclass(frozen=True)
class Section:
    title: str
    entries: tuple[PrintedEntry, ...]


@dataclass(frozen=True)
class Card:
    title: str
    text: str
    picture: Picture
    table: tuple[tuple[str, ...], ...] = ()  # Each row begins with its heading.


@dataclass(frozen=True)
class Printable:
    """The levels of a pack share their pieces and cards."""

    subtitle: str
    tiles: Mapping[str, Picture]  # By letter. A tile with none stays blank.
    sections: tuple[Section, ...]
    pieces: tuple[Picture, ...] = ()
    cards: tuple[Card, ...] = ()
    answer: str = ""  # For the teacher's sheet.
    built_square: int = 0  # In millimetres, if the map is only a plan for building the board.
