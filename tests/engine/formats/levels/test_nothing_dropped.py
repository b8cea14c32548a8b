"""No save shortens or drops what a file held."""

from dataclasses import replace

import pytest
import yaml

from dice_in_the_dark import GAMES
from engine.formats.levels.writing import level_text
from engine.formats.pack_file import pack_file_text, read_pack_file
from monsterchase.rules.level_keys import NAMES
from tests.engine.formats.samples import FOREST_TEXT, loaded, read, saved

CHASE = GAMES[0]
STORY = "A fox lived here.\nIt was never seen.\n\nMother said: keep to the path."


@pytest.mark.parametrize("opening", ["story: ", "story:\n", "story: |\n", "story: |\n  "])
def test_a_story_that_goes_on_at_the_margin_keeps_every_line(tmp_path, opening):
    original = f"{opening}{STORY}\nmood: dark\n{FOREST_TEXT}"
    file = read(tmp_path, original)
    assert [("'story: |'" in each.message, each.warning) for each in file.problems] == [
        (True, False),
        (False, True),
    ]
    written = level_text(file.draft, CHASE, original)
    assert "story: |" in written
    assert "#" not in written
    assert yaml.safe_load(written).items() >= {"story": STORY, "mood": "dark"}.items()


def test_a_key_with_no_colon_is_no_part_of_the_story(tmp_path):
    file = read(tmp_path, f"{FOREST_TEXT}story: Run.\nspawn_every 3\n")
    assert (file.draft.story, "colon" in file.problems[0].message) == ("Run.", True)


def test_a_text_too_long_to_show_is_edited_whole(tmp_path):
    story = "word " * 12_000 + "end"
    original = f"{FOREST_TEXT}story: {story}\n"
    file = read(tmp_path, original)
    assert file.level.story == story[:50_000]
    edited = replace(file.draft, story=f"W{file.draft.story[1:]}")
    assert yaml.safe_load(level_text(edited, CHASE, original))["story"] == f"W{story[1:]}"
    assert yaml.safe_load(level_text(file.level, CHASE, original))["story"] == story
    assert yaml.safe_load(level_text(file.draft, CHASE))["story"] == story
    pack = read_pack_file(saved(tmp_path, f"description: {story}\n", "pack.yaml"), GAMES)
    edited = replace(pack, description=f"{pack.description}!")
    assert yaml.safe_load(pack_file_text(edited, GAMES))["description"] == f"{story}!"


@pytest.mark.parametrize(
    ("more", "held"),
    [
        ("story: One.\nstory: |\n  Two.\n  Three.\n", "Three."),
        ("map: |\n  O.HH.O\n", "O.HH.O"),
        ("rules:\n  spawn_every: 2.5  # why\n", "2.5"),
        ("rules: {spawn_every: 3, spawn_every: 77}\n", "77"),
        ("rules: run quickly\n", "run quickly"),
        ("rounds: as many as you like\n", "as many as you like"),
    ],
)
def test_what_cannot_be_used_stays_as_a_comment(tmp_path, more, held):
    draft = read(tmp_path, FOREST_TEXT + more).draft
    written = level_text(draft, CHASE, FOREST_TEXT + more)
    assert written.count(held) == 1
    assert loaded(tmp_path, written) == draft


@pytest.mark.parametrize("typed", ["names: one thing\n", "names:\n  exit: one thing\n  Exit: another\n"])
def test_changing_a_games_own_key_drops_nothing_that_stood_under_it(tmp_path, typed):
    file = read(tmp_path, FOREST_TEXT + typed)
    renamed = NAMES.put(file.draft, NAMES.read({"exit": "one thing", "lantern": "cake"})[0])
    written = level_text(replace(renamed, name="Mine"), CHASE, file.text)
    assert all(line.strip() in written for line in typed.splitlines())
    assert yaml.safe_load(written)["names"] == {"exit": "one thing", "lantern": "cake"}
