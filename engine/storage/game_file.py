"""A session's way to the player's folder."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from engine.core.match import Match
from engine.session.ranking import Result, ScoreWords
from engine.storage.saves import Saves
from engine.storage.scores import Score, Scores


@dataclass
class GameFile:
    """Satisfies `engine.session.session.GameStore`."""

    path: Path
    saves: Saves
    scores: Scores
    player_name: str
    words: ScoreWords = ScoreWords()  # noqa: RUF009

    def __post_init__(self) -> None:
        self.saves.claim(self.path)

    @property
    def is_stale(self) -> bool:
        """Whether the game went on in another window. Nothing is then saved or scored from this one."""
        return self.saves.is_stale(self.path)

    def save(self, match: Match[Any, Any], wait: bool) -> None:
        self.saves.save(self.path, match)
        if wait:
            self.saves.wait()

    def keep_result(self, result: Result, date: str) -> None:
        # A game whose end could not be saved may be finished a second time.
        scored = (score.record for table in self.scores.tables(result.level) for score in table.scores)
        if self.is_stale or self.path.name in scored:
            return
        score = None
        if result.points is not None:
            name = self.words.team(result.facts) or self.player_name
            score = Score(result.points, self.words.detail(result.facts), name, date, self.path.name)
        self.scores.add(result.level, result.league, score, result.counts)

    def put_away(self) -> None:
        if not self.is_stale:
            self.saves.put_away(self.path)
