"""A second version of a gift: updating, going back, and which one opens."""

import shutil
from zipfile import ZipFile, ZipInfo

import pytest

from engine.storage import sharing
from tests.engine.scenes.test_home import board
from tests.engine.scenes.test_progress import is_done
from tests.storing import win

FIRST = {
    "pack.yaml": "name: Birthday\nauthor: Dad\n",
    "1.yaml": board(1),
    "2.yaml": board(2),
    "3.yaml": board(3),
}
SECOND = {
    "pack.yaml": "name: Birthday v2\nauthor: Dad\n",
    "1.yaml": board(1) + "story: Now with a story.\n",
    "2.yaml": board(5).replace("Wood 5", "Wood 2"),
    "4.yaml": board(4),
}


@pytest.fixture
def gift(tmp_path):
    def zipped(files, year):
        path = tmp_path / f"gift-{len(list(tmp_path.glob('*.zip')))}.zip"
        with ZipFile(path, "w") as archive:
            for name, text in files.items():
                archive.writestr(ZipInfo(name, (year, 1, 1, 0, 0, 0)), text)
        return path

    return zipped


@pytest.fixture
def kept(game, gift, home):
    game.drop(gift(FIRST, 2020))
    game.choose("keep")
    return home / "levels/Birthday"


def texts(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_an_update_says_what_changes_keeps_ticks_and_is_undone_another_day(game, launch, gift, kept):
    for name in ("1.yaml", "2.yaml"):
        win(game, kept / name)
    game.drop(gift(SECOND, 2021))
    for line in ("New: “Wood 4”", "again: “Wood 2”", "Gone: “Wood 3”"):
        assert line in game.words
    game.press("enter")
    assert (list(kept.parent.iterdir()), texts(kept)) == ([kept], SECOND)
    assert (game.scene.file.path, is_done(game, kept / "1.yaml")) == (kept / "2.yaml", True)
    game.app.writer.wait()
    game = launch()
    game.drop(kept)
    game.choose("More", "undo update")
    assert texts(kept) == FIRST
    assert is_done(game, kept / "2.yaml")
    assert game.app.library.updated_folder(kept / "1.yaml") is None


@pytest.mark.parametrize(("old", "year"), [(FIRST, 2021), (FIRST | {"5.yaml": board(6)}, 2019)])
def test_an_old_zip_opens_the_newest_version(game, gift, kept, old, year):
    game.drop(gift(SECOND, 2021))
    game.choose("update")
    game.drop(gift(old, year))
    assert "already have a newer version" in game.words
    game.press("enter")
    assert (game.scene.file.path.parent, texts(kept)) == (kept, SECOND)


def test_the_same_zip_again_opens_the_kept_pack_with_no_question(game, gift, kept):
    game.drop(gift(FIRST, 2020))
    assert game.scene.file.path.parent == kept


def test_a_version_that_only_lacks_a_level_is_an_update_too(game, gift, kept):
    game.drop(gift({name: text for name, text in FIRST.items() if name != "3.yaml"}, 2021))
    game.choose("update")
    assert "3.yaml" not in texts(kept)


@pytest.mark.parametrize(
    "other",
    [
        FIRST | {"pack.yaml": "name: Birthday\nauthor: Gran\n"},
        {"pack.yaml": "name: Birthday\n", "1.yaml": board(7)},
    ],
)
def test_someone_elses_pack_of_that_name_goes_beside_it(game, gift, kept, other):
    game.drop(gift(other, 2021))
    game.press("enter")
    assert [texts(folder) for folder in sorted(kept.parent.iterdir())] == [FIRST, other]


def test_an_update_that_fails_half_way_leaves_the_old_version(game, gift, kept, monkeypatch):
    move = shutil.move

    def full_disk(source, target):
        if source.name == "new":
            raise OSError(28, "No space left on device")
        move(source, target)

    game.drop(gift(SECOND, 2021))
    monkeypatch.setattr(sharing.shutil, "move", full_disk)
    game.choose("update")
    assert (game.scene.title, texts(kept)) == ("It was not updated", FIRST)
