"""What the team cannot know must not change what its bots do or say."""

from dataclasses import replace
from random import Random

import pytest

from cavegame.ai.glimpse import STEPS_KEPT, Looked, take_glimpse
from cavegame.rules.moves import Prowl
from cavegame.team.view import team_view
from engine.core.grid import Direction, Tile
from engine.core.match import Match, Step
from tests.cavegame.bots.playing import die_or_monster, run, shipped, teammates_of
from tests.cavegame.playing import cave

PARTIES = ["clairvoyant toolkit teleporter shoes", "clairvoyant flashbang beartrap mirror"]
EVERYONE = "red blue green yellow"


def transcript(match):
    """A whole game of the bots', with tiles counted from the start."""
    start = match.state.cave.start

    def placed(value):
        return (value.row - start.row, value.column - start.column) if isinstance(value, Tile) else value

    return [
        (each.color, each.move.verb, [*map(placed, vars(each.move).values())], each.remark)
        for each in run(match, EVERYONE, 25)
        if each
    ]


@pytest.mark.parametrize("party", PARTIES)
@pytest.mark.parametrize("name", ["wormholes", "pillars"])
def test_rock_round_the_map_changes_nothing(name, party):
    rows = shipped(name).grid.rows
    padded = ["X" * (len(rows[0]) + 34)] * 7 + ["X" * 29 + row + "X" * 5 for row in rows]
    plain, shifted = (transcript(cave(" ".join(each), party=party, seed=3)) for each in (rows, padded))
    assert len(plain) > 100
    assert plain == shifted


@pytest.mark.parametrize("seed", range(6))
def test_unfelt_tiles_change_nothing(seed):
    """Red is a human Clairvoyant. The monster is walled in, so that both caves tell the team the same."""
    rows = [row.replace("M", ".") for row in shipped("pillars").grid.rows]
    rows += [line.ljust(len(rows[0]), "X") for line in ("X", "XM...")]
    options = {"party": "clairvoyant toolkit teleporter shoes", "seed": seed, "extra_hp": 9}
    real, bots = cave(" ".join(rows), **options), "blue green yellow"
    opening = len(real.moves)
    said = list(run(real, bots, 5, human=lambda match: match.legal_moves()[0]))

    grid, known, draw = real.state.cave.grid, team_view(real.events()).known, Random(seed)
    sides = {side for place in known.values() for side in place.open_sides}
    redrawn = {}
    for tile in grid:
        if tile in known or grid[tile] in "JE" or tile.row >= grid.height - 2:
            continue
        if tile in sides:
            redrawn[tile] = draw.choice(".^PRE")
        elif all(tile.steps_to(felt) > 1 for felt in known):
            redrawn[tile] = draw.choice("..^PRE")
    assert len(redrawn) > 50
    den = {Tile(grid.height - 1, 1): ".", Tile(grid.height - 1, 3): "M"}
    other = replace(real.setup.level, grid=grid.painted(redrawn | den))
    twin = Match(real.rules, replace(real.setup, level=other))
    for move in real.moves[:opening]:
        twin.play(move)

    teammates = teammates_of(twin, bots.split())
    for decision, move in zip(said, real.moves[opening:], strict=True):
        assert teammates.next_move() == decision
        twin.play(die_or_monster(twin) if isinstance(move, Prowl) else move)


@pytest.mark.parametrize("party", PARTIES)
def test_where_the_unfelt_monster_is_changes_nothing(party):
    match, draw = cave(str(shipped("ring").grid), party=party, seed=1), Random(1)
    ground = match.state.cave.grid.find(".")
    for decision in run(match, EVERYONE, 10):
        state = match.state
        felt = state.turn.felt if state.turn else ()
        if state.monster not in felt:
            twin = match.branch(len(match.moves))
            elsewhere = draw.choice([tile for tile in ground if tile not in felt])
            twin.steps[-1] = Step(state._replace(monster=elsewhere), twin.steps[-1].events)
            assert teammates_of(twin, EVERYONE.split()).next_move() == decision


def test_a_look_keeps_a_bearing_and_a_few_steps():
    near = take_glimpse(Looked("red", cave("S.......E^ JXXXXXXXM.").state))
    far = take_glimpse(Looked("red", cave("S......P....E JXXXXX...XXXM").state))
    assert near == far
    assert near.bearing == Direction(1, 0)
    assert len(near.trail) == STEPS_KEPT


def test_a_humans_look_tells_the_bots_nothing():
    def first_move(rows):
        moves = "use red clairvoyant, roll 1, feel c2, move c2, roll 1"
        return teammates_of(cave(rows, moves, party="clairvoyant beartrap"), ["blue"]).next_move()

    assert first_move("E.S.. XX.XX M..JX") == first_move("..S.E XX.XX M..JX")
