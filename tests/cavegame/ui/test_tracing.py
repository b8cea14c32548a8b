"""Feeling by dragging, and by the stick."""

import pygame
import pytest
from pygame import Vector2

from cavegame.options import PlayMode
from cavegame.ui.play import dark
from tests.cavegame.playing import corridor
from tests.cavegame.ui.test_play_scene import moves
from tests.tour.cave import play_cave
from tests.virtual_pad import VirtualPad

BEND = "S..XM XX.X. JX... ...XE"
EAST, SOUTH, WEST, NORTH = (1, 0), (0, 1), (-1, 0), (0, -1)


def stroke(game, *legs, events_a_tile=7, wobble=0):
    """Each leg is so many tiles right and down. Returns the sounds."""
    sounds, scene = [], game.scene
    game.app.audio.play = lambda name, **how: sounds.append(name.removeprefix("cavegame/"))
    size = dark.TILE if scene.board_view.eyes_closed else scene.board_view.camera.size
    at = Vector2(250, 300)
    game.wait(0.5)
    game.hover(at)
    game.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=1))
    for leg in map(Vector2, legs):
        count = max(1, round(leg.length() * events_a_tile))
        for number in range(count):
            at = at + leg * size / count + leg.rotate(90).normalize() * wobble * (-1) ** number
            game.post(pygame.Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(1, 0, 0)))
    game.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=at, button=1))
    game.settle()
    return sounds


def start(game, rows=BEND, roll=5, **options):
    return play_cave(game, f"roll {roll}", rows, "clairvoyant", **options)


@pytest.mark.parametrize("way", [PlayMode.LANTERN, PlayMode.EYES_CLOSED])
@pytest.mark.parametrize(
    ("events_a_tile", "wobble"), [(0.5, 0), (7, 0), (50, 3)], ids=["flung", "steady", "shaky"]
)
def test_a_drag_makes_the_same_feels_as_the_keys(game, way, events_a_tile, wobble):
    by_keys = start(game, way=way)
    game.press("right", "right", "down", "down", "up")
    dragged = start(game, way=way)
    stroke(game, (2, 0), (0, 2), NORTH, events_a_tile=events_a_tile, wobble=wobble)
    assert moves(dragged) == moves(by_keys) == ["roll 5", "feel b1", "feel c1", "feel c2", "feel c3"]
    game.press("enter")
    assert "move c2" in moves(dragged)


def test_rock_stops_the_finger_with_one_thud_and_then_scrapes(game):
    match = start(game)
    sounds = stroke(game, (0, 2))
    assert (sounds.count("thud"), moves(match)) == (1, ["roll 5"])
    assert "scrape" in sounds[sounds.index("thud") :]
    assert "grain" in stroke(game, EAST)


def test_a_stroke_stops_short_of_the_first_loud_feel_and_the_next_goes_on(game):
    match = start(game, corridor("S.....E"), hearing=True)
    sounds = stroke(game, (4, 0), events_a_tile=30)
    game.wait(0.5)
    assert moves(match) == ["roll 5", "feel b1", "feel c1"]
    assert "loud" in game.scene.headline()
    assert "teeter" in sounds
    assert "clatter" in stroke(game, (2, 0))
    assert moves(match)[-2:] == ["feel d1", "feel e1"]


def test_a_trap_ends_the_stroke_and_a_known_one_takes_two(game):
    match = start(game, corridor("S^..E"), extra_hp=5)
    stroke(game, (3, 0), events_a_tile=30)
    assert moves(match) == ["roll 5", "feel b1"]
    match = play_cave(game, "roll 1, feel b1, roll 1, monster c3, roll 2", corridor("SR..E"), "clairvoyant")
    stroke(game, (3, 0), WEST, (2, 0))
    assert moves(match)[-1] == "roll 2"
    stroke(game, EAST)
    assert moves(match).count("feel b1") == 2


def test_the_stick_traces_with_rumble_and_a_flick_is_one_feel(game):
    pad = VirtualPad(game)
    try:
        match = start(game, corridor("S.....E"))
        game.wait(0.1)
        pad.tilt(pygame.CONTROLLER_AXIS_LEFTX, 32_000)
        game.wait(0.15)
        pad.tilt(pygame.CONTROLLER_AXIS_LEFTX, 0)
        game.wait(0.5)
        assert moves(match) == ["roll 5", "feel b1"]
        pad.tilt(pygame.CONTROLLER_AXIS_LEFTX, 32_000)
        game.wait(0.7)
        assert moves(match)[2:] == ["feel c1", "feel d1"]
        assert len(set(pad.rumbles)) > 1
    finally:
        pad.unplug()
