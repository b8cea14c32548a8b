"""The tiles that a seat has marked as traps or gems. No rule reads them, so they are kept in the record's notes."""

import re
from collections.abc import Collection
from functools import lru_cache

from cavegame.seat.chart import chart_of
from cavegame.session import CaveSession
from cavegame.team.view import View
from engine.core.grid import Tile

_REACH_OF_A_LAW = 2  # Tiles, from a trap to its gem.


class MarkedTiles:
    def __init__(self, session: CaveSession, kind: str, seat: str) -> None:
        """Without a seat, those of the shared screen."""
        self._session, self._key = session, f"{kind} {seat}".strip()

    @property
    def tiles(self) -> frozenset[Tile]:
        return _parsed(self._session.match.notes.get(self._key, ""))

    def toggle(self, tile: Tile) -> None:
        session = self._session
        session.match.notes[self._key] = " ".join(
            f"{row},{column}" for row, column in sorted(self.tiles ^ {tile})
        )
        session.note(session.notes)


@lru_cache(maxsize=16)
def _parsed(note: str) -> frozenset[Tile]:
    """By row and column, as a mark may lie beyond the map's edge, where no tile has a name."""
    pairs = re.findall(r"(-?\d{1,4}),(-?\d{1,4})", note)
    return frozenset(Tile(int(row), int(column)) for row, column in pairs)


def markable(view: View) -> set[Tile]:
    """Unfelt tiles that are known to be open, or that a count covers."""
    chart = chart_of(view)
    open_sides = {side for place in view.known.values() for side in place.open_sides}
    return open_sides.union(chart.covered, chart.seen).difference(view.known)


def may_hold_a_gem(view: View, tile: Tile, traps: Collection[Tile]) -> bool:
    """By any law, so that a refusal gives no answer away. It may lie in the dark, beyond the counts."""
    is_near = any(tile.steps_to(trap) <= _REACH_OF_A_LAW for trap in (*traps, *view.known_traps))
    return tile in markable(view) or (is_near and tile not in view.known and tile not in chart_of(view).rock)
