"""The moment after the monster's roll in which a Flash Bang or a Bear Trap can still stop it.

It comes whatever anyone has heard, since a pause that came only with danger would tell the whole table.
"""

from math import ceil

from cavegame.rules.phases import Phase
from cavegame.session import CaveSession

SECONDS = 6.0


class MonsterPause:
    def __init__(self, session: CaveSession) -> None:
        self._session = session
        self.left = SECONDS
        self._passed: set[str] = set()

    @property
    def waits_for(self) -> set[str]:
        if self._session.phase is not Phase.MONSTER_MOVE or self.left <= 0:
            return set()
        return {use.color for use in self._session.monster_stoppers()} - self._passed

    @property
    def seconds(self) -> int:
        """To count down by. 0 when there is no pause."""
        return ceil(self.left) if self.waits_for else 0

    def let_pass(self, color: str) -> None:
        self._passed.add(color)

    def update(self, seconds: float) -> None:
        if self._session.phase is not Phase.MONSTER_MOVE:
            self.left, self._passed = SECONDS, set()
            return
        self.left -= seconds
        for color in set(self._session.explorers) - self.waits_for:
            self._session.let_monster_move(color)
