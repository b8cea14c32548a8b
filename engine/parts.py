"""All of a game that the main menu can do without, except its screens."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from engine.core.generation import SeededRandom
from engine.core.grid import Grid

if TYPE_CHECKING:  # A game in play does not wait for all of these.
    from engine.core.level import Fault, Level, Symbol
    from engine.core.match import Match
    from engine.core.printable import Printable
    from engine.core.rules import Rules
    from engine.core.run import RunRules
    from engine.core.simulation import Simulator
    from engine.session.session import Session


@dataclass(frozen=True, eq=False, repr=False)
class Parts:
    """Its `load_` functions import what a single game in play can do without."""

    symbols: tuple[Symbol, ...]
    check_level: Callable[[Level], Iterable[Fault]]
    rules: Rules[Any, Any]
    session: type[Session[Any, Any]]
    load_simulator: Callable[[], Simulator]
    draw_level: Callable[[SeededRandom, int, int, str], tuple[str, Grid]]  # A name and a map: see `generate`.
    printable: Callable[[Level], Printable]
    # Other kinds of level that it can generate, by name. Each takes what `draw_level` does.
    styles: Mapping[str, Callable[[SeededRandom, int, int, str], Level]] = field(default_factory=dict)
    unsized_styles: tuple[str, ...] = ()  # Those that pick their own size.
    # What each of `Game.commands` says of a record. It may raise ValueError.
    answers: Mapping[str, Callable[[Match[Any, Any]], dict[str, object]]] = field(default_factory=dict)
    load_run: Callable[[], RunRules | None] = lambda: None  # Its long game, if it has one.

    @cached_property
    def simulator(self) -> Simulator:
        return self.load_simulator()

    @cached_property
    def run(self) -> RunRules | None:
        return self.load_run()
