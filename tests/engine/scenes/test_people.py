"""Each person has their own things, and the household shares its levels."""

import shutil
from pathlib import Path

import pytest

from dice_in_the_dark import GAMES
from engine.core.grid import Tile
from engine.core.words import tr
from engine.scenes.game_scenes import scenes_of
from engine.scenes.menus.score_tables import ScoresScene
from engine.scenes.pack_scores import place_of
from engine.storage.people import Household
from engine.storage.writer import Writer
from engine.ui import preferences
from tests.storing import won

FIXTURES = Path(__file__).parents[2] / "fixtures"
BOARD = "game: monsterchase\nmap: |\n  O..H\n  .A..\n  H..O\n"
CHASE = GAMES[0]


def add(game, name):
    game.press("p")
    game.choose("New player")
    game.type(name)
    game.press("enter", "enter")


def own_level(game, pack="Birthday"):
    path = game.app.folder / "levels" / pack / "garden.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(BOARD)
    return game.app.library.file(path)


def score(game, file, points):
    app = game.app
    app.scores.add(
        won(file.level, points),
        f"{points}.yaml",
        app.settings[preferences.PLAYER_NAME],
        "",
        place_of(app, file.path),
    )


def test_progress_saves_and_options_are_each_persons_own_and_outlast_a_restart(launch):
    game = launch().hurry()
    file = own_level(game)
    score(game, file, 5)
    game.set(preferences.GENTLE, "on")
    game.app.push(scenes_of(CHASE).start_level(game.app, file))
    game.settle()
    game.click_tile(Tile(0, 0))
    game.app.go_home()
    add(game, "Mia")
    game = launch()

    def own():
        app = game.app
        done = scenes_of(CHASE).standing(app, file.level).done
        return app.person.name, done, "Continue" in game.words, app.canvas.sprites._gentle

    assert own() == ("Mia", False, False, False)
    game.press("p", "enter")
    assert own() == ("Player 1", True, True, True)


def test_two_clicks_switch(game):
    add(game, "Mia")
    game.click("person")
    game.click(game.control("list").rect.move(60, 30).topleft)
    assert (game.app.person.name, game.screen) == ("Player 1", "MainMenuScene")


def test_the_language_goes_with_the_person_and_the_window_does_not(game):
    add(game, "Mia")
    game.set(preferences.FULLSCREEN, "on")
    game.choose("language")
    game.press("down", "enter")
    assert game.app.language == "de"
    game.press("p", "enter")
    assert (game.app.language, tr("Options")) == ("en", "Options")
    assert game.app.settings.is_on(preferences.FULLSCREEN)


def test_a_table_shows_everyone_by_their_present_name_and_not_the_removed(game):
    file = own_level(game)
    score(game, file, 5)
    add(game, "Mia")
    score(game, file, 9)

    def table():
        game.app.push(ScoresScene(game.app, CHASE, file.level))
        rows = [(row.text, row.icon) for row in game.control("scores").items]
        game.app.pop()
        return rows

    game.press("p")
    game.choose("edit", "rename")
    game.type("Maria")
    game.press("enter")
    both = [("1. Maria", "ui/people/owl"), ("2. Player 1", "ui/people/fox")]
    assert table() == both
    game.press("p")
    game.choose("edit", "remove")
    assert table() == [("1. Player 1", "")]
    game.choose("bring back")
    game.press("enter")
    assert (game.app.person.name, table()) == ("Maria", both)


def test_a_name_that_is_taken_is_refused_and_the_last_person_stays(game):
    game.press("p")
    game.choose("edit")
    assert "Remove" not in game.words
    game.press("esc")
    add(game, "Mia")
    add(game, "Tom")
    add(game, "mia")
    assert "already a player called mia" in game.words


BEFORE_PEOPLE = sorted(path for path in FIXTURES.glob("*/home") if path.parent.name != "format-3")


@pytest.mark.parametrize("stored", BEFORE_PEOPLE, ids=lambda path: path.parent.name)
def test_what_a_release_stored_is_the_first_persons_and_stays_where_it_is(launch, home, stored):
    shutil.copytree(stored, home)
    game = launch()
    first = game.app.person

    def things():
        app = game.app
        tallies = [app.scores.tally(each.id) for each in GAMES]
        return app.saves.unfinished(), tallies, app.settings[preferences.MUSIC]

    before = things()
    assert before[0] or any(before[1])
    game.app.household.switch_to(game.app.household.add("Mia"))
    assert things()[:2] == ([], [{}, {}])
    game.app.household.remove(first)
    game = launch()
    game.app.go_home()  # Past the offer of an editor's draft.
    game.press("p")
    game.choose("bring back")
    game.press("enter")
    assert things() == before
    for old in (path for path in stored.rglob("*.*") if not path.name.startswith("settings.json")):
        assert (home / old.relative_to(stored)).read_bytes() == old.read_bytes()


def test_people_who_join_in_two_windows_are_both_kept(home, monkeypatch):
    for process, (window, name) in enumerate(
        [(Household(home, GAMES, Writer(home, pytest.fail)), name) for name in "AB"]
    ):
        monkeypatch.setattr("os.getpid", lambda process=process: process)
        window.switch_to(window.add(name))
        window.playing.saves.wait()
    later = Household(home, GAMES, Writer(home, pytest.fail))
    assert ([each.name for each in later.present()], later.playing.name) == (["You", "A", "B"], "B")


def test_a_person_whose_settings_are_lost_keeps_their_place_and_their_scores(launch):
    game = launch()
    file = own_level(game)
    add(game, "Mia")
    score(game, file, 9)
    game.app.writer.finish()
    for path in game.app.person.folder.glob("settings.json*"):
        path.write_text("{")
    launch()
    assert [each.points for each in launch().app.scores.table(file.level)] == [9]


def test_the_main_menu_opens_the_households_packs_but_its_first_frame_reads_none(launch):
    game = launch()
    for name in ("Birthday", "Camp", "Dragons", "Easter"):
        own_level(game, name)
    game = launch()
    assert "library" not in vars(game.app)
    game.wait(0.1)
    game.choose("All packs")
    assert sorted(row.text for row in game.control("list").items) == ["Birthday", "Camp", "Dragons", "Easter"]
    game.press("c", "enter")
    assert game.scene.file.path.parent.name == "Camp"
