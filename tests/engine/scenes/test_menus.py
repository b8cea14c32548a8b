"""The options, the rule book, the scores and the list of unfinished games."""

from datetime import date

import pytest

from engine.core.grid import Tile
from engine.scenes.menus.days import day_in_words
from engine.session.ranking import Result
from engine.ui import preferences
from tests.engine.scenes.editing import BOARD, drag, write


def test_a_volume_is_set_by_a_click_or_a_drag_on_its_meter_but_not_on_its_name(game):
    game.choose("Options")
    row = game.control("Music").rect
    game.click((row.left + 20, row.centery))
    assert game.app.settings[preferences.MUSIC] == "50%"
    game.click((row.right - 20, row.centery))
    assert game.app.settings[preferences.MUSIC] == "100%"
    drag(game, (row.right - 120, row.centery), row.midleft)
    assert game.app.settings[preferences.MUSIC] == "0%"


def test_the_rules_are_read_in_order_and_the_page_turns_from_anywhere(game):
    game.choose("Monster Chase", "More", "How to play")
    for number in range(6):
        game.press("down")
        assert game.scene.focus == f"entry {number}"
    game.press("right")
    assert game.scene.focused.text == "Monsters"


def test_scores_under_the_longest_name_can_be_drawn(game):
    game.set(preferences.TEXT_SIZE, "largest")
    game.drop(write(game, BOARD.replace("Mine", "W" * 60)))
    game.choose("More", "Scores")
    game.picture()
    assert "No scores yet." in game.words


def test_putting_games_away_goes_on_until_the_menu_has_none_to_continue(game):
    for name in ("One", "Two"):
        game.drop(write(game, BOARD.replace("Mine", name), f"{name}.yaml"))
        game.choose("Play")
        game.click_tile(Tile(0, 0))
    game.app.go_home()
    game.choose("Unfinished games", "Put away", "Put away")
    assert [row.text for row in game.control("list").items] == ["Monster Chase: One"]
    game.choose("Put away", "Put away")
    assert game.screen == "MainMenuScene"
    assert "Continue" not in game.words


def test_all_that_is_daily_is_in_one_place_on_every_tab(game):
    game.choose("Monster Chase")
    dailies = {"todays run", "today", "daily", "earlier"}
    for tab in ("The Long Night", "Journey", "Puzzles", "By the book"):
        game.choose(tab, "More")
        assert not dailies & {each.id for scene in game.app.scenes for each in scene.controls}
        game.press("esc")
        game.choose("Today")
        assert dailies <= {each.id for each in game.scene.controls}
        game.press("esc")


@pytest.mark.parametrize(
    ("stored", "words"),
    [
        ("2026-03-01", "today"),
        ("2026-02-28", "yesterday"),
        ("2026-01-05", "5 January"),
        ("2025-12-31", "31 December 2025"),
        ("soon", ""),
    ],
)
def test_a_date_reads_as_a_person_says_it(stored, words):
    assert day_in_words(stored, date(2026, 3, 1)) == words


def test_the_statistics_hold_only_what_the_game_counts(game):
    game.choose("The Cave Game")
    game.app.scores.add(Result(game.scene.file.level, "", None, counts={"caves_played": 2}), "game.yaml")
    game.choose("More", "Scores")
    assert "Caves played: 2" in game.words
    assert "Games" not in game.words
