"""A year's folder against an empty one: a key on the map of progress and in the list, and starting a level."""

import json
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from statistics import median

LEVELS, TABLES, RUNS, KEYS = 1000, 1400, 5, 60
LABELS = {
    "map": "a key on the map of progress",
    "list": "a key in the list of levels",
    "journey": "from starting the program to a journey's level",
    "own": "from `play FILE` to that level",
    "press": "the press on Play alone",
}


def fill(home: Path, levels: int, tables: int) -> Path:
    """Copies of the printed boards, all in one folder, and a table for each and for as many old versions."""
    from engine.formats.levels.writing import level_text
    from engine.storage.library import LevelLibrary
    from monsterchase.game import MONSTER_CHASE

    library, chance = LevelLibrary(home, [MONSTER_CHASE]), random.Random(1)
    boards, made = library.as_shipped(MONSTER_CHASE), []
    library.own_folder.mkdir(parents=True)
    for number in range(max(levels, tables)):
        board = boards[number % len(boards)]
        level = replace(board, name=f"Level {number}", rules={**board.rules, "spawn_every": 6 + number})
        if number < levels:
            (library.own_folder / f"{number}.yaml").write_text(level_text(level, MONSTER_CHASE))
        scores = [
            {
                "points": points,
                "detail": f"{points} hearts",
                "name": "Sam",
                "date": "2026-01-01",
                "record": "x",
            }
            for points in sorted(chance.sample(range(40), 3), reverse=True)
        ]
        identity = {"game": level.game, "content": level.fingerprint, "league": "", "level": level.name}
        made.append(identity | {"scores": scores})
    if tables:
        (home / "scores.yaml").write_text(json.dumps({"format": 1, "tables": made[:tables]}))
    return library.own_folder / f"{levels // 2}.yaml"


def probe(what: str, home: Path, level: Path) -> dict[str, float]:
    """In a process of its own, so that nothing is read already. Every press is drawn."""
    from engine.scenes.open_file import open_file
    from engine.scenes.play.play_scene import PlayScene
    from tests.driver import Driver, key_events

    game = Driver(home).hurry()
    game.draws = True

    def cost(key: str) -> float:
        before = time.process_time()
        game.post(*key_events(key))
        return time.process_time() - before

    def keys(one: str, other: str) -> float:
        return median(cost(one if number % 20 < 10 else other) for number in range(KEYS))

    if what == "journey":
        game.choose("Monster Chase")
    else:
        open_file(game.app, [level])
    game.picture()
    if what == "keys":
        on_map = keys("right", "left")
        game.choose("More", "Find a level")
        game.app.cut()
        figures = {"map": on_map, "list": keys("down", "up")}
    else:
        press = cost("enter")
        assert any(isinstance(scene, PlayScene) for scene in game.app.scenes), "no level was started"
        figures = {what: time.process_time()} | ({"press": press} if what == "own" else {})
    game.close()
    return figures


def _run(what: str, home: Path, level: Path) -> dict[str, float]:
    for left in (*home.glob("settings.*"), *home.glob("unfinished/*")):
        left.unlink()
    command = [sys.executable, "-m", __name__, what, home, level]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return dict(json.loads(output.splitlines()[-1]))


def measure(quick: bool) -> None:
    """The empty folder has 21 levels, so that both maps fill the window, and no scores."""
    taken: dict[str, tuple[list[float], list[float]]] = {name: ([], []) for name in LABELS}
    with tempfile.TemporaryDirectory() as scratch:
        empty, year = Path(scratch, "empty"), Path(scratch, "year")
        folders = [(empty, fill(empty, 21, 0)), (year, fill(year, LEVELS, TABLES))]
        for what in ("journey", "own", "keys") * (1 if quick else RUNS):
            for side, folder in enumerate(folders):
                for name, seconds in _run(what, *folder).items():
                    taken[name][side].append(seconds)
    for name, sides in taken.items():
        few, many = (1000 * median(side) for side in sides)
        print(f"{LABELS[name]}: {many / few:.2f}x ({many:.1f} against {few:.1f} ms of CPU)")


if __name__ == "__main__":
    print(json.dumps(probe(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))))
