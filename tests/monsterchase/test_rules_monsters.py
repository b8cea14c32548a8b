"""The monsters' half of a round, the score, and new monsters."""

import pytest

from engine.core.grid import Tile
from monsterchase.rules import events
from tests.monsterchase.playing import chase, legal, play, position, refusal

MARK_TIME = "roll 2, move a1"
LONG_ROAD = "O" + "." * 24 + "O"  # The far circle is z1.


def pursuit(rows, start, pips):
    """The monster's steps toward a player who has walked out and back."""
    game = chase(rows, f"start {start}, roll 2, move {start}")
    return " ".join(map(str, play(game, f"roll {pips}")[1].path[1:]))


def test_a_monster_takes_as_many_steps_as_it_rolls():
    assert pursuit("O......O", "a1", 3) == "g1 f1 e1"


def test_each_monster_rolls_its_own_die_oldest_first():
    game = chase(LONG_ROAD, f"start a1, {MARK_TIME}, roll 1, spawn z1, {MARK_TIME}, roll 4", spawn_every=1)
    assert position(game, "phase", "monsters") == ("monster_roll", ["u1", "z1"])
    play(game, "roll 2")
    assert position(game, "monsters") == ["u1", "x1"]


def test_a_diagonal_counts_as_one_step():
    assert pursuit("O... .... .... ...O", "a1", 3) == "c3 b2 a1"


def test_a_monster_takes_the_shortest_way_even_if_it_leads_away_at_first():
    assert pursuit("O.XO. .XXX. .....", "a1", 4) == "e2 d3 c3 b3"


def test_a_monster_squeezes_diagonally_between_blocked_tiles():
    assert pursuit("O.XX XX.X XXXO", "a1", 2) == "c2 b1"


def test_among_shortest_ways_it_steps_nearest_in_a_straight_line():
    assert pursuit("..... O...O .....", "a2", 3) == "d2 c2 b2"


def test_nearest_means_as_the_crow_flies_not_by_rows_plus_columns():
    # Rows plus columns would make a2 as near to d1 as b3 is, and a2 is the topmost.
    assert pursuit("X..O .XX. O...", "d1", 1) == "b3"


def test_between_equally_near_steps_it_takes_the_topmost():
    assert pursuit(".... O.XO ....", "a2", 1) == "c1"


def test_between_equally_near_steps_in_one_row_it_takes_the_leftmost():
    assert pursuit(".O. ... .X. .O.", "b1", 1) == "a3"


def test_topmost_is_asked_before_leftmost():
    assert pursuit("O... .... ..X. ...O", "a1", 1) == "d3"


@pytest.mark.parametrize(("pips", "monsters"), [(2, ["x1", "x1"]), (5, ["x1", "u1"])])
def test_monsters_share_a_tile_and_pass_each_other(pips, monsters):
    moves = f"start a1, {MARK_TIME}, roll 1, spawn z1, {MARK_TIME}, roll 1, roll {pips}"
    assert position(chase(LONG_ROAD, moves, spawn_every=1), "monsters") == monsters


@pytest.mark.parametrize(("pips", "steps"), [(1, "f1"), (2, "f1 e1"), (3, "f1 e1 d1")])
def test_arrows_and_empty_hearts_are_floor_to_a_monster(pips, steps):
    assert pursuit("O...HAO", "a1", pips) == steps


def test_a_monster_stops_beside_a_protected_player():
    game = chase("OH...O", "start a1, roll 1, move b1")
    assert play(game, "roll 6")[1].held_off
    assert position(game, "phase", "monsters") == ("roll", ["c1"])


def test_a_monster_whose_roll_just_brings_it_alongside_was_not_held_off():
    assert not play(chase("OH...O", "start a1, roll 1, move b1"), "roll 3")[1].held_off


def test_diagonally_beside_a_protected_player_is_near_enough_to_stop():
    assert position(chase("OH.. .... ...O", "start a1, roll 1, move b1, roll 6"), "monsters") == ["c2"]


def test_a_monster_already_beside_a_protected_player_rolls_but_does_not_move():
    game = chase("OHO", "start a1, roll 1, move b1")
    assert position(game, "phase") == "monster_roll"
    play(game, "roll 6")
    assert position(game, "phase", "monsters") == ("roll", ["c1"])


def test_a_heart_holds_off_every_monster():
    moves = f"start a1, {MARK_TIME}, roll 1, spawn e1, roll 1, move b1, roll 6, roll 6"
    assert position(chase("OH..O", moves, spawn_every=1), "monsters", "score") == (["c1", "c1"], 3)


@pytest.mark.parametrize("pips", [3, 6])
def test_a_monster_needs_no_exact_roll_to_catch_the_player(pips):
    game = chase("O..O", f"start a1, {MARK_TIME}, roll {pips}")
    assert position(game, "phase", "player", "monsters") == ("over", "a1", ["a1"])
    assert game.is_over
    assert legal(game) == set()


def test_one_step_short_is_no_capture():
    assert position(chase("O..O", f"start a1, {MARK_TIME}, roll 2"), "phase") == "roll"


def test_a_capture_ends_the_game_before_later_monsters_roll_and_scores_nothing():
    game = chase("O...O", f"start a1, {MARK_TIME}, roll 1, spawn e1, {MARK_TIME}", spawn_every=1)
    assert play(game, "roll 3")[-1] == events.Caught(monster=0, round=2, score=1)
    assert position(game, "phase", "round", "score", "monsters") == ("over", 2, 1, ["a1", "e1"])


def test_a_round_scores_a_point_for_each_monster():
    game = chase(LONG_ROAD, f"start a1, {MARK_TIME}, roll 1, spawn z1, {MARK_TIME}, roll 1", spawn_every=1)
    assert position(game, "score") == 1
    assert play(game, "roll 1")[-1] == events.Scored(round=2, points=2, score=3)


def test_the_next_round_begins_where_the_last_one_ended():
    game = chase("O......O", "start a1, roll 1, move b1, roll 2")
    assert position(game, "phase", "round", "player", "monsters") == ("roll", 2, "b1", ["f1"])


@pytest.mark.parametrize(("house_rules", "rounds"), [({}, [5, 10, 15]), ({"spawn_every": 7}, [7, 14])])
def test_a_new_monster_comes_after_every_so_many_rounds(house_rules, rounds):
    game, spawned_after = chase(LONG_ROAD, "start a1", **house_rules), []
    for number in range(1, 16):
        play(game, MARK_TIME + ", roll 1" * len(game.state.monsters))
        if position(game, "phase") == "spawn":
            spawned_after.append(number)
            play(game, "spawn z1")
    assert spawned_after == rounds


def test_the_round_is_scored_before_the_new_monster_comes():
    game = chase("O......O", "start a1, roll 1, move b1, roll 1", spawn_every=1)
    assert position(game, "phase", "round", "score") == ("spawn", 2, 1)
    assert legal(game) == {"spawn a1", "spawn h1"}
    assert refusal(game, "spawn c1") == "Pick a green circle: a1 or h1."
    assert play(game, "spawn a1")[0] == events.Spawned(1, Tile.parse("a1"))
    assert position(game, "phase", "round", "score", "monsters") == ("roll", 2, 1, ["g1", "a1"])


def test_no_monster_comes_on_the_circle_under_the_player():
    game = chase("O......O", f"start a1, {MARK_TIME}, roll 1", spawn_every=1)
    assert legal(game) == {"spawn h1"}
    assert refusal(game, "spawn a1") == "No monster can arrive on the circle that you stand on."


def test_a_monster_may_come_on_a_circle_that_holds_one():
    game = chase("OHO", "start a1, roll 1, move b1, roll 1, spawn c1", spawn_every=1)
    assert position(game, "monsters") == ["c1", "c1"]
