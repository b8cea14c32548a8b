"""Which scene the engine gets for each part of the Cave Game."""

from cavegame.ai.bots import sentences as bot_sentences
from cavegame.options import FORGIVING, PlayMode
from cavegame.rules import sentences as rule_sentences
from cavegame.rules.events import Event
from cavegame.rules.state import State
from cavegame.session import CaveSession
from cavegame.team import sentences as team_sentences
from cavegame.ui import controls, modes
from cavegame.ui import sentences as ui_sentences
from cavegame.ui.board import ground
from cavegame.ui.menus.how_to_play import GUIDE
from cavegame.ui.menus.new_game import CaveNewGameScene, setup_for
from cavegame.ui.menus.party_slots import PartySlots
from cavegame.ui.play.close_eyes import CloseEyesScene
from cavegame.ui.play.dm_play_scene import DmPlayScene
from cavegame.ui.play.play_scene import CavePlayScene
from cavegame.ui.play.replay import CaveReplayScene
from cavegame.ui.play.results import CaveResultsScene
from engine.core.grid import Grid, Tile
from engine.core.level import Level
from engine.core.match import Match
from engine.core.rules import Setup
from engine.core.words import count
from engine.formats.levels.reading import LevelFile
from engine.scenes.game_scenes import GameScenes
from engine.ui.app import App
from engine.ui.board.tile_map import TileLook
from engine.ui.scene import Scene


class CaveScenes(GameScenes):
    guide = GUIDE
    intents = (controls.ABILITY, controls.REVIEW, controls.TRAP_GUIDE, *controls.SEATS)
    settings = (modes.CHALK,)
    sentences = (rule_sentences, team_sentences, bot_sentences, ui_sentences)
    secret_maps = True

    def look(self, grid: Grid, tile: Tile, theme: str = "") -> TileLook:
        return ground.look(grid, tile)

    def new_game(self, app: App, file: LevelFile | None = None, seed: int | None = None) -> Scene:
        return CaveNewGameScene(app, self.game, file, seed)

    def setup_for(self, app: App, level: Level, seed: int) -> Setup:
        return setup_for(level, PartySlots(app.settings), app.settings, seed)

    def play(self, app: App, session: CaveSession) -> Scene:
        if session.options.mode is PlayMode.DM:
            return CloseEyesScene(app, lambda: DmPlayScene(app, self.game, session))
        if session.options.mode is PlayMode.DM_WINDOW:
            return DmPlayScene(app, self.game, session)
        return CavePlayScene(app, self.game, session)

    def results(self, app: App, session: CaveSession) -> Scene:
        return CaveResultsScene(app, self.game, session)

    def replay(self, app: App, session: CaveSession) -> Scene:
        return CaveReplayScene(app, self.game, session)

    def best(self, app: App, level: Level) -> tuple[str, str]:
        for league, icon in (("", "ui/medal-gold"), (FORGIVING, "ui/medal-silver")):
            if scores := app.scores.table(level, league):
                return scores[0].detail, icon
        return "", ""

    def progress(self, match: Match[State, Event]) -> str:
        return f"{count(len(match.state.players), 'player')}, round {match.state.round}"
