"""In play only what has changed is drawn again, and that must give the picture that drawing everything would."""

import random
from functools import partial

import pygame
import pytest

from engine.core.run import Plan
from engine.scenes.game_scenes import scenes_of
from engine.scenes.play.play_scene import PlayScene
from engine.scenes.runs import run_scene
from engine.storage.run_file import RunFile
from engine.ui import preferences
from tests.driver import key_events
from tests.tour.cave import play_cave
from tests.tour.chase import play_chase

KEYS = (*["enter"] * 4, *["up", "down", "left", "right"] * 2, "tab", "f2", *"12hmou")
INPUTS = 25


def last_of_the_journey(number, game):
    played = game.app.games[number]
    file = game.app.library.shipped_packs(played)[0].levels[-1]
    game.app.go_home(scenes_of(played).try_out(game.app, file.level))


def start_of_a_run(number, game):
    played = game.app.games[number]
    rules = played.parts.run
    file = RunFile.begin(game.app.person.runs, played, rules, Plan(1, 1, next(iter(rules.kits))))
    while not file.run.standing.due:
        file.choose(rules.bot_choice(file.run, rules.bots[0]).id)
    game.app.go_home(run_scene.scene_for(game.app, file))


GAMES = {
    "forest": lambda game: play_chase(game, "start b1"),
    "cave": lambda game: play_cave(game, "roll 3, feel c2, feel d2, move d2"),
    "journey": partial(last_of_the_journey, 0),
    "night": partial(start_of_a_run, 0),
    "descent": partial(start_of_a_run, 1),
}


def use_at_random(game, chance):
    area = game.app.canvas.area
    if chance.random() < 0.7:
        game.post(*key_events(chance.choice(KEYS)))
        return
    places = [widget.rect.center for widget in game.scene.controls]
    position = game.hover(chance.choice([*places, (chance.uniform(0, area.w), chance.uniform(0, area.h))]))
    if chance.random() < 0.3:
        game.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=position, button=pygame.BUTTON_LEFT))


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("still", ["off", "on"])
def test_drawing_only_what_changes_gives_the_whole_picture(launch, name, still):
    game, chance, compared = launch(size=(640, 360)), random.Random(still), 0
    game.set(preferences.REDUCED_MOTION, still)
    game.draws = True
    for _ in range(INPUTS):
        if not isinstance(game.scene, PlayScene):
            GAMES[name](game)
            game.wait(0.5, step=0.25)
        use_at_random(game, chance)
        game.wait(chance.choice((0.15, 0.3, 0.9)), step=0.15)
        if isinstance(game.scene, PlayScene) and not game.app.scene_manager.is_fading:
            for _ in range(len(game.scene.widgets) + 4):  # The bars catch up by one part a frame.
                game.wait(0)
            shown = pygame.image.tobytes(game.app.canvas.surface, "RGB")
            is_same = shown == pygame.image.tobytes(game.picture(), "RGB")
            assert is_same
            compared += 1
    assert compared > INPUTS / 3
