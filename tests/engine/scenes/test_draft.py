from dataclasses import replace
from itertools import pairwise

import pytest

from dice_in_the_dark import GAMES
from engine.core.grid import Grid, Tile
from engine.core.level import Symbol
from engine.scenes.maker_guide import MakerGuide
from engine.scenes.making.editor.draft import Draft, blank_level, next_letter, patch, stroke
from engine.scenes.making.editor.resizing import resized


def grid(*rows):
    return Grid(rows)


def draft_of(*rows):
    return Draft(replace(blank_level(GAMES[0], "Mine"), grid=grid(*rows)), MakerGuide())


def test_a_stroke_joins_its_ends_by_straight_steps():
    start = Tile(4, 4)
    for end in grid(*["." * 9] * 9):
        tiles = list(stroke(start, end))
        assert (tiles[0], tiles[-1]) == (start, end)
        assert all(one.steps_to(other) == 1 for one, other in pairwise(tiles))


def test_a_slanting_stroke_keeps_near_its_line():
    assert all(abs(tile.column - 3 * tile.row) <= 2 for tile in stroke(Tile(0, 0), Tile(10, 30)))


def test_a_fill_neither_slips_through_a_corner_nor_leaves_the_map():
    assert set(patch(grid("..X", "XX.", "X.."), Tile(0, 0))) == {Tile(0, 0), Tile(0, 1)}
    assert set(patch(grid("X.X"), Tile(0, 0))) == {Tile(0, 0)}


def test_a_step_is_undone_and_redone_whole():
    draft = draft_of("...")
    draft.paint([Tile(0, 0)], "X")
    draft.end_step()
    draft.paint([Tile(0, 1)], "H")
    draft.paint([Tile(0, 2), Tile(0, 3), Tile(-1, 0)], "H")
    draft.undo()
    assert draft.level.grid == grid("X..")
    draft.redo()
    assert (draft.level.grid, draft.can_redo) == (grid("XHH"), False)


def test_only_a_real_change_is_a_step_and_ends_redo():
    draft = draft_of("..")
    draft.paint([Tile(0, 0)], "X")
    draft.undo()
    assert not draft.paint([Tile(0, 0)], ".")
    assert (draft.can_undo, draft.can_redo) == (False, True)
    assert draft.paint([Tile(0, 1)], "X")
    assert (draft.can_undo, draft.can_redo) == (True, False)


@pytest.mark.parametrize(
    ("size", "anchor", "rows"),
    [
        ((3, 3), 0, ("AB.", "CD.", "...")),
        ((3, 3), 1, ("...", ".AB", ".CD")),
        ((4, 4), 0.5, ("....", ".AB.", ".CD.", "....")),
        ((1, 1), 0, ("A",)),
        ((1, 3), 1, ("A", "B", "D")),
    ],
)
def test_resizing_keeps_to_its_anchor(size, anchor, rows):
    assert resized(grid("AB", "CD"), *size, anchor).grid.rows == rows


@pytest.mark.parametrize("anchor", [0, 0.5, 1])
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_smaller_map_keeps_its_pieces_and_goals(game, anchor):
    old = blank_level(game, "Mine").grid
    new = resized(old, 7, 5, anchor)
    few = [letter for letter in game.letters if len(old.find(letter)) in (1, 2) and letter not in ".X"]
    assert few
    assert [len(new.grid.find(letter)) for letter in few] == [len(old.find(letter)) for letter in few]


def test_in_a_crowd_the_rarest_things_move_and_the_rest_are_counted():
    assert resized(grid("H...HHHE", ".X..HHHP"), 4, 2) == (grid("H..E", ".X.P"), 2, {"H": 6})


def test_a_walled_map_grows_more_wall():
    assert resized(grid("XXX", "X.X", "XXX"), 4, 3).grid.rows == ("XXXX", "X.XX", "XXXX")


@pytest.mark.parametrize(
    ("row", "letter"), [("..", "1"), ("1.", "1"), ("11", "2"), ("3.", "3"), ("112233", None)]
)
def test_a_pair_is_finished_before_the_next_is_begun(row, letter):
    assert next_letter(grid(row), Symbol("123", "hole", "")) == letter
