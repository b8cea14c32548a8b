import pytest

from dice_in_the_dark import GAMES
from engine.formats.levels.reading import read_level
from tests.engine.formats.samples import FOREST, FOREST_TEXT, first_error, loaded, read

NAMED = "name: Sm\xe5 tr\xe4d\n" + FOREST_TEXT


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n", "\u2028"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        *(("", f"utf-{form}") for form in ("8", "32-le", "32-be")),
        *(("\ufeff", f"utf-{form}") for form in ("8", "16-le", "16-be", "32-le", "32-be")),
    ],
)
def test_every_unicode_encoding_and_line_end_gives_the_same_level(tmp_path, encoding, mark, line_end):
    level = loaded(tmp_path, (mark + NAMED.replace("\n", line_end)).encode(encoding))
    assert (level.name, level.grid.rows) == ("Sm\xe5 tr\xe4d", FOREST)


@pytest.mark.parametrize("author", ["Zo\xeb\u2019s", "Caf\xe9"])
def test_ansi_is_read_with_a_warning(tmp_path, author):
    file = read(tmp_path, f"{FOREST_TEXT}author: {author}".encode("cp1252"))
    assert file.level.author == author
    assert [(problem.line, problem.warning) for problem in file.problems] == [(6, True)]


def test_a_file_that_mixes_encodings_keeps_its_map_and_names_the_cause(tmp_path):
    file = read(tmp_path, NAMED.encode() + "author: Zo\xeb\n".encode("cp1252"))
    assert file.level.grid.rows == FOREST
    assert "save it as UTF-8" in file.problems[0].message


@pytest.mark.parametrize("ending", [b"\x1a", b"\0" * 300, b"  \t", b"\n\n\n"])
def test_what_old_tools_leave_at_the_end_is_ignored(tmp_path, ending):
    assert loaded(tmp_path, FOREST_TEXT.encode() + ending).grid.rows == FOREST


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"{\\rtf1\\ansi game: cavegame}", "Rich Text"),
        (b"PK\x03\x04\x14\0", "Word"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Word"),
        (b"\n<!DOCTYPE html>", "web page"),
        (b"%PDF-1.4", "PDF"),
        (b"game: cave\x07game", "U+0007"),
        (NAMED.encode("utf-16")[:-1], "damaged"),
        (NAMED.encode("utf-16-le"), "no byte order mark"),
        (b"", "empty"),
        (b"# only a comment\n", "empty"),
        (b"- a\n- list\n", "not a level"),
    ],
)
def test_a_file_that_is_no_level_is_named_for_what_it_is(tmp_path, content, cause):
    assert cause in first_error(tmp_path, content).message


def test_a_missing_file_and_a_folder_are_problems_too(tmp_path):
    assert "no such file" in read_level(tmp_path / "gone.yaml", GAMES).problems[0].message
    assert "folder" in read_level(tmp_path, GAMES).problems[0].message
