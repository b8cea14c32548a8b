from engine.core.grid import Grid, Tile
from engine.core.paths import distances, shortest_path

STEPS = Grid((".X.X.", "...X.")).open_neighbours
A1, B2, C1, E1 = map(Tile.parse, ("a1", "b2", "c1", "e1"))


def test_distances_go_round_walls_nearest_first_and_leave_out_what_is_cut_off():
    found = [(str(tile), steps) for tile, steps in distances([A1], STEPS).items()]
    assert found == [("a1", 0), ("a2", 1), ("b2", 2), ("c2", 3), ("c1", 4)]


def test_the_nearest_of_several_sources_counts():
    assert distances([A1, C1], STEPS)[Tile.parse("c2")] == 1


def test_no_source_reaches_nothing():
    assert distances([], STEPS) == {}


def test_a_shortest_path_holds_both_its_ends_and_stops_at_the_nearest_goal():
    assert shortest_path(A1, lambda tile: tile in (C1, B2), STEPS) == (A1, Tile.parse("a2"), B2)


def test_a_shortest_path_takes_the_short_way_round_a_loop():
    ring = Grid(("...", ".X.", "...")).open_neighbours
    assert shortest_path(A1, Tile.parse("a3").__eq__, ring) == tuple(map(Tile.parse, ("a1", "a2", "a3")))


def test_the_start_may_be_the_goal():
    assert shortest_path(A1, A1.__eq__, STEPS) == (A1,)


def test_there_is_no_path_to_a_goal_that_is_cut_off():
    assert shortest_path(A1, E1.__eq__, STEPS) is None
