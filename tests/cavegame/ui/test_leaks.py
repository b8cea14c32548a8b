"""Two games that differ only in what the team cannot know must look, sound and speak alike."""

import ast
import zlib
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

import cavegame
from cavegame.game import CAVE_GAME
from cavegame.options import PlayMode
from cavegame.seat import narration
from cavegame.session import DM, CaveSession
from cavegame.ui.play.play_scene import CavePlayScene
from engine.core.grid import Tile
from engine.core.match import Match
from engine.scenes.game_scenes import scenes_of
from engine.session.seats import Seat
from tests.cavegame import playing
from tests.cavegame.twins import twin_games
from tests.tour.cave import play_cave

# These draw whole maps, or tell the Clairvoyant's look.
EXEMPT = ("full_board", "ground", "look")
SHARED_SCREEN = [
    path
    for folder in ("ui/play", "ui/board", "seat")
    for path in sorted((Path(cavegame.__file__).parent / folder).glob("*.py"))
    if path.stem not in EXEMPT
]


def observe(game, match, mode, temper):
    """All that the whole scene draws, says, sounds and shakes in the game's last moves, and when asked things."""
    app, seen = game.app, {"drawn": [], "said": [], "sounded": []}
    app.speech.say = lambda text, always=False: seen["said"].append(text)
    app.audio.play = app.rumble = lambda *what, **how: seen["sounded"].append((what, how))

    def look():
        seen["drawn"].append(zlib.crc32(pygame.image.tobytes(game.picture(), "RGB")))

    live, start = (
        Match(match.rules, replace(match.setup, options={**match.setup.options, "way": mode, "dm": temper})),
        len(match.moves) - 14,
    )
    while match.steps[start].state.phase == "deal":
        start -= 1
    for move in match.moves[:start]:
        live.play(move)
    people = [Seat(name) for name in (*live.state.order, DM)]  # So that no move is made but the twin's own.
    session = CaveSession(live, seats=people)
    session.pass_time = lambda seconds: None
    app.go_home(scenes_of(CAVE_GAME).play(app, session))
    session.hand_over(DM, to_bot=False)  # The screen gives that seat to the computer.
    if mode is PlayMode.DM:
        game.press("enter")
    scene = game.scene
    for move in match.moves[start:]:
        live.play(move)
        if live.state.phase == "deal":  # The screen would roll the rest by itself.
            continue
        for _ in range(2):
            game.wait(0.3, step=0.3)
            look()
        game.settle()
        scene.read_out()
        seen["said"] += [scene.key_hints(), game.words]
        game.press("m", "right", "down", "m", "1")
        if game.scene is not scene:
            seen["said"].append(game.words)
            game.press("esc")
    if live.state.phase == "deal":
        return seen
    look()
    for x in range(40, 920, 88):
        for y in range(40, 600, 88):
            game.hover((x, y))
            seen["said"].append(scene.remark())
    assert live.moves == match.moves
    assert all(seen.values())
    return seen


def differences(launch, seed, mode, long_game=False, temper="hunting"):
    games = twin_games(seed, long_game=long_game)
    assert games[0].state.cave != games[1].state.cave
    one, other = (observe(launch(size=(640, 360)), match, mode, temper) for match in games)
    return {sense for sense in one if one[sense] != other[sense]}


@pytest.mark.parametrize(
    ("seed", "mode"),
    [
        (0, PlayMode.LANTERN),
        (1, PlayMode.LANTERN),
        (2, PlayMode.LANTERN),
        (3, PlayMode.DM_WINDOW),
        (4, PlayMode.EYES_CLOSED),
    ],
)
def test_what_the_team_has_not_felt_changes_no_pixel_word_or_sound(launch, seed, mode):
    assert not differences(launch, seed, mode)


@pytest.mark.parametrize(
    ("seed", "mode", "temper"),
    [
        (0, PlayMode.LANTERN, "hunting"),
        (0, PlayMode.LANTERN, "greedy"),
        (1, PlayMode.LANTERN, "stalking"),
        (2, PlayMode.EYES_CLOSED, "stalking"),
    ],
)
def test_nor_does_it_change_the_counts_or_the_shading(launch, seed, mode, temper):
    assert not differences(launch, seed, mode, long_game=True, temper=temper)


def test_the_twins_do_look_different_to_the_dungeon_master(launch):
    assert "drawn" in differences(launch, 0, PlayMode.DM)


def test_a_scene_that_speaks_the_monsters_bearing_and_pans_by_it_is_caught(launch, monkeypatch):
    ready = CavePlayScene.ready

    def leak(scene):
        ready(scene)
        state = scene.session.match.state
        here = state.players[0].at
        scene.app.speech.say(narration.bearing(here, state.monster).spoken)
        scene.app.audio.play("cavegame/monster", pan=(state.monster.column - here.column) / 12)

    monkeypatch.setattr(CavePlayScene, "ready", leak)
    assert differences(launch, 0, PlayMode.LANTERN) == {"said", "sounded"}


@pytest.mark.parametrize("module", SHARED_SCREEN, ids=lambda path: path.stem)
def test_the_shared_screen_does_not_reach_through_the_session(module):
    """Import rules cannot see `session.match.state`."""
    source = module.read_text(encoding="utf-8")
    reached = {node.attr for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Attribute)}
    assert not reached & {"state", "events", "rules", "legal_moves", "grid"}
    assert "match.steps" not in source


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


def test_the_home_keeps_the_map_face_down(launch, home):
    (home / "levels").mkdir(parents=True)
    pictures = []
    for rows in ("S..E J.XM", "SXXE .... J^XM"):
        grid = playing.level(rows).grid
        (home / "levels/cave.yaml").write_text(f"game: cavegame\nmap: {list(grid.rows)}\n")
        game = launch()
        game.drop(home / "levels/cave.yaml")
        pictures.append(pygame.image.tobytes(game.picture(), "RGB"))
    assert pictures[0] == pictures[1]
