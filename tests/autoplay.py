"""Plays caves for ever, and prints how many moves have been shown: `python -m tests.autoplay FOLDER`."""

import sys
from pathlib import Path

from tests.driver import Driver, key_events


def main(folder):
    game = Driver(folder, (640, 360)).hurry()
    game.choose("The Cave Game", "Start")
    while True:
        for key in ("enter", "right", "down", "enter", "left", "up"):
            game.post(*key_events(key))
            if game.screen == "Expedition" and not game.scene.match.is_over:
                print(game.scene.sitting.path.name, len(game.scene.match.moves), flush=True)
            elif game.screen == "Daylight":
                game.scene.play_again()
            else:
                game.wait(1, step=0.5)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
