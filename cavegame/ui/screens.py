"""What the shell may ask of the Cave Game: see `engine.ui.screens.Screens`."""

from pathlib import Path

from cavegame.events import Event
from cavegame.state import State
from cavegame.ui import ground, ways
from cavegame.ui.curtain import begin
from cavegame.ui.guide import GUIDE
from cavegame.ui.replay import CaveReplay
from cavegame.ui.scoring import best
from cavegame.ui.seats import Seats
from cavegame.ui.set_up import CaveSetUp, setup_for
from engine.core.game import Game
from engine.core.grid import Grid, Tile
from engine.core.level import Level
from engine.core.match import Match
from engine.core.words import count
from engine.files.levels import LevelFile
from engine.shell.set_up import fresh_seed
from engine.shell.sitting import Sitting
from engine.ui.app import App
from engine.ui.scene import Scene
from engine.ui.screens import Presentation
from engine.ui.terrain import Look

__all__ = ["PRESENTATION", "best", "introduce", "look", "progress", "resume", "set_up", "try_out"]

PRESENTATION = Presentation(
    GUIDE, (ways.ABILITY, ways.REVIEW, ways.TRAP_GUIDE, *ways.SEATS), (ways.CHALK,), secret_maps=True
)


def look(grid: Grid, tile: Tile) -> Look:
    return ground.look(grid, tile)


def introduce(app: App, game: Game) -> Scene:
    return set_up(app, game)


def set_up(app: App, game: Game, file: LevelFile | None = None, seed: int | None = None) -> Scene:
    return CaveSetUp(app, game, file, seed)


def try_out(app: App, game: Game, level: Level) -> Scene:
    setup = setup_for(level, Seats(app.settings), app.settings, fresh_seed())
    return begin(app, Sitting(game, Match(game.rules, setup)))


def resume(app: App, game: Game, match: Match[State, Event], path: Path | None) -> Scene:
    return CaveReplay(app, game, match) if match.is_over else begin(app, Sitting.of(app, game, match, path))


def progress(match: Match[State, Event]) -> str:
    return f"{count(len(match.state.players), 'player')}, round {match.state.round}"
