"""What the engine's scenes ask of a game's own, and the ways into a game that all of them share."""

import random
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from types import MappingProxyType, ModuleType
from typing import Any

from engine.core.grid import Grid, Tile
from engine.core.level import Level
from engine.core.match import Match
from engine.core.rules import Setup
from engine.core.words import Words, tr
from engine.formats.levels.reading import LevelFile
from engine.game import Game
from engine.scenes import last_played, pack_scores
from engine.scenes.dialogs.dialog import Answer
from engine.scenes.maker_guide import MakerGuide
from engine.scenes.run_look import RunLook
from engine.session.session import Session
from engine.storage.game_file import GameFile
from engine.storage.settings import Setting
from engine.ui import preferences
from engine.ui.app import App
from engine.ui.board.camera import Camera
from engine.ui.board.tile_map import TileLook
from engine.ui.input.intents import Intent
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Scene

MapPainter = Callable[[Canvas, Camera, Grid], None]


@dataclass(frozen=True)
class GuideEntry:
    sprite: str
    heading: Words
    text: Words
    play: Callable[[App], object] | None = None  # Its sound, for those who learn the game by ear.


# The pages of "How to play", by title. Up to eight entries each.
Guide = Mapping[Words, tuple[GuideEntry, ...]]


@dataclass(frozen=True)
class Standing:
    """How a player has done on a level."""

    done: bool = False
    best: str = ""  # In a few words.
    sprite: str = ""  # A medal, say.
    marks: tuple[str, ...] = ()  # What each medal takes, if that is not the level's own marks.


def fresh_seed() -> int:
    return random.SystemRandom().randrange(2**30)  # Small enough for a short code.


class GameScenes(ABC):
    """`engine.scenes.basic.BasicScenes` gives every hook a default."""

    guide: Guide = MappingProxyType({})
    intents: tuple[Intent, ...] = ()  # Its own controls, for rebinding.
    settings: tuple[Setting, ...] = ()  # Its own options.
    sentences: tuple[ModuleType, ...] = ()  # All that it gives the recorded narrator to say.
    takes_phones = False  # Whether `play FILE --phones` means anything.
    has_dailies = False  # Whether `dailies` gives any. A home asks at every key, and listing them is slow.
    secret_maps = False  # Seeing the map spoils the game, so previews hide it.
    hero = "ui/pawn"  # Who stands on the map of progress.

    def __init__(self, game: Game) -> None:
        self.game = game

    # Hooks.

    @cached_property
    def making(self) -> MakerGuide:
        """What the editor asks of it."""
        return MakerGuide()

    @cached_property
    def run_look(self) -> RunLook:
        """What its run's screens do."""
        return RunLook()

    def guide_to(self, level: Level | None) -> Guide:
        """How to play this level, or else the run."""
        return self.guide

    @abstractmethod
    def look(self, grid: Grid, tile: Tile, theme: str = "") -> TileLook:
        """A tile in full light, for previews and the editor. The symbol may be one that it does not know."""

    @abstractmethod
    def home(self, app: App, file: LevelFile | None = None, seed: int | None = None) -> Scene:
        """At this level, or where the player left off: usually a `HomeScene`."""

    @abstractmethod
    def play(self, app: App, session: Any) -> Scene:
        """`session` is of the game's own kind, here and below."""

    @abstractmethod
    def results(self, app: App, session: Any) -> Scene: ...

    @abstractmethod
    def replay(self, app: App, session: Any) -> Scene: ...

    def landscape(self, theme: str, portraits: Mapping[str, str]) -> MapPainter | None:
        """For the editor and previews, if a game has more than tiles. `portraits` are sprites by letter."""
        return None

    def setup_for(self, app: App, level: Level, seed: int) -> Setup:
        """With the players and options that were chosen last."""
        return Setup(level, seed=seed)

    def name_of(self, level: Level) -> str:
        """As it is shown. A game that stores a level under an English name translates that here."""
        return level.name

    def best(self, app: App, level: Level) -> tuple[str, str]:
        """The player's best result here in a few words, and a sprite for it. Either may be empty."""
        scores = app.scores.table(level)
        return scores[0].detail if scores else "", ""

    def is_done(self, level: Level, points: int) -> bool:
        """Whether a score of so many points, in any league, ticks the level."""
        return True

    def house_rule_words(self, level: Level) -> list[str]:
        """A short sentence for each way in which the level departs from the usual rules."""
        return []

    def extras(self, app: App, file: LevelFile | None) -> Sequence[Answer]:
        """For the game's home, where `file` is the selected level, or None at the run. The first is in plain view."""
        return ()

    def dailies(self, app: App) -> Sequence[Answer]:
        """What is new each day, besides the day's run."""
        return ()

    def take_code(self, app: App, code: str) -> None:
        """Starts what a friend's code stands for, if it is no run's. Raises ValueError."""
        raise ValueError(tr("This is no code of this game. Paste the whole line that your friend sent."))

    def progress(self, match: Match[Any, Any]) -> str:
        """How far an unfinished game has got, in a few words that give nothing away."""
        return tr("move {number}", number=len(match.moves))

    # What follows from the hooks.

    def standing(self, app: App, level: Level) -> Standing:
        scored = pack_scores.points_in_its_pack(app, self.game, level)
        if not scored:
            return Standing()
        return Standing(any(self.is_done(level, points) for points in scored), *self.best(app, level))

    def session(
        self, app: App, match: Match[Any, Any], source: Path | None = None, save: Path | None = None
    ) -> Session[Any, Any]:
        """One that is scored, and saved to `save` or a new file. `source` is its level's file."""
        match.notes.pop("run", None)  # A copy of a run's level goes on by itself.
        match.notes.setdefault("date", time.strftime("%Y-%m-%d"))
        place = pack_scores.place_of(app, source or match.setup.level.file)
        name, save = app.settings[preferences.PLAYER_NAME], save or app.saves.new_path(match)
        session = self.game.session(match, GameFile(save, app.saves, app.scores, name, place))
        session.source = source
        if source:
            last_played.remember(app, self.game, source)
        return session

    def start(self, app: App, match: Match[Any, Any], source: Path | None = None) -> Scene:
        return self.play(app, self.session(app, match, source))

    def start_level(self, app: App, file: LevelFile, seed: int | None = None) -> Scene:
        """Straight into a sound level, with the players and options that were chosen last."""
        assert file.level, "only a level without errors is offered"
        setup = self.setup_for(app, file.level, fresh_seed() if seed is None else seed)
        return self.start(app, Match(self.game.rules, setup), file.path)

    def start_again(self, app: App, old: Session[Any, Any], setup: Setup | None = None) -> Scene:
        """A new game of the same kind, with new dice."""
        match = Match(self.game.rules, replace(setup or old.match.setup, seed=fresh_seed()))
        return (
            self.play(app, self.game.session(match)) if old.is_trial else self.start(app, match, old.source)
        )

    def try_out(self, app: App, level: Level) -> Scene:
        """Straight into a game that is neither saved nor scored, for the editor."""
        match = Match(self.game.rules, self.setup_for(app, level, fresh_seed()))
        return self.play(app, self.game.session(match))

    def resume(self, app: App, match: Match[Any, Any], path: Path | None = None) -> Scene:
        """An unfinished game where it stopped, saving to `path` or a new file; a finished one as a replay."""
        if match.is_over:
            return self.replay(app, self.game.session(match))
        source = app.library.source_of(match.setup.level)
        return self.play(app, self.session(app, match, source.path if source else None, path))


@cache
def scenes_of(game: Game) -> GameScenes:
    """A game's description cannot name this class, since headless commands read it and must not load pygame."""
    kind = game.load_scenes()
    assert issubclass(kind, GameScenes), "load_scenes gives a subclass of GameScenes"
    return kind(game)
