"""Kills a running game at a random moment, and sees what Continue would find."""

import os
import subprocess
import sys
import time
from pathlib import Path

from dice_in_the_dark import GAMES
from engine.storage.people import Household
from engine.storage.run_file import RunFile
from engine.storage.writer import Writer
from tests.autoplay import GUEST, LEVEL_STEPS, moves_made, steps_made
from tests.storing import Folder


def _last_shown(folder, chance, *game_id):
    """The child is the real program with no display."""
    environment = os.environ | {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    }
    command = [sys.executable, "-m", "tests.autoplay", str(folder), *game_id]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=environment, cwd=Path(__file__).parents[1]
    ) as child:
        shown = [child.stdout.readline() for _ in range(chance.randint(8, 60))]
        time.sleep(chance.uniform(0, 0.02))
        child.kill()
        shown += child.stdout.readlines()
    name, count = [line for line in shown if line.endswith("\n")][-1].split()
    return name, int(count)


def moves_lost_to_a_kill(folder, chance):
    """In a cave. It fails if the save is damaged at all."""
    name, count = _last_shown(folder, chance)
    troubles = []
    saves = Folder(folder, troubles.append).saves
    loaded = saves.load(saves.finished_path(name)) or saves.load(saves.unfinished_folder / name)
    assert not troubles
    return max(0, count - (moves_made(loaded[1]) if loaded else 0))


def moves_lost_from_a_run(folder, chance, game):
    """A second person's. It fails if anything is damaged, or has gone to the wrong person."""
    name, count = _last_shown(folder, chance, game.id)
    troubles = []
    writer = Writer(folder, troubles.append)
    household = Household(folder, GAMES, writer)
    first, guest = household.present()
    assert (household.playing, guest.name) == (guest, GUEST)
    assert not first.runs.seeds_begun(game.id)
    if guest.runs.entry(name):
        file = RunFile.load(guest.runs, game, name)
        kept = steps_made(file, file.match() if file.run.standing.due else None)
    else:  # It has ended, and only its levels' records are left.
        kept = len(list(guest.runs.record_path(name, 0).parent.glob("*.yaml"))) * LEVEL_STEPS
    writer.finish()
    assert not troubles
    return max(0, count - kept)
