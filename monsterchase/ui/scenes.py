"""Which scene the engine gets for each part of Monster Chase."""

from engine.core.grid import Grid, Tile
from engine.core.level import Level
from engine.core.match import Match
from engine.formats.levels.reading import LevelFile
from engine.scenes.game_scenes import GameScenes
from engine.storage.settings import switch
from engine.ui.app import App
from engine.ui.board.tile_map import TileLook
from engine.ui.scene import Scene
from monsterchase import sentences as game_sentences
from monsterchase.rules.events import Event
from monsterchase.rules.state import State
from monsterchase.session import ChaseSession
from monsterchase.ui import board_view, controls, medals
from monsterchase.ui import sentences as ui_sentences
from monsterchase.ui.how_to_play import GUIDE
from monsterchase.ui.new_game import ChaseNewGameScene
from monsterchase.ui.play_scene import ChasePlayScene
from monsterchase.ui.results import ChaseResultsScene
from monsterchase.ui.review import ReviewScene
from monsterchase.ui.story import StoryScene

STORY_SEEN = switch("story_seen", False)


class ChaseScenes(GameScenes):
    guide = GUIDE
    intents = controls.INTENTS
    sentences = (game_sentences, ui_sentences)

    def look(self, grid: Grid, tile: Tile, theme: str = "") -> TileLook:
        return board_view.look(grid, tile)

    def introduce(self, app: App) -> Scene:
        if app.settings.is_on(STORY_SEEN):
            return self.new_game(app)
        app.settings.toggle(STORY_SEEN)
        return StoryScene(app, lambda: self.new_game(app))

    def new_game(self, app: App, file: LevelFile | None = None, seed: int | None = None) -> Scene:
        return ChaseNewGameScene(app, self.game, file, seed)

    def play(self, app: App, session: ChaseSession) -> Scene:
        return ChasePlayScene(app, self.game, session)

    def results(self, app: App, session: ChaseSession) -> Scene:
        return ChaseResultsScene(app, self.game, session)

    def replay(self, app: App, session: ChaseSession) -> Scene:
        return ReviewScene(app, self.game, session)

    def best(self, app: App, level: Level) -> tuple[str, str]:
        return medals.best(app, level)

    def progress(self, match: Match[State, Event]) -> str:
        return f"round {match.state.round}, score {match.state.score}"
