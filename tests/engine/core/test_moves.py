import pytest

from engine.core.dice import Roll
from engine.core.grid import Tile
from engine.core.moves import IllegalMove, Move, TileMove, parse_move


class Rest(Move):
    verb = "rest"


class Hop(TileMove):
    verb = "hop"


class Dig(TileMove):
    verb = "dig"


KINDS = (Rest, Hop, Dig, Roll)
C4 = Tile.parse("c4")


@pytest.mark.parametrize(("text", "move"), [("rest", Rest()), ("hop c4", Hop(C4)), ("roll 6", Roll(6))])
def test_a_move_and_its_text_give_each_other(text, move):
    assert (parse_move(text, KINDS), str(move)) == (move, text)


def test_letter_case_and_spacing_do_not_matter():
    assert parse_move("  HOP \t C4 ", KINDS) == Hop(C4)


def test_two_kinds_of_move_to_one_tile_are_different_moves():
    assert Hop(C4) != Dig(C4)


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("hopp c4", "There is no move 'hopp'. Did you mean 'hop'?"),
        ("", "There is no move ''. Use rest, hop, dig or roll."),
        ("rest now", "Write 'rest' with nothing after it."),
        ("hop", "Name one tile, like 'hop c4'."),
        ("hop c4 c5", "Name one tile, like 'hop c4'."),
        ("hop 4c", "'4c' is no tile. Write a column letter and a row number, like c4."),
        ("roll 7", "A die shows 1 to 6, never 7."),
    ],
)
def test_bad_text_is_refused_with_its_cure(text, sentence):
    with pytest.raises(IllegalMove) as refused:
        parse_move(text, KINDS)
    assert str(refused.value) == sentence


@pytest.mark.parametrize(
    "number", ["", "six", "-1", "1.5", "1 2", "²", "9" * 5000], ids=lambda text: text[:5]
)
def test_a_number_is_one_plain_whole_number(number):
    with pytest.raises(IllegalMove, match="Give one whole number, like 'roll 4'"):
        parse_move(f"roll {number}", KINDS)
