import pytest

from engine.core.grid import EAST, EIGHT_WAYS, MAX_SIDE, NORTH, WALL, Grid, Tile

GRID = Grid(("a.X", "..b"))


def names(tiles):
    return " ".join(map(str, tiles))


@pytest.mark.parametrize(
    ("name", "row", "column"), [("a1", 0, 0), ("c4", 3, 2), ("z1", 0, 25), ("aa12", 11, 26), ("ba1", 0, 52)]
)
def test_tiles_are_named_as_in_a_spreadsheet(name, row, column):
    assert str(Tile(row, column)) == name
    assert Tile.parse(name) == Tile.parse(name.upper()) == Tile(row, column)


def test_every_name_on_the_largest_map_reads_back():
    for place in range(MAX_SIDE):
        assert Tile.parse(str(Tile(place, place))) == Tile(place, place)


@pytest.mark.parametrize("name", ["", "a", "4", "4c", "a0", "a-1", "a1 ", "é1", "aaaa1", "a" + "9" * 5000])
def test_a_bad_name_is_shown_a_good_one(name):
    with pytest.raises(ValueError, match="like c4"):
        Tile.parse(name)


def test_tiles_sort_in_reading_order():
    assert names(sorted(map(Tile.parse, ["a2", "b1", "a10", "a1"]))) == "a1 b1 a2 a10"


def test_north_is_up_and_east_is_right():
    assert str(Tile.parse("b2").step(NORTH).step(EAST)) == "c1"


def test_steps_are_straight_but_touching_counts_diagonals():
    b2, c3, d2 = map(Tile.parse, ("b2", "c3", "d2"))
    assert b2.steps_to(c3) == d2.steps_to(b2) == 2


def test_a_grid_runs_in_reading_order_and_prints_as_its_rows():
    assert (GRID.width, GRID.height, names(GRID), str(GRID)) == (3, 2, "a1 b1 c1 a2 b2 c2", "a.X\n..b")


@pytest.mark.parametrize("tile", [Tile(-1, 0), Tile(1, -1), Tile(2, 0), Tile(0, 3)])
def test_off_the_map_is_wall(tile):
    assert tile not in GRID
    assert GRID[tile] == WALL


def test_find_gives_every_tile_with_any_of_the_symbols():
    assert (names(GRID.find("ba")), GRID.find("z")) == ("a1 c2", ())


def test_open_neighbours_leave_out_walls():
    assert names(GRID.open_neighbours(Tile.parse("b1"))) == "a1 b2"
    assert names(GRID.open_neighbours(Tile.parse("b1"), EIGHT_WAYS)) == "a1 a2 b2 c2"


def test_painting_makes_a_new_grid():
    assert GRID.painted({Tile.parse("b2"): "@"}).rows == ("a.X", ".@b")
    assert GRID.rows == ("a.X", "..b")
