"""Bogs, lives, charms and a level's own monsters, each by a small example."""

import pytest

from engine.core.grid import Tile
from monsterchase import narration
from monsterchase.ai import odds, preview
from monsterchase.rules import events
from tests.monsterchase.playing import chase, legal, play, position, targets

SHARED = {"shared_dice": True}


def told(match, moves):
    happened = play(match, moves)
    names = narration.roster_names(match.state)
    return " ".join(filter(None, (narration.tell(event, names, match.state.board) for event in happened)))


def charmed(rows, charms, moves="", **rules):
    return chase(rows, moves, keys=f"charms: {charms}", **rules)


@pytest.mark.parametrize(
    ("letter", "pips", "tile"),
    [("T", 6, "f1"), ("T", 4, "d1"), ("V", 1, "f2"), ("V", 2, "e1"), ("F", 2, "e2")],
)
def test_the_troll_the_bat_and_the_frog_move_by_their_rows(letter, pips, tile):
    match = chase(f".P....{letter} .....X. .......", f"roll 1, move a1, roll {pips}")
    assert position(match, "monsters") == [tile]


def test_a_monster_that_ends_on_a_bog_sinks_and_the_others_keep_their_dice_and_names():
    match = chase("P.....B.MM", "roll 1, roll 2, roll 3, take 1", **SHARED)
    assert odds.sinkings(match.state) == {match.rules.parse_move("move b1"): 1}
    assert told(match, "move b1") == "The red stag sinks! You survive the round."
    assert position(match, "monsters", "bogs", "sunk", "score") == (["g1"], [], 1, 2)
    assert narration.names_in(match.state) == ["The gold stag"]
    assert "The gold stag has caught you!" in told(match, "roll 1, roll 6, take 1, move c1")


@pytest.mark.parametrize(("rows", "pips"), [("P...B.G", 4), ("P....BW", 2), ("PB.W", 2)])
def test_a_ghost_a_passer_by_and_a_captor_do_not_sink(rows, pips):
    assert position(chase(rows, f"roll 1, move b1, roll {pips}"), "sunk") == 0


@pytest.mark.parametrize(("rows", "rounds", "score"), [("P..BW", 0, 1), ("P..BW", 5, 5), ("P..BWLE", 1, 1)])
def test_to_sink_them_all_wins(rows, rounds, score):
    match = chase(rows, "roll 1, move b1", rounds=rounds)
    assert told(match, "roll 1").endswith("You have sunk them all!")
    assert position(match, "result", "score") == ("won", score)


def test_with_circles_the_game_goes_on_with_the_players_die_alone():
    match = chase("O...BO", "start a1, roll 1, roll 1, take 1, move b1, roll 2", **SHARED)
    assert (legal(match), position(match, "monsters")) == ({"take 1"}, [])


def test_a_capture_costs_a_life_sends_the_captor_home_and_stops_the_rest():
    match = chase("P...W..W", "roll 1, move b1, roll 1, roll 1, roll 1, move c1", lives=2)
    assert "The wolf has caught you! You have 1 life left." in told(match, "roll 6")
    assert position(match, "lives", "monsters", "phase", "score") == (1, ["e1", "g1"], "roll", 4)
    play(match, "roll 1, move d1, roll 1")
    assert position(match, "lives", "monsters", "result") == (0, ["d1", "g1"], "lost")


@pytest.mark.parametrize(("charm", "ends"), [("hush", "a1 a3"), ("slant", "a1 a3 b3"), ("leap", "a1 c1 a3")])
def test_slant_and_leap_change_where_a_walk_can_end(charm, ends):
    match = charmed("PX.. .X.. ...W", f"{{2: {charm}}}", "roll 2")
    assert targets(match, "move") == ends


def test_a_dash_can_light_a_lantern_and_reach_the_exit_in_one_round():
    match = charmed("PL.E XXX. W...", "{1: dash}", "roll 1, move b1, dash d1")
    assert position(match, "result", "round") == ("won", 1)


def test_a_spark_lights_the_lanterns_round_the_exit_before_it_is_judged():
    match = charmed("PEL... ..L..W", "{1: spark}", "roll 1")
    assert [event.left for event in play(match, "move b1") if isinstance(event, events.LanternLit)] == [1, 0]
    assert position(match, "result") == "won"


@pytest.mark.parametrize(
    ("charms", "letter", "pips", "monsters", "result"),
    [
        ("{1: ward}", "W", 6, ["c1"], None),
        ("{1: ward}", "G", 6, ["b1"], "lost"),
        ("{1: hush}", "W", 3, ["c1"], None),
        ("{3: trip}", "W", 3, ["e1"], None),
        ("{1: trip}", "W", 3, ["b1"], "lost"),
        ("{1: decoy}", "W", 6, ["b1"], "lost"),
    ],
)
def test_charms_that_work_on_the_monsters(charms, letter, pips, monsters, result):
    match = charmed(f"P...{letter}", charms, f"roll 1, move b1, roll {pips}")
    assert position(match, "monsters", "result") == (monsters, result)


def test_a_decoy_draws_a_monster_into_the_snare():
    match = charmed("P..W ....", "{1: [decoy, snare]}", "roll 1, roll 6, take 1", **SHARED)
    seen = preview.for_move(match.state, match.rules.parse_move("move a2"))
    assert (seen.sinks, seen.sinks_all, seen.new_bog, seen.decoy) == ((0,), True, Tile(0, 0), Tile(0, 0))
    assert told(match, "move a2").startswith("Snare! Decoy! A bog opens behind you. The wolf sinks!")


def test_no_bog_opens_on_an_arrow():
    match = charmed("PA.......W", "{2: snare}", "roll 1, move b1, stay, roll 1, roll 2, move d1")
    assert position(match, "bogs") == []


def test_an_own_monster_goes_by_its_name_and_is_explained_from_its_row():
    keys = "monsters: {Q: {name: 'Grandpa {0}', like: wolf, steps: [1, 1, 1, 6, 6, 6], floats: yes}}"
    match = chase("P...Q", "roll 1, move b1", keys=keys)
    assert match.state.kinds[0].habit() == (
        "Grandpa {0} runs 1, 1, 1, 6, 6, 6 for a roll of 1 to 6. Steps are never diagonal. Grandpa {0} cannot sink."
    )
    assert told(match, "roll 4").endswith("Grandpa {0} has caught you!")
    assert position(match, "kinds") == ["wolf"]


def test_a_level_can_rename_its_lanterns_and_its_exit():
    match = chase("PLE......W", "roll 1", keys="names: {lantern: key, exit: front door}")
    assert narration.goal(match.state.board, 1) == "Find every key."
    assert told(match, "move b1") == "Found: key. Your goal: front door."
    said = [narration.status(match.state), *(narration.explain(match.state, Tile(0, at)) for at in (1, 2))]
    assert not [words for words in said if "lantern" in words or "exit" in words]
