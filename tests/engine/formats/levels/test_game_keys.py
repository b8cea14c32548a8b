"""A game's own keys need nothing of the engine but their declaration. These two are made up."""

import json
from dataclasses import replace

import pytest
import yaml

from dice_in_the_dark import GAMES
from engine.cli.commands import run
from engine.core.level import Fault, LevelKey, Symbol
from engine.core.rules import Setup
from engine.formats.levels.reading import read_level
from engine.formats.levels.writing import level_text
from engine.formats.records import read_record, record_text
from tests.engine.formats.samples import CAVE_TEXT, FOREST_TEXT, loaded, read, saved
from tools.schema import schema_text


class Wells(LevelKey):
    name, absent, example, free_letters = "wells", None, "{Q: {depth: 2}}", "QZ"

    def schema(self):
        return {"type": "object"}

    def read(self, typed):
        shallow = [letter for letter, well in typed.items() if well["depth"] == "0"]
        return typed, [Fault("Dig deeper.", item=(letter, "depth")) for letter in shallow]

    def fingerprint(self, value):
        return str({letter: well["depth"] for letter, well in value.items()})

    def symbols(self, value):
        return tuple(Symbol(letter, "well", "It is wet.") for letter in value)


WELLS = Wells()
GAME = replace(GAMES[0], load_format=lambda: GAMES[0].format._replace(keys=(*GAMES[0].level_keys, WELLS)))
TEXT = "game: monsterchase\nmap: |\n  O..Oq\nwells:\n  Q:\n    name: Old, dry\n    depth: 2\n"
VALUE = {"Q": {"name": "Old, dry", "depth": "2"}}


def with_wells(folder, text):
    return read_level(saved(folder, text), [GAME])


def test_it_survives_a_level_file_a_record_and_check(tmp_path, capsys):
    level = with_wells(tmp_path, TEXT).level
    assert (WELLS.of(level), level.grid.rows) == (VALUE, ("O..OQ",))
    assert run([GAME], ["check", str(level.file), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["wells"] == VALUE
    assert with_wells(tmp_path, level_text(level, GAME)).level == level
    for remark in ("", "# Typed.\n"):
        record = saved(tmp_path, remark + record_text(Setup(level), [], {}))
        assert read_record(record, [GAME])[1].setup.level == level
    assert "wells" not in yaml.safe_load(level_text(WELLS.put(level, None), GAME, TEXT))


def test_only_what_changes_the_play_changes_the_fingerprint(tmp_path):
    texts = (TEXT, TEXT.replace("Old", "New"), TEXT.replace("depth: 2", "depth: 3"))
    first, renamed, deeper = (with_wells(tmp_path, text).level.fingerprint for text in texts)
    assert first == renamed != deeper


def test_its_faults_have_their_place_and_its_letters_need_it(tmp_path):
    (problem,) = with_wells(tmp_path, TEXT.replace("depth: 2", "depth: 0")).problems
    assert (problem.line, problem.column, problem.message) == (7, 5, "Dig deeper.")
    assert "no symbol 'Z'" in with_wells(tmp_path, TEXT.replace("q", "Z")).problems[0].message


def test_the_schema_offers_it_and_its_letters_to_its_game_alone():
    own, other = (case["then"]["properties"] for case in json.loads(schema_text([GAME, GAMES[1]]))["allOf"])
    assert (own["wells"], "Q" in own["map"]["pattern"]) == (True, True)
    assert (other["wells"], "Q" in other["map"]["pattern"]) == (False, False)


@pytest.mark.parametrize("plain", [FOREST_TEXT, CAVE_TEXT], ids=["forest", "cave"])
@pytest.mark.parametrize("stray", ["dice: 2", "dice: []", "dice: {red: 1}", "rounds: many", "shared_dice: 2"])
def test_what_the_first_release_only_warned_of_is_still_a_warning(tmp_path, plain, stray):
    file = read(tmp_path, f"{plain}{stray}\n")
    assert [problem.warning for problem in file.problems] == [True]
    assert file.level == loaded(tmp_path, plain)
