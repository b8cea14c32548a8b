"""Plays caves for ever, and prints how many moves have been shown: `python -m tests.autoplay FOLDER`."""

import sys
from pathlib import Path

from cavegame.rules.moves import Time
from tests.driver import Driver, key_events


def moves_made(match):
    """The clock's entries in a record are nobody's move."""
    return sum(not isinstance(move, Time) for move in match.moves)


def main(folder):
    game = Driver(folder, (640, 360)).hurry()
    game.choose("The Cave Game", "Play")
    while True:
        for key in ("enter", "right", "down", "enter", "left", "up"):
            game.post(*key_events(key))
            if game.screen == "CavePlayScene" and not game.scene.session.match.is_over:
                print(game.scene.session.store.path.name, moves_made(game.scene.session.match), flush=True)
            elif game.screen == "CaveResultsScene":
                game.scene.again().action()
            else:
                game.wait(1, step=0.5)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
