"""The tiles that a seat has marked as traps. No rule reads them, so they are kept in the record's notes."""

import re

from cavegame.seat.chart import chart_of
from cavegame.session import CaveSession
from cavegame.team.view import View
from engine.core.grid import Tile


class TrapMarks:
    def __init__(self, session: CaveSession, seat: str) -> None:
        """Without a seat, those of the shared screen."""
        self._session, self._key = session, f"marks {seat}".strip()

    @property
    def tiles(self) -> frozenset[Tile]:
        return frozenset(_parsed(self._session.match.notes.get(self._key, "")))

    def toggle(self, tile: Tile) -> None:
        session = self._session
        session.match.notes[self._key] = " ".join(
            f"{row},{column}" for row, column in sorted(self.tiles ^ {tile})
        )
        session.note(session.notes)


def _parsed(note: str) -> list[Tile]:
    """By row and column, as a mark may lie beyond the map's edge, where no tile has a name."""
    return [Tile(int(row), int(column)) for row, column in re.findall(r"(-?\d{1,4}),(-?\d{1,4})", note)]


def markable(view: View) -> set[Tile]:
    """Unfelt tiles that are known to be open, or that a count covers."""
    chart = chart_of(view)
    open_sides = {side for place in view.known.values() for side in place.open_sides}
    return open_sides.union(chart.covered, chart.seen).difference(view.known)
