"""Takes the README's pictures from the running game: `python -m tools.readme_pictures`. Needs Pillow."""

import os
import tempfile
from pathlib import Path

from engine.scenes.game_scenes import scenes_of

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame
from PIL import Image

from cavegame import simulation
from cavegame.game import CAVE_GAME
from engine.core.match import Match
from engine.core.rules import Setup
from monsterchase.ai import coach
from monsterchase.game import MONSTER_CHASE
from monsterchase.ui import marks
from tests.driver import Driver

FOLDER = Path(__file__).parent.parent / "docs/pictures"
FRAME_SECONDS = 0.08


def photo(game: Driver) -> Image.Image:
    picture = game.picture()
    return Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))


def chase(game: Driver) -> None:
    level = game.app.library.as_shipped(MONSTER_CHASE)[0]
    for seed in range(100):  # The first game in which the coach lives to meet two monsters.
        match = Match(MONSTER_CHASE.rules, Setup(level, seed=seed))
        while not match.is_over and match.state.round < 9:
            match.play(match.next_roll() if match.waits_for_die else coach.hint(match.state).move)
        if not match.is_over:
            break
    start = next(
        index for index, step in enumerate(match.steps) if (step.state.round, step.state.phase) == (6, "roll")
    )
    scene, frames = (
        scenes_of(MONSTER_CHASE).resume(game.app, match.branch(start)),
        [],
    )
    game.app.go_home(scene)
    waited = 0
    while scene.board_view.round < 8:
        game.wait(FRAME_SECONDS, step=FRAME_SECONDS)
        waited = waited + 1 if scene.waiting else 0
        if waited == 4 and scene.chooser:
            scene.chooser.aim_at(marks.destination(scene.state, coach.hint(scene.state).move))
        elif waited > (12 if scene.chooser else 4):
            scene.confirm()
        frames.append(photo(game).resize((800, 450), Image.Resampling.LANCZOS))
    palette = frames[len(frames) // 5].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(
        FOLDER / "monster-chase.gif", save_all=True, append_images=rest, duration=FRAME_SECONDS * 1000, loop=0
    )


def cave(game: Driver) -> None:
    level = game.app.library.as_shipped(CAVE_GAME)[5]
    played = simulation.play_game(level, 3, {"players": "4", "dm": "hunting"}, max_rounds=6)
    people = tuple({"color": seat["color"], "ability": seat["ability"]} for seat in played.setup.players)
    feeling = [
        at
        for at, step in enumerate(played.steps)
        if (turn := step.state.turn) and turn.felt[1:] and turn.feels
    ]
    match = played.branch(feeling[-1])
    match.setup = Setup(level, people)
    game.app.go_home(scenes_of(CAVE_GAME).resume(game.app, match))
    game.wait(1)
    photo(game).save(FOLDER / "cave-game.jpg", quality=88)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        driver = Driver(Path(home))
        photo(driver).save(FOLDER / "menu.jpg", quality=88)
        chase(driver)
        cave(driver)
        driver.close()
