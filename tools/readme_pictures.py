"""Takes the README's pictures from the running game: `python -m tools.readme_pictures`. Needs Pillow."""

import os
import tempfile
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame
from PIL import Image

from cavegame import simulation
from cavegame.game import CAVE_GAME
from engine.core.rules import Setup
from engine.scenes.game_scenes import scenes_of
from monsterchase.ai import coach
from monsterchase.game import MONSTER_CHASE
from tests.driver import Driver

FOLDER = Path(__file__).parent.parent / "docs/pictures"
FRAME_SECONDS = 0.08


def photo(game: Driver) -> Image.Image:
    picture = game.picture()
    return Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))


def chase(game: Driver) -> None:
    file = game.app.library.shipped_packs(MONSTER_CHASE)[0].levels[6]
    scene, frames = scenes_of(MONSTER_CHASE).start_level(game.app, file, seed=1), []
    game.app.go_home(scene)
    waited = 0
    while scene.state.round < 4 and game.scene is scene:
        game.wait(FRAME_SECONDS, step=FRAME_SECONDS)
        waited = waited + 1 if scene.waiting else 0
        if waited == 6:
            scene.choosing.follow_hint(coach.hint(scene.state))
        elif waited > 18:
            scene.press_confirm()
        frames.append(photo(game).resize((800, 450), Image.Resampling.LANCZOS))
    palette = frames[len(frames) // 5].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(
        FOLDER / "monster-chase.gif", save_all=True, append_images=rest, duration=FRAME_SECONDS * 1000, loop=0
    )


def cave(game: Driver) -> None:
    level = game.app.library.shipped_packs(CAVE_GAME)[0].levels[3].level
    played = simulation.play_game(level, 3, {"players": "4", "hearing": "yes"}, max_rounds=6)
    people = tuple({"color": seat["color"], "ability": seat["ability"]} for seat in played.setup.players)
    feeling = [
        at
        for at, step in enumerate(played.steps)
        if (turn := step.state.turn) and turn.felt[1:] and turn.feels
    ]
    match = played.branch(feeling[-1])
    match.setup = Setup(level, people, played.setup.options)
    game.app.go_home(scenes_of(CAVE_GAME).resume(game.app, match))
    game.wait(1)
    photo(game).save(FOLDER / "cave-game.jpg", quality=88)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        driver = Driver(Path(home))
        driver.choose("Monster Chase")
        driver.wait(1)
        photo(driver).save(FOLDER / "menu.jpg", quality=88)
        chase(driver)
        cave(driver)
        driver.close()
