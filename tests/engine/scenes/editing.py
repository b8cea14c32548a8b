"""What the tests of the level list and the editor share."""

import pygame

from engine.core.grid import Tile
from engine.scenes.making.workshop.workshop_scene import WorkshopScene
from engine.ui.input.pads import PadPress

BOARD = "game: monsterchase\nname: Mine\nmap: |\n  O....\n  .....\n  ....O\n"
CAVE = "game: cavegame\nname: Mine\nmap: |\n  S....E\n  ......\n  J....M\n"


def write(game, text, name="mine.yaml"):
    path = game.app.library.own_folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def own_files(game):
    return sorted(path.name for path in game.app.library.own_folder.glob("*"))


def pick(game, text):
    """The player's loose levels, on this one."""
    path = write(game, text)
    game.app.push(WorkshopScene(game.app, path.parent))
    game.scene.show(path)
    return path


def edit(game, text=BOARD):
    path = pick(game, text)
    game.choose("Edit")
    return path


def edit_blank(game):
    return edit(game, "game: monsterchase\nname: My level\nmap: |\n" + "  ..........\n" * 8)


def rows(game):
    return game.scene.draft.level.grid.rows


def catch_up(game):
    """Until the editor has checked the map as it is now: one check may be under way, and one more due."""
    for _ in range(2):
        game.finish_thinking()


def place(game, name):
    return game.scene.viewport.camera.centre(Tile.parse(name))


def drag(game, *points):
    game.wait(0.4, step=0.4)
    first = game.hover(points[0])
    game.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=first, button=pygame.BUTTON_LEFT))
    for point in points[1:]:
        game.post(pygame.Event(pygame.MOUSEMOTION, pos=tuple(point), rel=(0, 0), buttons=(1, 0, 0)))
    game.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=tuple(points[-1]), button=pygame.BUTTON_LEFT))


def push_buttons(game, *buttons):
    game.app.pads.is_playstation = lambda place: False
    for button in buttons:
        game.app.pads.press = lambda _, name=button: PadPress(0, name.removeprefix("lb+"), "lb+" in name)
        game.post(pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=0))
        game.settle()


def drop(game, path):
    game.post(pygame.Event(pygame.DROPFILE, file=str(path)))
