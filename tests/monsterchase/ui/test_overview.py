import random

import pygame
import pytest

from engine.core.grid import Grid, Tile
from engine.ui.board.camera import Camera, whole
from engine.ui.render.canvas import Canvas
from monsterchase.ui.board.landscape import Overview
from monsterchase.ui.board.places import place_for


def picture(overview, canvas, grid):
    camera = Camera(least=1, most=40)
    camera.frame(whole(grid), Tile(0, 0))
    camera.place(canvas, canvas.area)
    overview.draw(canvas, camera, grid)
    return pygame.image.tobytes(canvas.surface, "RGB")


@pytest.mark.parametrize("theme", ["forest", "river"])
def test_a_landscape_that_is_edited_looks_as_if_painted_afresh(theme):
    pygame.display.init()
    chance, grid, canvas = random.Random(5), Grid(("." * 13,) * 9), Canvas(pygame.Surface((480, 270)))
    edited, seen = Overview(place_for(theme), {}), set()
    for _ in range(14):
        grid = grid.painted({Tile(chance.randrange(9), chance.randrange(13)): chance.choice("XXXH")})
        shown = picture(edited, canvas, grid)
        assert shown == picture(Overview(place_for(theme), {}), Canvas(pygame.Surface((480, 270))), grid)
        seen.add(hash(shown))
    assert len(seen) > 10
