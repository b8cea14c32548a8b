"""How a game describes itself. The menu, the readers and the commands work from this alone."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from engine.core.generation import DIFFICULTIES, SeededRandom
from engine.core.grid import MAX_SIDE, Grid
from engine.core.words import Words, did_you_mean, tr

if TYPE_CHECKING:  # The main menu does not wait for these.
    from engine.core.level import Fault, HouseRule, Level, LevelFormat, LevelKey, Symbol
    from engine.core.match import Match
    from engine.core.rules import Rules
    from engine.parts import Parts
    from engine.session.session import GameStore, Session


@dataclass(frozen=True, eq=False, repr=False)
class Game:
    """Its `load_` functions import the rest: the main menu waits for none, and a command loads no pygame."""

    id: str  # As in level files, and the name of its folders of levels, art and sound.
    title: Words
    tagline: Words
    load_parts: Callable[[], Parts]
    load_scenes: Callable[[], type]  # A subclass of `engine.scenes.game_scenes.GameScenes`.
    load_format: Callable[[], LevelFormat]
    sizes: Mapping[str, tuple[int, int]]  # Small, medium and large, as width and height.
    commands: Mapping[str, str] = field(default_factory=dict)  # Its own, each with its help.

    @cached_property
    def parts(self) -> Parts:
        return self.load_parts()

    @cached_property
    def format(self) -> LevelFormat:
        return self.load_format()

    @property
    def least_side(self) -> int:
        return self.format.least_side

    @property
    def house_rules(self) -> tuple[HouseRule, ...]:
        return self.format.house_rules

    @property
    def level_keys(self) -> tuple[LevelKey[Any], ...]:
        return self.format.keys

    @property
    def themes(self) -> tuple[str, ...]:
        return self.format.themes

    @property
    def picture_names(self) -> tuple[str, ...]:
        return self.format.picture_names

    @property
    def symbols(self) -> tuple[Symbol, ...]:
        return self.parts.symbols

    @property
    def rules(self) -> Rules[Any, Any]:
        return self.parts.rules

    def check_level(self, level: Level) -> Iterable[Fault]:
        return self.parts.check_level(level)

    def session(self, match: Match[Any, Any], store: GameStore | None = None) -> Session[Any, Any]:
        return self.parts.session(match, store)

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

    def level(self, name: str, grid: Grid, **house_rules: int) -> Level:
        """One that comes from no file."""
        from engine.core.level import Level

        rules = self.default_rules | house_rules
        return Level(self.id, name, grid, rules, symbols=self.symbols, house_rules=self.house_rules)

    def generate(self, seed: int, width: int, height: int, difficulty: str, style: str = "") -> Level:
        """A level with no fault. The same arguments give the same level. Raises ValueError."""
        if difficulty not in DIFFICULTIES:
            cause = tr("There is no difficulty '{name}'.", name=difficulty)
            raise ValueError(f"{cause} {did_you_mean(difficulty, DIFFICULTIES)}")
        if not self.least_side <= min(width, height) <= max(width, height) <= MAX_SIDE:
            raise ValueError(
                tr(
                    "Give each side from {least} to {most} tiles, not {size}.",
                    least=self.least_side,
                    most=MAX_SIDE,
                    size=f"{width}x{height}",
                )
            )
        if not style:
            rng = SeededRandom(seed, f"{self.id} level")  # In English, as the seed's purpose.
            return self.level(*self.parts.draw_level(rng, width, height, difficulty))
        styles = self.parts.styles
        if style not in styles:
            cure = did_you_mean(style, styles) if styles else tr("Leave the style out.")
            raise ValueError(tr("{game} has no style '{name}'.", game=self.title, name=style) + " " + cure)
        return styles[style](SeededRandom(seed, f"{self.id} {style}"), width, height, difficulty)
