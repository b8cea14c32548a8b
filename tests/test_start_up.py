"""What the program may import and read before it shows anything. `python -m tools.benchmark` has the times."""

import os
import subprocess
import sys
from pathlib import Path

from dice_in_the_dark import GAMES
from engine.formats.records import record_text
from engine.storage import library
from engine.storage.library import LevelLibrary

FIRST_FRAME = """
import sys
from pathlib import Path
from dice_in_the_dark import GAMES
from engine.launch_request import Launch
from engine.scenes import launch

launch.start(GAMES, Path(sys.argv[1]), Launch(tuple(map(Path, sys.argv[2:])))).frame(0)
print(*(name for name, module in sys.modules.items() if module))
"""
# A game describes itself with these. The rest of it waits until it is picked.
OF_THE_GAMES = {"monsterchase", "monsterchase.game", "cavegame", "cavegame.game"}
ONLY_WHEN_ASKED_FOR = {
    *("asyncio", "websockets", "qrcode", "prism", "soupsieve"),
    "engine.scenes.making.editor.editor_scene",
}
FOR_PLAY = {
    *("yaml", "bs4", "logging", "argparse", "concurrent.futures", "engine.core.match", "engine.session"),
    *("engine.storage.library", "engine.storage.scores", "engine.scenes.game_scenes", "engine.ui.board"),
    "engine.core.level",
}


def imported(home, *files):
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    command = [sys.executable, "-c", FIRST_FRAME, home, *files]
    return set(
        subprocess.check_output(command, env=environment, cwd=Path(__file__).parents[1], text=True).split()
    )


def test_the_main_menu_waits_for_no_game_and_no_reader(tmp_path):
    modules = imported(tmp_path)
    assert {name for name in modules if name.startswith(("monsterchase", "cavegame"))} == OF_THE_GAMES
    assert modules & (FOR_PLAY | ONLY_WHEN_ASKED_FOR) == set()


def test_a_record_opens_without_the_other_game_the_editor_or_the_phones(tmp_path):
    chase = GAMES[0]
    played = chase.parts.simulator.play_game(LevelLibrary(tmp_path, GAMES).as_shipped(chase)[0], 1, {}, 1)
    record = tmp_path / "record.yaml"
    record.write_text(record_text(played.setup, played.moves[:2], {}), encoding="utf-8")
    modules = imported(tmp_path, record)
    assert "monsterchase.ui.play_scene" in modules
    assert modules & {"cavegame.parts", *ONLY_WHEN_ASKED_FOR} == set()
    assert (
        modules & {"monsterchase.ui.making", "monsterchase.ui.results", "engine.scenes.home.home_scene"}
        == set()
    )


def test_a_home_reads_only_the_pack_that_it_shows(game, monkeypatch):
    read, read_level = set(), library.read_level
    monkeypatch.setattr(library, "read_level", lambda path, games: read.add(path) or read_level(path, games))
    game.choose("Monster Chase")
    game.picture()
    assert {path.parent.name for path in read} == {"journey"}
