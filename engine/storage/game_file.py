"""A session's way to the player's folder."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from engine.core.match import Match
from engine.session.ranking import Result
from engine.storage.places import Place
from engine.storage.saves import Saves
from engine.storage.scores import Scores


@dataclass
class GameFile:
    """Satisfies `engine.session.session.GameStore`."""

    path: Path
    saves: Saves
    scores: Scores
    player_name: str  # Empty if the player has given none.
    place: Place | None = None  # Its level's, if that has a file.

    def __post_init__(self) -> None:
        self.saves.claim(self.path)

    @property
    def is_stale(self) -> bool:
        """Whether the game went on in another window. Nothing is then saved or scored from this one."""
        return self.saves.is_stale(self.path)

    def save(self, match: Match[Any, Any], wait: bool) -> None:
        self.saves.save(self.path, match, self.place)
        if wait:
            self.saves.wait()

    def keep_result(self, result: Result, date: str) -> None:
        """The record waits until the score is on disk, so that `recover_scores` finds it after a crash."""
        if not self.is_stale:
            self.scores.add(result, self.path.name, self.player_name, date, self.place)
            self.saves.move_to_finished(self.path, once=self.scores.is_written)

    def put_away(self) -> None:
        if not self.is_stale:
            self.saves.put_away(self.path)


def recover_scores(saves: Saves, scores: Scores, player_name: str) -> None:
    """Of the games that ended just before the program was stopped. A score that is there is not added again."""
    for path in saves.waiting():
        if loaded := saves.load(saves.finished_path(path.name)):
            game, match = loaded
            session = game.session(match)
            if result := session.result:
                scores.add(result, path.name, player_name, session.notes.date, saves.place_of(path))
            saves.move_to_finished(path, once=scores.is_written)
