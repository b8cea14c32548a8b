"""What the shell may ask of Monster Chase: see `engine.ui.screens.Screens`."""

from pathlib import Path

from engine.core.level import Level
from engine.core.match import Match
from engine.core.rules import Setup
from engine.formats.levels.reading import LevelFile
from engine.game import Game
from engine.scenes.game_scenes import Presentation
from engine.scenes.menus.new_game import fresh_seed
from engine.scenes.play.sitting import Sitting
from engine.storage.settings import switch
from engine.ui.app import App
from engine.ui.scene import Scene
from monsterchase.rules.events import Event
from monsterchase.rules.state import State
from monsterchase.ui.board_view import look
from monsterchase.ui.how_to_play import GUIDE
from monsterchase.ui.new_game import ChaseNewGameScene
from monsterchase.ui.play_scene import HINT, NEXT_CHOICE, ODDS, UNDO, ChasePlayScene
from monsterchase.ui.review import ReviewScene
from monsterchase.ui.scoring import best
from monsterchase.ui.story import StoryScene

__all__ = ["PRESENTATION", "best", "introduce", "look", "progress", "resume", "set_up", "try_out"]

PRESENTATION = Presentation(GUIDE, (ODDS, HINT, UNDO, NEXT_CHOICE))
STORY_SEEN = switch("story_seen", False)


def introduce(app: App, game: Game) -> Scene:
    if app.settings.is_on(STORY_SEEN):
        return set_up(app, game)
    app.settings.toggle(STORY_SEEN)
    return StoryScene(app, lambda: set_up(app, game))


def set_up(app: App, game: Game, file: LevelFile | None = None, seed: int | None = None) -> Scene:
    return ChaseNewGameScene(app, game, file, seed)


def try_out(app: App, game: Game, level: Level) -> Scene:
    return ChasePlayScene(app, Sitting(game, Match(game.rules, Setup(level, seed=fresh_seed()))))


def resume(app: App, game: Game, match: Match[State, Event], path: Path | None) -> Scene:
    return (
        ReviewScene(app, game, match)
        if match.is_over
        else ChasePlayScene(app, Sitting.of(app, game, match, path))
    )


def progress(match: Match[State, Event]) -> str:
    return f"round {match.state.round}, score {match.state.score}"
