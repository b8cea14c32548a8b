"""What the shell asks of a game's `ui` package. A module of functions and constants satisfies it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from engine.core.grid import Grid, Tile
from engine.core.level import Level
from engine.core.match import Match
from engine.formats.levels.reading import LevelFile
from engine.game import Game
from engine.storage.settings import Setting
from engine.ui.app import App
from engine.ui.board.tile_map import TileLook
from engine.ui.input.intents import Intent
from engine.ui.scene import Scene


@dataclass(frozen=True)
class GuideEntry:
    sprite: str
    heading: str
    text: str


Guide = Mapping[
    str, tuple[GuideEntry, ...]
]  # The pages of "How to play", by title. Up to eight entries each.


@dataclass(frozen=True)
class Presentation:
    guide: Guide
    intents: tuple[Intent, ...]  # Its own controls, for rebinding.
    settings: tuple[Setting, ...] = ()  # Its own options.
    secret_maps: bool = False  # Seeing the map spoils the game, so previews hide it.


class Screens(Protocol):
    @property
    def PRESENTATION(self) -> Presentation: ...  # noqa: N802 (a module's constant satisfies it)

    def look(self, grid: Grid, tile: Tile) -> TileLook:
        """A tile in full light, for previews and the editor. The symbol may be one that it does not know."""

    def best(self, app: App, level: Level) -> tuple[str, str]:
        """The player's best result here in a few words, and a sprite for it. Either may be empty."""

    def introduce(self, app: App, game: Game) -> Scene:
        """Where the main menu leads."""

    def set_up(self, app: App, game: Game, file: LevelFile | None = None, seed: int | None = None) -> Scene:
        """With no file, the level that was played last."""

    def try_out(self, app: App, game: Game, level: Level) -> Scene:
        """Straight into a game that is neither saved nor scored, for the editor."""

    def resume(self, app: App, game: Game, match: Match[Any, Any], path: Path | None) -> Scene:
        """An unfinished game where it stopped, saving to `path` or a new file; a finished one as a replay."""

    def progress(self, match: Match[Any, Any]) -> str:
        """How far an unfinished game has got, in a few words that give nothing away."""
