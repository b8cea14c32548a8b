"""A friend's voice in the dark: for help from a pit, or with the way from the exit."""

from cavegame.rules.party import Player
from cavegame.rules.tiles import Path
from cavegame.seat import advice
from cavegame.seat.presenter import Presenter
from cavegame.ui.board import flourishes, sounds
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.colors import TEAM_COLORS
from cavegame.ui.play.finger_input import Say
from engine.ui import theme
from engine.ui.board.marks import mark_route
from engine.ui.render.canvas import Canvas


class Calls:
    def __init__(self, board: TeamBoardView, presenter: Presenter, say: Say) -> None:
        self._board, self._presenter, self._say = board, presenter, say
        self.way_out: Path = ()

    def from_pit(self) -> None:
        """The presenter's prompt gives its sound and its words."""
        if friend := advice.calling_for_help(self._presenter.view, self._presenter.here):
            self._ripple(friend)

    def from_exit(self, color: str) -> None:
        view, here = self._board.faded(self._presenter.view), self._presenter.here
        caller = view.player(color)
        self.way_out = advice.way_to(view, here, caller.at)
        sounds.play(self._board.app, [advice.call_of(caller, here)])
        self._ripple(caller)
        self._say(advice.call_from_exit(view, caller, here), theme.TEXT)

    def _ripple(self, caller: Player) -> None:
        self._board.flourishes.add(flourishes.ripples(TEAM_COLORS[caller.color]), caller.at)

    def draw(self, canvas: Canvas) -> None:
        if self.way_out:
            mark_route(canvas, self._board.camera, self.way_out, theme.GOOD)
