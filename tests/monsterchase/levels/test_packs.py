"""The journey, the puzzles, and the levels that are made on demand."""

import datetime
from pathlib import Path

import pytest

from engine.core.generation import DIFFICULTIES
from engine.core.rules import Setup
from engine.formats.packs import read_pack
from engine.session.ranking import league
from monsterchase.ai import puzzles, simulation
from monsterchase.game import MONSTER_CHASE
from monsterchase.levels import challenge, daily
from monsterchase.levels.solver import solutions
from monsterchase.rules import rules
from monsterchase.rules.board import Board
from monsterchase.rules.charms import CHARMS
from monsterchase.rules.monsters import KINDS

SHIPPED = Path(__file__).parents[3] / "levels" / "monsterchase"
PACKS = [read_pack(folder, [MONSTER_CHASE]) for folder in (SHIPPED / "journey", SHIPPED / "puzzles", SHIPPED)]
JOURNEY, PUZZLES, PRINTED = ([file.level for file in pack.levels] for pack in PACKS)
DAY = datetime.date(2030, 1, 1)


def share_won(levels, bot, games):
    matches = (simulation.play_game(each, seed, {"bot": bot}, 60) for each in levels for seed in range(games))
    return simulation.tally(matches)["won"]


def assert_is_sound(puzzle):
    solved = solutions(puzzle, 2)
    assert len(solved.found) == 1 and solved.complete
    assert not [*puzzles.idle_props(puzzle), *puzzles.idle_monsters(puzzle), *puzzles.idle_charms(puzzle)]


def test_the_packs_load_with_no_warning_and_each_level_is_dressed():
    assert not [problem for pack in PACKS for each in (pack, *pack.levels) for problem in each.problems]
    assert len(JOURNEY) >= 27 and len(PUZZLES) >= 54
    assert all(each.theme and 0 < len(each.description) <= 110 for each in JOURNEY + PUZZLES)
    assert all(each.medals and each.grid.width <= 13 and each.grid.height <= 8 for each in JOURNEY)


def test_every_shipped_level_has_a_short_code_of_its_own():
    shipped = JOURNEY + PUZZLES + PRINTED
    assert {challenge.code_for(Setup(each), shipped)[0] for each in shipped} == {"A"}


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.name)
def test_a_shipped_puzzle_has_one_solution_and_no_idle_tile(puzzle):
    assert_is_sound(puzzle)


def test_the_coach_solves_them_all_and_most_are_beyond_the_greedy_bot():
    assert share_won(PUZZLES, "coach", 1) == 1
    assert sum(puzzles.greedy_can_win(rules.opening(Setup(each))[0]) for each in PUZZLES) <= len(PUZZLES) / 2


def test_the_journey_grows_harder_and_thinking_ahead_pays():
    first, second = JOURNEY[: len(JOURNEY) // 2], JOURNEY[len(JOURNEY) // 2 :]
    hasty = share_won(second, "greedy", 6)
    assert share_won(first, "greedy", 4) > 1.5 * hasty
    assert share_won(second, "coach", 1) > 1.5 * hasty


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_new_puzzle_is_as_sound_as_a_shipped_one(difficulty):
    assert_is_sound(puzzles.new_puzzle(1, difficulty))


def test_a_day_has_one_puzzle():
    today, tomorrow, again = (puzzles.daily_puzzle(DAY + datetime.timedelta(days)) for days in (0, 1, 0))
    assert today == again and today.fingerprint != tomorrow.fingerprint


@pytest.mark.parametrize("size", [(5, 5), (5, 14), (12, 9), (40, 30)])
def test_a_generated_level_with_lanterns_has_no_fault(size):
    for difficulty in DIFFICULTIES:
        for seed in range(8):
            assert not list(
                MONSTER_CHASE.check_level(MONSTER_CHASE.generate(seed, *size, difficulty, "lanterns"))
            )


def test_easy_lanterns_are_clearly_easier_than_normal_ones():
    easy, normal = (
        share_won(
            [MONSTER_CHASE.generate(seed, 12, 9, difficulty, "lanterns") for seed in range(10)], "greedy", 4
        )
        for difficulty in ("easy", "normal")
    )
    assert easy >= normal + 0.2


def test_only_the_first_try_of_a_day_is_ranked():
    first = daily.notes_for(DAY, again=False)
    assert league(first) == "daily 2030-01-01" != league(daily.notes_for(DAY, again=True))


@pytest.mark.parametrize(("days_later", "days"), [(0, 2), (1, 2), (2, 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(days_later, days):
    leagues = ["", "daily 2029-12-29", "daily 2029-12-31, assisted", "daily 2030-01-01"]
    assert daily.streak(leagues, DAY + datetime.timedelta(days_later)) == days


def test_the_line_for_a_friend_owns_up_to_help():
    first = daily.notes_for(DAY, again=False)
    assert daily.share_line(first, 0, 1).endswith("2030-01-01: solved at the first try.")
    assert daily.share_line(first, 2, 3).endswith("solved with 2 undos. That makes 3 days running.")
    assert "later try" in daily.share_line(daily.notes_for(DAY, again=True), 0, 1)


def test_every_monster_is_met_on_the_journey_and_every_charm_in_a_puzzle():
    assert {kind for each in JOURNEY for kind in Board(each).monsters.values()} == set(KINDS)
    assert {charm for each in PUZZLES for worn in Board(each).charms.values() for charm in worn} == set(
        CHARMS
    )
