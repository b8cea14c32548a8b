"""The monster's turn, and captures."""

import pytest

from cavegame.rules import events
from tests.cavegame.playing import cave, only, play, plight, position, refusal, targets

TWO, THREE = "clairvoyant shoes", "clairvoyant shoes toolkit"
STEP = "roll 1, feel b1, move b1"
HALL = "S...M..E JXXXXXXX"
OVERTIME = "time 2700"


def test_the_monster_walks_exactly_its_roll_and_does_not_turn_back():
    game = cave(HALL, f"{STEP}, roll 2")
    assert position(game, "phase", "turn") == ("monster_move", "monster")
    assert targets(game, "monster") == "c1 g1"
    for tile in ("d1", "e1"):
        assert refusal(game, f"monster {tile}") == "No walk of exactly 2 steps takes the monster there."


def test_the_monster_turns_back_at_a_dead_end():
    assert targets(cave("S......M.E JXXXXXXXXX", f"{STEP}, roll 5"), "monster") == "c1 g1"


def test_the_monster_may_go_round_a_loop_to_where_it_began():
    assert targets(cave("S.EXM. JXXX..", f"{STEP}, roll 4"), "monster") == "e1"


def test_a_new_move_may_begin_by_turning_back():
    game = cave(HALL, f"{STEP}, roll 1, monster f1, roll 1, feel a1, move a1, roll 1")
    assert targets(game, "monster") == "e1 g1"


def test_the_monster_passes_over_players():
    game = cave(HALL, f"{STEP}, roll 4, monster a1")
    assert (plight(game), position(game, "monster")) == ("free b1", "a1")


@pytest.mark.parametrize(("pips", "end"), [(1, "g1"), (2, "f1"), (3, "e1"), (4, "d1"), (5, "c1")])
def test_traps_holes_and_the_exit_do_nothing_to_the_monster(pips, end):
    game = cave("S.E1PR^M JXXXXXXX 1XXXXXXX", f"{STEP}, roll {pips}, monster {end}", extra_hp=1)
    assert position(game, "monster", "hp") == (end, 1)


def test_the_monster_never_enters_the_jail_and_turns_back_from_it():
    assert targets(cave("S.EJ.M", f"{STEP}, roll 2"), "monster") == "f1"


def test_a_player_where_the_monster_ends_goes_to_jail_unhurt_and_the_monster_home():
    game = cave(HALL, f"{STEP}, roll 3, monster b1", extra_hp=1)
    assert (plight(game), position(game, "monster", "hp")) == ("jail a2", ("e1", 1))


def test_everyone_on_that_tile_is_captured_in_turn_order():
    game = cave(HALL, f"roll 1, roll 6, {STEP}, {STEP}, roll 3", party=TWO, ordered=False)
    assert [each.color for each in only(events.Captured, play(game, "monster b1"))] == ["blue", "red"]
    assert plight(game) == plight(game, "blue") == "jail a2"


def test_a_stuck_player_is_captured_too():
    assert plight(cave("SP.ME JXXXX", "roll 1, feel b1, roll 2, monster b1")) == "jail a2"


def test_someone_who_has_escaped_cannot_be_captured_on_the_exit():
    game = cave("SE.M JXXX", f"{STEP}, roll 1, feel a2, move a2, roll 2, monster b1", party=TWO)
    assert (plight(game), position(game, "monster")) == ("escaped", "b1")


def test_running_into_the_monster_captures_nobody_else_on_its_tile():
    moves = "roll 1, feel c1, move c1, roll 1, feel c1, move c1, roll 1, monster b1, roll 1, feel d1"
    game = cave("MS.R XJXE", f"{moves}, roll 1, feel b1, move b1", party=TWO)
    assert (plight(game), plight(game, "blue")) == ("free b1", "jail b2")


def test_going_home_the_monster_captures_nobody_in_its_lair():
    game = cave("S.M... JXXXXE", f"{STEP}, {STEP}, roll 3, monster f1", party=TWO)
    play(game, "roll 1, feel c1, move c1, roll 1, feel a1, move a1, roll 5, monster a1")
    assert (plight(game), plight(game, "blue"), position(game, "monster")) == ("free c1", "jail a2", "c1")


def test_the_monster_captures_by_coming_round_to_a_player_put_on_its_tile():
    game = cave("S.1X1M JXEXXX", f"{STEP}, roll 1, monster e1, roll 1, feel c1, stay, roll 2, monster e1")
    assert plight(game) == "jail a2"


def test_in_overtime_a_capture_hurts_first():
    game = cave(HALL, f"{OVERTIME}, {STEP}, roll 3, monster b1", extra_hp=1)
    assert (plight(game), position(game, "hp")) == ("jail a2", 0)


def test_in_overtime_running_into_the_monster_hurts_too():
    game = cave("SM.E JXXX", f"{OVERTIME}, {STEP}", extra_hp=1)
    assert (plight(game), position(game, "hp")) == ("jail a2", 0)


def test_in_overtime_a_capture_with_an_empty_pool_puts_out_and_the_monster_still_goes_home():
    game = cave(HALL, f"{OVERTIME}, {STEP}, roll 3, monster b1")
    assert (plight(game), position(game, "monster")) == ("out", "e1")


def test_in_overtime_the_last_token_saves_whoever_is_earlier_in_turn_order():
    game = cave(HALL, f"roll 1, roll 2, roll 3, {OVERTIME}", party=THREE, ordered=False)
    play(game, f"{STEP}, {STEP}, {STEP}, roll 3, monster b1")
    assert [plight(game, color) for color in ("green", "blue", "red")] == ["jail a2", "jail a2", "out"]
