"""What the library lists, how seldom it reads, and packs on their way in and out."""

import os
import shutil
import sys
from dataclasses import replace

import pytest

from dice_in_the_dark import GAMES
from engine.core.match import Match
from engine.core.rules import Setup
from engine.core.words import in_language
from engine.formats.records import read_record
from engine.storage import library as library_module
from engine.storage.library import LevelLibrary
from engine.storage.places import Place
from tests.engine.formats.samples import CAVE_TEXT, FOREST_TEXT, filled, png
from tests.made_up import MadeUp
from tests.storing import Folder, own_packs

CHASE, CAVE = GAMES
PRESENT = {
    "pack.yaml": "name: Zoë's Day\ntheme: snow\npictures: {player: me.png}\nlevels: [b.yaml, a.yaml]\n",
    "a.yaml": CAVE_TEXT,
    "b.yaml": FOREST_TEXT + "pictures: {stag: photos/grandpa.png}\n",
    "me.png": png(),
    "photos/grandpa.png": png(2, 2),
}


@pytest.fixture
def library(home):
    return LevelLibrary(home, GAMES)


def own(library):
    files = (file for pack in own_packs(library) for file in pack.levels)
    return [file.path.relative_to(library.own_folder).as_posix() for file in files]


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*")}


def test_it_lists_what_check_passes_and_no_hidden_folder(library):
    shown = ["2.yaml", "10.yaml", "bare", "plain.txt", "easy/one.yaml", "hard/one.yaml"]
    filled(
        library.own_folder, dict.fromkeys([*shown, ".stversions/a.yaml", ".Trash-1000/b.yaml"], FOREST_TEXT)
    )
    assert own(library) == shown
    assert [pack.name for pack in own_packs(library, with_zips=True)] == ["Your levels", "easy", "hard"]
    assert [len(contents.levels) for contents in library.own_contents()] == [4, 1, 1]


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs special rights")
def test_the_players_own_links_are_followed_but_never_in_a_circle(library, tmp_path):
    filled(library.own_folder, {"a.yaml": FOREST_TEXT})
    elsewhere = filled(tmp_path / "elsewhere", {"b.yaml": FOREST_TEXT})
    (library.own_folder / "linked").symlink_to(elsewhere)
    (library.own_folder / "circle").symlink_to(library.own_folder)
    (elsewhere / "back").symlink_to(library.own_folder)
    assert own(library) == ["a.yaml", "linked/b.yaml"]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_the_released_levels_are_the_last_shipped_pack(library, game):
    pack = library.shipped_packs(game)[-1]
    assert (pack.name, [file.level for file in pack.levels]) == ("By the book", library.as_shipped(game))


def test_once_listed_nothing_is_scanned_or_read_again(library, monkeypatch):
    folder = filled(library.own_folder / "day", PRESENT)
    monkeypatch.setattr(library_module, "_CLOCK_TICK", 0)
    packs = [*library.shipped_packs(CHASE), *own_packs(library)]
    monkeypatch.setattr(os, "scandir", pytest.fail)
    monkeypatch.setattr(library_module, "read_level", pytest.fail)
    library.refresh()
    again = [*library.shipped_packs(CHASE), *own_packs(library)]
    assert all(now is before for now, before in zip(again, packs, strict=True))
    assert library.next_after(folder / "b.yaml") is library.pack_of(folder / "b.yaml").levels[1]


def test_it_keeps_in_step_with_levels_packs_and_pictures(library):
    folder = filled(library.own_folder, {"1.yaml": FOREST_TEXT + "pictures: {stag: a.png}"})
    assert own(library) == ["1.yaml"]
    filled(folder, {"2.yaml": "broken", "3.yaml": FOREST_TEXT, "a.png": png()})
    assert library.file(folder / "1.yaml").level.pictures == {"stag": folder / "a.png"}
    assert library.next_after(folder / "1.yaml").name == "3"
    assert library.next_after(folder / "3.yaml") is None
    filled(folder, {"pack.yaml": "theme: snow\nlevels: [3.yaml]"})
    assert own(library) == ["3.yaml", "1.yaml", "2.yaml"]
    filled(folder, {"3.yaml": FOREST_TEXT + "name: Three"})
    library.refresh()
    level = library.pack(folder).levels[0].level
    assert (level.name, level.theme) == ("Three", "snow")


def test_a_zip_holds_the_pack_and_nothing_else_and_plays_in_an_empty_folder(library, tmp_path):
    folder = filled(library.own_folder / "day", PRESENT | {"private.png": png()})
    sent = library.zip_pack(own_packs(library, with_zips=True)[0])
    assert library.zip_pack(library.pack(folder)) != sent
    friend = LevelLibrary(tmp_path / "friend", GAMES)
    pack = friend.open_dropped([sent])
    assert (pack.name, pack.problems, friend.is_kept(pack)) == ("Zoë's Day", (), False)
    assert sorted(pack.levels[0].level.pictures) == ["player", "stag"]
    assert friend.next_after(pack.levels[0].path).game is CAVE
    kept = friend.keep(pack)
    assert friend.is_kept(pack)
    assert own_packs(friend) == [kept]
    assert files_in(kept.path) == {name: files_in(folder)[name] for name in PRESENT}


def test_a_second_copy_adds_nothing_and_a_newer_version_overwrites_nothing(library, tmp_path):
    folder = filled(tmp_path / "day", PRESENT)
    first = library.keep(library.open_dropped([folder]))
    before = files_in(first.path)
    assert library.keep(library.open_dropped([folder])).path == first.path
    filled(folder, {"b.yaml": FOREST_TEXT + "story: Now with a story.\n"})
    second = library.keep(library.open_dropped([folder]))
    assert [pack.name for pack in own_packs(library)] == ["Zoë's Day", "Zoë's Day (2)"]
    assert files_in(first.path) == before
    assert second.levels[0].level.story
    assert (
        second.levels[0].level.fingerprint == first.levels[0].level.fingerprint
    )  # So progress carries over.


@pytest.mark.parametrize("name", ["../../out", "..", "CON", ".hidden", "a/b\\c:d"])
def test_no_name_takes_a_pack_out_of_the_library(library, tmp_path, name):
    folder = filled(tmp_path / "day", {"pack.yaml": f"name: {name}", "a.yaml": FOREST_TEXT})
    kept = library.keep(library.open_dropped([folder]))
    assert (kept.path.parent, own_packs(library)) == (library.own_folder, [kept])
    assert len(library.open_dropped([library.zip_pack(kept)]).levels) == 1


def test_several_levels_make_a_pack_with_their_pictures(library, tmp_path):
    filled(tmp_path / "x", PRESENT | {"other/a.yaml": FOREST_TEXT})
    pack = library.open_dropped([tmp_path / "x" / name for name in ("b.yaml", "a.yaml", "other/a.yaml")])
    assert [file.game for file in pack.levels] == [CAVE, CHASE, CHASE]
    assert list(pack.levels[2].level.pictures) == ["stag"]


def test_a_folder_of_packs_is_kept_whole(library, tmp_path):
    folder = filled(tmp_path / "all", {"one/a.yaml": FOREST_TEXT, "two/b.yaml": CAVE_TEXT})
    assert len(library.keep(library.open_dropped([folder])).levels) == 2
    assert own(library) == ["all/one/a.yaml", "all/two/b.yaml"]


def test_a_refused_zip_leaves_nothing_behind(library, home, tmp_path):
    pack = library.open_dropped([filled(tmp_path, {"a.zip": "not a zip"}) / "a.zip"])
    assert (pack.levels, len(pack.problems), list(home.glob("*/*"))) == ((), 1, [])


def test_continue_finds_the_pictures_and_a_record_needs_none(library, home, tmp_path):
    file = library.open_dropped([filled(tmp_path / "day", PRESENT)]).levels[0]
    saves, match = Folder(home).saves, Match(CHASE.rules, Setup(file.level))
    saves.save(path := saves.new_path(match), match, Place(str(file.path)))
    level = saves.load(path)[1].setup.level
    assert (level, LevelLibrary(home, GAMES).source_of(level).path) == (file.level, file.path)
    shutil.rmtree(tmp_path / "day")
    bare = replace(file.level, pictures={})
    assert saves.load(path)[1].setup.level == read_record(path, GAMES)[1].setup.level == bare


def test_a_subfolder_is_sent_and_kept_with_its_pack_but_not_with_the_loose_levels(library, tmp_path):
    levels = [
        "loose.yaml",
        "Day/1.yaml",
        "Day/bonus/1.yaml",
        "Day/1.sync-conflict-20260102-101500-ABCDEF7.yaml",
    ]
    filled(library.own_folder, dict.fromkeys(levels, FOREST_TEXT))
    friend = LevelLibrary(tmp_path / "friend", GAMES)
    for pack in own_packs(library)[:2]:
        friend.keep(friend.open_dropped([library.zip_pack(pack)]))
    assert own(friend) == ["Day/1.yaml", "Day/bonus/1.yaml", "Your levels/loose.yaml"]
    assert len(files_in(friend.own_folder)) == 3


def test_a_zip_among_the_levels_is_a_pack_for_as_long_as_it_lies_there(library, home, tmp_path, monkeypatch):
    sent = library.zip_pack(library.open_dropped([filled(tmp_path / "day", PRESENT)]))
    path = filled(library.own_folder, {"day.zip": sent.read_bytes()}) / "day.zip"
    (pack,) = own_packs(library, with_zips=True)
    assert (pack.name, sorted(pack.levels[0].level.pictures)) == ("Zoë's Day", ["player", "stag"])
    assert (library.is_own(pack.path), library.is_kept(pack), own_packs(library)) == (False, True, [])
    monkeypatch.setattr("engine.storage.sharing.unpack", pytest.fail)
    assert own_packs(LevelLibrary(home, GAMES), with_zips=True) == [pack]
    path.unlink()
    assert own_packs(library, with_zips=True) == []


@pytest.mark.parametrize(("name", "cause"), [("day.zip", "damaged"), ("day.7z", "only zips")])
def test_an_archive_there_that_cannot_be_opened_is_listed_with_the_cause(library, name, cause):
    filled(library.own_folder, {name: "?"})
    ((file,),) = (pack.levels for pack in own_packs(library, with_zips=True))
    assert (file.name, cause in file.problems[0].message) == (name, True)
    filled(library.own_folder, {"a.yaml": FOREST_TEXT, "other/b.yaml": FOREST_TEXT})
    assert len(library.open_dropped([library.own_folder]).levels) == 2
    sent = library.open_dropped([library.zip_pack(library.pack(library.own_folder))])
    assert list(files_in(sent.path)) == ["a.yaml"]


def test_packs_of_one_name_are_told_apart_by_where_they_lie(library):
    folders = ("Ann/easy", "Bob/easy", "Bob/hard", "new", "old")
    filled(library.own_folder, {f"{folder}/1.yaml": FOREST_TEXT for folder in folders})
    filled(library.own_folder, {"new/pack.yaml": "name: Trip", "old/pack.yaml": "name: Trip"})
    names = ["easy (Ann)", "easy (Bob)", "hard", "Trip (new)", "Trip (old)"]
    assert [pack.name for pack in own_packs(library, with_zips=True)] == names
    assert [contents.name for contents in library.own_contents()] == names


@pytest.mark.parametrize(
    ("place", "most", "cause"), [("1.yaml", 9, "too large"), ("a/" * 9 + "1.yaml", 999, "deep")]
)
def test_no_zip_is_made_that_the_game_would_not_open(library, monkeypatch, place, most, cause):
    folder = filled(library.own_folder / "day", {"0.yaml": FOREST_TEXT, place: FOREST_TEXT})
    monkeypatch.setattr("engine.formats.zips.MOST_LEVEL_BYTES", most)
    with pytest.raises(OSError, match=cause):
        library.zip_pack(library.pack(folder))


def test_names_and_problems_follow_the_language(library):
    filled(library.own_folder, {"1.yaml": "game: chess"})
    (english,) = own_packs(library)
    with in_language(MadeUp()):
        (pack,) = own_packs(library)
    assert pack.name != english.name
    assert pack.levels[0].problems[0].message != english.levels[0].problems[0].message


def test_a_zip_among_the_levels_is_played_from_more_levels(game, tmp_path):
    library = game.app.library
    sent = library.zip_pack(library.open_dropped([filled(tmp_path / "Day", {"1.yaml": FOREST_TEXT})]))
    filled(library.own_folder, {"Day.zip": sent.read_bytes()})
    game.choose("Monster Chase", "Your levels")
    assert game.scene.file.path.parts[-2:] == ("Day", "1.yaml")
