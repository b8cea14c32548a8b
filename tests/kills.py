"""Kills a running game at a random moment, and sees what Continue would find."""

import os
import subprocess
import sys
import time
from pathlib import Path

from tests.autoplay import moves_made
from tests.storing import Folder


def moves_lost_to_a_kill(folder, chance):
    """The child is the real program with no display. It fails if the save is damaged at all."""
    environment = os.environ | {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    }
    command = [sys.executable, "-m", "tests.autoplay", str(folder)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=environment, cwd=Path(__file__).parents[1]
    ) as child:
        shown = [child.stdout.readline() for _ in range(chance.randint(8, 60))]
        time.sleep(chance.uniform(0, 0.02))
        child.kill()
        shown += child.stdout.readlines()
    name, count = [line for line in shown if line.endswith("\n")][-1].split()
    troubles = []
    saves = Folder(folder, troubles.append).saves
    loaded = saves.load(saves.finished_path(name)) or saves.load(saves.unfinished_folder / name)
    assert not troubles
    return max(0, int(count) - (moves_made(loaded[1]) if loaded else 0))
