"""The shipped caves keep to the numbers of a fair cave. Their win shares are measured by tools/cave."""

import pytest

from cavegame import simulation
from cavegame.game import CAVE_GAME
from cavegame.levels.solver import solve
from cavegame.medals import par
from cavegame.rules.cave import Cave
from cavegame.rules.tiles import Kind
from engine.core.grid import WALL
from engine.core.paths import distances
from engine.formats.levels.reading import read_level
from engine.scenes.game_scenes import scenes_of
from engine.scenes.pack_scores import place_of
from engine.session.ranking import Result
from engine.storage.places import UNKNOWN
from tests.cavegame.bots.playing import CAVES, JOURNEY, MAZES, load, shipped

each_cave = pytest.mark.parametrize("path", CAVES, ids=lambda path: path.stem)


def kinds(grid):
    cave = Cave(grid)
    return [cave.kind(tile) for tile in grid if grid[tile] != WALL]


@each_cave
def test_it_loads_without_a_warning_and_says_what_it_is(path):
    file = read_level(path, [CAVE_GAME])
    assert not file.problems  # So there is a trap-free way out from both the start and the jail.
    assert 0 < len(file.level.description) <= 110
    assert file.text.startswith("#")


@each_cave
def test_it_is_fair(path):
    grid = shipped(path.stem).grid
    cave, tiles = Cave(grid), kinds(grid)
    from_jail = distances([cave.jail], cave.open_sides)
    assert 0.07 <= sum(kind.is_trap for kind in tiles) / len(tiles) <= 0.10
    assert len(cave.open_sides(cave.jail)) == 1
    assert from_jail[cave.lair] >= 15
    assert len(from_jail) == len(tiles)
    passages = sum(len(cave.open_sides(tile)) for tile in from_jail) // 2
    assert passages >= len(tiles), "it has a loop"


@each_cave
def test_three_bots_can_win_it(path):
    games = (simulation.play_game(shipped(path.stem), seed, {}, 1000) for seed in range(12))
    assert any(match.state.outcome.won for match in games)


def test_there_are_eight_or_more_with_every_trap_among_them():
    assert len(CAVES) >= 8
    assert {kind for path in CAVES for kind in kinds(shipped(path.stem).grid)} == set(Kind) - {Kind.GEM}


def test_nothing_in_the_first_can_put_a_lone_player_out():
    assert not {Kind.SPIKES, Kind.PIT} & set(kinds(shipped(CAVES[0].stem).grid))


@pytest.mark.parametrize("path", JOURNEY, ids=lambda path: path.stem)
def test_a_cave_of_the_journey_has_its_story_needs_no_guess_and_can_be_won(path):
    assert not read_level(path, [CAVE_GAME]).problems
    level = load(path)
    assert all((level.description, level.story, level.ending, level.theme))
    games = (simulation.play_game(level, seed, {"hearing": "yes", "players": "2"}, 30) for seed in range(6))
    assert any(match.state.outcome.won for match in games)


def test_the_journey_runs_on_the_lamp_and_brings_in_one_thing_at_a_time():
    lessons = [load(path) for path in JOURNEY]
    assert all(level.rules["rounds"] and level.grid.find("G") and par(level) for level in lessons)
    keys = ("counted_draughts", "open_dice", "may_stay", "look_radius")
    first_met = [next(at for at, level in enumerate(lessons) if level.rules[key]) for key in keys]
    first_met.append(next(at for at, level in enumerate(lessons) if solve(Cave(level.grid)).pair_steps))
    assert sorted(first_met) == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("maze", MAZES, ids=lambda path: path.stem)
@pytest.mark.parametrize("has_place", [False, True], ids=["as 0.2.0 stored it", "as it is stored now"])
def test_a_win_on_the_clock_keeps_its_tick_and_its_score(game, maze, has_place):
    app, old, path = game.app, load(maze), JOURNEY[0].parent / maze.name
    place = place_of(app, path)
    facts = {"escaped": 2, "party": 2, "seconds": 300, "friends": {}}
    app.scores.add(
        Result(old, "hearing", -300, facts), "won.yaml", "Sam", "2026-05-01", place if has_place else UNKNOWN
    )
    ticked = [each for each in JOURNEY if scenes_of(CAVE_GAME).standing(app, load(each)).done]
    assert ticked == [path]
    assert [each.points for table in app.scores.tables(load(path), place) for each in table.scores] == [-300]


def test_the_journey_has_six_caves_or_more_and_every_theme():
    assert len(JOURNEY) >= 6
    assert {load(path).theme for path in JOURNEY} == set(CAVE_GAME.themes)
