"""A friend's voice in the dark: for help from a pit, or with the way from the exit."""

from collections.abc import Callable

from cavegame.rules.tiles import Path
from cavegame.team import advice
from cavegame.ui.board import moments, textures
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.colors import TEAM_COLORS
from engine.core.grid import Tile
from engine.ui import theme
from engine.ui.board.marks import mark_route
from engine.ui.render.canvas import Canvas


class Calls:
    def __init__(
        self, board_view: TeamBoardView, here: Callable[[], Tile], say: Callable[[str], None]
    ) -> None:
        """They are heard from `here`."""
        self._board_view, self._here, self._say = board_view, here, say
        self.way_out: Path = ()

    def hear(self, color: str) -> None:
        board_view, here = self._board_view, self._here()
        at = board_view.view.player(color).at
        textures.sound(board_view.app, textures.CALL, textures.NO_WAY if at == here else here.bearing_to(at))
        board_view.moments.add(moments.ripples(TEAM_COLORS[color]), at)

    def from_exit(self, color: str) -> None:
        view, here = self._board_view.remembered, self._here()
        caller = view.player(color)
        self.way_out = advice.way_to(view, here, caller.at)
        self.hear(color)
        self._say(advice.call_from_exit(view, caller, here))

    def draw(self, canvas: Canvas) -> None:
        if self.way_out:
            mark_route(canvas, self._board_view.camera, self.way_out, theme.GOOD)
