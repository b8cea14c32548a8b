"""A free player's turn, and the monster in the way."""

import pytest

from cavegame.rules import events
from cavegame.rules.tiles import Kind, Place
from engine.core.grid import Tile
from tests.cavegame.playing import cave, corridor, legal, only, play, plight, position, refusal, targets

HALL = corridor("S....E")
OUT_OF_REACH = "Feel a path tile next to the piece or next to a tile felt this turn."


def test_the_roll_is_the_number_of_feels():
    game = cave(HALL, "roll 2, feel b1")
    assert targets(game, "feel") == "c1 a2"
    play(game, "feel c1")
    assert targets(game, "feel") == ""
    assert refusal(game, "feel d1") == "No feels are left. Move to a tile that was felt this turn."


def test_the_finger_may_branch_from_the_piece_or_from_any_tile_felt_this_turn():
    assert targets(cave("S...E J.X.M", "roll 4, feel b1, feel c1"), "feel") == "d1 a2 b2"


@pytest.mark.parametrize("tile", ["a1", "b2", "d1", "z9"], ids=["own", "rock", "too far", "off the map"])
def test_a_feel_out_of_reach_is_refused_for_free_and_in_words_that_tell_nothing(tile):
    game = cave(HALL, "roll 2, feel b1")
    assert refusal(game, f"feel {tile}") == OUT_OF_REACH
    assert game.state.turn.feels == 1


def test_no_tile_is_felt_twice_in_a_turn():
    assert refusal(cave(HALL, "roll 2, feel b1"), "feel b1") == "That tile was already felt this turn."


def test_what_a_teammate_felt_is_no_foothold():
    game = cave(HALL, "roll 2, feel b1, feel c1, move c1, roll 2", party="clairvoyant shoes")
    assert legal(game) == {"feel b1", "feel a2"}


def test_a_feel_tells_the_tile_its_open_sides_and_who_is_on_it():
    game = cave(HALL, "roll 1, feel b1, move b1, roll 1", party="clairvoyant shoes")
    a1, b1, c1 = map(Tile.parse, ("a1", "b1", "c1"))
    assert play(game, "feel b1") == [events.Felt("blue", Place(b1, Kind.PATH, (a1, c1)), False, ("red",))]


def test_a_teammate_who_has_left_the_cave_is_not_felt():
    game = cave(corridor("SE."), "roll 1, feel b1, move b1, roll 1", party="clairvoyant shoes")
    assert play(game, "feel b1")[0].teammates == ()


def test_the_piece_may_move_to_any_tile_felt_this_turn_and_no_other():
    game = cave(HALL, "roll 3, feel b1, feel c1, feel a2")
    assert targets(game, "move") == "b1 c1 a2"
    assert refusal(game, "move d1") == "A piece can only move to a tile that was felt this turn."


def test_moving_ends_the_turn_even_with_feels_left():
    game = cave(HALL, "roll 6, feel b1, move b1")
    assert (plight(game), position(game, "turn")) == ("free b1", "monster")


def test_staying_put_is_not_allowed():
    game = cave(HALL, "roll 1, feel b1")
    assert legal(game) == {"move b1"}
    assert refusal(game, "stay") == "Staying put is not allowed. Feel a tile and move there."


def test_moving_onto_a_trap_does_not_fire_it_again():
    game = cave(corridor("S^.E"), "roll 1, feel b1, move b1", extra_hp=2)
    assert (plight(game), position(game, "hp")) == ("free b1", 1)


def test_moving_onto_any_exit_is_escaping():
    for exit_ in ("a1", "c1"):
        assert plight(cave("ESE XJX M..", f"roll 1, feel {exit_}, move {exit_}")) == "escaped"


def test_feeling_the_exit_only_finds_it_and_the_piece_may_walk_past():
    game = cave(corridor("SE."), "roll 2, feel b1")
    assert plight(game) == "free a1"
    play(game, "feel c1, move c1")
    assert plight(game) == "free c1"


def monster_on(letter, pips):
    """Red stands at b1 and has rolled. The monster stands on c1, which bears this letter."""
    return cave(f"S.{letter}M JXXE", f"roll 1, feel b1, move b1, roll 1, monster c1, roll {pips}")


def test_feeling_the_monster_tells_only_that_it_is_there():
    assert play(monster_on(".", 2), "feel c1") == [events.FeltMonster("red", Tile.parse("c1"))]


@pytest.mark.parametrize("trap", "^RP")
def test_a_trap_under_the_monster_does_not_fire(trap):
    game = monster_on(trap, 2)
    play(game, "feel c1")
    assert (plight(game), position(game, "phase")) == ("free b1", "feel")


def test_a_hole_under_the_monster_does_not_fire():
    assert (
        plight(cave("S.1M1 JXXEX", "roll 1, feel b1, move b1, roll 1, monster c1, roll 1, feel c1"))
        == "free b1"
    )


def test_nothing_can_be_felt_from_the_monsters_tile():
    game = monster_on(".", 3)
    play(game, "feel c1")
    assert legal(game) == {"feel a1", "move c1"}


def test_a_tile_behind_the_monster_can_be_reached_the_long_way_round():
    game = cave("SM.E ...J", "roll 5, feel b1, feel a2, feel b2, feel c2, feel c1")
    (walked,) = only(events.Walked, play(game, "move c1"))
    assert " ".join(map(str, walked.path)) == "a1 a2 b2 c2 c1"


@pytest.mark.parametrize("letter", ".E")
def test_moving_onto_the_monster_is_a_capture_even_on_the_exit(letter):
    game = monster_on(letter, 2)
    assert events.Captured("red", ran_into_it=True) in play(game, "feel c1, move c1")
    assert (plight(game), position(game, "monster", "turn")) == ("jail a2", ("d1", "monster"))


def test_a_player_who_felt_only_the_monster_must_run_into_it():
    game = monster_on(".", 1)
    play(game, "feel c1")
    assert legal(game) == {"move c1"}


@pytest.mark.parametrize(
    ("moves", "move", "sentence"),
    [
        ("", "feel b1", "Roll the die first."),
        ("roll 1", "roll 1", "Feel a tile, or move to one that was felt this turn."),
        ("roll 1", "wait", "Feel a tile, or move to one that was felt this turn."),
        ("roll 1, feel b1, move b1", "monster c3", "The monster must roll first."),
        ("roll 1, feel b1, move b1, roll 1", "roll 1", "The monster must move first."),
        ("resign", "roll 1", "The game is over."),
    ],
)
def test_a_move_out_of_turn_is_told_what_comes_first(moves, move, sentence):
    assert refusal(cave(HALL, moves), move) == sentence
