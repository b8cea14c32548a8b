"""A click on the map takes a die and goes. One on the exit holds for later turns too."""

from collections.abc import Callable

from cavegame.rules.tiles import Kind
from cavegame.seat import narration
from cavegame.seat.chart import tracks_if_loud, tracks_of
from cavegame.seat.finger import Finger
from cavegame.seat.presenter import Presenter
from cavegame.ui.play.tray import DiePicker
from engine.core.grid import Tile


class Clicks:
    def __init__(self, presenter: Presenter, picker: DiePicker, catch_up: Callable[[], None]) -> None:
        self._presenter, self._picker, self._catch_up = presenter, picker, catch_up
        self._leaving: dict[str, Tile] = {}  # The exit to which each explorer was sent.

    @property
    def aim(self) -> Finger | None:
        """The finger that a click would move: with the picked die, if one is still to be taken."""
        if picked := self._picker.action:
            return self._presenter.finger.with_die(picked.pips)
        return self._presenter.finger if self._presenter.is_feeling else None

    def go(self, tile: Tile) -> None:
        finger, view = self.aim, self._presenter.view
        if not (finger and view.turn):
            return
        if finger.walks_to(tile) and (tile in narration.exits(view) or view.glints.get(tile) is Kind.EXIT):
            self._leaving[view.turn.color] = tile
        if self._picker.action:
            if finger.walks_to(tile):
                self._picker.take_for(len(finger.way_to(tile)))
            else:
                self._picker.take()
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
        if self._picker.action:
            self._picker.take_for(len(way))
        else:
            self._presenter.click(goal)
        return True
