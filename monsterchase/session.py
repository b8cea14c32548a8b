"""A run of Monster Chase in progress."""

from collections.abc import Callable
from typing import Self

from engine.core.match import Match
from engine.core.moves import Move
from engine.core.words import count
from engine.session.ranking import Result, league
from engine.session.seats import NOBODY, PLAYER, Seat
from engine.session.session import Session
from monsterchase.rules.events import Event
from monsterchase.rules.state import Phase, State


class ChaseSession(Session[State, Event]):
    _bot: Callable[[State], Move]

    @classmethod
    def for_bot(cls, match: Match[State, Event], bot: Callable[[State], Move]) -> Self:
        session = cls(match, seats=[Seat(PLAYER, is_bot=True)])
        session._bot = bot
        return session

    def turn(self) -> str:
        return NOBODY if self.match.state.phase is Phase.MONSTER_ROLL else PLAYER

    def bot_move(self) -> Move:
        return self._bot(self.match.state)

    @property
    def league(self) -> str:
        return league(self.notes)

    def rank(self) -> Result:
        state = self.match.state
        counts = {"games played": 1, "rounds survived": state.round - 1, "points scored": state.score}
        return Result(
            self.match.setup.level,
            self.league,
            state.score,
            f"{count(state.score, 'point')}, round {state.round}",
            # Practice repeats rounds and dice that were counted already.
            counts={} if self.notes.practice else counts | self.rolls(),
        )
