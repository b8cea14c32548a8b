"""Making a pack: its levels and their order, photos, goals, the playtest, printing and sending."""

import io
import os
import struct
import sys
import threading
import time
from itertools import count
from pathlib import Path

import pygame
import pytest

from engine.core.grid import Tile
from engine.core.simulation import Verdict
from engine.scenes import desktop
from engine.scenes.making import own_files, preview
from engine.scenes.making.editor.draft import blank_level
from engine.ui.jobs import Job
from engine.ui.render.photos import read_photo
from monsterchase.ai import simulation
from monsterchase.rules.level_keys import DICE
from tests.engine.scenes.editing import BOARD, CAVE, edit, pick, write
from tests.storing import own_packs

RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.fixture
def opened(monkeypatch):
    """What was handed to the player's other programs."""
    paths = []
    monkeypatch.setattr(desktop, "show", lambda app, path, **how: paths.append(path))
    return paths


def write_photo(path, orientation=1):
    """As stored, it is 80 by 40 and blue, with a red top left quarter."""
    picture, jpeg = pygame.Surface((80, 40)), io.BytesIO()
    picture.fill(BLUE)
    picture.fill(RED, (0, 0, 40, 20))
    pygame.image.save(picture, jpeg, "jpg")
    exif = b"Exif\0\0II*\0" + struct.pack("<IHHHIII", 8, 1, 0x112, 3, 1, orientation, 0)
    path.write_bytes(b"\xff\xd8\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg.getvalue()[2:])
    return path


def start_pack(game, levels):
    """With no level, it stops where the first is added."""
    game.choose("Make levels", "Monster Chase")
    game.type("For Zoë")
    game.press("enter")
    for made in range(levels):
        game.choose(*["add"] * bool(made), "Start drawing")
        game.press("esc")


def names(game):
    return [file.name for file in own_packs(game.app.library)[0].levels]


def test_a_pack_with_a_story_and_a_photo_reaches_a_friend(game, opened, tmp_path):
    from engine.storage.library import LevelLibrary

    start_pack(game, 2)
    game.choose("Edit", "Story")
    game.click("story")
    game.type("One")
    game.press("enter")
    game.type("Two: #2")
    game.press("esc")
    game.drop(write_photo(tmp_path / "Grandpa.JPG"))
    game.choose("role stag")
    game.press("ctrl+s", "esc")
    game.choose("share")
    gift = LevelLibrary(tmp_path / "friend", game.app.games).open_dropped(opened)
    assert (gift.name, [file.level.story for file in gift.levels]) == ("For Zoë", ["", "One\nTwo: #2"])
    for file in gift.levels:
        assert file.level.pictures["stag"].is_relative_to(tmp_path / "friend")
        assert b"Exif" not in file.level.pictures["stag"].read_bytes()


def test_every_change_to_a_pack_can_be_undone(game):
    start_pack(game, 2)
    game.choose("up")
    game.choose("manage", "Make a copy", "manage", "Rename")
    game.type("Last")
    game.press("enter")
    game.choose("down")
    assert names(game) == ["Level 2", "Level 1", "Last"]
    game.choose("manage", "Delete")
    seen = [names(game)]
    for _ in range(5):
        game.press("ctrl+z")
        seen.append(names(game))
    assert seen == [
        ["Level 2", "Level 1"],
        ["Level 2", "Level 1", "Last"],
        ["Level 2", "Last", "Level 1"],
        ["Level 2", "Level 2 (copy)", "Level 1"],
        ["Level 2", "Level 1"],
        ["Level 1", "Level 2"],
    ]
    assert not game.scene.pack.problems


def test_a_deleted_pack_comes_back(game):
    start_pack(game, 1)
    game.choose("My packs", "Delete")
    assert not own_packs(game.app.library)
    game.choose("Undo")
    assert names(game) == [game.scene.file.name] == ["Level 1"]


def test_make_levels_opens_the_pack_that_was_changed_last(game):
    for age, name in enumerate(("new", "old")):
        os.utime(write(game, BOARD, f"{name}/1.yaml").parent, (0, 1000 - age))
    game.choose("Make levels")
    assert game.scene.title == "new"
    game.choose("My packs")
    game.press("down", "enter")
    assert game.scene.title == "old"


def test_a_pack_that_is_put_in_the_empty_folder_shows_up(game):
    game.choose("Make levels")
    write(game, BOARD, "gift/1.yaml")
    game.wait(1)
    assert game.scene.file.name == "Mine"


def test_a_packs_new_name_and_place_are_kept(game):
    start_pack(game, 1)
    game.choose("Name and look")
    game.type("For Max")
    game.choose("Place", "Done")
    assert game.scene.title == "For Max"
    assert game.scene.file.level.theme == game.app.games[0].themes[1]


def test_a_read_only_level_is_not_deleted(game):
    (path := pick(game, BOARD)).chmod(0o444)
    game.choose("manage", "Delete")
    assert "mine.yaml is read-only" in game.words
    assert path.read_text() == BOARD


def test_a_new_level_of_each_game_can_be_played_at_once(game):
    for each in game.app.games:
        assert not list(each.check_level(blank_level(each, "New")))


@pytest.mark.parametrize(
    ("orientation", "corner"),
    list(enumerate([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0), (1, 0), (1, 1), (0, 1)], 1)),
)
def test_a_photo_is_turned_upright(tmp_path, orientation, corner):
    photo = read_photo(write_photo(tmp_path / "a.jpg", orientation))
    assert photo.size == ((40, 80) if orientation > 4 else (80, 40))
    assert photo.get_at((corner[0] * (photo.width - 1), corner[1] * (photo.height - 1))).r > 200


def test_a_picture_that_cannot_be_shown_is_named(game, tmp_path):
    edit(game)
    (path := tmp_path / "IMG_1.heic").write_bytes(b"\0\0\0\x18ftypheic")
    game.drop(path)
    assert "IMG_1.heic" in game.words
    assert "JPEG" in game.words


def test_every_goal_and_a_puzzle_give_a_level_that_can_be_saved_and_played(game):
    path = edit(game)
    seen = set()
    for control in ("goal", "goal", "medals", "goal", "goal", "puzzle", "goal"):
        game.choose("Rules", control, "Done")
        game.press("ctrl+s")
        file = game.app.library.file(path)
        assert file.level == game.scene.draft.level, file.problems
        seen.add(file.level.fingerprint)
    assert len(seen) == 6
    game.choose("Wolf")
    game.press("right", "enter")
    assert {len(dice) for dice in DICE.of(game.scene.draft.level)} == {3}


def test_the_playtest_advises_marks_the_map_and_stops_when_the_map_changes(game, monkeypatch):
    def endless(level):
        for games in count():
            time.sleep(0.001)
            yield Verdict(0.5, f"Hard {games}.", danger={Tile(0, 0): 0.4}, advice="Add a heart.")

    monkeypatch.setattr(simulation, "playtest", endless)
    edit(game)
    for _ in range(500):
        if not game.scene.advisor.verdict:
            game.wait(0.1)
            time.sleep(0.002)
    assert "Add a heart." in game.control("advice").spoken
    assert "40% of the harm" in game.scene._here()
    jobs = [thread for thread in threading.enumerate() if isinstance(thread, Job)]
    game.press("right", "enter")
    for job in jobs:
        job.join(5)
    assert jobs
    assert not any(job.is_alive() for job in jobs)
    assert game.scene.advisor.verdict is None


def test_a_cave_lies_face_down_until_it_is_edited(game):
    pick(game, CAVE)
    before = pygame.image.tobytes(game.picture().subsurface(520, 120, 700, 300), "RGB")
    assert game.control("Edit").help == "This shows its map."
    game.choose("Edit")
    game.press("esc")
    assert pygame.image.tobytes(game.picture().subsurface(520, 120, 700, 300), "RGB") != before


def test_a_page_is_printed_under_documents(game, opened, tmp_path, monkeypatch):
    monkeypatch.delenv("DICE_IN_THE_DARK_HOME", raising=False)
    monkeypatch.setattr(own_files.platformdirs, "user_documents_path", lambda: tmp_path / "Documents")
    pick(game, BOARD)
    game.choose("manage", "Print")
    assert opened == [Path(tmp_path, "Documents/Dice in the Dark/mine.html")]
    assert ">Mine</h1>" in opened[0].read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux lets a test move the folder.")
def test_the_photo_picker_finds_a_downloads_folder_that_was_moved(game, tmp_path, monkeypatch):
    write_photo(tmp_path / "mia.jpg")
    (tmp_path / "user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{tmp_path}"\n')
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    edit(game)
    game.choose("Map", "photo", "downloads")
    assert "mia.jpg" in game.control("files").spoken


def test_typing_replaces_the_name_of_a_surprise(game):
    start_pack(game, 0)
    game.turn_to("surprise")
    game.choose("Keep it", "edit", "Story")
    game.type("The Cake")
    game.choose("done")
    assert game.scene.draft.level.name == "The Cake"


@pytest.mark.parametrize(
    ("way", "page", "keys"),
    [("add", "draw", ""), ("add", "draw", "down"), ("add", "surprise", ""), ("edit Map", "map", "")],
)
def test_every_preview_has_the_packs_photo(game, monkeypatch, way, page, keys):
    folder, drawn, draw = game.app.library.own_folder, [], preview.Preview.draw_level
    write(game, "name: Gift\npictures:\n  player: mia.jpg\n", "pack.yaml")
    write_photo(folder / "mia.jpg")
    pick(game, BOARD)

    def watched(self, canvas, rect, game, level):
        drawn.append(level)
        return draw(self, canvas, rect, game, level)

    monkeypatch.setattr(preview.Preview, "draw_level", watched)
    game.choose(*way.split())
    game.turn_to(page)
    if keys:
        game.tab_to("levels")
        game.press(keys)
    game.finish_thinking()
    drawn.clear()
    blue = pygame.mask.from_threshold(game.picture(), BLUE, (20, 20, 20)).count()
    assert {level.pictures["player"].name for level in drawn} == {"mia.jpg"}
    assert blue or page == "surprise"  # A classic board has no fixed start for the photo to stand on.


def test_a_surprise_follows_its_seed_and_kind(game):
    start_pack(game, 0)
    game.turn_to("surprise")
    game.choose("style", "seed")
    game.type("42")
    game.press("enter")
    game.choose("Keep it")
    chase = game.app.games[0]
    assert game.scene.file.level == chase.generate(42, *chase.sizes["medium"], "normal", "lanterns")


def test_printing_a_pack_names_the_level_that_it_leaves_out(game, home, monkeypatch):
    monkeypatch.setattr(desktop, "_launch", lambda *_: None)
    write(game, CAVE.replace("Mine", "Deep"), "cave.yaml")
    write(game, "game: cavegame\nname: Torn\n", "torn.yaml")
    pick(game, BOARD)
    game.choose("print pack")
    page = next((home / "prints").iterdir()).read_text(encoding="utf-8")
    assert ("1. Deep" in page, "2. Mine" in page, "Torn" in page, "Torn" in game.words) == (
        True,
        True,
        False,
        True,
    )


def test_a_level_that_came_with_the_game_is_copied_into_the_pack(game):
    start_pack(game, 0)
    game.tab_to("levels")
    game.press("down", "enter")
    first = game.app.library.shipped_packs(game.app.games[0])[0].levels[0].level
    assert (game.scene.draft.level.grid, names(game)) == (first.grid, [f"{first.name} (copy)"])
