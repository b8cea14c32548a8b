"""Waiting, in the game's own time."""

from cavegame.rules.events import Captured, Freed
from tests.driver import key_events
from tests.tour.cave import play_long


def test_a_round_with_a_capture_and_the_wait_in_jail_takes_three_seconds_at_most(launch):
    game, in_its_way = launch(), "roll 1, roll 1, roll 2, take 1, feel d1, move d1, take 1"
    match = play_long(game, in_its_way, "E.S..M XJXXXX", capture_hurts=True, extra_hp=2)
    began = game.app.time
    for key in ("left", "enter"):
        game.post(*key_events(key))
        while not game.scene.waiting:
            game.app.frame(1 / 60)
    assert {Captured, Freed} <= {type(event) for event in match.events()}
    assert game.app.time - began <= 3
