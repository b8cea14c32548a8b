"""Plays for ever, and prints how many moves have been shown: `python -m tests.autoplay FOLDER [GAME]`.

It plays caves; or, with a game's id, that game's runs, as a second person.
"""

import sys
from itertools import count
from pathlib import Path

from cavegame.rules.moves import Time
from engine.core.run import Plan
from engine.scenes.runs import run_scene
from engine.storage.run_file import RunLevel
from tests.driver import Driver, key_events

KEYS = ("enter", "right", "down", "enter", "left", "up")
GUEST = "Inés"
LEVEL_STEPS = 10_000  # More than the moves of any level.


def moves_made(match):
    """The clock's entries in a record are nobody's move, and dice that are thrown together show as one."""
    steps = zip(match.moves, match.steps[1:], strict=True)
    return sum(bool(step.events) and not isinstance(move, Time) for move, step in steps)


def steps_made(file, match):
    """How far a run has got, as one number."""
    return len(file.run.chapters) * LEVEL_STEPS + (moves_made(match) if match else 0)


def play_caves(game):
    game.choose("The Cave Game", "Play")
    while True:
        for key in KEYS:
            game.post(*key_events(key))
            if game.screen == "CavePlayScene" and not game.scene.session.match.is_over:
                print(game.scene.session.store.path.name, moves_made(game.scene.session.match), flush=True)
            elif game.screen == "CaveResultsScene":
                game.scene.again().action()
            else:
                game.wait(1, step=0.5)


def play_runs(game, game_id):
    app = game.app
    app.household.switch_to(app.household.add(GUEST))
    game.hurry()
    played = next(each for each in app.games if each.id == game_id)
    for seed in count():
        app.go_home(run_scene.begin(app, played, Plan(seed, 1, next(iter(played.parts.run.kits)))))
        for press in count():
            if isinstance(game.scene, run_scene.RunScene):
                file = game.scene.file
                print(file.name, steps_made(file, None), flush=True)
                if file.run.standing.outcome:
                    break
                game.click(f"offer {file.run.standing.offers[0].id}")
                continue
            game.post(*key_events(KEYS[press % len(KEYS)]))
            session = getattr(game.scene, "session", None)
            if session and isinstance(session.store, RunLevel) and not session.match.is_over:
                print(session.store.file.name, steps_made(session.store.file, session.match), flush=True)
            game.wait(0.5, step=0.5)


if __name__ == "__main__":
    driver = Driver(Path(sys.argv[1]), (640, 360)).hurry()
    if sys.argv[2:]:
        play_runs(driver, sys.argv[2])
    else:
        play_caves(driver)
