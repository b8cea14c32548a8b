"""Takes the README's pictures from the running game: `python -m tools.readme_pictures`. Needs Pillow."""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame
from PIL import Image

from cavegame.game import CAVE_GAME
from engine.core.match import Match
from engine.core.run import Plan
from engine.game import Game
from engine.scenes.game_scenes import scenes_of
from monsterchase.ai import coach
from monsterchase.game import MONSTER_CHASE
from tests.driver import Driver

FOLDER = Path(__file__).parent.parent / "docs/pictures"
FRAME_SECONDS = 0.08


def photo(game: Driver) -> Image.Image:
    picture = game.picture()
    return Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))


def level_of_a_run(game: Game, depth: int, seed: int) -> Match:
    """As the game's usual bot plays it, after so many levels."""
    rules = game.parts.run
    run, bot = rules.begin(Plan(seed, 1, next(iter(rules.kits)))), rules.bots[0]
    while True:
        if not run.standing.due:
            run = rules.choose(run, rules.bot_choice(run, bot).id)
            continue
        match = rules.bot_match(run.standing.due, bot)
        if run.depth == depth:
            return match
        run = rules.finish_level(run, match)


def chase(game: Driver) -> None:
    match = level_of_a_run(MONSTER_CHASE, depth=3, seed=1).branch(0)
    scene, frames = scenes_of(MONSTER_CHASE).resume(game.app, match), []
    game.app.go_home(scene)
    game.settle()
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
    played = level_of_a_run(CAVE_GAME, depth=1, seed=2)
    taking = [at for at, step in enumerate(played.steps) if step.state.phase == "take"]
    match = played.branch(taking[len(taking) * 3 // 5])
    people = tuple({"color": seat["color"], "ability": seat["ability"]} for seat in played.setup.players)
    match.setup = replace(played.setup, players=people)
    game.app.go_home(scenes_of(CAVE_GAME).resume(game.app, match))
    game.wait(1)
    photo(game).save(FOLDER / "cave-game.jpg", quality=88)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        driver = Driver(Path(home))
        chase(driver)
        cave(driver)
        driver.close()
