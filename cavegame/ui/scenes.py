"""What the shell may ask of the Cave Game: see `engine.ui.screens.Screens`."""

from pathlib import Path

from cavegame.rules.events import Event
from cavegame.rules.state import State
from cavegame.ui import modes
from cavegame.ui.board import ground
from cavegame.ui.menus.how_to_play import GUIDE
from cavegame.ui.menus.new_game import CaveNewGameScene, setup_for
from cavegame.ui.menus.party_slots import PartySlots
from cavegame.ui.play.close_eyes import begin
from cavegame.ui.play.replay import CaveReplayScene
from cavegame.ui.scoring import best
from engine.core.grid import Grid, Tile
from engine.core.level import Level
from engine.core.match import Match
from engine.core.words import count
from engine.formats.levels.reading import LevelFile
from engine.game import Game
from engine.scenes.game_scenes import Presentation
from engine.scenes.menus.new_game import fresh_seed
from engine.scenes.play.sitting import Sitting
from engine.ui.app import App
from engine.ui.board.tile_map import TileLook
from engine.ui.scene import Scene

__all__ = ["PRESENTATION", "best", "introduce", "look", "progress", "resume", "set_up", "try_out"]

PRESENTATION = Presentation(
    GUIDE, (modes.ABILITY, modes.REVIEW, modes.TRAP_GUIDE, *modes.SEATS), (modes.CHALK,), secret_maps=True
)


def look(grid: Grid, tile: Tile) -> TileLook:
    return ground.look(grid, tile)


def introduce(app: App, game: Game) -> Scene:
    return set_up(app, game)


def set_up(app: App, game: Game, file: LevelFile | None = None, seed: int | None = None) -> Scene:
    return CaveNewGameScene(app, game, file, seed)


def try_out(app: App, game: Game, level: Level) -> Scene:
    setup = setup_for(level, PartySlots(app.settings), app.settings, fresh_seed())
    return begin(app, Sitting(game, Match(game.rules, setup)))


def resume(app: App, game: Game, match: Match[State, Event], path: Path | None) -> Scene:
    return (
        CaveReplayScene(app, game, match) if match.is_over else begin(app, Sitting.of(app, game, match, path))
    )


def progress(match: Match[State, Event]) -> str:
    return f"{count(len(match.state.players), 'player')}, round {match.state.round}"
