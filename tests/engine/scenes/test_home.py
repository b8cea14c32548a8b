"""A game's home, and the ways into it."""

import shutil
import zipfile

import pygame
import pytest

from engine.core.grid import Tile
from engine.scenes import desktop
from engine.scenes.game_scenes import scenes_of
from engine.scenes.making import preview
from engine.scenes.open_file import open_file
from engine.storage import folders, library
from engine.storage.settings import Setting
from engine.ui import preferences
from tests.storing import win

BOARD = "game: monsterchase\nname: Mine\nmap: |\n  O....\n  .....\n  ....O\n"
CAVE = "game: cavegame\nname: Mine\nmap: |\n  S....E\n  ......\n  J....M\n"
BROKEN = BOARD.replace(".....", "?.!.") + "rules:\n  spawn_every: lots\n"


def board(number):
    return BOARD.replace("Mine", f"Wood {number}") + f"rules:\n  spawn_every: {number}\n"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return [folder / name for name in files]


def woods(folder, count):
    return write(folder, {f"{number}.yaml": board(number) for number in range(1, count + 1)})


def playing(game):
    return game.scene.session.match.setup


@pytest.fixture
def own(home):
    return home / "levels"


@pytest.fixture
def gift(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "gift.zip", "w") as archive:
        archive.writestr("pack.yaml", "name: Birthday\nauthor: Dad\ndescription: For Zoë.\n")
        archive.writestr("10.yaml", CAVE)
        archive.writestr("2.yaml", board(2))
    return path


@pytest.fixture
def shows_map(game, monkeypatch):
    drawn, draw = [], preview.Preview.draw_level
    monkeypatch.setattr(preview.Preview, "draw_level", lambda *facts: drawn.append(facts) or draw(*facts))

    def look():
        drawn.clear()
        game.picture()
        return bool(drawn)

    return look


def test_two_presses_lead_from_a_first_start_into_a_level(game):
    game.press("enter")
    first = game.app.library.shipped_packs(game.app.games[0])[0].levels[0]
    assert game.scene.file == first
    game.press("enter")
    assert playing(game).level == first.level


def test_the_printed_boards_are_one_press_away(game):
    game.choose("Monster Chase", "By the book")
    game.press("right", "right", "enter")
    assert playing(game).level.name == "The Ford"


def test_continue_resumes_the_latest_of_several_games_in_one_press(launch, own):
    for path in woods(own, 2):
        game = launch().hurry()
        game.drop(path)
        game.choose("Play")
        game.click_tile(Tile(0, 0))
    game = launch().hurry()
    game.press("enter")
    assert playing(game).level.name == "Wood 2"
    game.app.go_home()
    game.choose("Unfinished games")
    game.press("down", "enter")
    assert playing(game).level.name == "Wood 1"


def test_leaving_the_main_menu_asks_first(game):
    game.press("esc")
    assert game.app.running
    game.press("enter")
    assert not game.app.running


def test_a_level_is_remembered_by_its_path(launch, own):
    _, hard = write(own, {"easy/one.yaml": board(1), "hard/one.yaml": board(2)})
    game = launch().hurry()
    game.drop(hard)
    game.choose("Play")
    game = launch().hurry()
    game.choose("Monster Chase")
    assert game.scene.file.path == hard


@pytest.mark.parametrize(("stored", "name"), [("03-the-ford.yaml", "The Ford"), ("2.yaml", "Wood 2")])
def test_the_level_that_an_earlier_release_remembered_is_found(game, own, stored, name):
    woods(own, 2)
    game.set(Setting("monsterchase_level", ""), stored)
    game.choose("Monster Chase")
    assert game.scene.file.name == name


def test_after_a_win_the_hero_walks_on_and_the_stop_is_marked(game, own):
    paths = woods(own, 3)
    game.drop(paths[0])
    game.choose("Play")
    win(game, paths[0])
    game.app.go_home(scenes_of(game.scene.game).home(game.app))
    assert game.scene.file.path == paths[1]
    assert "1 of 3 done" in game.words
    assert [game.control("trail").stop(index).done for index in range(3)] == [True, False, False]


def test_of_a_thousand_levels_only_those_in_view_are_read(game, own, monkeypatch):
    paths, read, read_level = woods(own, 1000), set(), library.read_level
    monkeypatch.setattr(library, "read_level", lambda path, games: read.add(path) or read_level(path, games))
    game.draws = True
    game.choose("Monster Chase", "Your levels", "More", "Find a level")
    game.press("end")
    game.drop(paths[499])
    game.press("right", "page down")
    assert game.scene.file.name == "Wood 511"
    game.press("end", "right", "enter")
    assert playing(game).level.name == "Wood 1000"
    assert 10 < len(read & set(paths)) < 120


def test_a_level_of_a_long_pack_is_found_in_a_list(game, own):
    game.drop(woods(own, 30)[0])
    game.choose("More", "Find a level")
    game.press("end", "up", "enter")
    assert game.scene.file.name == "Wood 29"


def test_the_mouse_selects_a_stop_and_then_plays_it(game, own):
    game.drop(woods(own, 3)[0])
    game.click(game.control("trail").landscape.on_road(2))
    assert game.scene.file.name == "Wood 3"
    game.click(game.control("trail").landscape.on_road(2))
    assert playing(game).level.name == "Wood 3"


def test_the_wheel_goes_along_the_road(game, own):
    game.drop(woods(own, 3)[0])
    game.hover(game.control("trail").rect.center)
    game.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-1))
    assert game.scene.file.name == "Wood 2"


def test_a_pad_goes_along_the_road_and_each_stop_is_spoken(game, own, plug_in):
    paths, pad = woods(own, 2), plug_in(game)
    win(game, paths[1])
    game.set(preferences.SPEECH, "on")
    game.drop(paths[0])
    pad.press("right")
    assert game.spoken[-1] == "Wood 2. Done."


def test_your_levels_lists_the_packs_that_hold_this_game(game, own):
    write(own, {"a/1.yaml": board(1), "b/1.yaml": CAVE, "c/1.yaml": board(3), "c/2.yaml": CAVE})
    game.choose("Monster Chase", "Your levels")
    assert [(row.text, row.note) for row in game.control("list").items] == [
        ("a", "1 level"),
        ("c", "2 levels"),
    ]
    game.press("down", "enter", "right", "enter")
    assert game.app.scenes[2].game.id == "cavegame"


def test_with_no_levels_of_ones_own_there_is_no_tab_for_them(game, own):
    game.choose("Monster Chase")
    assert "Your levels" not in game.words
    woods(own, 1)
    game.press("esc")
    game.choose("Monster Chase")
    assert "Your levels" in game.words


def test_it_follows_files_as_they_are_saved_added_and_deleted(game, own):
    first, second = woods(own, 2)
    game.drop(second)
    write(own, {"2.yaml": BOARD, "3.yaml": board(3)})
    game.wait(1)
    assert (game.scene.file.name, game.control("trail").count) == ("Mine", 3)
    second.unlink()
    game.wait(1)
    assert game.scene.file.name == "Wood 3"
    first.unlink()
    (own / "3.yaml").unlink()
    game.wait(1)
    assert not game.scene.file.path.is_relative_to(own)


def test_a_running_game_offers_a_restart(game, own):
    (path,) = write(own, {"mine.yaml": BOARD})
    game.drop(path)
    game.choose("Play")
    path.write_text(BOARD.replace(".....", "HHHHH") + "\n")
    game.wait(1)
    game.choose("Restart")
    assert playing(game).level.grid.rows[1] == "HHHHH"


def test_a_warning_is_shown_and_the_level_plays(game, own):
    game.drop(*write(own, {"mine.yaml": f"{BOARD}colour: red\n"}))
    assert "'colour'" in game.words
    game.press("enter")
    assert playing(game).level.name == "Mine"


def test_every_problem_can_be_read_until_the_file_is_mended(game, tmp_path):
    (path,) = write(tmp_path, {"mine.yaml": BROKEN})
    game.drop(path)
    assert "no symbol '?'" in game.words
    game.press("enter")
    problems = game.app.library.file(path).problems
    assert len(problems) == 4
    for problem in problems:
        assert problem.message in game.words
        game.picture()
        game.press("down")
    path.write_text(BOARD)
    game.wait(1)
    assert game.control("Play")


@pytest.mark.parametrize(
    ("text", "way"), [(CAVE, ("More", "Edit")), (CAVE.replace("......", "..1..."), ("Problems",))]
)
def test_a_cave_lies_face_down_and_whatever_would_show_it_asks_first(game, own, shows_map, text, way):
    game.drop(*write(own, {"cave.yaml": text}))
    assert not shows_map()
    assert "hole" not in game.words.lower()
    game.choose(*way)
    assert game.scene.title == "This shows the map"
    game.press("enter")
    assert (game.screen, shows_map()) == ("HomeScene", False)


def test_a_shipped_board_can_be_printed(game, monkeypatch):
    shown = []
    monkeypatch.setattr(desktop, "show", lambda app, path, **how: shown.append(path))
    game.choose("Monster Chase", "By the book", "More", "Print")
    assert ">The Clearing</h1>" in shown[0].read_text()


def test_a_file_with_no_map_is_mended_as_text(game, own, monkeypatch):
    shown, (path,) = [], write(own, {"mine.yaml": "hello"})
    monkeypatch.setattr(desktop, "show", lambda app, path, **how: shown.append(path))
    game.drop(path)
    game.press("enter", "enter")
    assert shown == [path]


def test_a_long_description_can_be_read_whole(game, own, shows_map):
    game.drop(*write(own, {"mine.yaml": f"{BOARD}description: {'Far away. ' * 30}The end.\n"}))
    assert shows_map()
    assert "The end." not in game.words
    game.choose("More", "About this level")
    assert "The end." in game.words


def test_a_named_level_starts_with_its_seed(game, tmp_path):
    open_file(game.app, write(tmp_path, {"mine.yaml": BOARD}), 77)
    game.press("enter")
    assert playing(game).seed == 77


def test_a_level_among_the_downloads_is_opened_and_kept_alone(game, tmp_path, own):
    path, _ = write(tmp_path / "downloads", {"mine.yaml": BOARD, "other.yaml": "password: secret"})
    game.drop(path)
    assert game.control("trail").count == 1
    game.choose("Keep it")
    assert [each.name for each in own.rglob("*.yaml")] == ["mine.yaml"]


def test_a_dropped_zip_is_offered_kept_once_and_shared_again(game, gift, own, monkeypatch):
    shown = []
    monkeypatch.setattr(desktop, "show", lambda app, path, **how: shown.append(path))
    game.drop(gift)
    assert "2 levels by Dad.\nFor Zoë." in game.words
    game.choose("Keep it")
    assert game.scene.file.path == own / "Birthday/2.yaml"
    game.drop(gift)
    assert (game.screen, len(list(own.iterdir()))) == ("HomeScene", 1)
    game.choose("Share")
    assert sorted(zipfile.ZipFile(shown[0]).namelist()) == [
        f"Birthday/{name}.yaml" for name in ("10", "2", "pack")
    ]


def test_a_players_pack_goes_by_its_own_name(game, own):
    _, level = write(own / "gift", {"pack.yaml": "name: The Cake Hunt\nauthor: Dad\n", "1.yaml": BOARD})
    open_file(game.app, [level])
    assert game.scene.widgets[0].label == "The Cake Hunt"
    assert "By Dad" in game.words
    game.choose("tab 0")
    assert game.scene.widgets[0].label == "Monster Chase"


def test_a_notice_covers_nothing_on_the_home_but_scenery(game, gift):
    game.drop(gift)
    game.choose("keep")
    game.wait(0.2)
    game.picture()
    assert "Kept" in game.app.notices.showing
    covered = [each.id for each in game.scene.widgets if each.rect.colliderect(game.app.notices._box)]
    assert covered == ["trail"]


def test_a_share_that_fails_says_why(game, own, monkeypatch):
    def full_disk(pack):
        raise OSError(28, "No space left on device")

    open_file(game.app, woods(own, 1))
    monkeypatch.setattr(game.app.library, "zip_pack", full_disk)
    game.choose("share")
    assert game.scene.title == "No zip was made"
    assert "No space left on device. Check that the disk has room" in game.words


def test_a_pack_can_be_played_first_and_kept_later(game, gift, own):
    game.drop(gift)
    game.choose("Just play")
    assert not list(own.rglob("*.yaml"))
    game.choose("Keep it")
    assert game.scene.file.path.is_relative_to(own)


@pytest.mark.parametrize("whole_folder", [True, False])
def test_a_folder_or_several_levels_open_as_one_pack(game, tmp_path, whole_folder):
    paths = woods(tmp_path / "woods", 3)
    win(game, paths[0])
    game.drop(*([paths[0].parent] if whole_folder else paths))
    game.choose("Just play")
    assert (game.control("trail").count, game.scene.file.name) == (3, "Wood 2")


def test_a_pack_that_cannot_be_kept_says_why_and_still_plays(game, gift, own):
    own.parent.mkdir(exist_ok=True)
    own.write_text("in the way")
    game.drop(gift)
    game.choose("Keep it")
    assert game.scene.title == "It was not kept"
    game.press("enter", "enter")
    assert playing(game).level.name == "Wood 2"


@pytest.mark.parametrize(("name", "title"), [("empty", "pack"), ("cut.zip", "pack"), ("gone.yaml", "file")])
def test_what_cannot_be_opened_is_explained(game, gift, tmp_path, name, title):
    (tmp_path / "empty").mkdir()
    (tmp_path / "cut.zip").write_bytes(gift.read_bytes()[:60])
    game.drop(tmp_path / name)
    assert game.scene.title == f"Cannot open that {title}"
    assert name in game.words


def test_a_dropped_record_goes_on_where_it_stopped(game, tmp_path):
    record = "format: 1\nlevel: {game: monsterchase, map: [O...O]}\nmoves: [start e1]\n"
    game.drop(*write(tmp_path, {"game.yaml": record}))
    assert str(game.scene.session.match.state.player) == "e1"


@pytest.mark.parametrize(
    "way",
    [("Monster Chase", tab) for tab in ("Journey", "Puzzles", "By the book")]
    + [("The Cave Game", tab) for tab in ("Journey", "By the book")],
)
def test_a_download_with_its_levels_beside_it_offers_the_same(launch, tmp_path, monkeypatch, way):
    def offered():
        game = launch().hurry()
        game.choose(*way)
        path, at_home = game.scene.file.path, game.words
        game.choose("More")
        return path, (at_home, game.words)

    _, from_source = offered()
    beside = shutil.copytree(folders.shipped("levels"), tmp_path / "download" / "levels")
    monkeypatch.setattr(folders, "levels_beside_program", lambda: beside)
    path, from_download = offered()
    assert path.is_relative_to(beside)
    assert from_download == from_source


@pytest.mark.parametrize("size", [(1280, 704), (1100, 619), (1366, 768), (1000, 540)])
def test_what_a_medal_takes_is_whole_in_a_window_of_any_size(launch, size):
    game = launch()
    game.resize(size)
    game.choose("The Cave Game")
    game.press(*["right"] * 6)
    assert "gold for In 10 rounds" in game.words
    game.picture()
    assert game.app.canvas.cut_short == set()
