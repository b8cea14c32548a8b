"""Today's puzzle and new ones, from the home to the line for a friend."""

from datetime import date

import pytest

from monsterchase.ai import coach
from monsterchase.ui import challenges, puzzles


def solve(game):
    game.finish_thinking()
    game.settle()
    while game.screen == "ChasePlayScene":
        game.scene.follow_hint(coach.hint(game.scene.state))
        game.press("enter")
    game.wait(1)


@pytest.fixture
def calendar(monkeypatch):
    class Calendar(date):
        now = None

        @classmethod
        def today(cls):
            return cls.now

    monkeypatch.setattr(puzzles, "date", Calendar)
    return Calendar


def test_two_days_running_make_a_streak_and_a_line_to_paste(game, calendar, monkeypatch):
    copied = []
    monkeypatch.setattr(challenges, "copy", copied.append)
    for day in (4, 5):
        calendar.now = date(2027, 1, day)
        game.app.go_home()
        game.choose("Monster Chase", "Today's puzzle")
        solve(game)
    assert "2 days running" in game.words
    game.choose("Tell a friend")
    assert "2027-01-05: solved at the first try" in copied[0]
    game.choose("More", "Play again")
    solve(game)
    assert game.scene.session.league == "daily 2027-01-05, assisted"


def test_one_new_puzzle_leads_to_another(game, monkeypatch):
    monkeypatch.setattr(puzzles, "fresh_seed", iter((1, 2)).__next__)
    game.choose("Monster Chase", "Puzzles", "A new puzzle", "Easy")
    solve(game)
    first = game.scene.session.match.setup.level
    game.press("enter")
    solve(game)
    assert game.scene.title == "Solved!"
    assert game.scene.session.match.setup.level.grid != first.grid
