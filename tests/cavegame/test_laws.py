"""Every law is exactly true of the caves that are laid by it, and is recognised from the map alone."""

from dataclasses import replace

import pytest

from cavegame.ai.bots.proving import proofs_by_law
from cavegame.levels import laws
from cavegame.levels.chambers import RECIPES, draw_chambers
from cavegame.levels.solver import solve
from cavegame.rules.cave import Cave
from cavegame.rules.tiles import Place
from cavegame.team.view import View
from engine.core.generation import SeededRandom
from engine.core.grid import NORTH, SOUTH
from tests.cavegame.playing import level

# By each law's own words. `t(right, down)` is 1 if a trap lies there, as seen from the tile.
IN_WORDS = {
    "just north of a trap": lambda t: t(0, 1),
    "just south of a trap": lambda t: t(0, -1),
    "just west of a trap": lambda t: t(1, 0),
    "just east of a trap": lambda t: t(-1, 0),
    "two steps west of a trap": lambda t: t(2, 0),
    "two steps east of a trap": lambda t: t(-2, 0),
    "between two traps": lambda t: t(-1, 0) * t(1, 0) + t(0, -1) * t(0, 1),
    "end of two traps in a line": lambda t: sum(
        t(s, 0) * t(2 * s, 0) + t(0, s) * t(0, 2 * s) for s in (1, -1)
    ),
    "just northwest of a trap": lambda t: t(1, 1),
    "just northeast of a trap": lambda t: t(-1, 1),
    "just southwest of a trap": lambda t: t(1, -1),
    "just southeast of a trap": lambda t: t(-1, -1),
    "2 or more of its sides": lambda t: t(-1, 0) + t(1, 0) + t(0, -1) + t(0, 1) >= 2,
    "2 or more of its corners": lambda t: t(-1, -1) + t(1, -1) + t(-1, 1) + t(1, 1) >= 2,
}


@pytest.mark.parametrize("law", laws.LAWS, ids=lambda law: law.sentence())
def test_a_law_is_true_of_every_tile_and_proves_more_but_nothing_false(law):
    ahead = (NORTH, SOUTH)[laws.LAWS.index(law) % 2]
    recipe = replace(RECIPES["easy"], traps=0.28, tries=800, law=law, ahead=ahead)
    made = draw_chambers(SeededRandom(1, law.sentence()), recipe)
    cave = Cave(made.grid)
    (holds,) = (test for words, test in IN_WORDS.items() if words in law.sentence())
    for tile in (tile for tile in made.grid if made.grid[tile] != "X"):
        is_due = holds(lambda right, down, at=tile: (at.row + down, at.column + right) in cave.traps)
        assert bool(is_due) == (tile in cave.gems), tile
    assert laws.law_of(made) == law
    assert not solve(cave).needs_guess

    more = 0
    for seed in range(9):
        felt = SeededRandom(seed, "felt").shuffled(made.grid.find(".G"))[:18]
        known = {
            at: Place(at, cave.kind(at), cave.open_sides(at), count=cave.traps_around(at)) for at in felt
        }
        view = View((), cave.start, 0, 0, 0, known, {}, {})
        safe, traps = proofs_by_law(view, law)
        assert traps.keys() <= cave.traps and cave.traps.isdisjoint(safe)
        more += len(safe) + len(traps) - sum(map(len, proofs_by_law(view, None)))
    assert more > 0


def test_a_makers_cave_has_a_law_only_with_counts_and_if_no_tile_breaks_it():
    rows = "S^^^^^. .GGGGG. J.M...E"
    assert laws.law_of(level(rows, counted_draughts=True)) == laws.BEHIND[SOUTH]
    assert laws.law_of(level(rows)) is None
    for broken in (rows.replace("J.M..", "J.M.G"), rows.replace("^. ", "^^ ")):
        assert laws.law_of(level(broken, counted_draughts=True)) is None
