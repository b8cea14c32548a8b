import random

import pygame
import pytest

from engine.core.grid import Tile
from engine.session.timeline import Beat, Timeline
from engine.ui import theme
from engine.ui.board.camera import Camera, bounds
from engine.ui.board.die import Die
from engine.ui.board.tile_map import TileLook, TileMap, tiles_in
from engine.ui.render import text_layout
from engine.ui.render.canvas import Canvas
from engine.ui.render.sprites import SpriteCache
from tools import bake_art


@pytest.fixture
def canvas():
    pygame.display.init()
    pygame.font.init()
    return Canvas(pygame.Surface((1366, 768)))


@pytest.mark.parametrize("roll", range(1, 7))
def test_the_die_tumbles_and_lands_showing_the_roll(canvas, roll):
    die, timeline = Die(), Timeline()
    timeline.add(die.roll(roll, theme.TEXT))
    timeline.advance(0.2)
    assert len(die.faces()) > 1
    timeline.advance(1)
    canvas.surface.fill(theme.WHITE)
    die.draw(canvas, pygame.FRect(0, 0, 200, 200))
    pips = pygame.mask.from_threshold(canvas.surface, theme.NIGHT, (8, 8, 8))
    assert len(pips.connected_components(40)) == roll


def test_skipping_ends_every_beat_and_ignores_holds():
    shown, timeline = [], Timeline()
    timeline.add(iter([Beat(1, shown.append), Beat(0, hold=lambda: True), Beat(5, shown.append)]))
    timeline.advance(0.25)
    timeline.advance(9)
    assert timeline.busy
    assert shown == [0.25, 1]
    timeline.skip()
    assert not timeline.busy
    assert shown == [0.25, 1, 1]


@pytest.mark.parametrize(
    "text", ["word " * 90, "W" * 300, "Дремучий лес " * 30, "迷宮" * 80, "a\0b\u0301", "\u200b", "מבוך"]
)
def test_any_text_stays_inside_its_box(canvas, text):
    box = pygame.FRect(100, 100, 200, 60)
    assert box.inflate(2, 6).contains(canvas.text(text, box))


def test_text_shrinks_before_it_is_cut(canvas):
    size, lines, cut = text_layout.fit("The Long Dark Passage", "bold", 30, 12, (200, 36))
    assert size < 30
    assert (" ".join(lines), cut) == ("The Long Dark Passage", False)


def test_pictures_that_were_not_used_for_longest_are_dropped():
    pictures, made = SpriteCache(budget_in_pixels=250), []
    for key in "abacab":
        pictures.cached(key, lambda key=key: made.append(key) or pygame.Surface((10, 10)))
    assert made == list("abcb")


def in_view(camera):
    first, last = camera.tile_at(camera.viewport.topleft), camera.tile_at(camera.viewport.bottomright)
    return list(tiles_in(pygame.Rect(bounds([first, last]))))


def test_a_camera_finds_the_tile_that_it_drew_and_follows_on_a_huge_map(canvas):
    camera, far = Camera(), Tile(100, 120)
    camera.frame(pygame.FRect(0, 0, 128, 128), far)
    camera.place(canvas, pygame.FRect(12, 12, 900, 600))
    assert camera.viewport.contains(camera.box(far))
    assert all(camera.tile_at(camera.centre(tile)) == tile for tile in in_view(camera))
    assert canvas.pixels(camera.box(far)).right == canvas.pixels(camera.box(Tile(100, 121))).left


def test_ground_that_scrolls_and_changes_tile_by_tile_looks_as_if_painted_afresh(canvas):
    chance, camera, tile_map, looks = random.Random(3), Camera(), TileMap(), {}
    camera.frame(pygame.FRect(0, 0, 40, 40), Tile(20, 20))
    camera.place(canvas, pygame.FRect(12, 12, 700, 500))
    looks |= {
        Tile(row, column): TileLook(("ui/star",)) for row in range(40) for column in range(row % 3, 40, 3)
    }
    seen = set()
    for version in range(40):
        light = (chance.randrange(256),) * 3
        looks[chance.choice(list(in_view(camera)))] = chance.choice(
            [None, TileLook(("ui/warning",), (light,))]
        )
        if chance.random() < 0.3:
            camera.frame(pygame.FRect(0, 0, 40, 40), Tile(chance.randrange(12, 28), chance.randrange(12, 28)))
        camera.glide(chance.choice([0, 0.01, 0.1, 5]))
        pictures = []
        for painter in (tile_map, TileMap()):
            canvas.surface.fill("black")
            painter.draw(canvas, camera, looks.get, version, (9, 30, 60))
            pictures.append(pygame.image.tobytes(canvas.surface, "RGB"))
        assert pictures[0] == pictures[1]
        seen.add(hash(pictures[0]))
    assert len(seen) > 10


def test_many_changes_under_a_moving_camera_are_all_shown_once_it_rests(canvas):
    camera, tile_map, whole = Camera(), TileMap(), pygame.FRect(0, 0, 40, 40)
    camera.frame(whole, Tile(20, 20))
    camera.place(canvas, pygame.FRect(12, 12, 700, 500))
    tile_map.draw(canvas, camera, lambda tile: TileLook(("ui/star",)), "before")
    camera.frame(whole, Tile(22, 19))
    while camera.moving:
        camera.glide(0.02)
        tile_map.draw(canvas, camera, lambda tile: None, "after", theme.AMBER)
    amber = pygame.mask.from_threshold(canvas.surface, theme.AMBER, (1, 1, 1))
    assert amber.count() == canvas.pixels(camera.viewport).width * canvas.pixels(camera.viewport).height


def test_a_sprite_that_was_loaded_ahead_is_the_same_and_is_not_rendered_again(canvas, monkeypatch):
    wanted, ahead = ("ui/star", (90, 90)), SpriteCache(1_000_000)
    usual = pygame.image.tobytes(canvas.sprites.sprite(*wanted), "RGBA")
    loads, load = [], pygame.image.load_sized_svg
    monkeypatch.setattr(pygame.image, "load_sized_svg", lambda *given: loads.append(given[1]) or load(*given))
    ahead.load_ahead([wanted, wanted])
    assert pygame.image.tobytes(ahead.sprite(*wanted), "RGBA") == usual
    assert loads.count((90, 90)) == 1


@pytest.mark.parametrize("source", bake_art.sources(), ids=lambda source: source.parent.name)
def test_the_baked_pictures_are_up_to_date(source):
    widths = bake_art.BAKED_WIDTHS[source.stem.removesuffix("-gentle")]
    fresh = bake_art.render(source, widths[0])
    baked = pygame.image.load(bake_art.baked(source, widths[0])).convert(fresh)
    assert tuple(pygame.image.load(bake_art.baked(source, width)).width for width in widths) == widths
    alike = pygame.mask.from_threshold(fresh, 0, (40, 40, 40, 255), baked).count()
    assert alike > 0.99 * fresh.width * fresh.height, "run python -m tools.bake_art"
