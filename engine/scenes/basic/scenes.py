"""A default for every hook of `GameScenes`."""

from typing import Any

from engine.core.grid import WALL, Grid, Tile
from engine.core.moves import Move
from engine.formats.levels.reading import LevelFile
from engine.scenes.basic.board_view import BasicBoardView, Pieces
from engine.scenes.basic.play import BasicPlayScene
from engine.scenes.game_scenes import GameScenes
from engine.scenes.home.home_scene import HomeScene
from engine.scenes.play.replay import ReplayScene
from engine.scenes.play.results import ResultsScene
from engine.session.seats import PLAYER
from engine.session.session import Session
from engine.ui.app import App
from engine.ui.board.tile_map import TileLook
from engine.ui.scene import Scene


class BasicScenes(GameScenes):
    def sprite(self, letter: str) -> str:
        """What lies on the floor for this symbol, if anything."""
        return ""

    def pieces(self, view: Any) -> Pieces:
        return ()

    def move_label(self, move: Move) -> str:
        """For the button of a move that picks no tile. Left alone, it shows the move as a record writes it."""
        return str(move)

    def look(self, grid: Grid, tile: Tile, theme: str = "") -> TileLook:
        ground = "ui/wall" if grid[tile] == WALL else "ui/floor"
        return TileLook((ground, sprite) if (sprite := self.sprite(grid[tile])) else (ground,))

    def board_view(self, app: App, session: Session[Any, Any]) -> BasicBoardView:
        board_view = BasicBoardView(app, session.match.setup.level.grid, self.look, self.pieces)
        board_view.set_to(session.view(PLAYER), session.history(PLAYER))
        return board_view

    def home(self, app: App, file: LevelFile | None = None, seed: int | None = None) -> Scene:
        return HomeScene(app, self.game, file, seed)

    def play(self, app: App, session: Session[Any, Any]) -> Scene:
        return BasicPlayScene(app, self.game, session, self.board_view(app, session), self.move_label)

    def results(self, app: App, session: Session[Any, Any]) -> Scene:
        return ResultsScene(app, self.game, session, self.board_view(app, session))

    def replay(self, app: App, session: Session[Any, Any]) -> Scene:
        return BasicReplayScene(app, self.game, session, self.board_view(app, session))


class BasicReplayScene(ReplayScene[Any, Any]):
    board_view: BasicBoardView

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.board_view.show(self.session.rewound(self.at).view(self.seat))
