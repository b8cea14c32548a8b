import json

import pytest

from dice_in_the_dark import GAMES
from engine.formats.levels.reading import read_level
from engine.formats.problems import Refused
from engine.formats.records import is_record, read_record, record_text
from tests.engine.formats.samples import CAVE, FIXTURES, FOREST_TEXT, HASHED, drawn, saved

RECORD = f"""\
format: 1
level:
  game: cavegame
  map: |
{drawn(HASHED, "    ")}\
players:
  - {{color: red, ability: clairvoyant}}
moves: [roll 2, feel c2, move c2]
"""


def replayed(folder, content):
    return read_record(saved(folder, content), GAMES)[1]


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        ("monsterchase", {"phase": "over", "score": 6, "monsters": ["d2", "c3", "a1"]}),
        ("cavegame", {"result": "won", "hp": 2, "monster": "d4"}),
    ],
)
def test_format_1_files_keep_their_meaning(tmp_path, name, facts):
    game, match = read_record(FIXTURES / f"{name}-record.yaml", GAMES)
    assert facts.items() <= game.rules.position(match.state).items()
    assert match.setup.level == read_level(FIXTURES / f"{name}-level.yaml", GAMES).level
    again = replayed(tmp_path, record_text(match.setup, match.moves, match.notes))
    assert (again.setup, again.moves, again.notes) == (match.setup, match.moves, {"date": "2026-12-25"})


@pytest.mark.parametrize(
    "content",
    [
        RECORD,
        RECORD.replace("\n", "\r\n").encode("utf-16"),
        RECORD.replace("  ", "\t"),
        RECORD.replace(": ", ":"),
        RECORD.upper(),
        RECORD.replace("{color: red, ability: clairvoyant}", "color: red\n     ability: clairvoyant"),
        RECORD.replace("[roll 2, feel c2, move c2]", "\n- roll 2\n   - Feel  C2 # stone\n -move c2"),
        RECORD.replace("[roll 2, feel c2,", "[\u201croll 2\u201d, # lucky\nfeel\xa0c2,\n"),
        RECORD + "later: {a: [key, of, a, newer, version]}\n",
    ],
)
def test_records_are_read_as_people_save_them(tmp_path, content):
    match = replayed(tmp_path, content)
    assert match.setup.level.grid.rows == CAVE
    assert [str(move) for move in match.moves] == ["roll 2", "feel c2", "move c2"]
    assert is_record(tmp_path / "sample.yaml")


def test_a_record_with_no_seed_always_gets_the_same_one(tmp_path):
    seed = replayed(tmp_path, RECORD).setup.seed
    assert replayed(tmp_path, f"# A remark.\n{RECORD}").setup.seed == seed
    assert replayed(tmp_path, RECORD.replace("roll 2", "roll 3")).setup.seed != seed
    assert replayed(tmp_path, f"{RECORD}seed: {7**99}").setup.seed == 7**99


@pytest.mark.parametrize(
    ("old", "new", "place", "words"),
    [
        ("move c2", "move g2", (13, 26), "Move 3, 'move g2', is illegal."),
        ("feel c2", "fele c2", (13, 17), "Did you mean 'feel'?"),
        ("format: 1", "format: 4\nwhat: [is, this", (1, 9), "newer version"),
        ("format: 1", "format: one", (1, 9), "format: 3"),
        ("clairvoyant", "shoes", (11, 1), "Clairvoyant"),
        ("#S..^", "#S..?", (6, 9), "no symbol '?'"),
        ("moves:", "movs:", (1, 1), "no 'moves'"),
        ("[roll 2, feel c2, move c2]", "roll 2", (13, 8), "must be a list"),
        ("move c2]", "move c", (13, 8), "never closed"),
        ("players:", "seed: 1.5\nplayers:", (11, 7), "whole number"),
        ("players:", "rules: {minutes: 5}\nplayers:", (11, 1), "belongs to the level"),
        ("players:", "moves: []\nplayers:", (14, 1), "twice"),
        (RECORD, FOREST_TEXT, (1, 1), "is a level"),
    ],
)
def test_refusals_give_the_place_and_the_reason(tmp_path, old, new, place, words):
    with pytest.raises(Refused) as refused:
        replayed(tmp_path, RECORD.replace(old, new))
    problem = refused.value.problems[0]
    assert (problem.line, problem.column) == place
    assert words in problem.message


def test_levels_and_records_are_told_apart(tmp_path):
    one_line = json.dumps({"format": 1, "level": {"game": "monsterchase", "map": ["OO"]}, "moves": []})
    assert is_record(saved(tmp_path, one_line))
    assert "game record" in read_level(tmp_path / "sample.yaml", GAMES).problems[0].message
    assert not is_record(saved(tmp_path, f"# level: 3, moves: 9\nformat: 1\n{FOREST_TEXT}"))
    assert not is_record(saved(tmp_path, f'name: "Hard, level: 3, moves: few"\n{FOREST_TEXT}'))
    assert not is_record(tmp_path / "gone.yaml")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("minutes: 45", "minutes: 0", "whole number from 1"),
        ('"XS..^.EX"', '"XS..^.E"', "has 7 tiles"),
        ('"XS..^.EX"', '"XS..?.EX"', "no symbol"),
        ("move c2", "move g2", "Move 3"),
        ("format: 3", "format: 4", "newer version"),
        ("seed:", "seed: 1\nseed:", "twice"),
    ],
)
def test_a_save_that_was_edited_by_hand_is_checked_like_any_record(tmp_path, old, new, words):
    match = replayed(tmp_path, RECORD)
    with pytest.raises(Refused, match=words):
        replayed(tmp_path, record_text(match.setup, match.moves, {}).replace(old, new))


def test_a_save_does_not_go_through_the_forgiving_reader(tmp_path, monkeypatch):
    match = replayed(tmp_path, RECORD)
    monkeypatch.setattr("engine.formats.reader.document.Repairer", None)
    assert (
        replayed(tmp_path, record_text(match.setup, match.moves, {"date": "Zo\xeb: #1"})).moves == match.moves
    )


@pytest.mark.parametrize("remark", ["", "  # lucky", "\n  # lucky", "\n"])
def test_a_save_with_remarks_keeps_every_move(tmp_path, remark):
    match = replayed(tmp_path, RECORD)
    text = record_text(match.setup, match.moves, {}).replace("feel c2", f"feel c2{remark}")
    assert replayed(tmp_path, f"{text}# The end.\n").moves == match.moves


@pytest.mark.parametrize("moves", ["roll 2\n  - feel c2\n  - move g2", "move g2\n  - roll 2"])
def test_a_changed_move_is_refused_alike_with_and_without_other_edits(tmp_path, moves):
    written = record_text(replayed(tmp_path, RECORD).setup, [], {}).replace(" []\n", f"\n  - {moves}\n")
    refusals = []
    for text in (written, f"{written}# A remark.\n"):
        with pytest.raises(Refused, match="'move g2', is illegal") as caught:
            replayed(tmp_path, text)
        refusals.append(caught.value.problems)
    assert refusals[0] == refusals[1]
