"""A click on the map takes a die and goes. One on the exit holds for later turns too."""

from collections.abc import Callable

from cavegame.seat.chart import tracks_if_loud, tracks_of
from cavegame.seat.finger import Finger
from cavegame.seat.marks import markable
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.play.finger_input import FingerInput
from cavegame.ui.play.tray import DiePicker
from engine.core.grid import Tile
from engine.core.words import tr


class Clicks:
    def __init__(
        self, board: TeamBoardView, finger: FingerInput, picker: DiePicker, catch_up: Callable[[], None]
    ) -> None:
        self._board, self._finger, self.picker, self._catch_up = board, finger, picker, catch_up
        self._presenter = finger.presenter
        self._leaving: dict[str, Tile] = {}  # The exit to which each explorer was sent.

    @property
    def aim(self) -> Finger | None:
        """The finger that a click would move: with the picked die, if one is still to be taken."""
        if picked := self.picker.action:
            return self._presenter.finger.with_die(picked.pips)
        return self._presenter.finger if self._finger.is_feeling else None

    def explain(self, tile: Tile) -> str:
        """What a click there would do, and what is known of the tile."""
        finger, words = self.aim, self._board.explain(tile)
        if not (finger and finger.view.turn):
            return ""
        if tile in finger.view.turn.felt:
            return f"{tr('Click to end your turn here.')} {words}"
        if finger.feels and (way := finger.way_to(tile)):
            is_loud = len(way) > finger.quiet_feels
            if finger.walks_to(tile) and tile in finger.view.exits and tile != way[-1]:
                words = tr("Send everyone here, and they walk the rest by themselves.")
            if finger.walks_to(tile):
                walk = (
                    tr("Click to end your turn here, loudly.")
                    if is_loud
                    else tr("Click to end your turn here.")
                )
                onward = tr("Click to walk, loudly.") if is_loud else tr("Click to walk.")
                return f"{walk if tile == way[-1] else onward} {words}"
            return f"{tr('Click to feel here, loudly.') if is_loud else tr('Click to feel here.')} {words}"
        return words if tile in (*finger.view.known, *markable(finger.view)) else ""

    def at_risk_if_loud(self, pointed_at: Tile | None) -> frozenset[Tile]:
        """The price of a noise shows while one is pointed at, and once no quiet feel is left."""
        finger, view = self.aim, self._presenter.view
        if not (finger and finger.feels and view.temper and view.turn):
            return frozenset()
        feels = len(finger.way_to(pointed_at)) if pointed_at else 0
        if max(1, feels) <= finger.quiet_feels:
            return frozenset()
        ends = {finger.piece, *view.turn.felt, *finger.reach()}
        return (tracks_if_loud(view).may_land - tracks_of(view).may_land) & ends

    def hold_breath(self) -> None:
        """It needs no feels, so the lowest die will do."""
        self.picker.take_for(1)
        self._catch_up()
        self._presenter.confirm()

    def go(self, tile: Tile) -> None:
        finger, view = self.aim, self._presenter.view
        if not (finger and view.turn):
            return
        if finger.walks_to(tile) and tile in view.exits:
            self._leaving[view.turn.color] = tile
        if self.picker.action:
            if finger.walks_to(tile):
                self.picker.take_for(len(finger.way_to(tile)))
            else:
                self.picker.take()
            self._catch_up()
        self._presenter.click(tile)

    def stop(self) -> None:
        self._leaving.clear()

    def walk_on(self) -> bool:
        """Plays this turn, and says so, if all are leaving and nothing threatens where it would end."""
        finger, view = self.aim, self._presenter.view
        if not (finger and view.turn):
            return False
        all_are_leaving = all(player.color in self._leaving for player in view.in_cave)
        goal = self._leaving.pop(view.turn.color, None)
        if not (goal and all_are_leaving and finger.walks_to(goal)) or view.turn.spent:
            return False
        way = finger.way_to(goal)
        tracks = tracks_if_loud(view) if len(way) > finger.quiet_feels else tracks_of(view)
        if way[-1] != goal and way[-1] in tracks.may_land:
            return False
        self._leaving[view.turn.color] = goal
        if self.picker.action:
            self.picker.take_for(len(way))
        else:
            self._presenter.click(goal)
        return True
