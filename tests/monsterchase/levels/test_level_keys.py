"""The keys `monsters`, `charms` and `names`, and the rule `lives`, as people type them."""

import json

import pytest
import yaml

from dice_in_the_dark import GAMES
from engine.cli.commands import run
from engine.formats.levels.reading import read_level

PLAIN = "game: monsterchase\nmap: |\n  P..L.E\n  .B...W\n"
FULL = """\
game: monsterchase
map: |
  P..L.q
  .B..EW
monsters:
  q:
    name: Grandpa
    like: Wolf
    steps: 1 1 1 6 6 6
    ignores hearts: yes
charms:
  1: decoy, snare
  5: Leap
names: {lantern: key}
rules: {lives: 3}
"""


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "level.yaml").write_text(text)
        return read_level(tmp_path / "level.yaml", GAMES)

    return read


def test_check_prints_them_in_a_form_that_a_level_accepts(read, capsys):
    file = read(FULL)
    assert not file.problems and run(GAMES, ["check", str(file.path), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["charms"] == {"1": ["decoy", "snare"], "5": ["leap"]}
    assert printed["monsters"]["Q"]["steps"] == [1, 1, 1, 6, 6, 6]
    kept = {key: printed[key] for key in ("game", "name", "map", "rules", "monsters", "charms", "names")}
    assert read(yaml.safe_dump(kept)).level == file.level


@pytest.mark.parametrize(
    ("line", "is_warning", "words"),
    [
        ("charms: {1: decoi}", False, "Did you mean 'decoy'?"),
        ("charms: {7: decoy}", False, "no face '7'"),
        ("charms: {1: [ward, ward]}", False, "two different ones"),
        ("charms: {1: [ward, hush, trip]}", False, "two different ones"),
        ("monsters: {W: {like: trol}}", False, "Did you mean 'troll'?"),
        ("monsters: {W: {way: night}}", False, "Did you mean 'knight'?"),
        ("monsters: {W: {clims: true}}", True, "Did you mean 'climbs'?"),
        ("monsters: {W: {climbs: maybe}}", False, "true or false"),
        ("monsters: {W: {steps: [1, 2, 3]}}", False, "six whole numbers"),
        ("monsters: {W: {steps: [1, 2, 3, 4, 5, 13]}}", False, "from 0 to 12"),
        ("monsters: {W: {name: [a, b]}}", False, "one line"),
        ("monsters: {W: Grandpa}", False, "Write it like"),
        ("monsters: {H: {name: Al}}", False, "cannot stand for a monster"),
        ("monsters: 3", True, "is ignored"),
        ("names: {lanterns: keys}", True, "Did you mean 'lantern'?"),
        ("rules: {lives: 10}", False, "the limit is 9"),
    ],
)
def test_a_mistake_is_named_with_its_cure(read, line, is_warning, words):
    (problem,) = read(PLAIN + line).problems
    assert (problem.line, problem.warning) == (5, is_warning) and words in problem.message


@pytest.mark.parametrize(
    ("rest", "words"),
    [
        ("[P....W]\nrules: {lives: 3, rounds: 2}", "nobody can lose"),
        ("[P..WX.]\ncharms: {2: leap}", "A leap reaches f1"),
        ("[P..WX.]\ncharms: {1: leap}", None),
        ("[P..SX.]\ncharms: {2: leap}", None),
        ("[P..V, ....]", None),
    ],
)
def test_a_level_that_cannot_be_lost_is_warned_of(read, rest, words):
    problems = read(f"game: monsterchase\nmap: {rest}").problems
    assert [each.warning and words in each.message for each in problems] == ([True] if words else [])


@pytest.mark.parametrize(
    ("line", "is_same"),
    [
        ("names: {lantern: key, exit: door}", True),
        ("monsters: {W: {name: Rex, like: wolf, way: straight}}", True),
        ("rules: {lives: 1}", True),
        ("monsters: {W: {floats: true}}", False),
        ("charms: {1: hush}", False),
        ("rules: {lives: 2}", False),
    ],
)
def test_only_what_changes_the_play_starts_a_new_score_table(read, line, is_same):
    assert (read(PLAIN + line).level.fingerprint == read(PLAIN).level.fingerprint) == is_same


@pytest.mark.parametrize("typed", ["{1:[decoy,snare],5:leap}", "\n  1:decoy,snare\n  5:leap"])
def test_a_face_needs_no_space_after_its_colon(read, typed):
    tidy = read(PLAIN + "charms: {1: [decoy, snare], 5: leap}").level
    assert read(f"{PLAIN}charms: {typed}").level.fingerprint == tidy.fingerprint
