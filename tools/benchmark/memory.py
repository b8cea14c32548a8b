"""Memory against a bare window's: after one game, and after 100 over both runs and all the shipped levels."""

import random
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from engine.core.run import Outcome, Plan
from engine.formats.levels.reading import LevelFile
from engine.game import Game
from engine.scenes import launch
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


def _play(driver: Driver, game: Game, file: LevelFile, chance: random.Random) -> None:
    """From its home, with random keys at first and then with random moves, to its results."""
    app, scenes = driver.app, scenes_of(game)
    app.go_home(scenes.home(app, file))
    driver.picture()
    app.push(scenes.start_level(app, file, chance.randrange(1000)))
    session = getattr(app.scenes[2], "session", None)
    _play_a_while(driver, chance)
    if session:
        while not session.match.is_over and len(session.match.moves) < 400:
            session.match.play(chance.choice(session.match.legal_moves()))
        app.go_home(scenes.results(app, session) if session.match.is_over else None)
    driver.picture()


def _levels(driver: Driver, game: Game, chance: random.Random) -> Iterator[str]:
    for file in (file for pack in driver.app.library.shipped_packs(game) for file in pack.levels):
        _play(driver, game, file, chance)
        yield file.name


def _run(driver: Driver, game: Game, seed: int = 1) -> Iterator[str]:
    """Each choice and each level is shown. A bot's game then counts instead, and it plays until it has won a run."""
    app, rules = driver.app, game.parts.run
    file = RunFile.begin(app.person.runs, game, rules, Plan(seed, 1, next(iter(rules.kits))))
    while True:
        app.go_home(run_scene.scene_for(app, file))
        driver.picture()
        if file.run.standing.outcome is Outcome.LOST:
            yield from _run(driver, game, seed + 1)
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
    """The two games take turns, and so do their levels and runs."""
    games, chance = driver.app.games, random.Random(1)
    rows = [_levels(driver, game, chance) for game in games]
    rows += [_run(driver, game) for game in games if game.parts.run]
    while rows:
        row = rows.pop(0)
        if name := next(row, None):
            rows.append(row)
            yield name


def _megabytes() -> float:
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def _probe() -> None:
    driver = Driver(player_folder()).hurry()
    driver.picture()
    launch.settle_in(driver.app)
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
