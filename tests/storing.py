"""The player's folder without a window."""

import pytest

from dice_in_the_dark import GAMES
from engine.scenes.pack_scores import place_of
from engine.session.ranking import Result
from engine.storage.saves import Saves
from engine.storage.scores import Scores
from engine.storage.settings import Settings
from engine.storage.writer import Writer


class Folder:
    """Any trouble fails the test, unless it is to be reported."""

    def __init__(self, home, report=pytest.fail, games=GAMES):
        self.writer = Writer(home, report)
        self.saves = Saves(home, games, self.writer, home)
        self.scores = Scores(home, games, self.writer, home, lambda: "You")
        self.settings = Settings(home, self.writer)


def won(level, points=3, league="", **counts):
    """A result of Monster Chase."""
    return Result(level, league, points, {"score": points, "round": 12}, counts)


def win(game, path, points=3, league="", **counts):
    """Scores a game of the level in this file, with no play."""
    app = game.app
    record = f"{path} {points} {league} {app.library.file(path).level.fingerprint}"
    result = won(app.library.file(path).level, points, league, **counts)
    app.scores.add(result, record, "Sam", "2026-05-01", place_of(app, path))


def own_packs(library, with_zips=False):
    return [library.pack(contents.folder) for contents in library.own_contents(with_zips)]
