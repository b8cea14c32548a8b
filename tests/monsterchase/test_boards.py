from pathlib import Path

import pytest

from engine.core.rules import Setup
from engine.formats.levels.reading import read_level
from monsterchase.ai import simulation
from monsterchase.game import MONSTER_CHASE
from monsterchase.levels.challenge import code_for
from monsterchase.rules.board import Board
from tests.monsterchase.playing import level
from tools.chase.mortality import everyone_is_caught

PATHS = sorted((Path(__file__).parents[2] / "levels" / "monsterchase").glob("*.yaml"))
each_board = pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)


def read(path):
    return read_level(path, [MONSTER_CHASE])


@each_board
def test_a_shipped_board_loads_with_no_warning(path):
    file = read(path)
    assert file.problems == ()
    assert file.text.startswith("#") and 0 < len(file.level.description) <= 110
    bronze, silver, gold = file.level.medals
    assert 0 < bronze < silver < gold


@each_board
def test_nobody_can_live_for_ever_on_a_shipped_board(path):
    assert everyone_is_caught(Board(read(path).level))


def test_the_proof_fails_where_a_player_can_live_for_ever():
    assert not everyone_is_caught(Board(level("HHHX HOHO HHHX")))


@each_board
def test_care_pays_on_a_shipped_board(path):
    board = read(path).level
    random, careful = (
        simulation.tally(simulation.play_game(board, seed, {"bot": bot}, 10) for seed in range(25))
        for bot in ("random", "careful")
    )
    assert careful["survived"][4] >= 0.25
    assert careful["mean_score"] > 1.5 * random["mean_score"]


def test_the_codes_of_released_boards_still_hold():
    """A code knows its board by the map and house rules, so add a new board rather than edit one."""
    boards = [read(path).level for path in PATHS]
    released = "A4SE APFH AY72 AXMJ A42T A5K4 A4RZ APFD ART7 AECV"
    assert {code_for(Setup(board), boards)[:4] for board in boards} >= set(released.split())
