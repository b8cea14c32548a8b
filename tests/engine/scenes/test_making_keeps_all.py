"""No box, form or save shortens or drops what a file held, and no window takes another's draft."""

import subprocess
import sys

import pytest

from engine.scenes.making.editor import drafts
from engine.scenes.making.editor.opening import offer_draft
from engine.scenes.open_file import open_file
from tests.engine.scenes.editing import BOARD, edit, pick, write
from tests.storing import win

LONG = "A dark wood. " * 5000 + "The end."
LONG_NAME = "Far " * 70 + "away"


@pytest.mark.parametrize("key", ["description", "story", "ending"])
def test_one_letter_of_a_very_long_text_is_changed(game, key):
    path = edit(game, f"{BOARD}{key}: {LONG}\n")
    game.choose("Story")
    game.tab_to(key)
    game.press("ctrl+home", "delete")
    game.type("One")
    game.press("esc", "ctrl+s")
    assert f"One{LONG[1:]}" in path.read_text()


def test_one_letter_of_a_packs_very_long_description_is_changed(game):
    path = write(game, f"name: Gift\ndescription: {LONG}\n", "pack.yaml")
    pick(game, BOARD)
    game.choose("pack")
    game.tab_to("description")
    game.type("!")
    game.choose("done")
    assert f"{LONG}!" in path.read_text()


def test_a_long_name_is_whole_after_a_rename_its_undo_and_a_copy(game):
    path = pick(game, BOARD.replace("Mine", LONG_NAME) + f"story: {LONG}\n")
    game.choose("manage", "Rename")
    game.press("end")
    game.type("!")
    game.press("enter")
    assert f"{LONG_NAME}!" in path.read_text()
    game.choose("undo", "manage", "Make a copy")
    assert game.app.library.file(path).draft.name == LONG_NAME
    assert (game.scene.file.draft.name, game.scene.file.draft.story) == (f"{LONG_NAME} (copy)", LONG)


def test_a_story_keeps_its_indentation(game):
    path = edit(game, f'{BOARD}story: "  Once\\n\\tupon"\n')
    game.choose("Story")
    game.tab_to("story")
    game.type("!")
    game.press("esc", "ctrl+s")
    assert game.app.library.file(path).level.story == "  Once\n\tupon!"


def test_a_story_typed_in_lines_is_saved_with_every_line(game):
    story = "It was late.\nThe lamp went out.\nMum said: stay close."
    path = edit(game, f"story: {story}\n{BOARD}")
    game.press("ctrl+s")
    file = game.app.library.file(path)
    assert (file.level.story, file.problems) == (story, ())


def test_a_level_is_not_saved_too_large_to_open(game):
    path = edit(game)
    game.scene.draft.set(story=LONG * 20)
    game.press("ctrl+s")
    assert "too large" in game.words
    assert path.read_text() == BOARD


def test_painting_leaves_wrongly_typed_dice_to_their_author(game):
    text = "game: monsterchase\nname: Mine\nmap: |\n  P...M\n  ....E\ndice: [[1, 2, 6]]\n"
    path = edit(game, text)
    game.press("down", "enter", "ctrl+s")
    assert path.read_text() == text.replace("....E", "X...E")


def test_a_packs_list_keeps_the_name_of_a_level_that_has_yet_to_arrive(game):
    path = write(game, "levels:\n  - first\n  - late.yaml\n  - Mine.YAML\n", "pack.yaml")
    write(game, BOARD, "first.yaml")
    pick(game, BOARD)
    game.choose("up")
    assert path.read_text() == "levels:\n  - Mine.YAML\n  - late.yaml\n  - first\n"
    game.choose("manage", "Delete")
    assert game.app.library.pack_file(path.parent).levels == ("late.yaml", "first")


def test_a_level_renamed_and_repainted_in_the_editor_keeps_its_scores(game):
    win(game, path := edit(game))
    game.choose("Story")
    game.type("Another name")
    game.press("esc", "right", "enter", "ctrl+s", "esc")
    open_file(game.app, [path])
    game.choose("More", "Scores")
    assert "Another name, Earlier version 1" in game.words


@pytest.fixture
def draft(game, home):
    """Of an editor that is still open."""
    edit(game)
    game.press("right", "enter")
    game.app.writer.wait()
    (path,) = drafts.waiting_drafts(home)
    return path


def test_a_draft_is_not_offered_while_its_editor_is_open(game, draft):
    assert not offer_draft(game.app)
    game.scene.leave()
    assert offer_draft(game.app)


def test_another_process_sees_that_a_draft_is_in_use(game, draft):
    ask = "import pathlib, sys; from engine.scenes.making.editor.drafts import DraftFile; "
    ask += "print(DraftFile(pathlib.Path(sys.argv[1]), None).is_in_use)"
    assert subprocess.check_output([sys.executable, "-c", ask, draft], text=True).split() == ["True"]


def test_a_draft_is_not_thrown_away_once_another_window_has_gone_on_with_it(game, draft):
    game.scene.leave()
    assert offer_draft(game.app)
    stale = game.scene
    assert offer_draft(game.app)
    game.choose("Go on with them")
    stale.answers[1].action()
    game.wait(0.1)
    assert draft.exists()
    assert "another window" in game.app.notices.showing


def test_a_saved_draft_leaves_nothing_behind(game, draft):
    game.press("ctrl+s")
    assert not list(draft.parent.iterdir())
