"""Takes the README's pictures from the running game: `python -m tools.readme_pictures`. Needs Pillow."""

import os
import tempfile
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame
from PIL import Image

from cavegame.game import CAVE_GAME
from engine.core.run import Plan
from engine.game import Game
from engine.scenes.runs import run_scene
from engine.storage.run_file import RunFile
from monsterchase.ai import coach
from monsterchase.game import MONSTER_CHASE
from tests.driver import Driver

FOLDER = Path(__file__).parent.parent / "docs/pictures"
FRAME_SECONDS = 0.08


def photo(game: Driver) -> Image.Image:
    picture = game.picture()
    return Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))


def enter_a_run(game: Driver, played: Game, depth: int, seed: int) -> RunFile:
    """Opens the level that comes after so many, with what the game's usual bot has gathered by then."""
    rules, bot = played.parts.run, played.parts.run.bots[0]
    file = RunFile.begin(game.app.person.runs, played, rules, Plan(seed, 1, next(iter(rules.kits))))
    while not file.run.standing.due or file.run.depth < depth:
        if due := file.run.standing.due:
            file.finish_level(rules.bot_level(file.run, due, bot))
        else:
            file.choose(rules.bot_choice(file.run, bot).id)
    game.app.go_home(run_scene.scene_for(game.app, file))
    game.settle()
    return file


def chase(game: Driver) -> None:
    enter_a_run(game, MONSTER_CHASE, depth=3, seed=1)
    scene, frames = game.scene, []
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
    file = enter_a_run(game, CAVE_GAME, depth=1, seed=2)
    played, session = file.rules.bot_match(file.run.standing.due, "careful"), game.scene.session
    taking = [at for at, step in enumerate(played.steps) if step.state.phase == "take"]
    for move in played.moves[len(session.match.moves) : taking[len(taking) * 3 // 5]]:
        session._play(move)
    game.scene.playback.jump_to_now()
    game.wait(1)
    photo(game).save(FOLDER / "cave-game.jpg", quality=88)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        driver = Driver(Path(home))
        chase(driver)
        cave(driver)
        driver.close()
