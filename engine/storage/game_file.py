"""A session's way to the player's folder."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from engine.core.match import Match
from engine.session.ranking import Result
from engine.storage.saves import Saves
from engine.storage.scores import Score, Scores


@dataclass
class GameFile:
    """Satisfies `engine.session.session.GameStore`."""

    path: Path
    saves: Saves
    scores: Scores
    player_name: str

    def save(self, match: Match[Any, Any], wait: bool) -> None:
        self.saves.save(self.path, match)
        if wait:
            self.saves.wait()

    def keep_result(self, result: Result, date: str) -> None:
        score = None
        if result.points is not None:
            score = Score(result.points, result.detail, result.name or self.player_name, date, self.path.name)
        self.scores.add(result.level, result.league, score, result.counts)

    def put_away(self) -> None:
        self.saves.put_away(self.path)
