"""What counts prove, the caves that need no guess, and the warning for those that do."""

import re
from random import Random

import pytest

from cavegame.game import CAVE_GAME
from cavegame.levels.fresh import fresh_cave
from cavegame.levels.shapes import floor_plan
from cavegame.levels.solver import can_be_emptied, solve
from cavegame.rules.cave import Cave
from cavegame.rules.tiles import Place
from cavegame.team.deduction import proofs
from engine.core.generation import DIFFICULTIES, SeededRandom
from engine.core.grid import Grid, Tile
from tests.cavegame.playing import level


def felt(cave, tiles):
    return [
        Place(tile, cave.kind(tile), cave.open_sides(tile), count=cave.traps_around(tile)) for tile in tiles
    ]


def proved(rows, tiles):
    cave = Cave(Grid(tuple(rows.split())))
    found = proofs(felt(cave, map(Tile.parse, tiles.split())))
    return [
        {str(tile): " ".join(map(str, sorted(why))) for tile, why in each.items() if cave.grid[tile] != "X"}
        for each in found
    ]


def test_one_count_proves_its_last_tile_a_trap():
    assert proved("S.... ..... ..^.. JM..E", "a1 b1 c1 a2 b2")[1] == {"c3": "b2"}


def test_two_counts_prove_what_neither_does_alone():
    safe, traps = proved("S.... ..... ..^^. JM..E", "a1 b1 c1 d1 b2 c2")
    assert (safe["a3"], traps) == ("b2 c2", {"d3": "b2 c2"})


@pytest.mark.parametrize("seed", range(40))
def test_nothing_false_is_ever_proved(seed):
    rng = Random(seed)
    rows = ["".join(rng.choices(".X^", (6, 1, 1.5), k=7)) for _ in range(6)]
    cave = Cave(Grid((*rows, "SJME...")))
    found = proofs(felt(cave, rng.sample(cave.grid.find(".^"), 16)))
    assert found.traps.keys() <= cave.traps
    assert cave.traps.isdisjoint(found.safe)


def warnings(rows, **house_rules):
    return [fault.message for fault in CAVE_GAME.check_level(level(rows, **house_rules))]


def test_check_warns_of_a_guess_only_where_there_are_counts():
    rows = "S^.. ...E XJM."
    assert not warnings(rows)
    assert not warnings("S...^ ....E JXM..", counted_draughts=True)
    (warning,) = warnings(rows, counted_draughts=True)
    assert warning.startswith("Reaching d2 needs a guess")


def test_check_warns_of_a_gem_that_nobody_can_reach():
    assert warnings("S.EX.G JM.XXX") == ["Nobody can reach the gem at f1. Open a way to it."]


def test_two_players_share_out_the_quiet_way_to_the_gems():
    cave = Cave(Grid(("G...S...G", "XXXXE.MJX")))
    for players, least in ((1, 9), (2, 5), (3, 5)):
        assert can_be_emptied(cave, players, least)
        assert not can_be_emptied(cave, players, least - 1)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("seed", range(4))
def test_chambers_need_no_guess_and_cannot_be_emptied_quietly(seed, difficulty):
    made = CAVE_GAME.generate(seed, 13, 11, difficulty, "chambers")
    cave = Cave(made.grid)
    assert not list(CAVE_GAME.check_level(made))
    solution = solve(cave)
    assert solution.pair_steps >= 2
    assert all(solution.behind[stair] for stair in cave.exits if stair in solution.behind)
    assert sum(solution.behind[gem] > 0 for gem in cave.gems) > len(cave.gems) / 2
    assert made.rules["rounds"] >= 7
    assert not can_be_emptied(cave, 2, made.rules["rounds"])


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_the_stairs_lie_where_they_are_said_to(difficulty):
    made = CAVE_GAME.generate(1, 13, 11, difficulty, "chambers")
    cave = Cave(made.grid)
    told = re.search(r"(\d) rows (\w+): straight on, (\d) west and (\d) east", made.description)
    row = cave.start.row + int(told[1]) * {"north": -1, "south": 1}[told[2]]
    assert cave.exits == tuple(Tile(row, cave.start.column + by) for by in (-int(told[3]), 0, int(told[4])))


def test_after_a_cave_with_counts_the_fresh_one_needs_no_guess_either():
    played = CAVE_GAME.generate(1, 13, 11, "easy", "chambers")
    fresh = fresh_cave(played, 2)
    assert fresh.grid != played.grid
    assert fresh.rules["counted_draughts"]
    assert not list(CAVE_GAME.check_level(fresh))


@pytest.mark.parametrize("width", range(9, 14))
def test_no_floor_plan_has_a_dead_end_but_the_jail(width):
    for seed in range(60):
        cave = Cave(floor_plan(SeededRandom(seed, "plan"), width))
        ground = cave.grid.find(".SEM")
        assert len(cave.exits) == 3
        assert all(len(cave.monster_steps(tile)) > 1 for tile in ground)
