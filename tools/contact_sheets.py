"""Photographs every screen at three window sizes: `python -m tools.contact_sheets FOLDER`."""

import argparse
import os
import tempfile
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from engine.ui import preferences
from tests.driver import Driver
from tests.tour.whole import tour

SIZES = ("960x540", "1920x1080", "3440x1440")
ACROSS, DOWN, WIDTH = 3, 3, 640


def photograph(size: str, folder: Path, settings: list[str]) -> None:
    width, height = map(int, size.split("x"))
    cell = (WIDTH, WIDTH * height // width)
    with tempfile.TemporaryDirectory() as home:
        game = Driver(Path(home), (width, height))
        for name, value in (setting.split("=") for setting in settings):
            game.set(getattr(preferences, name.upper()), value)
        game.speak(game.app.settings[preferences.LANGUAGE])
        small = []
        for name in tour(game):
            picture = game.picture()
            pygame.image.save(picture, folder / f"{size} {name.replace(':', '')}.jpg")
            small.append(pygame.transform.smoothscale(picture, cell))
        print(f"{size}: {len(small)} screens; text cut short: {sorted(game.app.canvas.cut_short)}")
        game.close()
    for number, first in enumerate(range(0, len(small), ACROSS * DOWN), 1):
        sheet = pygame.Surface((ACROSS * (cell[0] + 4), DOWN * (cell[1] + 4)))
        for place, picture in enumerate(small[first : first + ACROSS * DOWN]):
            sheet.blit(picture, (place % ACROSS * (cell[0] + 4), place // ACROSS * (cell[1] + 4)))
        pygame.image.save(sheet, folder / f"sheet-{size}-{number}.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sizes", nargs="+", default=SIZES)
    parser.add_argument("--set", nargs="+", default=[], metavar="OPTION=VALUE", help="like language=de")
    call = parser.parse_args()
    call.folder.mkdir(parents=True, exist_ok=True)
    for each in call.sizes:
        photograph(each, call.folder, call.set)
