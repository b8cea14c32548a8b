"""How a game describes itself. The menu, the readers and the commands work from this alone."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from engine.core.level import Fault, HouseRule, Level, Symbol
from engine.core.match import Match
from engine.core.rules import Rules
from engine.core.simulation import Simulator

if TYPE_CHECKING:
    from engine.ui.screens import Screens


@dataclass(frozen=True)
class RecordCommand:
    """A headless command of one game that answers a question about a record. `run` may raise ValueError."""

    name: str
    help: str
    run: Callable[[Match[Any, Any]], dict[str, object]]


@dataclass(frozen=True)
class Game:
    """`screens` and `simulator` are functions, so that nothing is imported before it is needed."""

    id: str  # As in level files, and the name of its folders of levels, art and sound.
    title: str
    tagline: str
    symbols: tuple[Symbol, ...]
    house_rules: tuple[HouseRule, ...]
    check_level: Callable[[Level], Iterable[Fault]]
    rules: Rules[Any, Any]
    screens: "Callable[[], Screens]"
    simulator: Callable[[], Simulator]
    commands: tuple[RecordCommand, ...] = ()

    @property
    def letters(self) -> str:
        """All that a map may hold."""
        return "".join(symbol.letters for symbol in self.symbols)

    @property
    def legend(self) -> list[tuple[str, Symbol]]:
        """Each symbol with its letter, or with the range of its letters: `1-9`."""
        return [
            (f"{symbol.letters[0]}-{symbol.letters[-1]}" if symbol.letters[1:] else symbol.letters, symbol)
            for symbol in self.symbols
        ]

    @property
    def default_rules(self) -> dict[str, int]:
        return {rule.key: rule.default for rule in self.house_rules}
