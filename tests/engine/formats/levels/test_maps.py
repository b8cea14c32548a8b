"""Every way of writing a map gives the same map, or a message that names the cause."""

import json

import pytest

from engine.core.grid import Tile
from tests.engine.formats.samples import CAVE, FOREST, FOREST_TEXT, HASHED, drawn, first_error, loaded, read

WAYS = {
    "bar": lambda rows: "map: |\n" + drawn(rows),
    "bar with signs": lambda rows: "map: |2-\n" + drawn(rows),
    "bar and comment": lambda rows: "map: | # the map\n" + drawn(rows),
    "bar with no space": lambda rows: "map:|\n" + drawn(rows),
    "bar on its own line": lambda rows: "map:\n  |\n" + drawn(rows),
    "folded": lambda rows: "map: >\n" + drawn(rows),
    "no bar": lambda rows: "map:\n" + drawn(rows),
    "at the margin": lambda rows: "map: |\n" + drawn(rows, ""),
    "at the margin with no bar": lambda rows: "map:\n" + drawn(rows, ""),
    "tabs": lambda rows: "map:\t|\n" + drawn(rows, "\t", "\t"),
    "no-break spaces": lambda rows: "map:\xa0|\n" + drawn(rows, "\xa0\xa0"),
    "uneven": lambda rows: (
        "map: |\n" + "".join(f"{' ' * (4 - at % 4)}{row}\n" for at, row in enumerate(rows))
    ),
    "first row beside the key": lambda rows: f"map: {rows[0]}\n" + drawn(rows[1:], "     "),
    "first row beside the bar": lambda rows: f"map: | {rows[0]}\n" + drawn(rows[1:], "       "),
    "double spaced": lambda rows: "map: |\n\n" + drawn(rows, after="\n"),
    "spaced small letters": lambda rows: "map: |\n" + drawn(" ".join(row.lower()) for row in rows),
    "spaced with no bar": lambda rows: "map:\n" + drawn(" ".join(row) for row in rows),
    "spreadsheet tabs": lambda rows: "map: |\n" + drawn("\t".join(row) for row in rows),
    "spreadsheet commas": lambda rows: "map: |\n" + drawn(",".join(row) for row in rows),
    "ellipsis": lambda rows: "map: |\n" + drawn(row.replace("...", "\u2026") for row in rows),
    "wide letters": lambda rows: (
        "map: |\n" + drawn("".join(chr(ord(c) + 0xFEE0) for c in row) for row in rows)
    ),
    "comments spelt with symbols": lambda rows: "map: |\n  # Top left\n" + drawn(rows, after=" # the bottom"),
    "comments beside": lambda rows: "map: |\n" + drawn(rows, after="  # a row"),
    "numbers beside": lambda rows: "map: |\n" + drawn(rows, after="   # 1"),
    "comments beside spaced": lambda rows: (
        "map: |\n" + drawn((" ".join(row) for row in rows), after=" # hi you")
    ),
    "comments between": lambda rows: "map: |\n  # north\n" + drawn(rows, after="\n  # and so on") + "# end\n",
    "banner after": lambda rows: "map: |\n" + drawn(rows) + "\n########\n# rules\n" + "#" * 30 + "\n",
    "symbol words after": lambda rows: "map: |\n" + drawn(rows) + "\n# see\n# ...\n",
    "end mark": lambda rows: "map: |\n" + drawn(rows) + "...\n",
    "list": lambda rows: "map:\n" + drawn(rows, "  - "),
    "list at the margin": lambda rows: "map:\n" + drawn(rows, "- "),
    "list with no spaces": lambda rows: "map:\n" + drawn(rows, "  -"),
    "list under a bar": lambda rows: "map: |\n" + drawn(rows, "  - "),
    "list of bullets": lambda rows: "map:\n" + drawn(rows, "\u2022\t"),
    "list with comments": lambda rows: "map:\n" + drawn(rows, "  - ", f" # a row\n  # - {rows[0]}"),
    "quoted list": lambda rows: "map:\n" + drawn(rows, "  - '", "' # a row"),
    "curly list": lambda rows: "map:\n" + drawn(rows, "  - \u201c", "\u201d"),
    "quoted lines": lambda rows: "map:\n" + drawn(rows, '  "', '",'),
    "brackets": lambda rows: f"map: [{', '.join(rows)}]\n",
    "spaced brackets": lambda rows: f"map: [{', '.join(' '.join(row) for row in rows)}]\n",
    "brackets over lines": lambda rows: "map: [\n" + drawn(rows, after=",") + "]\n",
    "curly brackets": lambda rows: "map: [\n" + drawn(rows, "\t\u2018", "\u2019,") + "]\n",
    "json list": lambda rows: f'"map": {json.dumps(rows, indent=2)}\n',
    "json text": lambda rows: "map: " + json.dumps("\n".join(rows)) + "\n",
    "quoted over lines": lambda rows: 'map: "' + "\n  ".join(rows) + '"\n',
    "tile by tile": lambda rows: "map:\n" + drawn((json.dumps(list(row)) for row in rows), "  - "),
    "bare tile by tile": lambda rows: "map:\n" + drawn((", ".join(row) for row in rows), "  - [", "]"),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(
    ("game", "rows", "wanted"),
    [("monsterchase", FOREST, FOREST), ("cavegame", CAVE, CAVE), ("cavegame", HASHED, CAVE)],
    ids=["forest", "cave", "hashes"],
)
def test_every_way_of_writing_a_map(tmp_path, way, game, rows, wanted):
    assert loaded(tmp_path, f"game: {game}\n{WAYS[way](rows)}").grid.rows == wanted
    if way != "end mark":
        level = loaded(tmp_path, f"{WAYS[way](rows)}name: After\ngame: {game}")
        assert (level.grid.rows, level.name) == (wanted, "After")


@pytest.mark.parametrize("way", ["list", "no bar", "at the margin", "brackets"])
def test_rows_that_yaml_would_take_for_numbers_or_marks(tmp_path, way):
    rows = ("S.J", "...", "1.2", ".12", "M.E", "...")
    assert read(tmp_path, f"game: cavegame\n{WAYS[way](rows)}").level.grid.rows == rows


def test_a_row_of_hashes_where_a_comment_would_stand_is_read_aloud(tmp_path):
    file = read(tmp_path, "game: cavegame\nmap: |\n" + drawn(HASHED[:-1]) + HASHED[-1])
    assert file.level.grid.rows == CAVE
    assert [(problem.line, problem.warning) for problem in file.problems] == [(8, True)]


def test_a_row_that_is_commented_out_is_never_dropped_or_kept_in_silence(tmp_path):
    assert "comment" in first_error(tmp_path, f"{FOREST_TEXT}  # {FOREST[1]}\n").message
    assert "comment" in read(tmp_path, f"{FOREST_TEXT}#  {FOREST[1]}\n").problems[0].message


@pytest.mark.parametrize("typo", ["#.?###.#", "#.QQ##.#", "#qwerty#", "#.?#.#", "# . ? # # # . #"])
@pytest.mark.parametrize("way", ["bar", "no bar", "list", "at the margin"])
def test_a_hash_row_with_a_typo_is_no_comment(tmp_path, way, typo):
    file = read(tmp_path, "game: cavegame\n" + WAYS[way]((*HASHED[:2], typo, *HASHED[3:])))
    assert Tile(2, 2) in [problem.tile for problem in file.problems if not problem.warning]


@pytest.mark.parametrize("row", ["###", "##???#"])
@pytest.mark.parametrize("way", ["bar", "no bar", "list", "at the margin"])
def test_a_short_hash_row_is_no_comment(tmp_path, way, row):
    assert first_error(tmp_path, "game: cavegame\n" + WAYS[way]((row, *HASHED[1:]))).tile.row == 0


def test_rows_in_brackets_without_commas(tmp_path):
    assert loaded(tmp_path, "game: cavegame\nmap: [\n" + drawn(CAVE) + "]").grid.rows == CAVE
    mixed = (HASHED[0], *CAVE[1:])
    assert "comment" in first_error(tmp_path, "game: cavegame\nmap: [\n" + drawn(mixed) + "]").message


def test_rows_side_by_side_are_one_row_and_a_warning(tmp_path):
    file = read(tmp_path, "game: monsterchase\nmap: O.. ..O\n")
    assert file.level.grid.rows == ("O....O",)
    assert "one long row" in file.problems[0].message


@pytest.mark.parametrize(
    "way",
    sorted(
        WAYS.keys()
        - {
            "wide letters",
        }
    ),
)
def test_an_unknown_symbol_is_pointed_at(tmp_path, way):
    problem = first_error(tmp_path, "game: monsterchase\n" + WAYS[way]((*FOREST[:2], "H...AZO")))
    assert problem.tile == Tile(2, 5)
    assert problem.source[problem.column - 1].upper() == "Z"


@pytest.mark.parametrize("lookalike", ["0", "\u041e"])
def test_a_lookalike_is_the_only_problem_and_gets_a_guess(tmp_path, lookalike):
    (problem,) = read(tmp_path, FOREST_TEXT.replace("O.X", f"{lookalike}.X")).problems
    assert (problem.line, problem.column, problem.warning) == (3, 3, False)
    assert "Did you mean 'O'" in problem.message


def test_the_odd_row_is_blamed_even_if_it_is_the_first(tmp_path):
    problem = first_error(tmp_path, FOREST_TEXT.replace("O.X..H.", "O.X..H"))
    assert (problem.line, problem.column, problem.tile) == (3, 9, Tile(0, 6))


def test_spaces_in_rows_of_uneven_length_are_explained(tmp_path):
    assert "spaces could be floor" in first_error(tmp_path, FOREST_TEXT.replace("H...A", "H  A")).message


OPEN = ("..O...X.", "........", "X.H..XX.", ".X..X.AH", "...O....")
BLANKS = {
    "commas": lambda row: ",".join(row).replace(".", ""),
    "semicolons and spaces": lambda row: "; ".join(row).replace(".", ""),
    "quoted cells": lambda row: ",".join(f'"{tile}"' for tile in row).replace(".", ""),
    "tabs": lambda row: "\t".join(row).replace(".", ""),
    "spaces": lambda row: row.replace(".", " "),
    "spaced spaces": lambda row: " ".join(row).replace(".", " "),
}


@pytest.mark.parametrize("blanks", BLANKS)
@pytest.mark.parametrize("way", ["bar", "no bar", "at the margin", "json list", "json text"])
@pytest.mark.parametrize(
    ("game", "rows"),
    [("monsterchase", OPEN), ("cavegame", CAVE), ("cavegame", HASHED)],
    ids=["forest", "cave", "hashes"],
)
def test_a_blank_is_floor(tmp_path, blanks, way, game, rows):
    level = loaded(tmp_path, f"game: {game}\n" + WAYS[way]([BLANKS[blanks](row) for row in rows]))
    assert level.grid.rows == tuple(row.replace("#", "X") for row in rows)


@pytest.mark.parametrize(
    ("rows", "wanted", "doubt"),
    [
        (["O    O"], ("O....O",), "read as floor"),
        (["O H A", "AH  O"], ("O.H.A", "AH..O"), "read as floor"),
        (["O..H.", "H   O"], ("O..H.", "H...O"), "read as floor"),
        (["O H", "A O"], ("OH", "AO"), "could be floor"),
        (["O. .H", "A. .O"], ("O..H", "A..O"), "could be floor"),
        (["O  H", " O"], ("O..H", ".O.."), "shorter rows"),
        (["O  H", "", "AO A"], ("O..H", "AO.A"), "empty line"),
        (["O,.,H,", "A,.,O,"], ("O.H", "A.O"), "the end of the row"),
        (["O,,H,", "A,,O,"], ("O.H.", "A.O."), "read as floor"),
    ],
)
def test_where_blanks_can_be_read_two_ways_it_says_which(tmp_path, rows, wanted, doubt):
    file = read(tmp_path, "game: monsterchase\nmap: |\n" + drawn(rows))
    assert file.level.grid.rows == wanted
    assert [doubt in problem.message for problem in file.problems] == [True]


def test_a_wall_after_two_spaces_starts_no_comment(tmp_path):
    rows = ["#######", "#S  # E", "#J M   ", "#######"]
    assert loaded(tmp_path, "game: cavegame\nmap: |\n" + drawn(rows)).grid.rows[1] == "XS..X.E"


def test_tabs_that_an_editor_took_off_the_ends_are_floor(tmp_path):
    assert loaded(tmp_path, "game: monsterchase\nmap: |\n  O\t\tH\n  \tO\n").grid.rows == ("O.H", ".O.")


@pytest.mark.parametrize("wall", ["X", "#"])
@pytest.mark.parametrize("quote", ["", '"'])
def test_a_row_may_be_repeated_by_an_anchor(tmp_path, wall, quote):
    rows = [f"&wall {quote}{wall * 8}{quote}", *(row.replace("X", wall) for row in CAVE[1:-1]), "*wall"]
    assert loaded(tmp_path, "game: cavegame\n" + WAYS["list"](rows)).grid.rows == CAVE


@pytest.mark.parametrize(
    "text",
    [
        FOREST_TEXT + "rules:\n  <<: {spawn_every: 9}\n",
        FOREST_TEXT + "rules:\n  <<: [{spawn_every: 9}, {spawn_every: 2}]\n",
        FOREST_TEXT + "rules:\n  spawn_every: 9\n  <<:\n    spawn_every: 2\n",
        "<<: &all {game: monsterchase, spawn_every: 9}\nmap: &map |\n" + drawn(FOREST),
        "? game\n: monsterchase\n? map\n: |\n" + drawn(FOREST) + "? rules\n: ? spawn_every\n  : 9\n",
        FOREST_TEXT + "? rules\n: spawn_every: 9\n  backtracking: true\n",
        "game: monsterchase\nspawn_every: 9\n? map\n: " + drawn(FOREST, "  - ").lstrip(),
    ],
)
def test_merged_and_explicit_keys(tmp_path, text):
    level = loaded(tmp_path, text)
    assert (level.grid.rows, level.rules["spawn_every"]) == (FOREST, 9)


@pytest.mark.parametrize("way", ["bar", "list", "at the margin", "spaced with no bar", "double spaced"])
@pytest.mark.parametrize("row", ["#SEJM", "#.E#ME", "##", "#R P#S"])
def test_no_typo_turns_a_row_into_a_comment_unsaid(tmp_path, way, row):
    rest = ["SJME.."[: len(row)], "." * len(row)]
    for at in range(1, len(row) + 1):
        for typo in (f"{row[:at]}q{row[at:]}", f"{row[:at]}q{row[at + 1 :]}"):
            file = read(tmp_path, "game: cavegame\n" + WAYS[way]([rest[0], typo, rest[1]]))
            assert any("q" in problem.source for problem in file.problems), typo
