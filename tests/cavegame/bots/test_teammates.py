"""How teammates take their turns. Red is the human unless a test names it as a bot."""

from random import Random

import pytest

from cavegame.ai.bots import sentences
from cavegame.rules import events
from cavegame.rules.events import Cause
from cavegame.rules.moves import Use
from cavegame.rules.party import Status
from engine.core.dice import Roll
from engine.core.words import Message
from tests.cavegame.bots.playing import act, ask, run, shipped, teammates_of
from tests.cavegame.playing import MONSTER_PACES, cave, corridor, only, play, plight

PAIR = {"party": "clairvoyant beartrap"}
TRIO = {"party": "clairvoyant beartrap flashbang"}


def test_dice_and_the_humans_moves_are_left_alone():
    match = cave(corridor("S...E"), **PAIR)
    for moves in ("", "roll 1", "feel b1", "move b1"):
        play(match, moves)
        assert ask(match, "blue") is None


@pytest.mark.parametrize("seed", range(4))
def test_a_party_spreads_out(seed):
    match = cave("XXXJXXX ...S... XXX.XXX M.....E", party="beartrap flashbang clairvoyant", seed=seed)
    for _ in range(2):
        play(match, "roll 2")
        act(match, "red blue")
    red, blue, _ = match.state.players
    assert red.at.steps_to(blue.at) > 2


@pytest.mark.parametrize("seed", range(4))
def test_the_humans_nearest_unfelt_tile_is_left_to_them(seed):
    moves = "roll 1, feel d1, move d1, roll 2, feel b1, feel a1, move b1"
    match = cave("..S...E .XXXXXX .XM.XXX JXXXXXX", f"{moves}, roll 2, monster c3", **PAIR, seed=seed)
    play(match, "roll 1, feel c1, move c1, roll 1, feel c1, move c1, roll 2, monster c3")
    play(match, "roll 1, feel d1, move d1, roll 2")
    assert act(match, "blue")[0] == "feel b1, feel a1, move a1"


def test_a_known_trap_is_walked_round():
    match = cave("S^.E ...X JXXX XM.X", "roll 4, feel b1, feel c1, feel d1, move c1", **PAIR, extra_hp=5)
    play(match, "roll 4")
    moves, _ = act(match, "blue")
    assert "b1" not in moves


def test_spikes_are_crossed_when_there_is_no_other_way():
    match = cave(corridor("S^.E"), **PAIR, extra_hp=1)
    play(match, "roll 4, feel a2, feel b1, feel c1, feel d1, move d1, roll 3")
    moves, remarks = act(match, "blue")
    assert moves == "feel b1, feel c1, feel d1, move d1"
    assert remarks == [sentences.RISKING]


def test_a_known_hole_is_a_short_cut():
    match = cave(corridor("S1X1.E"), "roll 3, feel b1, feel e1, feel f1, move e1, roll 3", **PAIR)
    moves, remarks = act(match, "blue")
    assert moves == "feel b1, feel e1, feel f1, move f1"
    assert remarks == [sentences.SHORTCUT, sentences.LEAVING]


def test_the_finger_backs_away_from_the_monster():
    match = cave(".SM.E XJXXX", "roll 1, feel b2, move b2, roll 2, feel c1", **PAIR)
    assert act(match, "blue") == ("feel b2, move b2", [sentences.MONSTER])


def test_a_stuck_human_comes_before_the_exit():
    match = cave("P.S.E XXJXX M.XXX", "roll 4, feel d1, feel e1, feel b1, feel a1, roll 2", **PAIR)
    assert act(match, "blue") == ("feel b1, feel a1", [sentences.COMING])
    assert plight(match) == "free a1"


def test_a_human_stuck_beyond_the_known_is_searched_for():
    match = cave("ES....J.PX XXXXMXXXXX", "roll 2, feel a1, feel c1, move c1", **PAIR, ability_uses=0)
    play(match, "roll 1, feel c1, move c1, roll 1, monster e1, roll 2, feel d1, feel e1, move e1")
    play(match, "roll 1, feel b1, move b1, roll 1, monster e1, wait, roll 1, feel c1, move c1")
    play(match, "roll 1, monster e2, roll 2, feel h1, feel i1, roll 6")
    assert plight(match) == "pit i1"
    act(match, "blue")
    assert plight(match) == "free i1"


def test_the_last_bot_waits_by_the_exit_until_the_human_is_near():
    match = cave("..........S.E XXXXXXXXXXJXX M.XXXXXXXXXXX", **TRIO)
    play(match, "roll 6, feel j1, feel i1, feel h1, feel g1, feel f1, feel e1, move e1")
    play(match, "roll 2, feel l1, feel m1, move m1, roll 6")
    assert act(match, "blue green")[0] == "feel l1, move l1"
    play(match, "roll 2, monster a3, roll 4, feel f1, feel g1, feel h1, feel i1, move i1, roll 1")
    act(match, "blue green")
    assert plight(match, "green") == "escaped"


def stuck_bot(waits, **house_rules):
    """Blue is in a pit, and has waited so often while red paces about."""
    match = cave(
        corridor("S.P.E"), "roll 1, feel b1, move b1, roll 2, feel b1, feel c1", **PAIR, **house_rules
    )
    for turn in range(waits + 1):
        tile = "b1" if turn % 2 else "a1"
        play(match, f"{MONSTER_PACES}, roll 1, feel {tile}, move {tile}" + ", wait" * (turn < waits))
    return match


def test_a_stuck_bot_calls_for_help_and_climbs_only_after_a_good_while():
    assert ask(stuck_bot(0), "blue").remark is sentences.STUCK
    assert str(ask(stuck_bot(3), "blue").move) == "wait"
    assert str(ask(stuck_bot(6), "blue").move) == "climb"


def test_a_bot_with_nobody_left_to_help_climbs_so_that_the_game_ends():
    match = cave(corridor("SP.E"), "roll 1, feel b1" + f", {MONSTER_PACES}, wait" * 3 + f", {MONSTER_PACES}")
    assert act(match, "red")[0] == "climb"


@pytest.mark.parametrize("name", ["wormholes", "mine"])
def test_a_new_teammates_carries_on_just_as_the_old_one_would(name):
    match = cave(str(shipped(name).grid), party="clairvoyant toolkit shoes", seed=5)
    for decision in run(match, "red blue green", 8):
        assert teammates_of(match, ["red", "blue", "green"]).next_move() == decision


@pytest.mark.parametrize("seed", range(24))
def test_bots_keep_their_manners_beside_an_erratic_human(seed):
    """Every decision is legal, or `run` would raise; and a bot always moves when it must."""
    draw = Random(seed)
    others = draw.sample(["toolkit", "flashbang", "beartrap", "shoes", "mirror"], 2)
    party = [*draw.sample(["clairvoyant", others[0]], 2), "teleporter", others[1]]
    rows = str(shipped(draw.choice(["ring", "wormholes", "mine", "onion"])).grid)
    match = cave(rows, party=" ".join(party), seed=seed, forgiving=seed % 2, extra_hp=3)

    def human(match):
        assert match.state.turn.color == "red"
        return draw.choice([move for move in match.legal_moves() if getattr(move, "color", "red") == "red"])

    for decision in run(match, "blue green yellow", 20, human):
        move = decision and decision.move
        assert not isinstance(move, Roll)
        if isinstance(move, Use) and move.target == "red":
            assert match.state.turn.color != "red"
    swapped = [put for put in only(events.Put, match.events()) if put.cause is Cause.SWAP]
    if party[0] != "mirror":
        assert all(put.status is Status.FREE for put in swapped if put.color == "red")


def test_remarks_are_short_whole_sentences():
    listed = [*vars(sentences).values(), *sentences.SIGHTINGS.values()]
    said = [each() for each in listed if isinstance(each, Message)]
    assert len(said) > 20
    assert all(remark[0].isupper() and remark[-1] in ".!?" and len(remark) < 50 for remark in said)
