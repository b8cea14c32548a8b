from random import Random

import pytest

from engine.core.grid import EIGHT_WAYS, STRAIGHT, Tile
from engine.core.paths import distances
from monsterchase.rules.flood import Flood


@pytest.mark.parametrize("ways", [STRAIGHT, EIGHT_WAYS], ids=["straight", "diagonal"])
@pytest.mark.parametrize("seed", range(20))
def test_a_flood_finds_the_steps_that_a_plain_search_does(ways, seed):
    chance = Random(seed)
    height, width = chance.randint(1, 12), chance.randint(1, 12)
    everywhere = [Tile(row, column) for row in range(height) for column in range(width)]
    goal = chance.choice(everywhere)
    tiles = {goal, *(tile for tile in everywhere if chance.random() < 0.65)}

    def neighbours(tile):
        return [tile.step(way) for way in ways if tile.step(way) in tiles]

    gaps, nearer = distances([goal], neighbours), Flood(tiles, ways).toward(goal)
    for tile in tiles:
        expected = [near for near in neighbours(tile) if tile in gaps and gaps[near] < gaps[tile]]
        assert nearer(tile, neighbours(tile)) == expected
