"""What the shell may ask of Monster Chase: see `engine.ui.screens.Screens`."""

from pathlib import Path

from engine.core.game import Game
from engine.core.level import Level
from engine.core.match import Match
from engine.core.rules import Setup
from engine.files.levels import LevelFile
from engine.files.settings import switch
from engine.shell.set_up import fresh_seed
from engine.shell.sitting import Sitting
from engine.ui.app import App
from engine.ui.scene import Scene
from engine.ui.screens import Presentation
from monsterchase.events import Event
from monsterchase.state import State
from monsterchase.ui.chase import HINT, NEXT_CHOICE, ODDS, UNDO, Chase
from monsterchase.ui.forest import look
from monsterchase.ui.guide import GUIDE
from monsterchase.ui.review import ReviewScreen
from monsterchase.ui.scoring import best
from monsterchase.ui.set_up import ChaseSetUp
from monsterchase.ui.story import Story

__all__ = ["PRESENTATION", "best", "introduce", "look", "progress", "resume", "set_up", "try_out"]

PRESENTATION = Presentation(GUIDE, (ODDS, HINT, UNDO, NEXT_CHOICE))
STORY_SEEN = switch("story_seen", False)


def introduce(app: App, game: Game) -> Scene:
    if app.settings.is_on(STORY_SEEN):
        return set_up(app, game)
    app.settings.toggle(STORY_SEEN)
    return Story(app, lambda: set_up(app, game))


def set_up(app: App, game: Game, file: LevelFile | None = None, seed: int | None = None) -> Scene:
    return ChaseSetUp(app, game, file, seed)


def try_out(app: App, game: Game, level: Level) -> Scene:
    return Chase(app, Sitting(game, Match(game.rules, Setup(level, seed=fresh_seed()))))


def resume(app: App, game: Game, match: Match[State, Event], path: Path | None) -> Scene:
    return ReviewScreen(app, game, match) if match.is_over else Chase(app, Sitting.of(app, game, match, path))


def progress(match: Match[State, Event]) -> str:
    return f"round {match.state.round}, score {match.state.score}"
