"""A click on the map takes a die and goes. One on the exit holds for later turns too."""

from collections.abc import Callable

from cavegame.rules.moves import Use
from cavegame.rules.party import Ability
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
        if (picked := self.picker.index) is not None:
            return self._presenter.finger.with_die(self._board.view.dice[picked])
        return self._presenter.finger if self._finger.is_feeling else None

    def explain(self, tile: Tile) -> str:
        """What a click there would do, and what is known of the tile."""
        finger = self.aim
        if not (finger and finger.view.turn):
            return ""
        way = finger.way_to(tile) if finger.feels else []
        is_loud = len(way) > finger.quiet_feels
        if tile in finger.view.turn.felt:
            does = tr("Click to end your turn here.")
        elif not way:
            return self._board.explain(tile) if tile in (*finger.view.known, *markable(finger.view)) else ""
        elif not finger.walks_to(tile) and tile != way[-1]:
            does = tr("Click to feel part of the way there.")
        elif not finger.walks_to(tile):
            does = tr("Click to feel here, loudly.") if is_loud else tr("Click to feel here.")
        elif tile == way[-1]:
            does = (
                tr("Click to end your turn here, loudly.") if is_loud else tr("Click to end your turn here.")
            )
        elif tile in finger.view.exits:
            return tr("Send everyone here, and they walk the rest by themselves.")
        else:
            does = tr("Click to walk, loudly.") if is_loud else tr("Click to walk.")
        return f"{does} {self._board.about(tile, most=1)}"

    def stops(self) -> frozenset[Tile]:
        """Where this turn could end."""
        finger = self.aim
        if not (finger and finger.view.turn):
            return frozenset()
        return frozenset((finger.piece, *finger.view.turn.felt, *finger.reach()))

    def at_risk_if_loud(self) -> frozenset[Tile]:
        """The price of a noise shows for as long as the die is enough to make one."""
        finger, view = self.aim, self._presenter.view
        if not (finger and view.temper and finger.feels > max(0, finger.quiet_feels)):
            return frozenset()
        return (tracks_if_loud(view).may_land - tracks_of(view).may_land) & self.stops()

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
        if finger.is_risky(way[-1], len(way)):
            return False
        self._leaving[view.turn.color] = goal
        if self.picker.action:
            self.picker.take_for(len(way))
        else:
            self._presenter.click(goal)
        return True

    def sit_out(self) -> bool:
        """Plays this turn, and says so, if there is nothing to do in it but hold one's breath."""
        finger = self.aim
        if not (self._board.is_brisk and finger and finger.is_shut_in):
            return False
        uses = (action.move for action in self._presenter.actions())
        if any(isinstance(use, Use) and use.ability is Ability.TELEPORTER for use in uses):
            return False
        if self.picker.action:
            self.picker.take_for(1)
        else:
            self._board.app.notices.show(tr("The monster blocks the only way, so this explorer keeps still."))
            self._presenter.confirm()
        return True
