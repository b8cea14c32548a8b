"""A level's keys, names and house rules, and what is said when they are wrong."""

import pytest

from engine.core.grid import Tile
from tests.engine.formats.samples import CAVE_TEXT, FOREST, FOREST_TEXT, drawn, first_error, loaded, read


@pytest.mark.parametrize(
    "line",
    [
        "game:monsterchase",
        "GAME : Monster-Chase",
        "game = monster_chase",
        " game:\tmonsterchase  # or the other",
        "game\uff1a \u201cMonster Chase\u201d",
        "\u200bgame:\xa0monsterchase",
        "'game': !!str monsterchase",
        "game:\n  monsterchase",
        "---\ngame: monsterchase",
        "%YAML 1.1\n--- # a level\ngame: monsterchase",
        "```yaml\ngame: monsterchase",
    ],
)
def test_ways_of_naming_the_game(tmp_path, line):
    assert loaded(tmp_path, f"{line}\nmap: |\n{drawn(FOREST)}").game == "monsterchase"


def test_keys_may_be_indented_unevenly_or_all_alike(tmp_path):
    text = f"game: monsterchase\n  name: A\n author: B\n   map: |\n{drawn(FOREST)}"
    level = loaded(tmp_path, text + "rules:\n\tspawn_every: 2\n  backtracking: no\n")
    assert (level.name, level.author, level.stated_rules) == (
        "A",
        "B",
        {"spawn_every": 2, "backtracking": False},
    )
    assert loaded(tmp_path, drawn(FOREST_TEXT.splitlines(), "    ")).grid.rows == FOREST


@pytest.mark.parametrize(
    "name",
    [
        *("No", "null", "007", "1.10", "12:30", "2024-01-01", "Part 2: The Return", "Level #2", "Level # 2"),
        *("#1 forest", "C# minor", "[draft] Woods", "[draft]", "{odd}", "*Stars*", "!Boo!", "@home", "100%"),
        *(
            "'Tis dark",
            "Ann's",
            '"Run" she said',
            "- dash",
            "? what",
            "a | b",
            "> more",
            "A & B",
            "`x`",
            "\\n",
        ),
        "\U0001f468\u200d\U0001f469 \u68ee",
    ],
)
def test_a_name_is_what_was_typed(tmp_path, name):
    assert loaded(tmp_path, f"name: {name}\n{FOREST_TEXT}author: 'me'\n").name == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Woods   # optional", "Woods"),
        ("Woods # my first", "Woods"),
        ("Level #2  # my second", "Level #2"),
        ("'It''s # dark'  # so", "It's # dark"),
        ("\u201cAnn\u2019s woods\u201d", "Ann\u2019s woods"),
        ('"\\ud83c\\udf32"', "\U0001f332"),
        ("Two\n  lines: here", "Two lines: here"),
        ("\n  Below", "Below"),
        (">\n  Two\n  lines", "Two lines"),
        ("|\n\tmap: one\n\t# two", "map: one\n# two"),
        ("", "sample"),
    ],
)
def test_quotes_comments_and_blocks_in_a_name(tmp_path, typed, name):
    assert loaded(tmp_path, f"name: {typed}\n{FOREST_TEXT}").name == name


def test_a_hash_that_may_be_a_comment_stays_in_the_name_with_a_warning(tmp_path):
    file = read(tmp_path, f"name: Woods #spooky\n{FOREST_TEXT}")
    assert file.level.name == "Woods #spooky"
    assert "comment" in file.problems[0].message


@pytest.mark.parametrize(
    "rules",
    [
        *(
            f"rules:\n  minutes: {value}"
            for value in ("30", "'30'", "030", "30.0", "30:00", "0:30:00", "30 mins")
        ),
        "rules:\n  Minutes:30 # half an hour",
        "rules:\n  minutes = 30",
        "rules:\nminutes: 30",
        "minutes: 30",
        "rules: minutes: 30",
        "rules: {minutes:30, extra hp: 0}",
        "rules:\n  - minutes: 30\n  - extraHP: 0",
    ],
)
def test_ways_of_writing_a_house_rule(tmp_path, rules):
    wanted = {"minutes": 30, "overtime_minutes": 15, "ability_uses": 3, "extra_hp": 0}
    assert loaded(tmp_path, CAVE_TEXT + rules).stated_rules == wanted


@pytest.mark.parametrize(
    "value", ["0", "-5", "2.5", "1,000", "ten", "true", "", "[3]", "1:30", "1:00", "2 hours"]
)
def test_minutes_that_are_wrong_or_doubtful_are_refused(tmp_path, value):
    problem = first_error(tmp_path, f"{CAVE_TEXT}rules:\n  minutes: {value}\n")
    assert (problem.line, problem.column) == (10, 12 if value else 3)
    assert "'minutes' must be a whole number from 1" in problem.message


@pytest.mark.parametrize(
    ("value", "wanted"), [("No", False), ("FALSE", False), ("yes", True), ("'true'", True)]
)
def test_switches(tmp_path, value, wanted):
    assert loaded(tmp_path, f"{FOREST_TEXT}rules:\n  backtracking: {value}").rules["backtracking"] is wanted


@pytest.mark.parametrize("medals", ["[5, 10, 20]", "5, 10, 20", "{gold: 20, silver: 10, bronze: 5}"])
def test_medals(tmp_path, medals):
    assert loaded(tmp_path, f"{FOREST_TEXT}medals: {medals}").medals == (5, 10, 20)


@pytest.mark.parametrize(
    ("more", "line", "words"),
    [
        ("Game: cavegame", 6, "twice"),
        ("rules:\n  spawn_every: 2\n  spawn every: 3", 8, "line 7"),
        ("spawn_every: 2\nrules:\n  spawn_every: 3", 8, "twice"),
        ("rules:\n  backtracking: maybe", 7, "true or false"),
        ("rules:\n  spawn_every 3", 7, "colon"),
        ("name: A\nauthor Ann", 7, "colon"),
        ("medals: [1, 2\nname: A", 6, "never closed"),
        ('name: "C:\\woods"', 6, "backslash"),
        ("---\ngame: cavegame", 7, "second document"),
    ],
)
def test_errors_give_the_line_and_the_cause(tmp_path, more, line, words):
    problem = first_error(tmp_path, FOREST_TEXT + more)
    assert problem.line == line
    assert words in problem.message


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ("auther: Ann", "Did you mean 'author'?"),
        ("rules:\n  spawn_evry: 2", "Did you mean 'spawn_every'?"),
        ("rules:\n  minutes: 2", "no house rule 'minutes'"),
        ("medals: [3, 2, 1]", "bronze, silver and gold"),
        ("name: " + "long " * 99, "Only the first"),
    ],
)
def test_what_is_only_odd_is_a_warning(tmp_path, more, words):
    file = read(tmp_path, FOREST_TEXT + more)
    assert file.level.rules["spawn_every"] == 5
    assert [words in problem.message for problem in file.problems] == [True]


def test_a_mistyped_or_missing_game_or_map(tmp_path):
    assert (
        "Did you mean 'cavegame'?" in first_error(tmp_path, CAVE_TEXT.replace("cavegame", "cavgame")).message
    )
    assert "game: cavegame" in first_error(tmp_path, CAVE_TEXT.replace("game: cavegame", "")).message
    assert "no map" in first_error(tmp_path, "game: cavegame").message
    assert "empty" in first_error(tmp_path, "game: cavegame\nmap: |\n").message


def test_all_problems_come_at_once_with_a_draft(tmp_path):
    file = read(
        tmp_path, "game: cavegame\ncolour: red\nmap: |\n  S.?J\n  M.1\n  E...\nrules:\n  minutes: 0\n"
    )
    assert [(problem.line, problem.column, problem.tile, problem.warning) for problem in file.problems] == [
        (4, 5, Tile(0, 2), False),
        (5, 5, Tile(1, 2), False),
        (5, 6, Tile(1, 3), False),
        (8, 12, None, False),
        (2, 1, None, True),
    ]
    assert str(file.problems[0]).startswith(f"{file.path}:4:5: error: The Cave Game has no symbol '?'")
    assert file.level is None
    assert (file.draft.grid.rows, file.draft.rules["minutes"]) == (("S.?J", "M.1.", "E..."), 45)


def test_a_message_holds_nothing_that_steers_a_terminal(tmp_path):
    assert str(first_error(tmp_path, 'game: "\\e[2J\\n"\nmap: O.O')).isprintable()
