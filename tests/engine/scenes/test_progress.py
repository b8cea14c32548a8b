"""Whose scores and ticks are whose, as levels and packs are copied, moved, renamed and changed."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from engine.core.grid import Tile
from engine.core.words import in_language
from engine.scenes import desktop
from engine.scenes.game_scenes import scenes_of
from engine.scenes.home import with_friends
from engine.scenes.open_file import open_file
from tests.engine.scenes.test_home import BOARD, CAVE, board, write
from tests.made_up import MadeUp
from tests.storing import win

PLAYED = Path(__file__).parents[2] / "fixtures/format-2/played"  # Written by release 0.2.0.
GIFT = {"pack.yaml": "name: Birthday\nauthor: Dad\n", "1.yaml": board(1), "2.yaml": board(2)}


@pytest.fixture
def own(home):
    return home / "levels"


def is_done(game, path):
    file = game.app.library.file(path)
    return scenes_of(file.game).standing(game.app, file.level).done


def tables_offered(game, path):
    open_file(game.app, [path])
    game.choose("More", "Scores")
    return [len(table.scores) for table in game.scene._tables.values() if table.scores]


def journey(game):
    return game.app.library.shipped_packs(game.app.games[0])[0].levels


def test_a_friends_pack_of_copies_starts_at_its_beginning(game, own):
    first, second = journey(game)[:2]
    for file in (first, second):
        win(game, file.path)
    copies = write(
        own / "gift", {first.path.name: first.text, second.path.name: second.text, "z.yaml": BOARD}
    )
    game.drop(own / "gift")
    assert (game.scene.file.path, "done" in game.words, "Best" in game.words) == (copies[0], False, False)
    win(game, copies[1])
    assert [is_done(game, path) for path in (first.path, *copies)] == [True, False, True, False]


def test_a_copy_does_not_tick_the_shipped_level_even_once_it_is_deleted(game, own):
    first = journey(game)[0]
    (copy,) = write(own / "gift", {first.path.name: first.text})
    win(game, copy)
    copy.unlink()
    assert not is_done(game, first.path)


@pytest.mark.parametrize(
    ("folder", "pack_file", "old_one_stays", "follows"),
    [
        ("gift", "name: Party\nauthor: Mum\n", False, True),
        ("presents/dads", GIFT["pack.yaml"], False, True),
        ("presents/dads", "name: Party\n", False, True),
        ("gift (2)", GIFT["pack.yaml"], True, True),
        ("new", "name: Birthday v2\nauthor: Dad\n", True, True),
        ("new", "name: Easter\nauthor: Dad\n", True, False),
        ("new", "name: Birthday\nauthor: Gran\n", True, False),
    ],
)
def test_progress_follows_a_pack_and_no_other(launch, own, folder, pack_file, old_one_stays, follows):
    _, first, _ = write(own / "gift", GIFT)
    win(launch(), first)
    if not old_one_stays:
        shutil.rmtree(own / "gift")
    _, *levels = write(own / folder, GIFT | {"pack.yaml": pack_file})
    game = launch()
    assert [is_done(game, path) for path in levels] == [follows, False]


def test_progress_does_not_hang_on_where_the_players_folder_is(launch, own, home, tmp_path):
    _, first, _ = write(own / "gift", GIFT)
    game = launch()
    win(game, first)
    game.app.writer.wait()
    assert str(tmp_path) not in json.dumps(
        json.loads((home / "scores.yaml").read_text())["tables"][0]["places"]
    )


def test_a_renamed_and_changed_level_keeps_its_scores_from_another_of_its_old_name(launch, own):
    (mine,) = write(own, {"mine.yaml": BOARD})
    win(launch(), mine)
    changed = BOARD.replace("Mine", "Yours").replace(".....", "..H..")
    _, *others = write(own, {"mine.yaml": changed, "mine-2.yaml": board(7), "pack/mine.yaml": board(8)})
    for path in others:
        path.write_text(path.read_text().replace("Wood 7", "Mine").replace("Wood 8", "Mine"))
    game = launch().hurry()
    assert tables_offered(game, mine) == [1]
    assert "Yours, Earlier version 1" in game.words
    assert [tables_offered(game, path) for path in others] == [[], []]


def test_the_last_releases_ticks_and_words_stay(launch, home, own):
    shutil.copytree(PLAYED, home)
    game = launch().hurry()
    game.app.scores.sign_anew("no such name", "Bo")  # So that they are written in the newest format.
    game = launch().hurry()
    assert [is_done(game, file.path) for file in journey(game)[:3]] == [True, True, False]
    mine = [own / name for name in ("Birthday/copy.yaml", "Birthday/lane.yaml", "tiny.yaml")]
    assert all(is_done(game, path) for path in mine)
    assert not is_done(game, own / "Birthday/unplayed.yaml")
    open_file(game.app, [mine[2]])
    game.choose("More", "Scores")
    assert "Tiny, Forgiving, Hearing" in game.words
    assert "Caves won: 1" in game.words
    (row,) = game.control("scores").items
    assert (row.text, row.note.split(",")[0]) == ("1. Zoë", "1 of 1 in 0:00")
    mine[1].write_text(mine[1].read_text().replace("Lane", "Alley").replace("....", ".H.."))
    assert tables_offered(game, mine[1]) == [1]


def test_a_score_is_stored_as_facts_and_worded_when_shown(game, home, own):
    (path,) = write(own, {"mine.yaml": BOARD})
    win(game, path, 25)
    level = game.app.library.file(path).level
    assert game.app.scores.table(level)[0].detail == "25 points, round 12"
    with in_language(MadeUp()):
        assert "points" not in game.app.scores.table(level)[0].detail
    game.app.writer.wait()
    assert "25 points" not in (home / "scores.yaml").read_text()


def leave_a_game(game, path):
    open_file(game.app, [path])
    game.choose("Play")
    game.click_tile(Tile(0, 0))
    return game.scene.session


def test_play_offers_the_levels_unfinished_game_and_a_new_one_leaves_it(launch, own):
    mine, twin = write(own, {"mine.yaml": BOARD, "pack/twin.yaml": BOARD})
    left = leave_a_game(launch().hurry(), mine)
    game = launch().hurry()
    game.drop(mine)
    game.choose("Play")
    game.press("enter")
    assert (game.scene.session.store.path, game.scene.session.match.moves) == (
        left.store.path,
        left.match.moves,
    )
    for path, way in ((mine, ("Play", "New game")), (twin, ("Play",))):
        game.drop(path)
        game.choose(*way)
        assert game.scene.session.match.moves == []
    assert game.app.saves.unfinished() == [left.store.path]


def test_play_offers_an_unfinished_cave(game, own):
    (path,) = write(own, {"cave.yaml": CAVE})
    game.drop(path)
    game.choose("Play")
    game.press("enter")
    left = game.scene.session.store.path
    game.drop(path)
    game.choose("Play", "Continue")
    assert game.scene.session.store.path == left


def test_no_record_names_a_folder_yet_a_save_finds_its_level(launch, home, own, tmp_path):
    shutil.copytree(PLAYED, home, ignore=shutil.ignore_patterns("drafts"))
    game = launch().hurry()
    game.app.saves.put_away(*game.app.saves.unfinished())
    for path in (
        *write(own, {"mine.yaml": BOARD}),
        *write(tmp_path / "downloads", {"theirs.yaml": board(2)}),
    ):
        leave_a_game(game, path).abandon()
        leave_a_game(game, path)
        game = launch().hurry()
        game.choose("Continue")
        assert game.scene.session.source == path
    records = [*home.glob("finished/*"), *home.glob("unfinished/*.yaml*")]
    assert len(list(home.glob("finished/*"))) == len(list(PLAYED.glob("finished/*"))) + 3
    assert [file.name for file in records if file.suffix != ".place" and "/" in file.read_text("utf-8")] == []


def test_what_is_offered_each_day_is_looked_at_again_after_midnight(game, monkeypatch):
    game.choose("Monster Chase")
    game.choose("Today", "Today's run")
    game.app.go_home()
    game.choose("Monster Chase", "Today")
    assert "sets no best" in game.control("todays run").help
    game.press("esc")
    monkeypatch.setattr(with_friends, "date", type("Tomorrow", (), {"today": lambda: date.max}))
    game.press("enter")
    assert game.control("todays run").help == "Everyone gets the same run today."


def test_other_programs_are_sent_to_where_a_folder_really_is(game, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(desktop, "_launch", lambda path, *how: opened.append(path))
    (tmp_path / "real").mkdir()
    (tmp_path / "redirected").symlink_to(tmp_path / "real")
    desktop.show(game.app, tmp_path / "redirected")
    assert opened == [(tmp_path / "real").resolve()]
