import errno
import shutil
import time

import pygame
import pytest

from engine.scenes.making.editor import drafts
from engine.scenes.making.editor.opening import edit_level, offer_draft, open_editor
from engine.storage import atomic
from tests.engine.scenes.editing import BOARD, CAVE, catch_up, drop, edit, own_files, rows, write
from tests.storing import own_packs

PAINTED = BOARD.replace("O....", "OX...")
THEIRS = BOARD.replace(".....", "HHHHH") + "# Their note\n"


@pytest.fixture
def unsaved(game):
    path = edit(game)
    game.press("right", "enter")
    return path


def test_comments_and_unknown_keys_outlive_two_saves(game):
    text = f"# For Ada\n{BOARD}weather: foggy  # Ours\n"
    path = edit(game, text)
    game.press("right", "enter", "ctrl+s", "right", "enter", "ctrl+s")
    assert path.read_text() == text.replace("O....", "OXX..")


def test_a_shipped_level_is_saved_as_one_copy(game):
    shipped = game.app.library.shipped_packs(game.app.games[0])[-1].levels[0]
    edit_level(game.app, shipped)
    game.press("4", "enter", "ctrl+s", "5", "enter", "ctrl+s", "esc")
    assert shipped.path.read_text() == shipped.text
    (copy,) = own_packs(game.app.library)[0].levels
    assert (copy.name, copy.level.grid.rows[0][0]) == (f"{shipped.name} (copy)", "A")


def test_a_broken_file_opens_and_is_mended(game):
    path = edit(game, BOARD.replace(".....", "..?."))
    assert "no symbol '?'" in game.words
    game.press("n", "delete")
    catch_up(game)
    assert "Saving mends line 5" in game.words
    game.press("ctrl+s")
    assert path.read_text() == BOARD
    assert "Ready to play." in game.words


def test_with_nothing_changed_back_just_leaves(game, unsaved):
    game.press("ctrl+z", "esc")
    assert game.screen == "WorkshopScene"


@pytest.mark.parametrize(
    ("answer", "screen", "text"),
    [
        ("Save", "WorkshopScene", PAINTED),
        ("Throw them away", "WorkshopScene", BOARD),
        ("Keep editing", "EditorScene", BOARD),
    ],
)
def test_back_asks_about_unsaved_work(game, unsaved, answer, screen, text):
    game.press("esc")
    game.choose(answer)
    assert (game.screen, unsaved.read_text(), own_files(game)) == (screen, text, ["mine.yaml"])


def test_closing_the_window_asks_once_even_during_a_trial(game, unsaved):
    game.press("p")
    game.post(pygame.Event(pygame.QUIT), pygame.Event(pygame.QUIT))
    assert game.app.running
    assert [scene.title for scene in game.app.scenes].count("Save your changes?") == 1
    game.choose("Save")
    assert unsaved.read_text() == PAINTED


def test_dropping_a_file_asks_first(game, unsaved):
    drop(game, write(game, CAVE, "other.yaml"))
    assert game.scene.title == "Save your changes?"


@pytest.fixture
def killed(game, home, launch, tmp_path):
    """Starts again from what was on the disk once the draft's pause was over, with no chance to tidy up."""

    def restart():
        game.app.writer.wait()
        assert drafts.PAUSE_SECONDS < 5
        time.sleep(drafts.PAUSE_SECONDS)
        game.wait(0.5)
        game.app.writer.wait()
        shutil.copytree(home / "drafts", tmp_path / "as it was")
        game.app.close()
        shutil.rmtree(home / "drafts")
        shutil.move(tmp_path / "as it was", home / "drafts")
        again = launch()
        if again.screen != "Dialog":
            assert offer_draft(again.app)
        return again

    return restart


def test_a_draft_outlives_a_kill_even_in_the_middle_of_a_story(game, unsaved, killed, home):
    game.choose("Story")
    game.click("story")
    game.type("Once upon")
    again = killed()
    assert unsaved.read_text() == BOARD
    again.choose("Go on with them")
    again.press("ctrl+s")
    level = again.app.library.file(unsaved).level
    assert (level.grid.rows[0], level.story, drafts.waiting_drafts(home)) == ("OX...", "Once upon", [])


def test_a_draft_does_not_replace_what_was_typed_since(game, unsaved, launch):
    game.app.close()
    unsaved.write_text(THEIRS)
    again = launch()
    again.app.go_home()
    open_editor(again.app, unsaved)
    again.choose("Go on with them")
    again.press("ctrl+s")
    assert (again.scene.title, unsaved.read_text()) == ("The file has changed", THEIRS)


def test_no_draft_is_left_of_work_that_was_thrown_away(game, unsaved, home):
    game.app.writer.wait()
    assert drafts.waiting_drafts(home)
    game.press("esc")
    game.choose("Throw them away")
    assert not drafts.waiting_drafts(home)


@pytest.mark.parametrize(
    ("answer", "texts"),
    [("Save a copy", [PAINTED, BOARD]), ("Keep editing", [BOARD])],
)
def test_a_read_only_level_is_never_replaced(game, unsaved, answer, texts):
    unsaved.chmod(0o444)
    game.press("ctrl+s")
    assert "mine.yaml is read-only" in game.words
    game.choose(answer)
    assert [unsaved.with_name(name).read_text() for name in own_files(game)] == texts


@pytest.mark.parametrize("letters", [6000, 60_000])
def test_a_long_description_outlives_a_change_of_author(game, letters):
    path = edit(game, f"{BOARD}description: {'a' * letters}\n")
    game.choose("Story")
    game.click("author")
    game.type("Ada")
    game.press("esc", "ctrl+s")
    assert "author: Ada" in path.read_text()
    assert "a" * letters in path.read_text()


def test_editing_a_path_with_no_file_starts_a_level_there(game, tmp_path):
    open_editor(game.app, path := tmp_path / "new.yaml")
    game.choose("The Cave Game")
    game.press("ctrl+s")
    assert game.app.library.file(path).level.game == "cavegame"


def test_a_failed_save_is_explained_and_nothing_is_lost(game, unsaved, monkeypatch):
    def full(path, text):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(atomic, "write_text", full)
    game.press("esc")
    game.choose("Save")
    assert "No space left" in game.words
    game.choose("Keep editing")
    assert rows(game)[0] == "OX..."
    assert game.scene.document.is_unsaved


def test_a_changed_file_is_followed_while_there_is_nothing_to_lose(game):
    edit(game).write_text(THEIRS)
    game.wait(1)
    assert rows(game)[1] == "HHHHH"
    assert not game.scene.document.is_unsaved


@pytest.mark.parametrize(
    ("answer", "texts", "top_row"),
    [
        ("Keep both", [PAINTED, THEIRS], "OX..."),
        ("Keep mine", [f"{PAINTED}\n# Their note\n"], "OX..."),
        ("Load the file", [THEIRS], "O...."),
        ("Cancel", [THEIRS], "OX..."),
    ],
)
def test_saving_over_a_changed_file_asks_which_to_keep(game, unsaved, answer, texts, top_row):
    unsaved.write_text(THEIRS)
    game.wait(1)
    game.press("ctrl+s")
    game.choose(answer)
    assert [unsaved.with_name(name).read_text() for name in own_files(game)] == texts
    assert rows(game)[0] == top_row


def test_closing_keeps_the_last_stroke_though_the_one_before_was_only_just_kept(game, unsaved, home):
    game.press("right", "enter")
    game.app.close()
    assert "OXX.." in drafts.read_draft(*drafts.waiting_drafts(home)).text


def test_a_draft_that_found_no_room_is_told_of_and_kept_later(game, home, monkeypatch):
    monkeypatch.setattr(drafts, "PAUSE_SECONDS", 0)
    edit(game)
    (home / "drafts").write_text("In the way.")
    game.press("right", "enter")
    game.app.writer.wait()
    game.wait(1)
    assert "cannot keep a spare copy" in game.app.notices.showing
    (home / "drafts").unlink()
    game.app.writer.finish()
    assert "OX..." in drafts.read_draft(*drafts.waiting_drafts(home)).text
