import threading

import pytest

from engine.scenes import desktop
from engine.scenes.level_tools import preview
from engine.scenes.levels.level_list import LevelListScene
from tests.engine.scenes.editing import BOARD, CAVE, drop, own_files, pick, write

BROKEN = BOARD.replace(".....", "?.!.") + "rules:\n  spawn_every: lots\n"


@pytest.fixture
def opened(monkeypatch):
    """What was handed to the player's other programs."""
    paths = []
    monkeypatch.setattr(desktop, "show", lambda app, path, as_text=False: paths.append(path))
    return paths


@pytest.fixture
def shows_map(game, monkeypatch):
    drawn = []
    monkeypatch.setattr(preview, "draw_map", lambda *facts: drawn.append(facts[-1]))

    def look():
        drawn.clear()
        game.picture()
        return drawn[-1] if drawn else None

    return look


def caves(game):
    game.app.push(LevelListScene(game.app, game.app.games[1]))


def test_a_saved_file_shows_within_a_second(game, shows_map):
    path = pick(game, BOARD)
    path.write_text(BOARD.replace("Mine", "Better").replace(".....", "HHHHH"))
    game.wait(1)
    assert game.control("Levels").spoken.startswith("Better.")
    assert shows_map().rows[1] == "HHHHH"


def test_the_picker_follows_a_file_that_names_another_game(game):
    path = pick(game, CAVE.replace("cavegame", "oops"))
    path.write_text(CAVE)
    game.wait(1)
    assert (game.scene.game.id, game.scene.file.path) == ("cavegame", path)


def test_a_running_game_offers_a_restart(game):
    path = pick(game, BOARD)
    game.choose("Play", "Start")
    path.write_text(BOARD.replace(".....", "HHHHH") + "\n")
    game.wait(1)
    game.choose("Restart")
    assert game.scene.session.match.setup.level.grid.rows[1] == "HHHHH"


def test_every_problem_can_be_read_until_the_file_is_mended(game):
    path = pick(game, BROKEN)
    game.choose("Problems")
    problems = game.app.library.file(path).problems
    assert len(problems) == 4
    for problem in problems:
        assert problem.message in game.words
        game.picture()
        game.press("down")
    path.write_text(BOARD)
    game.wait(1)
    assert game.control("Play")


def test_a_file_with_no_map_is_mended_as_text(game, opened):
    path = pick(game, "hello")
    game.choose("Problems")
    game.picture()
    game.press("enter")
    assert opened == [path]


def test_a_shipped_level_is_copied_before_it_is_edited_as_text(game, opened):
    game.choose("Levels")
    shipped = game.scene.file
    game.choose("Edit as text")
    assert opened == [game.scene.file.path]
    assert (opened[0].parent, opened[0].read_text()) == (game.app.library.own_folder, shipped.text)


@pytest.mark.parametrize("way", [("Edit",), ("More", "Print"), ("Edit as text",)])
def test_whatever_would_show_a_cave_asks_first(game, opened, shows_map, way):
    caves(game)
    game.choose(*way)
    assert game.scene.title == "This shows the map"
    game.press("enter")
    assert (game.screen, opened, shows_map()) == ("LevelListScene", [], None)


def test_even_a_broken_cave_lies_face_down_until_asked_for(game, shows_map):
    pick(game, CAVE.replace("......", "..1..."))
    assert not shows_map()
    assert "Hole" not in game.words
    game.choose("More", "Show map")
    assert shows_map()


def test_print_writes_a_page_and_opens_it(game, opened, home):
    pick(game, BOARD)
    game.choose("More", "Print")
    assert opened == [home / "prints/mine.html"]
    assert "<h1>Mine</h1>" in opened[0].read_text()


def test_a_page_that_cannot_be_written_is_explained(game, opened, home):
    pick(game, BOARD)
    (home / "prints").write_text("in the way")
    game.choose("More", "Print")
    assert (game.scene.title, opened) == ("No page was made", [])


def test_a_surprise_cave_follows_its_seed_is_kept_once_and_stays_face_down(game, shows_map):
    caves(game)
    for _ in range(2):
        game.choose("Surprise me", "Difficulty", "Seed")
        game.type("42")
        game.press("enter")
        game.finish_thinking()
        assert not shows_map()
        game.choose("Keep it")
    cave = game.scene.game
    assert game.scene.file.level == cave.generate(42, *cave.sizes["medium"], "hard")
    assert len(own_files(game)) == 1
    assert not shows_map()


def test_a_playtest_runs_to_a_verdict_with_a_chart(game):
    pick(game, "game: monsterchase\nmap: OO.\n")
    game.choose("Playtest")
    game.finish_thinking()
    game.wait(0.3)
    game.picture()
    assert "Finished: 100%" in game.words
    assert game.scene.verdict.words in game.words
    assert game.scene.verdict.bars


def test_leaving_a_playtest_stops_its_work(game):
    caves(game)
    game.choose("Playtest")
    job = game.scene._job
    game.press("esc")
    game.finish_thinking()
    assert job.latest.progress < 1
    assert all(thread.name != "job" for thread in threading.enumerate())


def test_a_dropped_level_opens_at_its_set_up(game, tmp_path):
    (path := tmp_path / "gift.yaml").write_text(CAVE)
    drop(game, path)
    assert (game.screen, game.scene.file.path) == ("CaveNewGameScene", path)


def test_a_dropped_broken_level_opens_in_the_picker(game, tmp_path):
    (path := tmp_path / "gift.yaml").write_text(BROKEN)
    drop(game, path)
    assert game.scene.file.path == path
    assert "no symbol '?'" in game.words


def test_a_dropped_record_goes_on_where_it_stopped(game):
    drop(game, write(game, "format: 1\nlevel: {game: monsterchase, map: [O...O]}\nmoves: [start e1]\n"))
    assert str(game.scene.session.match.state.player) == "e1"
