import pytest

from monsterchase.ai import simulation
from monsterchase.ai.review import Review, review
from tests.monsterchase.playing import chase, level
from tests.monsterchase.solving import solver

ROWS = "O.H...H ..XH... H...H.. ..H...O"


def final(match):
    return list(review(match))[-1]


def test_walking_past_a_heart_into_the_monster_is_the_turning_point():
    match = chase("O.H.. ..... H.H.O", "start a1, roll 6, move d2, roll 1")
    (point,) = [point for point in final(match).turning_points if point.index]
    assert (point.index, point.round, point.played, point.after) == (2, 1, match.moves[2], 0)
    assert point.better.tile in match.state.board.hearts
    assert "heart" in point.reason
    assert final(match).accuracy <= 0.5


def test_luck_and_choices_account_for_the_whole_of_a_round():
    result = final(chase("O.H.. ..... H.H.O", "start a1, roll 6, move d2, roll 1"))
    slip = result.turning_points[-1]
    assert result.chances[0] + result.luck - slip.before == pytest.approx(0)


def test_the_coachs_own_game_is_flawless_and_all_luck():
    match = simulation.play_game(level(ROWS), 1, {"bot": "coach"}, 12)
    result = final(match)
    assert (result.accuracy, result.turning_points, result.given_away, result.luck_share) == (1, (), 0, 1)
    assert len(result.chances) == match.state.round
    assert result.luck_sentence.endswith("you never put a foot wrong.")


def test_the_chart_begins_at_the_exact_chance():
    match = chase("O.H. H..O", "start a1, roll 1")
    assert final(match).chances == (pytest.approx(solver(5)(match.steps[1].state), abs=0.002),)


def test_progress_rises_to_one_and_only_at_the_end():
    match = simulation.play_game(level(ROWS, spawn_every=2), 2, {"bot": "careful"}, 6)
    progress = [step.progress for step in review(match)]
    assert progress == sorted(set(progress)) and len(progress) > 2 and progress[-1] == 1


def test_a_game_not_begun_has_an_empty_review():
    result = final(chase(ROWS))
    assert (result.progress, result.chances, result.luck_share) == (1, (), 0)
    assert result.luck_sentence == "No roll and no choice changed how it would end."


def test_luck_is_told_as_a_share_even_when_the_sums_pass_a_hundred_percent():
    long_game = Review(1, (), (), 0.8, luck=0.72, given_away=1.44)
    assert long_game.luck_share == pytest.approx(1 / 3)
    assert Review(1, (), (), 0.8, luck=-1.2, given_away=1.44).luck_sentence == (
        "The dice were against you, but your choices counted too."
    )
