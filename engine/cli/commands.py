"""The way in. A double click brings no arguments, and then nothing of the command line is even imported."""

import gc
from collections.abc import Sequence

from engine.game import Game
from engine.launch_request import Launch

INTERRUPTED = 130  # What a shell reports after Ctrl+C.


def run(games: Sequence[Game], argv: Sequence[str]) -> int:
    """Returns the exit status."""
    try:
        outcome: Launch | int = Launch()
        if argv:
            from engine.cli.parsing import dispatch

            outcome = dispatch(games, list(argv))
        return _open_window(games, outcome) if isinstance(outcome, Launch) else outcome
    except KeyboardInterrupt:
        return INTERRUPTED


def _open_window(games: Sequence[Game], request: Launch) -> int:
    gc.disable()  # Until the first picture: loading makes a great many objects, and no garbage.
    from engine.scenes.launch import open_window  # The only road to pygame.

    try:
        return open_window(games, request)
    finally:
        gc.enable()
