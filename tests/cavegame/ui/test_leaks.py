"""Two games that differ only in what the team cannot know must look alike, pixel for pixel."""

import zlib
from dataclasses import replace

import pygame
import pytest

from cavegame.game import CAVE_GAME
from cavegame.options import PlayMode
from cavegame.ui.play.play_scene import CavePlayScene
from engine.core.grid import Tile
from engine.core.match import Match
from tests.cavegame import playing
from tests.cavegame.twins import twin_games
from tests.tour.cave import play_cave


def film(game, match, way):
    """A checksum of frames all through the game's animations, and of what hovering anywhere says."""
    setup = replace(match.setup, options={"way": way})
    start = max(0, len(match.moves) - 14)
    live = Match(match.rules, setup)
    for move in match.moves[:start]:
        live.play(move)
    scene = CavePlayScene(game.app, CAVE_GAME, CAVE_GAME.session(live))
    scene.act = lambda: False  # The monster's moves are the twin's own.
    game.app.go_home(scene)
    frames = []
    for move in match.moves[start:]:
        scene.play(move)
        scene.wait = lambda seconds: None
        for _ in range(3):
            game.wait(0.3, step=0.3)
            frames.append(zlib.crc32(pygame.image.tobytes(game.picture(), "RGB")))
        scene.timeline.skip()
    game.settle()
    for x in range(40, 920, 88):
        for y in range(40, 600, 88):
            game.hover((x, y))
            frames.append(game.scene.remark())
    return frames


@pytest.mark.parametrize(
    ("seed", "way"), [*((seed, PlayMode.LANTERN) for seed in range(4)), (4, PlayMode.EYES_CLOSED)]
)
def test_what_the_team_has_not_felt_changes_no_pixel(launch, seed, way):
    one, other = twin_games(seed)
    assert one.state.cave != other.state.cave
    assert film(launch(size=(640, 360)), one, way) == film(launch(size=(640, 360)), other, way)


def test_the_same_films_do_differ_for_the_dungeon_master(launch):
    one, other = twin_games(0)
    assert film(launch(size=(640, 360)), one, PlayMode.DM) != film(
        launch(size=(640, 360)), other, PlayMode.DM
    )


def test_where_the_maps_corner_lies_changes_no_pixel(launch):
    pictures = []
    for above, before in ((0, 0), (3, 7)):
        rows = [row.rjust(6 + before, "X") for row in (*["X"] * above, "S.^..E", "J.XXXM")]
        first, second = (Tile(above, before + column) for column in (1, 2))
        game = launch()
        play_cave(
            game, f"roll 4, feel {first}, feel {second}", rows=" ".join(rows), party="clairvoyant shoes"
        )
        pictures.append(pygame.image.tobytes(game.picture(), "RGB"))
    assert pictures[0] == pictures[1]


def test_the_set_up_screen_and_the_picker_keep_the_map_face_down(launch, home):
    (home / "levels").mkdir(parents=True)
    pictures = []
    for rows in ("S..E J.XM", "SXXE .... J^XM"):
        grid = playing.level(rows).grid
        (home / "levels/cave.yaml").write_text(f"game: cavegame\nmap: {list(grid.rows)}\n")
        game = launch()
        game.app.on_drop(home / "levels/cave.yaml")
        set_up = pygame.image.tobytes(game.picture(), "RGB")
        game.choose("All levels")
        pictures.append((set_up, pygame.image.tobytes(game.picture(), "RGB")))
    assert pictures[0] == pictures[1]
