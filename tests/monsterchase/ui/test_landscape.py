"""The painted landscape, and the moments that play out on it."""

import pygame
import pytest
from pygame import Rect, Surface

from engine.core.grid import Grid, Tile
from engine.ui import preferences
from engine.ui.render.sprites import SpriteCache
from monsterchase.ui.board.places import PLACES
from monsterchase.ui.board.scenery import Scenery
from tests.driver import key_events
from tests.tour.chase import play_chase

T = Tile.parse
GRID = Grid(("...X....", ".X.XX...", "....X.X.", "...XX...", "........", "X..X..XX"))
SIZE = 40


def paint(place, area):
    picture = Surface((area.width * SIZE, area.height * SIZE))
    list(Scenery(PLACES[place], GRID).paint(picture, area, SpriteCache(10**7)))
    return picture


def brightness(game, tile):
    canvas = game.app.canvas
    box = canvas.pixels(game.scene.board_view.camera.box(T(tile)))
    return sum(pygame.transform.average_color(game.picture(), box)[:3])


@pytest.mark.parametrize("place", PLACES)
def test_patches_join_without_a_seam(place):
    whole = paint(place, Rect(-4, -4, 16, 16))
    for x in range(-4, 12, 4):
        for y in range(-4, 12, 4):
            part = whole.subsurface((x + 4) * SIZE, (y + 4) * SIZE, 4 * SIZE, 4 * SIZE)
            alike = pygame.mask.from_threshold(paint(place, Rect(x, y, 4, 4)), "black", (24, 24, 24), part)
            assert alike.count() > 0.995 * (4 * SIZE) ** 2


def test_a_winding_bank_never_hides_which_tiles_are_water():
    picture = paint("river", Rect(0, 0, GRID.width, GRID.height))
    for tile in GRID:
        middle = Rect(tile.column * SIZE, tile.row * SIZE, SIZE, SIZE).scale_by(0.5)
        _, green, blue, _ = pygame.transform.average_color(picture, middle)
        assert (blue > green) == (GRID[tile] == "X"), tile


def test_a_lit_lantern_lights_the_ground_until_it_is_taken_back(game):
    game.set(preferences.REDUCED_MOTION, "on")
    play_chase(game, "", "P...L....W E.........", dice=((4, 1), (4, 1), (1, 1)))
    dark = brightness(game, "f2")
    game.click_tile(T("e1"))
    game.click_tile(T("a1"))
    game.wait(1)
    assert brightness(game, "f2") > dark + 10
    game.press("u", "u")
    assert brightness(game, "f2") == dark


def test_the_sun_rises_on_whoever_lasts_till_dawn(launch):
    game = launch()
    play_chase(game, "roll 1, roll 1", "P......W ........", shared_dice=True, rounds=1)
    night, view = brightness(game, "e2"), game.scene.board_view
    game.post(*key_events("right"), *key_events("enter"))
    while view.sunrise < 1:
        game.wait(0.05)
    assert brightness(game, "e2") > 1.4 * night
    assert (game.scene.headline(), view.monsters[0].presence) == ("You have outlasted them!", 0)


@pytest.mark.parametrize(
    ("rows", "pips", "sound", "flourish"),
    [
        ("P...W", 2, "swipe", "claws"),
        ("P.W..", 1, "caught", "claws"),
        ("PLL.E...W", 1, "lantern", "ripple"),
        ("PE......W", 1, "win", "beam"),
    ],
)
def test_each_moment_has_its_sound_and_its_flourish(launch, monkeypatch, rows, pips, sound, flourish):
    game, noted = launch(), []
    play_chase(game, f"roll 1, roll {pips}", rows, shared_dice=True)
    monkeypatch.setattr(game.app.audio, "play", lambda name, *how, **more: noted.append(name))
    monkeypatch.setattr(
        game.scene.board_view.flourishes,
        "add",
        lambda how, *_: noted.append(getattr(how, "func", how).__name__),
    )
    game.press("right", "enter")
    assert {f"monsterchase/{sound}", flourish} <= set(noted)
