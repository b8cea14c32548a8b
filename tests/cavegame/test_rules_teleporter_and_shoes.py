"""The two abilities that reach into a teammate's turn."""

import pytest

from tests.cavegame.playing import MONSTER_PACES, cave, corridor, legal, play, plight, position, refusal, uses

HALL, PIT = corridor("S.......E"), corridor("SP......E")
TELEPORTER, SHOES, BOTH = "clairvoyant teleporter", "clairvoyant shoes", "clairvoyant teleporter shoes"
STEP, ASIDE, BACK = (f"roll 1, feel {tile}, move {tile}" for tile in ("b1", "a2", "a1"))
FALL = "roll 1, feel b1"
SWAP = "use blue teleporter red"


def feels_after(game, *dice):
    """Rolls these dice, which must be all that the player whose turn it is gets."""
    for pips in dice:
        assert position(game, "phase") == "roll"
        play(game, f"roll {pips}")
    assert position(game, "phase") == "feel"
    return game.state.turn.feels


def test_the_teleporter_swaps_tiles_with_a_teammate():
    game = cave(HALL, f"{STEP}, {ASIDE}, {SWAP}", party=TELEPORTER)
    assert (plight(game), plight(game, "blue"), position(game, "turn")) == ("free a2", "free b1", "monster")


def test_there_is_no_swap_with_a_teammate_on_the_same_tile():
    assert refusal(cave(HALL, party=TELEPORTER), SWAP) == "No teammate is on another tile to swap with."


@pytest.mark.parametrize("color", ["red", "blue", "yellow"], ids=["escaped", "oneself", "nobody"])
def test_the_teammate_must_be_in_the_cave(color):
    game = cave(corridor("SE."), f"{STEP}, {ASIDE}", party=BOTH)
    assert uses(game, "blue") == {"teleporter green"}
    sentence = "The Teleporter needs a teammate who is in the cave and on another tile."
    assert refusal(game, f"use blue teleporter {color}") == sentence


def test_a_swap_onto_a_trap_fires_nothing():
    game = cave(corridor("S^.E"), f"{STEP}, {SWAP}", party=TELEPORTER, extra_hp=1)
    assert (plight(game, "blue"), position(game, "hp")) == ("free b1", 1)


def test_a_swap_onto_the_monster_is_no_capture():
    game = cave("MS.R XJXE", "roll 1, feel c1, move c1, roll 1, feel c1, move c1", party=TELEPORTER)
    play(game, f"roll 1, monster b1, roll 1, feel d1, {SWAP}")
    assert (plight(game, "blue"), position(game, "monster")) == ("free b1", "b1")


def test_a_swap_after_the_monsters_roll_changes_whom_it_captures():
    game = cave("S..ME JXXXX", f"{STEP}, {ASIDE}, roll 2, {SWAP}, monster b1", party=TELEPORTER)
    assert (plight(game), plight(game, "blue")) == ("free a2", "jail a2")


def test_being_in_jail_stays_with_the_place():
    game = cave("SM.E JXXX", f"{STEP}, {SWAP}", party=TELEPORTER)
    assert (plight(game), plight(game, "blue")) == ("free a1", "jail a2")


def test_being_stuck_stays_with_the_place_and_so_do_the_waits():
    game = cave(PIT, f"{FALL}, {ASIDE}, {MONSTER_PACES}", party=TELEPORTER)
    play(game, f"wait, {BACK}, {MONSTER_PACES}, wait, {ASIDE}, {MONSTER_PACES}, wait, {BACK}, {SWAP}")
    assert (plight(game), plight(game, "blue")) == ("free a1", "pit b1")
    play(game, f"{MONSTER_PACES}, {ASIDE}")
    assert legal(game) == {"wait", "climb"}


def test_freed_by_a_swap_before_their_wait_a_player_takes_a_whole_turn():
    game = cave(PIT, f"{FALL}, {ASIDE}, {MONSTER_PACES}, {SWAP}", party=TELEPORTER)
    assert (plight(game), position(game, "turn")) == ("free a2", "red")
    assert feels_after(game, 2) == 2
    assert legal(game) == {"feel a1"}


@pytest.mark.parametrize("so_far", ["", "roll 3, feel a2"], ids=["before the roll", "after the roll"])
def test_swapped_into_a_pit_a_player_loses_the_turn_and_it_is_no_wait(so_far):
    game = cave(PIT, f"{FALL}, {so_far}, {SWAP}", party=TELEPORTER)
    assert (position(game, "turn"), game.state.player("blue").waits) == ("monster", 0)


def test_swapped_into_jail_a_player_loses_the_turn_and_still_has_to_wait():
    game = cave("SM.E JXXX", f"{STEP}, {SWAP}, roll 2, monster d1, {STEP}", party=TELEPORTER)
    assert (position(game, "turn"), legal(game)) == ("blue", {"wait"})


def test_swapped_from_one_pit_into_another_a_player_loses_the_turn():
    game = cave("PSP.E XJXXM", "roll 1, feel a1, roll 1, feel c1, roll 1, monster e1", party=TELEPORTER)
    play(game, SWAP)
    assert (plight(game), position(game, "turn", "phase")) == ("pit c1", ("blue", "held"))


def test_swapped_after_the_roll_a_player_is_displaced():
    game = cave(HALL, f"{STEP}, roll 2, feel a2, {SWAP}", party=TELEPORTER)
    assert legal(game) == {"feel a1", "feel c1", "stay"}
    assert game.state.turn.feels == 1


def test_swapped_before_the_roll_a_player_just_starts_from_there():
    assert legal(cave(HALL, f"{STEP}, {SWAP}, roll 2", party=TELEPORTER)) == {"feel a1", "feel c1"}


def test_a_swap_between_two_others_leaves_the_turn_alone():
    game = cave(HALL, f"{STEP}, {ASIDE}, roll 1, feel b1, {SWAP}", party=BOTH)
    assert legal(game) == {"move b1"}


def test_swapped_between_the_roll_and_the_extra_roll_a_player_is_displaced_and_still_rolls():
    game = cave(HALL, f"{STEP}, use green shoes, roll 1, {SWAP}", party=BOTH)
    assert feels_after(game, 2) == 3
    assert "stay" in legal(game)


def test_running_shoes_give_everyone_one_extra_roll_straight_after_their_first():
    game = cave(HALL, "use blue shoes", party=SHOES)
    assert feels_after(game, 2, 3) == 5
    play(game, "feel b1, move b1")
    assert feels_after(game, 6, 6) == 12
    play(game, f"feel b1, move b1, {MONSTER_PACES}")
    assert feels_after(game, 4) == 4


def test_a_player_who_has_already_rolled_rolls_now_and_goes_on_feeling():
    game = cave(HALL, "roll 1, feel b1, use blue shoes", party=SHOES)
    assert refusal(game, "move b1") == "Roll the die first."
    assert feels_after(game, 2) == 2
    assert legal(game) == {"feel c1", "feel a2", "move b1"}


def test_a_player_whose_turn_is_past_gets_the_extra_roll_next_round():
    game = cave(HALL, f"{STEP}, use blue shoes, roll 1, {STEP}, {MONSTER_PACES}", party=SHOES)
    assert feels_after(game, 1, 1) == 2


def test_running_shoes_in_the_monsters_turn_are_for_the_next_round():
    game = cave(HALL, f"{STEP}, {STEP}, roll 2, use blue shoes, monster b3", party=SHOES)
    assert feels_after(game, 1, 1) == 2


def test_a_wait_uses_up_the_extra_roll():
    game = cave(PIT, f"{FALL}, {ASIDE}, {MONSTER_PACES}, use blue shoes, wait", party=SHOES)
    play(game, f"roll 1, roll 1, feel a1, feel b1, {MONSTER_PACES}")
    assert (plight(game), feels_after(game, 3)) == ("free b1", 3)


def test_the_extra_roll_is_kept_through_a_turn_lost_to_a_swap():
    game = cave(PIT, f"{FALL}, use green shoes, roll 1, {SWAP}, roll 1, {FALL}, {MONSTER_PACES}", party=BOTH)
    play(game, f"roll 1, {ASIDE}")
    assert (position(game, "turn"), feels_after(game, 1, 2)) == ("blue", 3)


def test_the_extra_roll_is_kept_through_a_climb():
    game = cave(PIT, f"{FALL}, {ASIDE}, {MONSTER_PACES}", party=SHOES)
    for blues_turn in (BACK, ASIDE, BACK):
        play(game, f"wait, {blues_turn}, {MONSTER_PACES}")
    play(game, "use blue shoes, climb")
    assert feels_after(game, 1, 2) == 3


def test_no_more_shoes_while_anyone_in_the_cave_has_an_extra_roll():
    game = cave(HALL, f"use blue shoes, roll 1, {STEP}, roll 1", party=SHOES)
    assert refusal(game, "use blue shoes") == "Someone still has an extra roll to use."
    play(game, "roll 2, use blue shoes")
    assert feels_after(game, 4) == 7


def test_an_extra_roll_that_left_the_cave_with_its_player_is_in_nobodys_way():
    game = cave("S..ME JXXXX", f"time 2700, {STEP}, {STEP}, {STEP}", party="shoes clairvoyant toolkit")
    play(game, "use red shoes, roll 2, monster b1, wait, wait")
    assert (plight(game, "green"), uses(game, "red")) == ("out", {"shoes"})
