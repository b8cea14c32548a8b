"""The board, the party, the order of play and the shape of a round."""

import pytest

from cavegame.rules import events, rules
from cavegame.rules.tiles import Kind
from engine.core.rules import BadSetup, Setup
from tests.cavegame.playing import (
    MONSTER_PACES,
    cave,
    corridor,
    legal,
    level,
    only,
    play,
    plight,
    position,
    refusal,
    targets,
    uses,
)

HALL = corridor("S....E")
TWO, THREE, FOUR = "clairvoyant shoes", "clairvoyant shoes toolkit", "clairvoyant shoes toolkit mirror"


def test_next_to_means_up_down_left_or_right_and_the_edge_is_rock():
    assert targets(cave(".... .S.E J..M", "roll 1"), "feel") == "b1 a2 c2 b3"
    assert targets(cave("S..E J..M", "roll 1"), "feel") == "b1 a2"


@pytest.mark.parametrize(
    ("letter", "kind"),
    [(".", Kind.PATH), ("E", Kind.EXIT), ("^", Kind.SPIKES), ("R", Kind.RESTART), ("P", Kind.PIT)],
)
def test_every_tile_but_rock_is_path_and_tells_what_it_is(letter, kind):
    (felt,) = only(events.Felt, play(cave(corridor(f"S{letter}.E"), "roll 1"), "feel b1"))
    assert felt.place.kind is kind


def test_everyone_begins_on_the_start_and_the_monster_in_its_lair():
    game = cave(HALL, party=TWO)
    assert (plight(game), plight(game, "blue"), position(game, "monster")) == ("free a1", "free a1", "b3")


def test_players_may_share_a_tile():
    game = cave(HALL, "roll 1, feel b1, move b1, roll 1, feel b1, move b1", party=TWO)
    assert plight(game) == plight(game, "blue") == "free b1"


def test_walking_onto_the_jail_locks_nobody_up():
    game = cave(HALL, f"roll 1, feel a2, move a2, {MONSTER_PACES}")
    assert (plight(game), position(game, "phase")) == ("free a2", "roll")


def test_the_empty_lair_can_be_walked_on():
    game = cave("S.M... JXXXXE", "roll 1, feel b1, move b1, roll 3, monster f1, roll 1, feel c1, move c1")
    assert plight(game) == "free c1"


@pytest.mark.parametrize(
    ("players", "sentence"),
    [
        ("", "The cave takes one to four players, not 0."),
        (
            "red clairvoyant, blue shoes, green toolkit, yellow mirror, red beartrap",
            "The cave takes one to four players, not 5.",
        ),
        ("red clairvoyant, red shoes", "Give each player a different colour."),
        ("red clairvoyant, blue clairvoyant", "Give each player a different ability."),
        ("red shoes, blue toolkit", "Someone must be the Clairvoyant."),
        (
            "red clairvoyant, blue shoes, green mirror",
            "The Mirror needs four players. Pick another ability.",
        ),
        ("gren clairvoyant", "There is no colour 'gren'. Did you mean 'green'?"),
        ("red clairvoyent", "There is no ability 'clairvoyent'. Did you mean 'clairvoyant'?"),
        ("red", "Give player 1 both keys, like {color: red, ability: clairvoyant}."),
    ],
)
def test_a_party_that_breaks_the_rules_is_told_why(players, sentence):
    seats = [
        dict(zip(("color", "ability"), seat.split(), strict=False)) for seat in players.split(",") if seat
    ]
    with pytest.raises(BadSetup) as refused:
        rules.opening(Setup(level(HALL), tuple(seats)))
    assert str(refused.value) == sentence


@pytest.mark.parametrize(("party", "hp"), [("clairvoyant", 0), (TWO, 1), (THREE, 2), (FOUR, 3)])
def test_the_pool_is_one_token_fewer_than_the_players_plus_extra_hp(party, hp):
    assert position(cave(HALL, party=party), "hp") == hp
    assert position(cave(HALL, party=party, extra_hp=2), "hp") == hp + 2


def rollers_and_order(party, *dice):
    game, rollers = cave(HALL, party=party, ordered=False), []
    for pips in dice:
        assert position(game, "phase") == "order"
        rollers.append(position(game, "turn"))
        play(game, f"roll {pips}")
    assert position(game, "phase", "turn") == ("roll", game.state.order[0])
    return " ".join(rollers), " ".join(game.state.order)


def test_players_roll_in_seat_order_and_the_highest_goes_first():
    assert rollers_and_order(THREE, 2, 6, 4) == ("red blue green", "blue green red")


def test_tied_players_roll_again_for_the_places_they_share_only():
    assert rollers_and_order(THREE, 2, 3, 2, 5, 6) == ("red blue green red green", "blue green red")


def test_the_highest_tie_is_settled_completely_before_a_lower_one():
    rollers, order = rollers_and_order(FOUR, 2, 5, 2, 5, 3, 3, 1, 2, 6, 4)
    assert rollers == "red blue green yellow blue yellow blue yellow red green"
    assert order == "yellow blue red green"


def test_a_tie_that_splits_into_two_is_settled_from_the_top():
    rollers, order = rollers_and_order(FOUR, 4, 4, 4, 4, 1, 1, 6, 6, 1, 2, 3, 2)
    assert rollers.endswith("green yellow green yellow red blue")
    assert order == "yellow green red blue"


def test_a_lone_player_does_not_roll_for_the_order():
    assert position(cave(HALL, ordered=False), "phase", "turn", "round") == ("roll", "red", 1)


def test_nothing_but_dice_until_the_order_is_settled():
    game = cave(HALL, "roll 3", party=TWO, ordered=False)
    assert legal(game) == {f"roll {face}" for face in range(1, 7)}
    assert uses(game, "red") == set()
    assert refusal(game, "use red clairvoyant") == "Abilities must wait until the order is settled."
    for move in ("time 5", "resign", "feel b1"):
        assert refusal(game, move) == "Roll for the order of play first."


def test_once_the_order_is_settled_the_board_is_turned_and_round_one_begins():
    game = cave(HALL, "roll 3", party=TWO, ordered=False)
    assert play(game, "roll 4")[1:] == [events.BoardTurned(("blue", "red")), events.TurnBegan("blue", 1)]
    assert game.state.clock == 0


def test_a_round_is_each_player_in_order_and_then_the_monster():
    game, turns = cave(HALL, "roll 1, roll 6", party=TWO, ordered=False), []
    for moves in ("roll 1, feel b1, move b1", "roll 1, feel b1, move b1", MONSTER_PACES):
        play(game, moves)
        turns.append(position(game, "turn", "round"))
    assert turns == [("red", 1), ("monster", 1), ("blue", 2)]


def test_players_who_have_left_the_cave_get_no_turn():
    game = cave(corridor("S.E"), "roll 2, feel b1, feel c1, move c1, roll 1, feel b1, move b1", party=TWO)
    play(game, MONSTER_PACES)
    assert position(game, "turn", "round") == ("blue", 2)
