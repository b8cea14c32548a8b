"""The hints of a Forgiving game. The rules on the sheet give none of them."""

import pytest

from cavegame.rules import events
from tests.cavegame.playing import cave, corridor, only, play

STEP = "roll 1, feel b1, move b1"


def draught(rows, moves="", **settings):
    game = cave(rows, moves, **settings)
    return play(game, "roll 1, feel b1")[1].place.draught


def growls(rows, **settings):
    return bool(only(events.MonsterGrowled, cave(rows, **settings).events()))


def threatens(rows, moves, **settings):
    return bool(only(events.MonsterThreatens, cave(rows, moves, **settings).events()))


@pytest.mark.parametrize("row", ["S.^.E", "S.R.E", "S.P.E", "S.11E"])
def test_a_draught_blows_next_to_every_kind_of_trap(row):
    assert draught(corridor(row), forgiving=True)
    assert not draught(corridor(row))


def test_no_draught_blows_from_further_off_or_from_a_diagonal():
    assert not draught("S..^E JX^XM", forgiving=True)


def test_a_draught_is_felt_on_the_start_and_where_a_piece_is_put():
    game = cave(corridor("S1X1^E"), forgiving=True)
    assert next(game.events()).start.draught
    assert only(events.Put, play(game, "roll 1, feel b1"))[0].place.draught


def test_a_disarmed_trap_keeps_its_draught_so_as_not_to_tell_what_the_tool_kit_found():
    game = cave("S.^E JXXM", f"{STEP}, use red toolkit c1", party="toolkit clairvoyant", forgiving=True)
    assert play(game, "roll 1, feel b1")[1].place.draught


def test_the_monster_growls_within_six_steps_of_the_player_whose_turn_begins():
    assert growls("S.....M.E JXXXXXXXX", forgiving=True)
    assert not growls("S......ME JXXXXXXXX", forgiving=True)
    assert not growls("S.....M.E JXXXXXXXX")


def test_a_growl_goes_along_the_path_and_not_through_rock():
    assert not growls("S...E JXXX. XM...", forgiving=True)
    assert not growls(corridor("S.E"), forgiving=True)


def test_only_the_player_whom_it_is_near_hears_the_growl():
    game = cave("S.......ME JXXXXXXXXX", party="clairvoyant shoes", forgiving=True)
    happened = play(game, f"{STEP}, roll 1, feel a2, move a2, roll 1, monster h1, roll 1, feel a1, move a1")
    assert only(events.MonsterGrowled, happened) == [events.MonsterGrowled("red")]


@pytest.mark.parametrize(("pips", "warned"), [(2, False), (3, True), (4, False)])
def test_a_warning_comes_when_the_monsters_roll_can_end_on_a_player(pips, warned):
    assert threatens("S...ME JXXXXX", f"{STEP}, roll {pips}", forgiving=True) is warned
    assert not threatens("S...ME JXXXXX", f"{STEP}, roll {pips}")


@pytest.mark.parametrize(("pips", "warned"), [(3, False), (6, True)])
def test_the_warning_reckons_with_a_waiting_flash_bang(pips, warned):
    moves = f"use blue flashbang, {STEP}, {STEP}, roll {pips}"
    assert threatens("S...ME JXXXXX", moves, party="clairvoyant flashbang", forgiving=True) is warned


def test_no_warning_comes_for_a_player_who_has_escaped():
    moves = f"{STEP}, roll 1, feel a2, move a2, roll 2"
    assert not threatens("SE.M JXXX", moves, party="clairvoyant shoes", forgiving=True)
