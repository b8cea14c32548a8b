"""A maker's own monsters, charms, names and photos: in the editor, in the file, and on their way to a friend."""

import pygame
import pytest
import yaml

from dice_in_the_dark import GAMES
from engine.core.grid import Tile
from engine.formats.levels.reading import read_level
from engine.scenes.making.editor import editor_scene
from engine.scenes.making.map_picture import portraits
from engine.scenes.making.own_files import write_level
from engine.storage.library import LevelLibrary
from monsterchase.game import MONSTER_CHASE
from tests.engine.formats.samples import filled, png
from tests.engine.scenes.editing import CAVE, catch_up, edit, rows

LANE = "game: monsterchase\nmap: |\n  P.L.E\n  .....\n  W...T\n"
OWN = LANE.replace("W", "Q") + "monsters:\n  Q: {name: Grandpa, like: wolf, picture: %s}\n"


@pytest.fixture
def photo(tmp_path):
    pygame.image.save(pygame.Surface((8, 8)), path := tmp_path / "face.png")
    return path


def saved(game, path):
    game.press("ctrl+s")
    assert not game.app.library.file(path).problems
    return yaml.safe_load(path.read_text())


def test_a_monster_is_made_painted_given_a_photo_and_deleted(game, photo):
    path = edit(game, LANE)
    game.choose("page monsters", "new monster")
    game.type("Uncle Bo")
    game.press("enter")
    game.choose("like", "way", "climbs")
    game.tab_to("steps 1")
    game.press("left")
    game.drop(photo)
    game.press("enter", "esc")
    assert game.control("tile U").label == "Uncle Bo"
    game.press("right", "enter")
    row = {"name": "Uncle Bo", "like": "wolf", "way": "diagonal", "climbs": True, "steps": [0, 2, 3, 4, 5, 6]}
    assert (rows(game)[0], saved(game, path)["monsters"]) == ("PUL.E", {"U": row | {"picture": "face.jpg"}})
    game.choose("page monsters", "photo")
    game.press("esc")
    assert saved(game, path)["monsters"] == {"U": row}
    game.choose("page monsters", "delete")
    game.press("esc")
    assert (rows(game)[0], "monsters" in saved(game, path)) == ("P.L.E", False)
    game.press("ctrl+z")
    assert saved(game, path)["monsters"] == {"U": row}


def test_charms_and_names_are_set_in_the_form(game):
    path = edit(game, LANE)
    game.choose("page story")
    game.tab_to("lantern")
    game.type("key")
    game.turn_to("charms")
    game.choose("charm 5 1", "charm 5 0")
    game.press("esc")
    written = saved(game, path)
    assert (written["names"], written["charms"]) == ({"lantern": "key"}, {5: ["leap", "slant"]})


def test_each_monster_keeps_its_own_dice_as_others_come_and_go(game):
    edit(game, LANE + "dice: [[1, 2, 4], [2, 5, 6]]\n")
    draft = game.scene.draft
    draft.paint([Tile.parse("a3")], ".")
    assert draft.level.written_extras["dice"] == ((1, 4), (2, 6))
    draft.paint([Tile.parse("a2")], "F")
    assert draft.level.written_extras["dice"] == ((1, 3, 4), (2, 3, 6))


@pytest.mark.parametrize(
    ("text", "shown", "hidden"),
    [(LANE, "lives", "spawn_every"), (CAVE, "minutes", "lives"), (CAVE + "rounds: 9", "rounds", "minutes")],
)
def test_only_the_rules_that_apply_are_offered(game, text, shown, hidden):
    edit(game, text)
    game.choose("page rules")
    assert {shown, hidden} & {control.id for control in game.scene.controls} == {shown}


def test_the_banner_gives_no_old_verdict_on_a_changed_map(game, monkeypatch):
    edit(game, LANE)
    with monkeypatch.context() as slow:
        slow.setattr(editor_scene, "REST_SECONDS_A_TILE", 1000)
        game.press("enter")  # Paints over the start.
        game.wait(0.5)
        assert game.control("problems").label == "Checking the map."
    catch_up(game)
    assert game.control("problems").label.startswith("To do")


def test_a_photo_for_every_monster_stands_in_for_any_kind_that_has_none(game, photo, tmp_path):
    files = {"pack.yaml": "pictures: {monster: all.png}", "a.yaml": OWN % "q.png"}
    folder = filled(tmp_path / "pack", files | dict.fromkeys(["all.png", "q.png"], photo.read_bytes()))
    shown = portraits(MONSTER_CHASE, game.app.library.file(folder / "a.yaml").level)
    assert [shown[letter].rpartition("pack")[2][1:] for letter in "QTM"] == ["q.png", "all.png", "all.png"]


@pytest.mark.parametrize("name", ["../out.png", "{outside}", "gone.png", "a.yaml"])
def test_a_monsters_picture_comes_only_from_its_folder_and_a_bad_name_stays_to_be_mended(tmp_path, name):
    (tmp_path / "out.png").write_bytes(png())
    name = name.format(outside=(tmp_path / "out.png").as_posix())
    path = filled(tmp_path / "pack", {"a.yaml": OWN % f"'{name}'"}) / "a.yaml"
    file = read_level(path, GAMES)
    assert (file.level.pictures, [(each.line, each.warning) for each in file.problems]) == ({}, [(7, True)])
    write_level(path, file.draft, MONSTER_CHASE)
    assert yaml.safe_load(path.read_text())["monsters"]["Q"]["picture"] == name


def test_a_monsters_picture_is_zipped_kept_and_copied(home, tmp_path):
    mine, friend = LevelLibrary(home, GAMES), LevelLibrary(tmp_path / "friend", GAMES)
    folder = filled(mine.own_folder / "gift", {"a.yaml": OWN % "photos/Q.png", "photos/q.png": png()})
    (file,) = friend.keep(friend.open_dropped([mine.zip_pack(mine.pack(folder))])).levels
    assert file.level.pictures["Q"].samefile(friend.own_folder / "gift/photos/q.png")
    write_level(copy := tmp_path / "other/b.yaml", file.draft, MONSTER_CHASE, file.text)
    assert read_level(copy, GAMES).level.pictures == {"Q": copy.with_name("q.png")}


def test_changing_one_thing_about_a_monster_keeps_all_else_that_was_typed(game):
    typed = (
        "monsters:\n  w:\n    name: Rex  # the dog\n    colour: blue\n    way: both\n  T:\n    name: Tom\n"
    )
    path = edit(game, LANE + typed)
    game.choose("page monsters", "way")
    game.press("esc", "ctrl+s")
    assert path.read_text().endswith(typed.replace("both", "straight").replace("w:", "W:"))
