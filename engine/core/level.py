"""A level as the rules see it, and the words that a game uses to describe its levels."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar, cast
from zlib import crc32

from engine.core.grid import Grid, Tile
from engine.core.words import Words

Typed: TypeAlias = "str | list[Typed] | dict[str, Typed]"  # A file's values, each as the text that was typed.
Value = TypeVar("Value")


@dataclass(frozen=True)
class Symbol:
    """One kind of tile. Holes, say, have nine letters; most kinds have one."""

    letters: str
    name: str  # How files and code know it. Never shown.
    meaning: Words  # A whole sentence.
    single: bool = False  # A map has exactly one, so the editor moves it instead of adding another.
    ranks_by_rounds: bool = False  # A level that has one is won in as few rounds as may be.
    label: Words = field(default="", kw_only=True)  # What players call it, as on a button.

    def __post_init__(self) -> None:
        object.__setattr__(self, "label", self.label or self.name.capitalize())


class HouseRule(NamedTuple):
    """A switch if its default is a bool, otherwise a whole number from `least` to `most`."""

    key: str
    default: int
    label: Words
    meaning: Words  # A whole sentence.
    least: int = 0
    since: int = 1  # The format that brought it. At its default, a later rule must change nothing.
    most: int = 1_000_000_000
    unit: str = ""  # A word that a file may have after the number, besides those of the key.

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)


@dataclass(frozen=True)
class Level:
    game: str
    name: str
    grid: Grid
    rules: Mapping[str, int]  # Every house rule, with defaults filled in. Switches are bools.
    author: str = ""
    description: str = ""
    medals: tuple[int, ...] = ()  # The scores, or the rounds, for bronze, silver and gold, if it has any.
    # Its game's.
    symbols: tuple[Symbol, ...] = field(default=(), compare=False, repr=False)
    house_rules: tuple[HouseRule, ...] = field(default=(), compare=False, repr=False)

    extras: "Mapping[LevelKey[Any], Any]" = field(default_factory=dict)  # See `LevelKey.of` and `put`.
    # None of these changes the play.
    story: str = ""  # Shown before it is played.
    ending: str = ""  # Shown after it is won.
    theme: str = ""  # One of its game's looks. Empty is the usual one.
    pictures: Mapping[str, Path] = field(default_factory=dict)  # The maker's own, by what each stands for.
    file: Path | None = field(default=None, compare=False, repr=False)  # Where it was read from, if known.

    @property
    def blurb(self) -> str:
        """The description, unless it is the note that releases up to 0.2.0 stored in a generated level."""
        return "" if self.description.startswith("Generated from seed") else self.description  # In English.

    @property
    def ranks_by_rounds(self) -> bool:
        """Then fewer is better, and its medals run downward."""
        letters = "".join(symbol.letters for symbol in self.symbols if symbol.ranks_by_rounds)
        return any(letter in row for letter in letters for row in self.grid.rows)

    @property
    def stated_rules(self) -> dict[str, int]:
        """The rules to store and print: all those of format 1, and later ones that are not at their default."""
        unstated = {rule.key: rule.default for rule in self.house_rules if rule.since > 1}
        return {key: value for key, value in self.rules.items() if unstated.get(key) != value}

    @property
    def own_symbols(self) -> tuple[Symbol, ...]:
        """Those that its map may hold besides its game's."""
        return tuple(symbol for key, value in self.extras.items() for symbol in key.symbols(value))

    @property
    def own_letters(self) -> str:
        return "".join(symbol.letters for symbol in self.own_symbols)

    def picture(self, *names: str) -> Path | None:
        """The maker's own for the first of these that has one."""
        return next((self.pictures[name] for name in names if name in self.pictures), None)

    @property
    def written_extras(self) -> dict[str, object]:
        return {key.name: key.written(value) for key, value in self.extras.items()}

    @property
    def fingerprint(self) -> str:
        """Changes with anything that changes the play, and with nothing else. Stored, so never alter it."""
        rules = sorted((key, int(value)) for key, value in self.stated_rules.items())
        extras = (key.fingerprint(value) for key, value in self.extras.items())
        play = " ".join([str(rules), *filter(None, extras)])
        return f"{crc32(str(self.grid).encode()):08x}{crc32(play.encode()):08x}"


class Fault(NamedTuple):
    """What is wrong with a map and how to fix it. Only a warning lets the level be played."""

    message: str
    tile: Tile | None = None
    warning: bool = False
    key: str = ""  # If it is not in the map: the name of a `LevelKey`, or a house rule's key.
    item: int | str | tuple[int | str, ...] = ()  # Where under that key: `2`, `"Q"` or `("Q", "steps", 0)`.


@dataclass(frozen=True)
class LevelKey(ABC, Generic[Value]):
    """A key of the level file that only one game knows. The game subclasses this: see `LevelFormat`."""

    name: ClassVar[str]
    absent: ClassVar[Any]  # The value in a level that lacks the key.
    example: ClassVar[str]  # A list or a mapping, in brackets.
    free_letters: ClassVar[str] = ""  # All that `symbols` could add, for the schema.

    def fits(self, typed: Typed) -> bool:
        """Whether it is of the right kind at all. An older level may have meant something else by this key."""
        return isinstance(typed, list if self.example.startswith("[") else dict)

    @abstractmethod
    def schema(self) -> dict[str, object]:
        """As JSON Schema."""

    @abstractmethod
    def read(self, typed: Typed) -> tuple[Value, list[Fault]]:
        """As much as can be used, and what is wrong with the rest. `Game.check_level` judges it against the map."""

    def written(self, value: Value) -> object:
        """As texts, numbers, lists and dicts that `read` takes back: for files, records and `check --json`."""
        return value

    def fingerprint(self, value: Value) -> str:
        """All of it that changes the play; empty if nothing does. Stored, so never alter it."""
        return str(value)

    def symbols(self, value: Value) -> tuple[Symbol, ...]:
        """The letters that it adds to its level's map."""
        return ()

    def picture_files(self, value: Value) -> Mapping[str, str]:
        """The `picture` that it names for each of its letters. The reader moves those it finds to `Level.pictures`."""
        return {}

    def with_picture_files(self, value: Value, files: Mapping[str, str]) -> Value:
        """With these in their place. An empty name takes one out."""
        return value

    def of(self, level: Level) -> Value:
        return cast(Value, level.extras.get(self, self.absent))

    def put(self, level: Level, value: Value) -> Level:
        extras = {**level.extras, self: value}
        present = (key for key in extras if extras[key] != key.absent)
        return replace(level, extras={key: extras[key] for key in sorted(present, key=lambda key: key.name)})


class LevelFormat(NamedTuple):
    """What a game's levels may say besides their maps. A pack's reader asks every game, so it is not in `Parts`."""

    least_side: int  # Of a generated map.
    house_rules: tuple[HouseRule, ...] = ()
    keys: tuple[LevelKey[Any], ...] = ()
    themes: tuple[str, ...] = ()  # What a level's `theme` may be. The first is the usual one.
    picture_names: tuple[str, ...] = ()  # What a level's own pictures may stand for.
