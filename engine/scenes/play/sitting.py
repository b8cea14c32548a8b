"""A match together with where it came from and where it is saved."""

import time
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Generic

from engine.core.match import Event, Match, State
from engine.core.rules import Setup
from engine.formats.levels.reading import LevelFile
from engine.game import Game
from engine.ui.app import App


@dataclass
class Sitting(Generic[State, Event]):
    game: Game
    match: Match[State, Event]
    path: Path | None = None  # With none, it is a trial: neither saved nor scored.
    source: LevelFile | None = None

    @property
    def is_trial(self) -> bool:
        return self.path is None

    def again(self, app: App, setup: Setup) -> "Sitting[State, Event]":
        """A new match of the same kind."""
        fresh = self.new(app, self.game, setup, self.source)
        return replace(fresh, path=None) if self.is_trial else fresh

    @classmethod
    def new(
        cls, app: App, game: Game, setup: Setup, source: LevelFile | None = None
    ) -> "Sitting[State, Event]":
        return cls.of(app, game, Match(game.rules, setup), None, source)

    @classmethod
    def of(
        cls,
        app: App,
        game: Game,
        match: Match[State, Event],
        path: Path | None,
        source: LevelFile | None = None,
    ) -> "Sitting[State, Event]":
        """With no path, it gets a new file."""
        match.notes.setdefault("date", time.strftime("%Y-%m-%d"))
        level = match.setup.level
        alike = (file for file in app.library.files(game) if file.level and file.level.grid == level.grid)
        source = source or next((file for file in alike if file.name == level.name), None)
        return cls(game, match, path or app.saves.new_path(match), source)
