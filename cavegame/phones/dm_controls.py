"""The Dungeon Master's controls and screen: the whole cave, and the monster's moves."""

from functools import partial
from typing import Any

from cavegame.phones.seat_controls import Offer, SeatControls
from cavegame.phones.true_board import true_board
from cavegame.rules.moves import Prowl
from cavegame.session import DM
from cavegame.team.view import View
from engine.core.grid import Tile


class DmControls(SeatControls):
    @property
    def view(self) -> View:
        return self.session.view(DM)

    def _prowls(self) -> list[Prowl]:
        moves = [] if self._pause.waits_for else self.session.moves_for(DM)
        return [move for move in moves if isinstance(move, Prowl)]

    def offers(self) -> list[Offer]:
        return super().offers() + [
            Offer(str(move), self._destination(move.tile), partial(self._play, move), "tile")
            for move in self._prowls()
        ]

    def _destination(self, tile: Tile) -> str:
        caught = [player.label for player in self.view.in_cave if player.at == tile]
        return f"Catch {' and '.join(caught)} on {tile}" if caught else f"Move to {tile}"

    def prompt(self) -> str:
        if not self.is_my_turn:
            return super().prompt()
        if self.session.match.waits_for_die:
            return "Roll for the monster."
        return "The players may stop it." if self._pause.waits_for else "Move the monster to a marked tile."

    def screen(self) -> dict[str, Any]:
        return super().screen() | {
            "screen": "over" if self.view.outcome else "dm",
            "you": {"name": "Dungeon Master", "color": "", "ability": ""},
            "board": true_board(self.session.match.state, {move.tile: str(move) for move in self._prowls()}),
        }
