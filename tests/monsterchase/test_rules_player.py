"""The board, the start, and the player's half of a round."""

import pytest

from engine.core.grid import Tile
from monsterchase.rules import events
from tests.monsterchase.playing import chase, legal, play, position, refusal, targets

DIE = {f"roll {face}" for face in range(1, 7)}
ON_THE_HEART = "start a1, roll 1, move b1, roll 1"  # A whole round, on a map that begins OH.


def test_the_edge_of_the_map_blocks_like_an_x():
    game = chase("O..O ....", "start a1, roll 1")
    assert targets(game, "move") == "b1 a2"
    assert refusal(game, "move a3") == "That tile is blocked."


def test_the_player_begins_by_picking_either_circle():
    game = chase("O..O")
    assert position(game, "phase", "player", "monsters") == ("start", None, [])
    assert legal(game) == {"start a1", "start d1"}
    assert refusal(game, "start b1") == "Pick a green circle: a1 or d1."


@pytest.mark.parametrize(("picked", "other"), [("a1", "d1"), ("d1", "a1")])
def test_the_first_monster_takes_the_other_circle(picked, other):
    assert position(chase("O..O", f"start {picked}"), "player", "monsters") == (picked, [other])


def test_round_one_opens_with_no_score_and_the_players_die():
    game = chase("O..O", "start a1")
    assert position(game, "phase", "round", "score") == ("roll", 1, 0)
    assert legal(game) == DIE


def test_a_walk_uses_the_whole_roll():
    game = chase("O......O", "start a1, roll 3")
    assert targets(game, "move") == "b1 d1"
    assert refusal(game, "move c1") == "No walk of exactly 3 steps ends there."
    assert refusal(game, "stay") == "You have rolled, so you must walk."


def test_a_walk_has_no_diagonal_steps():
    game = chase("....O .O... .....", "start b2, roll 1")
    assert targets(game, "move") == "b1 a2 c2 b3"
    assert refusal(game, "move a1") == "No walk of exactly 1 step ends there."


def test_a_walk_goes_round_a_blocked_tile():
    rows = "OX..O ....."
    assert targets(chase(rows, "start a1, roll 2"), "move") == "a1 b2"
    (walked,) = play(chase(rows, "start a1, roll 4"), "move c1")
    assert " ".join(map(str, walked.path)) == "a1 a2 b2 c2 c1"


def test_a_walk_neither_passes_a_monster_nor_ends_on_one():
    game = chase("O.O..", "start a1, roll 4")
    assert targets(game, "move") == "a1"
    assert refusal(game, "move c1") == "There is a monster on that tile."


def test_a_walk_may_retrace_its_steps_and_end_where_it_began():
    assert position(chase("O....O", "start a1, roll 2, move a1"), "player", "phase") == ("a1", "monster_roll")


def test_without_backtracking_no_tile_is_visited_twice():
    game = chase("O......O", "start a1, roll 3", backtracking=False)
    assert targets(game, "move") == "d1"
    assert refusal(game, "move b1") == "No walk of exactly 3 steps ends there without visiting a tile twice."


def test_without_backtracking_even_a_loop_may_not_end_where_it_began():
    assert targets(chase("O...O ..XXX", "start a1, roll 4", backtracking=False), "move") == "c1"


def test_no_walk_may_end_on_last_rounds_heart():
    game = chase("OH.......O", f"{ON_THE_HEART}, roll 2")
    assert targets(game, "move") == "d1"
    assert refusal(game, "move b1") == "That heart is spent: it protected you last round."


def test_a_walk_may_lead_back_over_the_spent_heart():
    assert targets(chase("OH.XO XXX.X", f"{ON_THE_HEART}, roll 3"), "move") == "a1 c1"


def test_a_dash_may_not_end_on_the_spent_heart():
    game = chase("OH.A.......O", f"{ON_THE_HEART}, roll 2, move d1")
    assert targets(game, "dash") == "f1"
    assert refusal(game, "dash b1") == "That heart is spent: it protected you last round."


def test_a_dash_may_cross_the_spent_heart():
    assert targets(chase("OHA.......O", f"{ON_THE_HEART}, roll 1, move c1"), "dash") == "a1 e1"


def test_only_the_heart_that_protected_is_spent():
    game = chase("OHH.O", "start a1, roll 1, move b1, roll 1, roll 1, move c1, roll 6")
    assert position(game, "phase", "score") == ("roll", 2)


def test_a_heart_is_spent_for_one_round_only():
    game = chase("OH.......O", f"{ON_THE_HEART}, roll 1, move a1, roll 1, roll 1")
    assert play(game, "move b1")[-1] == events.Protected(Tile.parse("b1"))


def test_a_heart_stays_spent_across_a_spawn():
    game = chase("OH.......O", f"{ON_THE_HEART}, spawn j1, roll 2", spawn_every=1)
    assert targets(game, "move") == "d1"


def test_a_player_with_no_walk_must_stay():
    game = chase("OO.", "start a1, roll 3")
    assert legal(game) == {"stay"}
    assert play(game, "stay") == [events.Stayed(stuck=True)]
    assert position(game, "phase", "player") == ("monster_roll", "a1")


def test_without_backtracking_too_long_a_roll_leaves_no_walk():
    assert legal(chase("O..O", "start a1, roll 3", backtracking=False)) == {"stay"}


def test_staying_on_a_spent_heart_does_not_protect():
    game = chase("OHO", "start a1, roll 1, move b1, roll 6, roll 2")
    assert legal(game) == {"stay"}
    play(game, "stay, roll 1")
    assert position(game, "phase", "monsters") == ("over", ["b1"])


def test_staying_on_a_heart_that_is_no_longer_spent_does_not_protect_either():
    game = chase("OH...O", f"{ON_THE_HEART}, roll 6, stay, roll 1, roll 6, stay, roll 2", backtracking=False)
    assert position(game, "phase", "round") == ("over", 3)


def test_a_heart_that_was_only_stayed_on_is_not_spent_again():
    game = chase("OHX...O XX..XXX", f"{ON_THE_HEART}, roll 2, stay, roll 1, roll 2")
    assert legal(game) == {"move b1"}


def test_staying_on_an_arrow_for_want_of_a_walk_offers_no_dash():
    game = chase("OA....O", "start a1, roll 1, move b1, stay, roll 1, roll 6, stay", backtracking=False)
    assert position(game, "phase") == "monster_roll"


def test_ending_on_a_heart_protects_for_the_round():
    game = chase("OH.O", "start a1, roll 1, move b1, roll 6")
    assert position(game, "phase", "score") == ("roll", 1)


def test_crossing_a_heart_or_an_arrow_gives_nothing():
    game = chase("OHA..O", "start a1, roll 3, move d1, roll 2")
    assert position(game, "phase") == "over"


def test_an_arrow_offers_two_tiles_in_any_of_eight_directions():
    game = chase(".....O ...... .OA... ...... ......", "start b3, roll 1, move c3")
    assert position(game, "phase") == "dash"
    assert targets(game, "dash") == "a1 c1 e1 a3 e3 a5 c5 e5"
    for too_short_or_bent in ("dash d3", "dash d1"):
        assert refusal(game, too_short_or_bent) == "A dash is exactly two clear tiles in a straight line."


def test_a_dash_may_be_declined():
    game = chase("OA...O", "start a1, roll 1, move b1")
    assert play(game, "stay") == [events.Stayed(stuck=False)]
    assert position(game, "phase", "player") == ("monster_roll", "b1")


def test_both_tiles_of_a_dash_must_be_open():
    game = chase("OAX..O ...... .X....", "start a1, roll 1, move b1")
    assert targets(game, "dash") == "d3"


@pytest.mark.parametrize("rows", ["..OAO.", "..OA.O"])
def test_neither_tile_of_a_dash_may_hold_a_monster(rows):
    assert targets(chase(rows, "start c1, roll 1, move d1"), "dash") == "b1"


def test_a_diagonal_dash_squeezes_between_blocked_tiles():
    assert targets(chase("OAXXX XX.XX XXX.O", "start a1, roll 1, move b1"), "dash") == "d3"


def test_a_dash_onto_a_heart_protects_and_spends_it():
    game = chase("OA.H..O", "start a1, roll 1, move b1, dash d1, roll 6, roll 2")
    assert position(game, "score") == 1
    assert targets(game, "move") == "b1"


def test_a_dash_onto_an_arrow_offers_another():
    assert targets(chase("OA.A...O", "start a1, roll 1, move b1, dash d1"), "dash") == "b1 f1"


def test_each_arrow_offers_one_dash_a_round():
    game = chase("OA.A.....O", "start a1, roll 1, move b1, dash d1, dash b1")
    assert position(game, "phase") == "monster_roll"
    play(game, "roll 1, roll 2, move b1")
    assert position(game, "phase") == "dash"


def test_an_arrow_with_no_dash_is_skipped():
    assert position(chase("OA.O", "start a1, roll 1, move b1"), "phase") == "monster_roll"


def test_an_arrow_whose_only_dash_ends_on_the_spent_heart_is_skipped():
    game = chase("OH.AXXX XXXX..O XXXXXXX", f"{ON_THE_HEART}, roll 2, move d1")
    assert position(game, "phase") == "monster_roll"


@pytest.mark.parametrize(
    ("moves", "move", "sentence"),
    [
        ("", "roll 1", "Pick a circle to start on first."),
        ("start a1", "move b1", "Roll your die first."),
        ("start a1, roll 1", "dash c1", "You have rolled, so you must walk."),
        ("start a1, roll 1, move b1", "roll 1", "You may dash or stay."),
        ("start a1, roll 1, move b1, stay", "stay", "A monster must roll first."),
        ("start a1, roll 1, move b1, stay, roll 1", "roll 1", "Pick a circle for the new monster first."),
        ("start a1, roll 1, move b1, stay, roll 6", "roll 1", "The game is over."),
    ],
)
def test_a_move_out_of_turn_is_told_what_comes_first(moves, move, sentence):
    assert refusal(chase("OA...O", moves, spawn_every=1), move) == sentence
