"""What the engine asks of a game's bots, for `simulate` and the editor's playtest."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from engine.core.grid import Tile
from engine.core.level import Level
from engine.core.match import Match


@dataclass(frozen=True)
class Flag:
    """A choice that `simulate` offers for one game, as `--name`."""

    name: str
    choices: tuple[str, ...]
    default: str
    help: str


@dataclass(frozen=True)
class Verdict:
    """How hard a level is, as far as a playtest has got."""

    progress: float  # From 0 to 1.
    words: str
    danger: Mapping[Tile, float] = field(default_factory=dict)  # Each tile's share of the harm done.
    advice: str = ""  # What to try, in a sentence or two.


class Simulator(Protocol):
    @property
    def FLAGS(self) -> tuple[Flag, ...]: ...  # noqa: N802 (a module's constant satisfies it)

    def play_game(
        self, level: Level, seed: int, flags: Mapping[str, str], max_rounds: int
    ) -> Match[Any, Any]:
        """One game by bots, to its end or to `max_rounds`. The same arguments give the same game."""

    def tally(self, matches: Iterable[Match[Any, Any]]) -> dict[str, object]:
        """The game's own keys of `simulate --json`. Goes through the matches once and keeps none."""

    def playtest(self, level: Level) -> Iterator[Verdict]:
        """Yields at least after every game: the caller can show progress, or stop, only then."""
