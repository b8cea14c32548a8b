"""The monster's trail, its nearest misses, and the fresh cave that follows."""

import pytest

from cavegame.game import CAVE_GAME
from cavegame.levels.fresh import fresh_cave
from cavegame.team.view import team_view
from cavegame.ui.results.highlights import highlights
from tests.cavegame.bots.playing import CAVES, MAZES, load
from tests.cavegame.playing import cave

OUT, BACK = "roll 1, feel b1, move b1", "roll 1, feel a1, move a1"
ROWS = "S......M.E JXXXXXXXXX"


def told(moves, most):
    match = cave(ROWS, moves)
    return [each.shown for each in highlights(match.steps, team_view(match.events()), most)[0]]


def test_the_nearest_miss_comes_first_and_one_chase_counts_once():
    rounds = [(OUT, 2, "f1"), (BACK, 1, "e1"), (OUT, 4, "a1"), ("roll 1, feel c1, move c1", 1, "b1")]
    moves = ", ".join(f"{turn}, roll {pips}, monster {end}" for turn, pips, end in rounds)
    assert told(moves, 1) == ["Round 3: it brushed past Red."]
    assert told(moves, 9) == ["Round 1: it stopped 4 steps from Red.", "Round 3: it brushed past Red."]


def test_a_capture_is_no_miss():
    assert told(f"{OUT}, roll 6, monster b1", 9) == ["Round 1: Red was caught."]


@pytest.mark.parametrize("path", [*CAVES, *MAZES], ids=lambda path: path.stem)
def test_a_fresh_cave_is_sound_and_like_the_last(path):
    played = load(path)
    fresh = fresh_cave(played, 1)
    assert not list(CAVE_GAME.check_level(fresh))
    assert fresh == fresh_cave(played, 1)
    assert fresh.grid != fresh_cave(played, 2).grid
    assert (fresh.rules, fresh.theme, fresh.story) == (played.rules, played.theme, "")
    ground = [sum(level.grid[tile] != "X" for tile in level.grid) for level in (fresh, played)]
    assert 0.6 < ground[0] / ground[1] < 1.4
