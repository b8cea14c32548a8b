"""A click on the map takes a die and goes. One on the exit holds for later turns too."""

from collections.abc import Callable

from cavegame.rules.moves import Use
from cavegame.rules.party import Ability
from cavegame.seat import advice, narration, sentences
from cavegame.seat.chart import tracks_if_loud, tracks_of
from cavegame.seat.finger import Finger
from cavegame.seat.marks import markable
from cavegame.seat.text import say
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.play.finger_input import FingerInput
from cavegame.ui.play.finger_marks import promise
from cavegame.ui.play.tray import DiePicker
from engine.core.grid import Tile
from engine.core.words import tr
from engine.ui import theme


class Clicks:
    def __init__(
        self, board: TeamBoardView, finger: FingerInput, picker: DiePicker, catch_up: Callable[[], None]
    ) -> None:
        self._board, self._finger, self.picker, self._catch_up = board, finger, picker, catch_up
        self._presenter = finger.presenter
        self._leaving: set[str] = set()  # Those who were sent to an exit.
        self.ended_at: Tile | None = None  # By a single click, which its player may not have noticed.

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
        if promised := promise(finger, tile):
            about = advice.how_far_out(finger.view, promised.at) or self._board.about(tile, most=1)
            return promised.told if promised.at in finger.view.exits else f"{promised.told} {about}"
        return self._board.explain(tile) if tile in (*finger.view.known, *markable(finger.view)) else ""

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
        ended_at, self.ended_at = self.ended_at, None
        if tile == ended_at:
            self._presenter.refuse(say(sentences.TURN_HAS_ENDED) + say(sentences.TURN, name=finger.player))
            return
        was_felt = tile in view.turn.felt or tile == finger.piece
        if finger.walks_to(tile) and tile in view.exits:
            self._leaving.add(view.turn.color)
        if self.picker.action:
            if finger.walks_to(tile):
                self.picker.take_for(len(finger.way_to(tile)))
            else:
                self.picker.take()
            self._catch_up()
        self._presenter.click(tile)
        if not was_felt and self._presenter.view.player(view.turn.color).at == tile:
            self.ended_at = tile

    @property
    def way_out(self) -> Tile | None:
        """The nearest exit that the mover can walk to."""
        finger = self.aim
        if not (finger and self._board.is_brisk):
            return None
        exits = [tile for tile in finger.view.exits if finger.walks_to(tile)]
        return min(exits, key=lambda tile: len(finger.whole_way_to(tile)), default=None)

    def walk_out(self) -> None:
        """Sends everyone."""
        if goal := self.way_out:
            self._leaving = {player.color for player in self._presenter.view.in_cave}
            self.go(goal)

    def stop(self) -> None:
        self._leaving.clear()

    def walk_on(self) -> bool:
        """Plays this turn, and says so, if all are leaving and nothing threatens where it would end."""
        finger, view = self.aim, self._presenter.view
        if not (finger and view.turn):
            return False
        all_are_leaving = all(player.color in self._leaving for player in view.in_cave)
        self._leaving.discard(view.turn.color)
        if not all_are_leaving or view.turn.spent or not (goal := self.way_out):
            return False
        way = finger.way_to(goal)
        dice_matter = self.picker.action and narration.lamp_is_low(view)
        if dice_matter or finger.is_risky(way[-1], len(way)):
            return False
        self._leaving.add(view.turn.color)
        if self.picker.action:
            self.picker.take_for(len(way))
        else:
            self._presenter.click(goal)
        return True

    def sit_out(self) -> bool:
        """Plays this turn, and says so, if there is nothing to do in it but hold one's breath."""
        finger = self.aim
        if not (self._board.is_brisk and finger):
            return False
        if not (finger.is_shut_in or finger.can_only_stay or finger.is_too_late):
            return False
        uses = (action.move for action in self._presenter.actions())
        if any(isinstance(use, Use) and use.ability is Ability.TELEPORTER for use in uses):
            return False
        if self.picker.action:
            self.picker.take_for(1)
        else:
            if finger.is_shut_in:
                self._board.tell(sentences.SHUT_IN())
            self._board.burst(
                finger.piece, theme.TEXT, tr("Too late!") if finger.is_too_late else tr("Blocked!")
            )
            self._presenter.confirm()
        return True
