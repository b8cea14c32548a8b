"""The computer DM's tempers."""

import pytest

from cavegame.ai.dm import monster_move
from cavegame.options import Temper
from cavegame.rules.sounds import EARSHOT
from tests.cavegame.playing import cave, play

SEEDS = range(20)


def ends(rows, moves, temper):
    """Where the monster may go, over many seeds."""
    return {str(monster_move(cave(rows, moves, seed=seed), temper).tile) for seed in SEEDS}


NEAR = "S....M....E JXXXXXXXXXX"
FAR = f"SR{'.' * EARSHOT}..M..E J.{'X' * (EARSHOT + 6)}"


def test_a_wandering_monster_goes_either_way():
    assert ends(NEAR, "roll 1, feel b1, move b1, roll 4", Temper.WANDERING) == {"b1", "j1"}


def test_a_hunting_monster_makes_for_a_sound():
    assert ends(NEAR, "roll 1, feel b1, move b1, roll 2", Temper.HUNTING) == {"d1"}


def test_a_hunting_monster_can_be_fooled_and_a_ruthless_one_cannot():
    rows, moves = "S...E J..M.", "roll 3, feel b1, feel c1, feel d1, move b1, roll 3"
    assert ends(rows, moves, Temper.HUNTING) > {"b1"}
    assert ends(rows, moves, Temper.RUTHLESS) == {"b1"}


def test_with_open_dice_it_ends_on_the_loud_players_side_of_the_noise():
    moves = "roll 3, roll 2, take 1, feel b1, feel c1, feel d1, move b1"
    matches = (cave("S...E J..M.", moves, seed=seed, hearing=True, open_dice=True) for seed in SEEDS)
    assert {str(monster_move(match, Temper.HUNTING).tile) for match in matches} == {"c1"}


def test_out_of_earshot_only_a_trap_is_heard():
    rows = f"{FAR} ..E{'X' * (EARSHOT + 5)}"
    assert ends(rows, "roll 1, feel a2, move a2, roll 1", Temper.HUNTING) == {"p1", "r1"}
    assert ends(rows, "roll 1, feel b1, roll 1", Temper.HUNTING) == {"p1"}


def test_a_ruthless_monster_closes_in_from_anywhere():
    assert ends(FAR, "roll 2, feel a2, feel b2, move b2, roll 1", Temper.RUTHLESS) == {"p1"}


@pytest.mark.parametrize("temper", Temper)
def test_a_monster_that_can_reach_nobody_still_moves(temper):
    assert ends("SR.E J..X XXXX M..X", "roll 1, feel b1, roll 1", temper) == {"b4"}


@pytest.mark.parametrize("temper", Temper)
def test_the_clock_does_not_change_the_choice(temper):
    for seed in SEEDS:
        match = cave("S.... J.... ...M. ....E", "roll 2, feel b1, feel c1, move b1, roll 5", seed=seed)
        before = monster_move(match, temper)
        play(match, "time 5, time 9")
        assert monster_move(match, temper) == before
        assert before in match.legal_moves()


def stalks(moves, temper, **rules):
    """The exit is to the east, and the monster is on e2."""
    rows = "S.G.....E J...M.... ....G...."
    matches = (cave(rows, moves, seed=seed, hearing=True, open_dice=True, **rules) for seed in SEEDS)
    return {str(monster_move(match, temper).tile) for match in matches}


LOUD = "take 1, feel b1, feel b2, feel c2, move"
QUIET = "take 1, feel b1, feel b2, move b2"


def test_a_stalking_monster_pounces_on_the_loud_or_else_cuts_them_off():
    assert stalks(f"roll 3, roll 3, {LOUD} b2", Temper.STALKING) == {"b2"}
    assert stalks(f"roll 3, roll 4, {LOUD} b2", Temper.STALKING) == {"b1", "c2"}


def test_it_catches_nobody_in_the_first_round_of_a_lamp():
    assert "b2" not in stalks(f"roll 3, roll 3, {LOUD} b2", Temper.STALKING, rounds=9)


def test_in_silence_it_goes_to_a_gem_even_one_just_taken_or_else_backs_away():
    assert stalks(f"roll 3, roll 3, {QUIET}", Temper.STALKING) == {"c1", "e3"}
    assert stalks("roll 2, roll 3, take 1, feel b1, feel c1, move c1", Temper.STALKING) == {"c1", "e3"}
    assert stalks(f"roll 3, roll 2, {QUIET}", Temper.STALKING) == {"f1", "f3", "g2"}


def test_its_temper_says_who_is_prey():
    assert stalks("roll 2, roll 3, take 1, feel b1, feel c1, move c1", Temper.GREEDY) == {"c1"}
    assert stalks(f"roll 3, roll 3, {QUIET}", Temper.SHY) == {"b2"}
    for temper in (Temper.SHY, Temper.DEAF):
        assert stalks(f"roll 3, roll 3, {LOUD} b2", temper) == {"c1", "e3"}
