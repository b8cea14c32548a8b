"""Today's puzzle and new ones, from the home to the line for a friend."""

from datetime import date

import pytest

from engine.core.match import Match
from engine.scenes.game_scenes import scenes_of
from engine.scenes.menus import saved_games
from engine.ui.render.canvas import Canvas
from monsterchase.ai import coach
from monsterchase.game import MONSTER_CHASE
from monsterchase.ui import challenges, puzzles
from tests.made_up import made_up


def solve(game):
    game.finish_thinking()
    game.settle()
    while game.screen == "ChasePlayScene":
        game.scene.choosing.follow_hint(coach.hint(game.scene.state))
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
        game.choose("Monster Chase", "Today", "Today's puzzle")
        solve(game)
    assert "2 days running" in game.words
    game.choose("Tell a friend")
    assert "2027-01-05: solved at the first try" in copied[0]
    game.choose("Play again")
    solve(game)
    assert game.scene.session.league == "daily 2027-01-05, assisted"


def test_the_daily_puzzle_is_stored_in_english_and_shown_in_the_players_language(game, calendar, monkeypatch):
    calendar.now, shown = date(2027, 1, 4), []
    monkeypatch.setattr("monsterchase.ui.scenes.tr", lambda text, **blanks: made_up(text))
    game.choose("Monster Chase", "Today", "Today's puzzle")
    game.finish_thinking()
    game.scene.choosing.follow_hint(coach.hint(game.scene.state))
    game.press("enter")
    game.scene.session.save()
    (row,) = saved_games._latest(game.app).values()
    assert made_up("Daily puzzle") in row[0]
    solve(game)
    monkeypatch.setattr(Canvas, "text", lambda canvas, text, rect, *how, **more: shown.append(text) or rect)
    game.scene.refresh()
    game.picture()
    assert made_up("Daily puzzle") in shown
    assert game.scene.session.match.setup.level.name == "Daily puzzle"


def test_one_new_puzzle_leads_to_another(game, monkeypatch):
    monkeypatch.setattr(puzzles, "fresh_seed", iter((1, 2)).__next__)
    game.choose("Monster Chase", "Puzzles", "A new puzzle", "Easy")
    solve(game)
    first = game.scene.session.match.setup.level
    game.press("enter")
    solve(game)
    assert game.scene.title == "Solved!"
    assert game.scene.session.match.setup.level.grid != first.grid


def open_todays(game, calendar, day):
    calendar.now = date(2027, 1, day)
    game.app.go_home()
    game.choose("Monster Chase", "Today", "Today's puzzle")
    game.finish_thinking()
    game.settle()
    return game.scene.session


def test_todays_puzzle_goes_on_where_it_was_left_and_is_still_the_first_try(game, calendar):
    first = open_todays(game, calendar, 4)
    game.scene.choosing.follow_hint(coach.hint(game.scene.state))
    game.press("enter", "esc")
    game.choose("Save and leave")
    again = open_todays(game, calendar, 4)
    assert (again.store.path, again.match.moves) == (first.store.path, first.match.moves)
    solve(game)
    assert again.league == "daily 2027-01-04"


@pytest.mark.parametrize("is_solved", [True, False])
def test_going_back_to_an_earlier_date_is_no_first_try(game, calendar, is_solved):
    first = open_todays(game, calendar, 4)
    if is_solved:
        solve(game)
        game.app.settings[puzzles.DAYS_BEGUN] = ""  # As an earlier release forgot it.
    else:
        first.abandon()
    assert not open_todays(game, calendar, 5).notes.practice
    assert open_todays(game, calendar, 4).notes.practice


def test_a_saved_first_try_is_practice_once_the_day_has_been_solved(game, calendar):
    first = open_todays(game, calendar, 4)
    later = Match(MONSTER_CHASE.rules, first.match.setup)
    later.notes = {"daily": "2027-01-04", "practice": "yes", "assisted": "yes"}
    game.app.go_home(scenes_of(MONSTER_CHASE).start(game.app, later))
    solve(game)
    saved_games.resume(game.app, first.store.path)
    assert game.scene.session.notes.practice


def test_starting_the_first_try_over_asks_first_even_before_a_move(game, calendar):
    open_todays(game, calendar, 4)
    game.press("esc")
    game.choose("Start over")
    assert "first try" in game.words


def test_the_help_follows_the_calendar_past_midnight(game, calendar):
    open_todays(game, calendar, 4)
    solve(game)
    game.press("enter")
    game.choose("Today")
    assert "tomorrow" in game.control("Today's puzzle").help
    game.press("esc")
    calendar.now = date(2027, 1, 5)
    game.wait(1)
    game.choose("Today")
    assert "tomorrow" not in game.control("Today's puzzle").help


def test_an_earlier_days_puzzle_is_unranked_and_mends_no_streak(game, calendar):
    calendar.now = date(2027, 1, 5)
    game.choose("Monster Chase", "Today", "Earlier puzzles", "Play")
    solve(game)
    session = game.scene.session
    assert session.match.setup.level.grid == puzzles.puzzles.daily_puzzle(date(2027, 1, 4)).grid
    assert (session.notes.practice, session.league) == (True, "assisted")
    assert puzzles.streak(game.app, game.scene.game) == 0
