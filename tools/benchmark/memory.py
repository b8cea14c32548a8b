"""Memory against a bare window's: after one game, and after 100 over both runs and all the shipped levels."""

import gc
import random
from collections.abc import Iterator
from itertools import chain, islice, zip_longest
from pathlib import Path

from engine.core.run import Plan
from engine.game import Game
from engine.scenes.game_scenes import scenes_of
from engine.scenes.play.play_scene import PlayScene
from engine.scenes.runs import run_scene
from engine.storage.folders import player_folder
from engine.storage.run_file import RunFile
from tests.driver import Driver, key_events
from tools.benchmark.process import BARE, python, run, show

GAMES, PRESSES = 100, 24


def _play_a_while(driver: Driver, chance: random.Random) -> None:
    for press in range(PRESSES):
        if press % 8 == 0:
            driver.picture()
        if press and not any(isinstance(scene, PlayScene) for scene in driver.app.scenes):
            return
        driver.post(*key_events(chance.choice(("enter", "enter", "up", "down", "left", "right"))))
        driver.wait(0.9, step=0.9)


def _levels(driver: Driver, game: Game, chance: random.Random) -> Iterator[str]:
    """Each from its home, with random keys at first and then with random moves, to its results."""
    app, scenes = driver.app, scenes_of(game)
    for file in (file for pack in app.library.shipped_packs(game) for file in pack.levels):
        app.go_home(scenes.home(app, file))
        driver.picture()
        app.push(scene := scenes.start_level(app, file, chance.randrange(1000)))
        _play_a_while(driver, chance)
        if session := getattr(scene, "session", None):
            while not session.match.is_over and len(session.match.moves) < 400:
                session.match.play(chance.choice(session.match.legal_moves()))
            app.go_home(scenes.results(app, session) if session.match.is_over else None)
        driver.picture()
        yield file.name


def _run(driver: Driver, game: Game, chance: random.Random) -> Iterator[str]:
    """Each choice and each level is shown. A bot's game then counts instead, so that the run gets far."""
    app, rules = driver.app, game.parts.run
    file = RunFile.begin(app.person.runs, game, rules, Plan(1, 1, next(iter(rules.kits))))
    while True:
        app.go_home(run_scene.scene_for(app, file))
        driver.picture()
        if file.run.standing.outcome:
            return
        if due := file.run.standing.due:
            driver.settle()
            driver.picture()
            app.go_home()
            file.finish_level(rules.bot_match(due, rules.bots[0]))
            yield str(rules.title)
        else:
            file.choose(rules.bot_choice(file.run, rules.bots[0]).id)


def _games(driver: Driver) -> Iterator[str]:
    """The two games take turns, and so do their levels and runs. Any level that is left comes after the 100th."""
    games, chance = driver.app.games, random.Random(1)
    rows = [_levels(driver, game, chance) for game in games]
    rows += [_run(driver, game, chance) for game in games if game.parts.run]
    return filter(None, chain.from_iterable(zip_longest(*rows)))


def _megabytes() -> float:
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def _probe() -> None:
    driver = Driver(player_folder()).hurry()
    driver.picture()
    gc.freeze()  # As the program does, once its menu is up.
    driver.app.wake_devices()
    sizes = [_megabytes() for _ in _games(driver)]
    while len(sizes) < GAMES:
        sizes += [_megabytes() for _ in islice(_games(driver), GAMES - len(sizes))]
    driver.close()
    print(*sizes)


def measure() -> None:
    bare, sizes = run(BARE, "settled")[1], python("-m", __name__)
    for count in (1, 20, len(sizes)):
        show(f"memory after game {count}", sizes[count - 1], bare, "MB")
    show("memory after any game, at most", max(sizes), bare, "MB")


if __name__ == "__main__":
    _probe()
