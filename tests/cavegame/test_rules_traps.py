"""Traps, and the turn of a player who is held."""

import pytest

from tests.cavegame.playing import (
    MONSTER_PACES,
    cave,
    corridor,
    legal,
    play,
    plight,
    position,
    refusal,
    targets,
)

TWO, THREE = "clairvoyant shoes", "clairvoyant shoes toolkit"
SPIKES, HOLES, RESTART, PIT = map(corridor, ("S^..E", "S.1X.1.E", "S.R.E", "SP..E"))
A_WAIT = f"wait, {MONSTER_PACES}"
FALL = f"roll 1, feel b1, {MONSTER_PACES}"


def test_spikes_cost_a_token_and_the_turn_goes_on_from_them():
    game = cave(SPIKES, "roll 2, feel b1", extra_hp=1)
    assert (plight(game), position(game, "hp")) == ("free a1", 0)
    assert legal(game) == {"feel c1", "feel a2", "move b1"}


def test_a_player_hurt_with_an_empty_pool_is_out_and_the_turn_passes():
    game = cave(corridor("S^^^E"), "roll 6, feel b1, feel c1, feel d1", party=THREE)
    assert position(game, "players")[0] == {"color": "red", "at": None, "status": "out", "uses": 3, "gems": 0}
    assert position(game, "hp", "turn", "phase") == (0, "blue", "roll")


def test_spikes_stay_armed():
    game = cave(SPIKES, "roll 1, feel b1, move b1, roll 1, feel b1", party=THREE)
    assert position(game, "hp") == 0


def test_a_hole_puts_the_piece_on_the_other_one_which_does_not_fire():
    assert plight(cave(HOLES, "roll 2, feel b1, feel c1")) == "free f1"


def test_holes_are_paired_by_their_digit():
    assert plight(cave(corridor("S2X1.2.1E"), "roll 1, feel b1")) == "free f1"


def test_the_displaced_use_their_other_feels_from_the_new_place_or_stay():
    game = cave(HOLES, "roll 3, feel b1, feel c1")
    assert legal(game) == {"feel e1", "feel g1", "stay"}
    play(game, "feel g1")
    assert legal(game) == {"move g1", "stay"}
    play(game, "stay")
    assert (plight(game), position(game, "turn")) == ("free f1", "monster")


def test_displaced_with_no_feels_left_a_player_can_only_stay():
    assert legal(cave(HOLES, "roll 2, feel b1, feel c1")) == {"stay"}


def test_the_right_to_stay_ends_with_the_turn():
    assert "stay" not in legal(cave(HOLES, f"roll 2, feel b1, feel c1, stay, {MONSTER_PACES}, roll 1"))


def test_the_displaced_may_feel_the_same_tiles_again_and_their_traps_fire_again():
    game = cave("S^1E J1X. XXXM", "roll 6, feel b1, feel c1, feel b1", extra_hp=2)
    assert (plight(game), position(game, "hp")) == ("free b2", 0)


def test_a_hole_next_to_its_partner_can_lead_back_to_where_the_piece_stands():
    game = cave(corridor("S11E"), "roll 3, feel b1, feel b1")
    assert (plight(game), legal(game)) == ("free c1", {"feel b1", "feel d1", "stay"})


def test_a_hole_works_both_ways():
    game = cave(HOLES, f"roll 3, feel b1, feel c1, feel g1, move g1, {MONSTER_PACES}, roll 1, feel f1")
    assert plight(game) == "free c1"


def test_a_restart_sends_the_piece_to_the_start_and_ends_the_turn_every_time():
    game = cave(RESTART)
    for _ in range(2):
        play(game, f"roll 1, feel b1, move b1, {MONSTER_PACES}, roll 6, feel c1")
        assert (plight(game), position(game, "turn")) == ("free a1", "monster")
        play(game, MONSTER_PACES)


def test_a_pit_holds_the_piece_and_ends_the_turn():
    game = cave(PIT, "roll 6, feel b1")
    assert (plight(game), position(game, "turn", "hp")) == ("pit b1", ("monster", 0))


def test_feeling_a_pit_with_a_stuck_teammate_frees_both_on_it_and_ends_the_turn():
    game = cave(PIT, "roll 1, feel b1, roll 6, feel b1", party=TWO)
    assert plight(game) == plight(game, "blue") == "free b1"
    assert position(game, "turn", "hp") == ("monster", 1)


def test_a_teammate_standing_free_on_a_pit_is_no_safeguard():
    game = cave(PIT, "roll 1, feel b1, roll 1, feel b1, roll 1, feel b1", party=THREE)
    assert (plight(game), plight(game, "green")) == ("free b1", "pit b1")


def test_someone_on_the_pit_must_step_off_and_feel_it_to_help():
    game = cave(
        PIT, f"roll 1, feel b1, roll 1, feel b1, roll 1, feel b1, {MONSTER_PACES}, roll 2", party=THREE
    )
    assert targets(game, "feel") == "a1 c1"
    play(game, f"feel c1, move c1, roll 1, feel c1, move c1, {A_WAIT}")
    assert plight(game, "green") == "pit b1"
    play(game, "roll 1, feel b1")
    assert plight(game, "green") == "free b1"


def test_put_on_the_monsters_tile_a_player_is_not_captured_and_feels_from_there():
    game = cave("S.1X.1M JXXXEXX", "roll 1, feel b1, move b1, roll 1, monster f1, roll 3, feel c1")
    assert (plight(game), position(game, "monster")) == ("free f1", "f1")
    assert legal(game) == {"feel e1", "feel g1", "stay"}
    play(game, "feel e1, feel e2, move e2")
    assert plight(game) == "escaped"


def test_staying_on_the_monsters_tile_is_no_capture():
    game = cave("S.1X.1M JXXXEXX", "roll 1, feel b1, move b1, roll 1, monster f1, roll 3, feel c1, stay")
    assert plight(game) == "free f1"


def test_a_restart_onto_the_monster_is_no_capture():
    game = cave("MS.R XJXE", "roll 1, feel c1, move c1, roll 1, monster b1, roll 1, feel d1")
    assert (plight(game), position(game, "monster")) == ("free b1", "b1")


def test_a_jailed_player_waits_one_turn_and_is_then_free_on_the_jail():
    game = cave("SM.E JXXX", "roll 1, feel b1, move b1, roll 1, monster c1")
    assert (position(game, "phase"), legal(game)) == ("held", {"wait"})
    assert refusal(game, "roll 1") == refusal(game, "climb") == "This player is held and must wait."
    play(game, "wait")
    assert (plight(game), position(game, "turn")) == ("free a2", "monster")


def test_a_stuck_player_may_climb_only_after_three_waits():
    game = cave(PIT, FALL)
    for _ in range(3):
        assert legal(game) == {"wait"}
        assert refusal(game, "climb") == "Climbing out takes three waits in the pit first."
        play(game, A_WAIT)
    assert legal(game) == {"wait", "climb"}


def test_a_stuck_player_may_go_on_waiting_and_climb_later():
    game = cave(PIT, FALL + f", {A_WAIT}" * 5)
    assert (plight(game), legal(game)) == ("pit b1", {"wait", "climb"})


def test_climbing_costs_a_token_and_gives_a_whole_turn_at_once():
    game = cave(PIT, FALL + f", {A_WAIT}" * 3 + ", climb", extra_hp=1)
    assert (plight(game), position(game, "hp", "phase", "turn")) == ("free b1", (0, "roll", "red"))
    play(game, "roll 1")
    assert legal(game) == {"feel a1", "feel c1"}


def test_climbing_with_an_empty_pool_puts_the_player_out():
    assert plight(cave(PIT, FALL + f", {A_WAIT}" * 3 + ", climb")) == "out"


@pytest.mark.parametrize(("step", "pit"), [("a1", "b1"), ("c1", "d1")], ids=["the same pit", "another"])
def test_waits_are_counted_afresh_after_each_fall(step, pit):
    game = cave(corridor("SP.PE"), FALL + f", {A_WAIT}" * 3, extra_hp=1)
    play(
        game, f"climb, roll 1, feel {step}, move {step}, {MONSTER_PACES}, roll 1, feel {pit}, {MONSTER_PACES}"
    )
    assert (plight(game), legal(game)) == (f"pit {pit}", {"wait"})
