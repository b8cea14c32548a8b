"""The Long Night's feats, judged from the rounds as played."""

import pytest

from monsterchase.night.feats import Feat, Status
from monsterchase.rules import rules
from tests.monsterchase.playing import chase

# The wolf is walled in, so that only the player's own moves count.
LANE = "H.P.H.B...EXW"
UNDER_WAY, DONE, FAILED = Status


def played(turns, board=LANE, rounds=8):
    """Each turn is the player's die, the monster's and a tile."""
    moves = (
        f"roll {mine}, roll {theirs}, take 1, move {tile}" for mine, theirs, tile in map(str.split, turns)
    )
    return chase(board, ", ".join(moves), shared_dice=True, hearts_burn=True, rounds=rounds)


@pytest.mark.parametrize(
    ("key", "needs", "turns", "status", "so_far"),
    [
        ("humble", 2, ["1 3 d1", "3 1 c1"], UNDER_WAY, 1),
        ("humble", 2, ["1 3 d1", "3 3 c1"], DONE, 2),
        ("variety", 3, ["1 3 d1", "3 1 c1", "1 1 d1"], UNDER_WAY, 2),
        ("alike", 2, ["1 3 d1", "3 1 c1", "1 1 d1"], DONE, 2),
        ("rising", 3, ["1 3 d1", "3 1 c1", "1 1 d1"], UNDER_WAY, 1),
        ("rising", 2, ["1 3 d1", "3 1 c1", "1 1 d1"], DONE, 2),
        ("bounds", 4, ["1 1 d1"], UNDER_WAY, 2),
        ("bounds", 3, ["1 1 d1", "3 1 a1"], DONE, 3),
        ("wader", 2, ["4 1 g1", "2 1 g1"], UNDER_WAY, 1),
        ("swift", 6, ["5 1 h1", "3 1 k1"], DONE, 0),
        ("swift", 6, ["5 1 h1", "2 1 j1"], FAILED, 0),
        ("hearts", 2, ["2 1 a1", "4 1 e1"], DONE, 2),
        ("hearts", 2, ["2 1 a1", "2 1 c1", "2 1 a1"], UNDER_WAY, 1),
        ("hearts", 2, ["2 1 e1", "6 1 k1"], FAILED, 1),
        ("corners", 2, ["2 1 a1", "2 1 a1"], UNDER_WAY, 1),
        ("humble", 8, ["3 1 d1"], FAILED, 0),
    ],
)
def test_a_feat_is_counted(key, needs, turns, status, so_far):
    assert Feat(key, needs, "life").progress(played(turns))[:2] == (status, so_far)


@pytest.mark.parametrize(("theirs", "so_far"), [(1, 0), (2, 1), (3, 0)])
def test_a_close_call_is_one_that_is_survived(theirs, so_far):
    match = played([f"1 {theirs} c1"], "EP...W")
    assert Feat("close", 2, "life").progress(match).so_far == so_far


def test_a_sinking_counts_and_is_foreseen():
    match = chase("E.P...B.W.T", "roll 1, roll 2, roll 6, take 1", shared_dice=True, rounds=8)
    bounty, move = Feat("bounty", 1, "life"), rules.parse_move("move b1")
    assert bounty.asks(match.state.board) == "The wolf must sink."
    assert bounty.gain(match, match.state, move) == 1
    match.play(move)
    assert bounty.progress(match).status is DONE
    assert Feat("sinker", 2, "life").progress(match)[:3] == (UNDER_WAY, 1, 2)


def test_a_feat_is_lost_with_its_glade():
    assert Feat("humble", 1, "life").progress(played(["1 3 d1"], rounds=1)).status is FAILED
