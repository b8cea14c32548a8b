"""Every stop of the tour gets random input, which must neither crash the game nor leave it with no way home."""

from itertools import count, dropwhile, islice

import pytest

from tests.driver import Driver
from tests.monkey import random_input
from tests.tour import cave, chase, making, menus, phones
from tests.tour.whole import tour


def _stops_with_a_save(game):
    return dropwhile(lambda name: name != "main menu with a save", tour(game))


@pytest.mark.parametrize(
    "stops",
    [menus.stops, making.stops, chase.stops, cave.stops, phones.stops, _stops_with_a_save],
    ids=["menus", "making", "chase", "cave", "phones", "continue"],
)
@pytest.mark.usefixtures("launch")  # It seeds the dice.
def test_random_input_neither_crashes_nor_traps(tmp_path, stops):
    # Random input ends the tour, so each stop is walked to afresh.
    for number in count():
        game = Driver(tmp_path / str(number), size=(640, 360)).hurry()
        try:
            if next(islice(stops(game), number, None), None) is None:
                break
            screen = game.screen
            assert random_input(game, seed=number, events=30)[screen]
        finally:
            game.close()
    assert number > 0
