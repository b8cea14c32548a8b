"""A run of Monster Chase in progress."""

from collections.abc import Callable
from dataclasses import replace
from typing import Self

from engine.core.dice import Roll
from engine.core.level import Level
from engine.core.match import Match
from engine.core.moves import Move
from engine.core.words import Message, tr_n
from engine.session.ranking import FROM_CODE, GAMES_PLAYED, MEDAL, Facts, Result, ScoreWords, league
from engine.session.seats import NOBODY, PLAYER, Seat
from engine.session.session import Session
from monsterchase.levels.medals import Par, medal, points_for_rounds
from monsterchase.rules.events import Event
from monsterchase.rules.moves import Take
from monsterchase.rules.state import Ending, Phase, State


def _detail(facts: Facts) -> str:
    if "score" not in facts:
        return tr_n("{count} round", "{count} rounds", facts["round"])
    return tr_n(
        "{count} point, round {round}", "{count} points, round {round}", facts["score"], round=facts["round"]
    )


class ChaseSession(Session[State, Event]):
    score_words = ScoreWords(
        _detail,
        statistics={"rounds_survived": Message("Rounds survived"), "points_scored": Message("Points scored")},
    )
    par: Par | None = None  # Where medals go by the dice that are rolled.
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
    def is_puzzle(self) -> bool:
        return bool(self.match.state.board.known_dice)

    def next_roll(self) -> Roll:
        listed = self.match.legal_moves()[0] if self.is_puzzle and self.match.waits_for_die else None
        return listed if isinstance(listed, Roll) else super().next_roll()

    @property
    def uses_real_dice(self) -> bool:
        return super().uses_real_dice and not self.is_puzzle

    @property
    def can_undo(self) -> bool:
        """In a puzzle, even after a loss. In a run, never."""
        match = self.match
        if self.notes.run:
            return False
        is_final = match.is_over and not (self.is_puzzle and match.state.result is Ending.LOST)
        return not is_final and not all(isinstance(move, Roll) for move in match.moves)

    @property
    def undo_is_free(self) -> bool:
        """In a puzzle, and wherever no die has been rolled since the choice."""
        if self.is_puzzle:
            return True
        return self.can_undo and not isinstance(self.match.moves[-1], Roll)

    def undo(self) -> bool:
        """A die goes back with the walk that it was taken for."""
        if not self.can_undo:
            return False
        moves, notes, is_free = self.match.moves, self.notes, self.undo_is_free
        choices = [index for index, move in enumerate(moves) if not isinstance(move, Roll)]
        self.rewind(choices[-1] - (choices[-1] > 0 and isinstance(moves[choices[-1] - 1], Take)))
        if self.is_puzzle:
            self.match.notes["undos"] = str(self.undos + 1)
        self.note(notes if is_free else replace(notes, assisted=True))
        return True

    @property
    def undos(self) -> int:
        """In a puzzle. They cost nothing, but a friend is told of them."""
        noted = self.match.notes.get("undos", "")
        return int(noted) if noted.isdecimal() and len(noted) < 10 else 0

    @property
    def league(self) -> str:
        """Whoever types a code may have played its dice already, with hints, so such games are ranked apart."""
        return league(self.notes, FROM_CODE) if self.notes.from_code else league(self.notes)

    @property
    def earns_medal(self) -> bool:
        return not self.league

    @property
    def medal_level(self) -> Level:
        """The level, with the marks that hold for this game."""
        return self.par.level if self.par else self.match.setup.level

    def rank(self) -> Result:
        state = self.match.state
        counts = {GAMES_PLAYED: 1, "rounds_survived": state.rounds_survived, "points_scored": state.score}
        points: int | None = state.score
        facts: dict[str, object] = {"score": state.score, "round": state.round}
        if state.board.exits:
            points, facts = points_for_rounds(state.round), {"round": state.round}
        if state.board.has_goal and state.result is not Ending.WON:
            points = None
        if self.par and points is not None:
            facts[MEDAL] = medal(self.par.work_out(), points)
        if not self.is_puzzle:  # Listed dice say nothing about luck.
            counts |= self.rolls()
        return Result(
            self.match.setup.level,
            self.league,
            points,
            facts,
            # Practice repeats rounds and dice that were counted already.
            counts={} if self.notes.practice else counts,
        )
