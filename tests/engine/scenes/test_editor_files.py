import errno

import pygame
import pytest

from engine.storage import atomic
from tests.engine.scenes.editing import BOARD, CAVE, catch_up, drop, edit, own_files, rows, write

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
    game.choose("Levels")
    shipped = game.scene.file
    game.choose("Edit")
    game.press("4", "enter", "ctrl+s", "5", "enter", "ctrl+s", "esc")
    assert shipped.path.read_text() == shipped.text
    assert len(own_files(game)) == 1
    assert (game.scene.file.name, game.scene.file.level.grid.rows[0][0]) == (f"{shipped.name} (copy)", "A")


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
    assert game.screen == "LevelListScene"


@pytest.mark.parametrize(
    ("answer", "screen", "text"),
    [
        ("Save", "LevelListScene", PAINTED),
        ("Throw them away", "LevelListScene", BOARD),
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


def test_work_is_rescued_when_nobody_can_be_asked(game, unsaved):
    game.app.close()
    assert unsaved.read_text() == BOARD
    assert unsaved.with_name("mine-rescued.yaml").read_text() == PAINTED.replace("Mine", "Mine (rescued)")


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
