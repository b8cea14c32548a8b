"""When teammates use their abilities, and when they keep them."""

import pytest

from cavegame.ai.bots import sentences
from cavegame.rules.events import Spoke
from cavegame.session import CaveSession
from cavegame.team.view import TEAM
from engine.core.grid import Direction, Tile
from tests.cavegame.bots.playing import act, ask
from tests.cavegame.playing import MONSTER_PACES, cave, corridor, play, plight


@pytest.mark.parametrize(
    ("rows", "remark", "tile"),
    [
        ("E..S... XXXJXXX M.XXXXX", sentences.SIGHTINGS[Direction(-1, 0)], "b1"),
        ("...S..E XXXJXXX M.XXXXX", sentences.SIGHTINGS[Direction(1, 0)], "f1"),
        ("...S... .XXJXX. .XXXXXE XXM.XXX", sentences.SIGHTINGS[Direction(1, 1)], "f1"),
    ],
)
def test_the_clairvoyant_looks_tells_and_goes_that_way(rows, remark, tile):
    match = cave(rows, "roll 2")
    assert act(match, "red")[1] == [sentences.LOOKING]
    session = CaveSession(match)
    assert session.view(TEAM).report is None  # A person's look is their own to tell.
    session = CaveSession(match)
    session.hand_over("red", to_bot=True)
    assert Spoke("red", remark) in session.history(TEAM)
    assert session.view(TEAM).report.trail[1] == Tile.parse(tile)
    assert plight(match) == f"free {tile}"


def test_the_tool_kit_frees_a_neighbour_out_of_turn():
    match = cave(corridor("SP.E"), "roll 1, feel b1", party="clairvoyant shoes toolkit")
    assert act(match, "green") == ("use green toolkit b1", [sentences.FREEING])


def test_the_tool_kit_opens_a_way_that_is_barred():
    moves = "roll 4, feel a2, feel b1, feel c1, feel d1, move c1, roll 3"
    match = cave(corridor("S^.E"), moves, party="clairvoyant toolkit")
    assert act(match, "blue")[0] == "use blue toolkit b1, feel b1, feel c1, feel d1, move d1"


def monster_felt(party, pips):
    """Everyone stands two steps from the monster, which red has felt, and it has just rolled."""
    match = cave("S...M..E JXXXXXXX", party=party)
    play(match, "roll 4, feel b1, feel c1, feel d1, feel e1, move c1")
    for _ in party.split()[1:]:
        play(match, "roll 2, feel b1, feel c1, move c1")
    play(match, f"roll {pips}")
    return match


@pytest.mark.parametrize("ability", ["flashbang", "beartrap"])
def test_the_monster_is_fended_off_only_if_its_roll_can_capture(ability):
    assert act(monster_felt(f"clairvoyant {ability}", 2), "blue")[0] == f"use blue {ability}"
    assert ask(monster_felt(f"clairvoyant {ability}", 3), "blue") is None


def test_one_ability_is_enough_for_one_threat():
    assert act(monster_felt("clairvoyant beartrap flashbang", 2), "blue green")[0] == "use green flashbang"


def test_the_mirror_copies_a_humans_ability_but_saves_itself_when_a_bot_has_it():
    party = "clairvoyant mirror beartrap toolkit"
    assert act(monster_felt(party, 2), "blue")[0] == "use blue beartrap"
    assert act(monster_felt(party, 2), "blue green")[0] == "use green beartrap"


@pytest.mark.parametrize("forgiving", [False, True])
def test_an_unfelt_monster_is_fended_off_only_after_a_warning(forgiving):
    moves = "roll 1, feel b1, move b1, roll 1, feel b1, move b1, roll 3"
    match = cave("S...M..E JXXXXXXX", moves, party="clairvoyant beartrap", forgiving=forgiving)
    assert bool(ask(match, "blue")) == forgiving


def test_the_shoes_go_on_for_a_long_run_to_the_exit():
    moves = "roll 6, feel b1, feel c1, feel d1, feel e1, feel f1, feel g1, move g1"
    far = cave(corridor("S.....E"), f"{moves}, roll 1", party="clairvoyant shoes")
    near = cave(corridor("S.....E"), f"{moves}, roll 6", party="clairvoyant shoes")
    assert act(far, "blue") == ("use blue shoes", [sentences.HURRYING])
    assert "use" not in act(near, "blue")[0]


def test_the_shoes_save_a_human_whose_only_move_is_into_the_monster():
    match = cave("SM.E JXXX", "roll 1, feel b1", party="clairvoyant shoes")
    assert act(match, "blue")[0] == "use blue shoes"


def test_the_teleporter_saves_a_cornered_bot_but_leaves_a_humans_turn_alone():
    match = cave("SM.E .XXX JXXX", party="teleporter clairvoyant")
    play(match, "roll 1, feel a2, move a2, roll 1, feel b1")
    assert ask(match, "red") is None
    assert act(match, "red blue")[0] == "use red teleporter blue, stay"


def test_the_teleporter_takes_a_humans_place_in_a_far_off_pit():
    match = cave(corridor("S............P.E"), party="clairvoyant teleporter")
    for tiles, own in (("b1 c1 d1 e1 f1 g1", "a2"), ("h1 i1 j1 k1 l1 m1", "a1")):
        feels = ", ".join(f"feel {tile}" for tile in tiles.split())
        play(match, f"roll 6, {feels}, move {tiles[-2:]}, roll 1, feel {own}, move {own}, {MONSTER_PACES}")
    play(match, "roll 1, feel n1, roll 1")
    assert act(match, "blue") == ("use blue teleporter red", [sentences.SWAPPING])
    assert (plight(match), plight(match, "blue")) == ("free a1", "pit n1")
