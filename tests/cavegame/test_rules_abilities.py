"""Who may use an ability and when; the Clairvoyant, Tool Kit, Flash Bang, Bear Trap and Mirror."""

from dataclasses import replace

import pytest

from cavegame.rules import events
from cavegame.rules.party import Ability
from tests.cavegame.playing import (
    MONSTER_PACES,
    cave,
    corridor,
    legal,
    only,
    play,
    plight,
    position,
    refusal,
    targets,
    uses,
)

HALL = "S.......M......E JXXXXXXXXXXXXXXX"
STEP = "roll 1, feel b1, move b1"
BOTH_STEP, BOTH_BACK = f"{STEP}, {STEP}", "roll 1, feel a1, move a1, roll 1, feel a1, move a1"
TOOLKIT, FLASH, BEAR = "clairvoyant toolkit", "clairvoyant flashbang", "clairvoyant beartrap"
MIRROR = "clairvoyant flashbang toolkit mirror"


@pytest.mark.parametrize(
    ("house_rules", "number"), [({}, 3), ({"ability_uses": 1}, 1), ({"ability_uses": 0}, 0)]
)
def test_an_ability_has_three_uses_unless_a_house_rule_says_otherwise(house_rules, number):
    game = cave(HALL, "use red clairvoyant," * number, **house_rules)
    assert uses(game, "red") == set()
    assert refusal(game, "use red clairvoyant") == "Red has no uses left."


def test_an_ability_can_be_used_at_every_point_of_anyones_turn():
    game = cave(HALL, party=FLASH, ability_uses=9)
    for move in f"{BOTH_STEP}, roll 1, monster h1".split(","):
        play(game, f"use red clairvoyant, {move}")
    assert [player["uses"] for player in position(game, "players")] == [1, 9]


@pytest.mark.parametrize(("rows", "moves"), [("SP.E JXXM", "roll 1, feel b1"), ("SM.E JXXX", STEP)])
def test_a_player_in_a_pit_or_in_jail_may_use_their_ability(rows, moves):
    game = cave(rows, moves)
    assert game.state.player("red").held
    assert uses(game, "red") == {"clairvoyant"}


def test_a_player_who_has_left_the_cave_uses_no_ability():
    game = cave(corridor("SE."), STEP, party=FLASH)
    assert uses(game, "red") == set()
    assert refusal(game, "use red clairvoyant") == "Red is no longer in the cave."


@pytest.mark.parametrize(
    ("move", "sentence"),
    [
        ("use red flashbang", "Red does not have that ability."),
        ("use red mirror", "Red does not have that ability."),
        ("use green flashbang", "Nobody is playing green."),
        ("use red", "Say who uses what, like 'use red clairvoyant'."),
        ("use red flashbnag", "There is no ability 'flashbnag'. Did you mean 'flashbang'?"),
        ("use red clairvoyant b1", "Write it like 'use red clairvoyant'."),
        ("use red toolkit", "Write it like 'use red toolkit c4'."),
        ("use red teleporter", "Write it like 'use red teleporter blue'."),
    ],
)
def test_a_wrong_use_is_told_why(move, sentence):
    assert refusal(cave(HALL, party=FLASH), move) == sentence


def test_the_clairvoyants_look_changes_nothing_but_the_uses_left():
    game = cave(HALL, "roll 3, feel b1")
    before = game.state
    assert play(game, "use red clairvoyant") == [events.Used("red", Ability.CLAIRVOYANT, None)]
    assert game.state == before._replace(players=(replace(before.players[0], uses=2),))


def test_the_tool_kit_reaches_the_path_tiles_next_to_its_user():
    game = cave(HALL, f"{STEP}, roll 3, feel b1, feel c1", party=TOOLKIT)
    assert uses(game, "blue") == {"toolkit b1", "toolkit a2"}
    for tile in ("a1", "b2", "c1"):
        assert (
            refusal(game, f"use blue toolkit {tile}") == "The Tool Kit works on a path tile next to its user."
        )


@pytest.mark.parametrize("row", ["S^..E", "SR..E", "SP..E", "S1.1E"])
def test_a_disarmed_trap_never_fires_again(row):
    game = cave(corridor(row), f"use blue toolkit b1, {BOTH_STEP}, {MONSTER_PACES}", party=TOOLKIT)
    play(game, f"{BOTH_BACK}, {MONSTER_PACES}, {BOTH_STEP}")
    assert (plight(game), plight(game, "blue"), position(game, "hp")) == ("free b1", "free b1", 1)


def test_of_a_pair_of_holes_only_one_is_disarmed():
    game = cave(corridor("S1.1E"), "use blue toolkit b1, roll 3, feel b1, feel c1, feel d1", party=TOOLKIT)
    assert (plight(game), legal(game)) == ("free b1", {"stay"})


def test_the_tool_kit_frees_a_player_stuck_in_the_pit():
    game = cave(corridor("SP.E"), "roll 1, feel b1, use blue toolkit b1", party=TOOLKIT)
    assert (plight(game), position(game, "turn", "phase")) == ("free b1", ("blue", "roll"))


def test_freed_by_the_tool_kit_before_their_wait_a_player_takes_a_whole_turn():
    game = cave(
        corridor("SP.E"), f"roll 1, feel b1, roll 1, feel a2, move a2, {MONSTER_PACES}", party=TOOLKIT
    )
    play(game, f"wait, roll 1, feel a1, move a1, {MONSTER_PACES}, use blue toolkit b1")
    assert position(game, "turn", "phase") == ("red", "roll")


def test_the_tool_kit_opens_no_jail():
    game = cave("SM.E JXXX", f"{STEP}, use blue toolkit a2", party=TOOLKIT)
    assert plight(game) == "jail a2"


def test_the_tool_kit_disarms_a_trap_under_the_monster():
    game = cave("S.^M JXXE", f"{BOTH_STEP}, roll 1, monster c1, use blue toolkit c1", party=TOOLKIT)
    play(game, "roll 1, feel c1, move c1, roll 1, feel c1")
    assert position(game, "hp") == 1


def test_the_tool_kit_is_spent_even_where_there_is_no_trap():
    assert cave(HALL, "use blue toolkit b1", party=TOOLKIT).state.player("blue").uses == 2


@pytest.mark.parametrize(
    ("pips", "ends"), [(1, "h1 j1"), (2, "h1 j1"), (3, "g1 k1"), (5, "f1 l1"), (6, "f1 l1")]
)
def test_a_flash_bang_halves_the_monsters_roll_rounding_up(pips, ends):
    assert (
        targets(cave(HALL, f"use blue flashbang, {BOTH_STEP}, roll {pips}", party=FLASH), "monster") == ends
    )


def test_a_flash_bang_halves_a_roll_already_made():
    game = cave(HALL, f"{BOTH_STEP}, roll 5, use blue flashbang", party=FLASH)
    assert targets(game, "monster") == "f1 l1"
    assert refusal(game, "monster d1") == "No walk of exactly 3 steps takes the monster there."


def test_a_flash_bang_lasts_for_one_move_and_no_second_is_thrown_until_then():
    game = cave(HALL, f"use blue flashbang, {BOTH_STEP}, roll 2", party=FLASH)
    assert refusal(game, "use blue flashbang") == "A Flash Bang is already waiting for the monster."
    play(game, f"monster h1, {BOTH_BACK}, roll 2")
    assert (targets(game, "monster"), uses(game, "blue")) == ("f1 j1", {"flashbang"})


def test_a_flash_bang_waits_through_a_turn_that_the_monster_loses():
    game = cave(HALL, f"use blue flashbang, {BOTH_STEP}, {STEP}, roll 1", party=f"{FLASH} beartrap")
    play(game, f"use green beartrap, {BOTH_BACK}, roll 1, feel a1, move a1, roll 4")
    assert targets(game, "monster") == "g1 k1"


def test_a_bear_trap_costs_the_monster_its_next_turn_without_a_roll():
    game = cave(HALL, f"use blue beartrap, {BOTH_STEP}", party=BEAR)
    assert position(game, "turn", "round", "monster") == ("red", 2, "i1")
    play(game, BOTH_BACK)
    assert position(game, "phase") == "monster_roll"


@pytest.mark.parametrize("roll", ["", "roll 6"], ids=["before its roll", "after its roll"])
def test_a_bear_trap_in_the_monsters_turn_ends_that_turn_and_no_other(roll):
    game = cave(HALL, f"{BOTH_STEP}, {roll}, use blue beartrap", party=BEAR)
    assert position(game, "turn", "round", "monster") == ("red", 2, "i1")
    play(game, BOTH_BACK)
    assert position(game, "phase") == "monster_roll"


def test_no_second_bear_trap_while_one_is_waiting():
    game = cave(HALL, "use blue beartrap", party=BEAR)
    assert refusal(game, "use blue beartrap") == "A Bear Trap is already waiting for the monster."
    play(game, BOTH_STEP)
    assert uses(game, "blue") == {"beartrap"}


def test_a_trapped_monster_does_not_capture_a_player_put_on_its_tile():
    game = cave("MS.R XJXE", "roll 1, feel c1, move c1, roll 1, feel c1, move c1, roll 1", party=BEAR)
    happened = play(game, "monster b1, roll 1, feel d1, roll 1, feel d1, use blue beartrap")
    assert not only(events.Captured, happened)


def test_the_mirror_may_copy_any_teammate_and_nobody_else():
    game = cave(HALL, party=MIRROR)
    assert uses(game, "yellow") == {"clairvoyant", "flashbang", "toolkit b1", "toolkit a2"}
    for ability in ("beartrap", "mirror"):
        assert refusal(game, f"use yellow {ability}") == "The Mirror must name a teammate's ability."


def test_the_mirror_spends_its_own_uses_and_may_copy_someone_else_each_time():
    game = cave(HALL, "use yellow flashbang, use yellow clairvoyant, use yellow toolkit b1", party=MIRROR)
    assert [player["uses"] for player in position(game, "players")] == [3, 3, 3, 0]


def test_the_mirrors_copy_is_the_real_thing():
    game = cave(HALL, "use yellow flashbang", party=MIRROR)
    assert uses(game, "blue") == set()
    play(game, f"{BOTH_STEP}, {BOTH_STEP}, roll 4")
    assert targets(game, "monster") == "g1 k1"


def test_the_mirror_works_from_its_own_tile():
    game = cave(HALL, f"{BOTH_STEP}, {STEP}", party=MIRROR)
    assert {"toolkit b1", "toolkit a2"} < uses(game, "yellow")
    assert "toolkit c1" not in uses(game, "yellow")


def test_the_mirror_copies_a_teammate_who_has_left_the_cave_or_has_no_uses_left():
    game = cave(corridor("SE."), f"{STEP}, use green toolkit a2", party=MIRROR, ability_uses=1)
    assert {"clairvoyant", "toolkit a2"} < uses(game, "yellow")
