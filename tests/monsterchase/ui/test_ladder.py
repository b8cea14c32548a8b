from dataclasses import replace

import pytest

from monsterchase.ui.ladder import climbed, next_goal
from tests.monsterchase.playing import level

BY_POINTS = replace(level("O.H. H..O"), medals=(4, 8, 20))
BY_ROUNDS = replace(level("P.E.. ...W."), medals=(8, 6, 4))


@pytest.mark.parametrize(
    ("board", "points", "height"),
    [
        (BY_POINTS, None, 0),
        (BY_POINTS, 1, 0.25),
        (BY_POINTS, 6, 1.5),
        (BY_POINTS, 99, 3),
        (BY_ROUNDS, -99, 0),
        (BY_ROUNDS, -8, 1),
        (BY_ROUNDS, -5, 2.5),
        (replace(BY_POINTS, medals=(0, 5, 5)), 5, 3),
    ],
)
def test_a_run_climbs_by_its_share_of_each_step(board, points, height):
    assert climbed(board, points, None).climbed == height


def test_medals_from_earlier_runs_stay_on_the_ladder():
    assert [rung.held for rung in climbed(BY_ROUNDS, None, -6).rungs] == [True, True, False]


@pytest.mark.parametrize(
    ("board", "points", "best", "words"),
    [
        (BY_POINTS, 5, None, "You were 3 points short of silver."),
        (BY_POINTS, 5, 9, "You were 15 points short of gold."),
        (BY_POINTS, 5, 25, "Your best is 25 points."),
        (BY_POINTS, 30, 25, ""),
        (BY_ROUNDS, -5, None, "Get out 1 round sooner for gold."),
        (BY_ROUNDS, None, None, "Get out within 8 rounds for bronze."),
        (replace(BY_POINTS, medals=()), 5, 9, ""),
    ],
)
def test_the_next_goal_is_one_not_reached_before(board, points, best, words):
    assert next_goal(board, points, best) == words
