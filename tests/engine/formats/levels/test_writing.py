from dataclasses import replace

import pytest
import yaml

from dice_in_the_dark import GAMES
from engine.core.grid import Grid, Tile
from engine.formats.levels.writing import level_text
from tests.engine.formats.samples import CAVE, FOREST_TEXT, HASHED, drawn, loaded, read

TIDY = """\
# My first forest.
game: monsterchase
name: Woods  # a better name, please

# For my own tools.
stars: 5
thanks:
  - Ann  # for the idea
  - "No"
map: |
  O.H
  X.O

# Harder than usual.
rules:
  # Was 5.
  spawn_every: 3  # ouch
  fog: true
# The end.
"""


def rewritten(folder, text, **changes):
    file = read(folder, text)
    return level_text(replace(file.draft, **changes), file.game, file.text)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_new_file_opens_with_its_symbols(tmp_path, game):
    level = replace(game.generate(1, 9, 9, "easy"), author="Ann: #1", medals=(1, 2, 3))
    text = level_text(level, game)
    comment = text[: text.index("\ngame:")]
    assert all(str(symbol.meaning) in comment for symbol in game.symbols)
    assert loaded(tmp_path, text) == level
    assert yaml.safe_load(text)["map"].split() == list(level.grid.rows)


def test_a_tidy_file_is_saved_unchanged(tmp_path):
    assert rewritten(tmp_path, TIDY) == TIDY


def test_edits_change_only_their_own_lines(tmp_path):
    rules = GAMES[0].default_rules | {"backtracking": False}
    text = rewritten(tmp_path, TIDY, name="Pines", author="Bo", grid=Grid(("OO", "..", "H.")), rules=rules)
    wanted = TIDY.replace("Woods", "Pines").replace("please\n", "please\nauthor: Bo\n")
    wanted = wanted.replace("O.H\n  X.O", "OO\n  ..\n  H.").replace("every: 3", "every: 5")
    assert text == wanted.replace("true\n", "true\n  backtracking: false\n")


def test_comments_among_the_rows_move_above_the_map(tmp_path):
    rows = drawn((HASHED[0] + "  # the roof", "# the way out", *HASHED[1:]), "\t")
    text = rewritten(tmp_path, f"Game:cavegame\nminutes: 30:00\nMap:\n{rows}", name="")
    assert text == f"game: cavegame\n# the roof\n# the way out\nmap: |\n{drawn(CAVE)}rules:\n  minutes: 30\n"


def test_a_draft_keeps_its_faults_and_what_could_not_be_read(tmp_path):
    draft = read(tmp_path, FOREST_TEXT).draft
    grid = draft.grid.painted({Tile(0, 0): "-", Tile(1, 1): '"', Tile(2, 3): ":"})
    text = rewritten(tmp_path, f"a stray thought\n{FOREST_TEXT}medals: [9, 1]\n", grid=grid)
    assert read(tmp_path, text).draft.grid == grid
    assert "# a stray thought\n" in text
    assert yaml.safe_load(text)["medals"] == [9, 1]


def test_the_comment_of_a_removed_key_stays(tmp_path):
    assert "# that is me" in rewritten(tmp_path, f"author: Ann  # that is me\n{FOREST_TEXT}", author="")
