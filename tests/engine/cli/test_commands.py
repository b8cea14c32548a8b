import errno
import json
import os
import subprocess
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from dice_in_the_dark import GAMES
from engine import __version__
from engine.cli import simulate
from engine.cli.commands import run
from engine.formats.records import read_record
from engine.launch_request import Launch
from tests.engine.formats.samples import FIXTURES, FOREST, FOREST_TEXT, saved

ROOT = Path(__file__).parents[3]
FOREST_LEVEL, CAVE_LEVEL = FIXTURES / "monsterchase-level.yaml", FIXTURES / "cavegame-level.yaml"
FOREST_RECORD, CAVE_RECORD = FIXTURES / "monsterchase-record.yaml", FIXTURES / "cavegame-record.yaml"


@pytest.fixture
def call(capsys):
    def call(*words):
        status = run(GAMES, [str(word) for word in words])
        out, err = capsys.readouterr()
        answers = [json.loads(line) for line in out.splitlines()] if "--json" in words else None
        return SimpleNamespace(status=status, out=out, err=err, answers=answers)

    return call


def test_check_goes_on_after_a_refused_file(call, tmp_path):
    broken = saved(tmp_path, FOREST_TEXT.replace(".A..", ".?.."))
    done = call("check", broken, "--json", FOREST_LEVEL)
    assert done.status == 1
    assert done.err.startswith(f"{broken}:4:4: error: ")
    assert done.err.splitlines()[1:] == ["      .?..X..", "       ^"]
    (answer,) = done.answers
    assert (answer["map"], answer["rules"]) == (list(FOREST), {"spawn_every": 2, "backtracking": False})


def test_replay_prints_the_end_or_every_step(call):
    steps = call("replay", FOREST_RECORD, "--json", "--steps").answers
    assert (len(steps), steps[0]["legal"]) == (22, ["start a1", "start g3"])
    assert call("replay", FOREST_RECORD, "--json").answers == steps[-1:]
    assert "round 5, score 6, over" in call("replay", FOREST_RECORD).out


def test_analyse_answers_at_a_choice_and_refuses_the_rest(call, tmp_path):
    choice = "format: 1\nlevel: {game: monsterchase, map: [O.H.O]}\nmoves: [start a1, roll 2]"
    done = call("analyse", CAVE_RECORD, FOREST_RECORD, saved(tmp_path, choice), "--json")
    assert (done.status, done.err.count(": error: ")) == (1, 2)
    assert [answer["best"] for answer in done.answers] == ["move c1"]


def test_simulate_is_seeded_and_keeps_records(call, tmp_path):
    words = ("simulate", FOREST_LEVEL, "--games", 8, "--bot", "random", "--max-rounds", 1, "--json", "--seed")
    (answer,) = call(*words, 1, "--out", tmp_path / "games").answers
    matches = [read_record(path, GAMES)[1] for path in sorted((tmp_path / "games").iterdir())]
    assert answer["games"] == len({match.setup.seed for match in matches}) == 8
    assert answer["unfinished"] == sum(not match.is_over for match in matches) > 0
    assert call(*words, 1).answers == [answer]


def test_new_writes_a_sound_level_and_overwrites_nothing(call, tmp_path):
    first, second = tmp_path / "a.yaml", tmp_path / "more" / "b.yaml"
    for path in (first, second):
        assert call("new", "cavegame", path, "--seed", 4, "--size", "9x8", "--difficulty", "hard").status == 0
    assert call("new", "monsterchase", first).status == 1
    assert first.read_bytes() == second.read_bytes()
    done = call("check", first)
    assert (done.status, done.err, "9x8" in done.out) == (0, "", True)


def test_new_says_when_the_style_ignores_a_size(call, tmp_path):
    words = ("new", "cavegame", tmp_path / "a.yaml", "--seed", 1, "--style", "chambers")
    done = call(*words, "--size", "30x20")
    assert (done.status, "Leave out --size" in done.err) == (0, True)


def test_export_writes_a_page(call, tmp_path):
    assert call("export", CAVE_LEVEL, tmp_path / "cave.html").status == 0
    assert '<h1 dir="auto">Old Cave</h1>' in (tmp_path / "cave.html").read_text(encoding="utf-8")
    assert call("export", CAVE_LEVEL, tmp_path / "cave.html" / "inside.html").status == 1


@pytest.mark.parametrize(
    ("words", "cure"),
    [
        (["chek", "x.yaml"], "Did you mean 'check'?"),
        (["check"], "LEVEL"),
        (["new", "cavgame", "x.yaml"], "Did you mean 'cavegame'?"),
        (["new", "cavegame", "x.yaml", "--size", "3x3"], "from 7 to 128"),
        (["new", "cavegame", "x.yaml", "--size", "vast"], "like 15x11"),
        (["export", CAVE_LEVEL, "x.yaml"], ".html"),
        (["simulate", FOREST_LEVEL, "--games", "0"], "from 1"),
        (["simulate", FOREST_LEVEL, "--bot", "carful"], "Did you mean 'careful'?"),
        (["simulate", FOREST_LEVEL, "--players", "2"], "no --players"),
    ],
)
def test_a_wrong_call_exits_with_2_and_the_cure(call, tmp_path, monkeypatch, words, cure):
    monkeypatch.chdir(tmp_path)
    done = call(*words)
    assert (done.status, done.out, list(tmp_path.iterdir())) == (2, "", [])
    assert cure in done.err


@pytest.mark.parametrize(
    ("words", "opened"),
    [
        ([], Launch()),
        (["play"], Launch()),
        (["--seed", "3"], Launch(seed=3)),
        (["my level.yaml"], Launch((Path("my level.yaml"),))),
        (["1.yaml", "2.yaml"], Launch((Path("1.yaml"), Path("2.yaml")))),
        (["play", "x", "--seed", "3"], Launch((Path("x"),), 3)),
        (["edit", "x"], Launch((Path("x"),), edit=True)),
        (
            ["play", "x", "--phones", "--address", "127.0.0.1", "--port", "0"],
            Launch((Path("x"),), phones=True, address="127.0.0.1", port=0),
        ),
    ],
)
def test_ways_to_open_the_window(call, monkeypatch, words, opened):
    calls = []
    launch = SimpleNamespace(open_window=lambda games, request: calls.append(request) or 0)
    monkeypatch.setitem(sys.modules, "engine.scenes.launch", launch)
    assert (call(*words).status, calls) == (0, [opened])


@pytest.mark.parametrize(
    "words", ["play --phones", "play x --port 1", "play x --phones --port 65536", "edit"]
)
def test_a_wrong_call_opens_no_window(call, words):
    done = call(*words.split())
    assert (done.status, "error" in done.err) == (2, True)


@pytest.mark.parametrize("command", ["check", "replay", "simulate", "export"])
def test_an_escape_character_in_a_path_is_not_printed(call, command):
    done = call(command, "red\x1b[31m.yaml", "\x1b.html")
    assert "[31m" in done.err or command == "simulate"
    assert done.status and "\x1b" not in done.out + done.err


def test_simulate_shows_progress_within_its_first_game(call, monkeypatch):
    simulator, said, has_spoken = GAMES[0].parts.simulator, [], threading.Event()
    play_game = simulator.play_game
    monkeypatch.setattr(simulate, "LOG_PAUSE", 0.01)
    monkeypatch.setattr(simulate, "complain", lambda line, end: (said.append(line), has_spoken.set()))
    monkeypatch.setattr(simulator, "play_game", lambda *args: has_spoken.wait(10) and play_game(*args))
    assert call("simulate", FOREST_LEVEL, "--games", 1, "--max-rounds", 2).status == 0
    assert said[0].startswith("0 of 1 games")


def test_version(call):
    assert call("--version").out == f"Dice in the Dark {__version__}\n"


def test_a_program_with_no_console_still_checks(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert run(GAMES, ["check", str(FOREST_LEVEL), "gone.yaml"]) == 1


def test_headless_commands_need_no_pygame_no_utf8_and_no_listener(tmp_path):
    level = saved(tmp_path, f"name: \u68ee\n{FOREST_TEXT}")
    calls = [
        ["check", str(level)],
        ["replay", str(CAVE_RECORD), "--steps"],
        ["simulate", str(CAVE_LEVEL), "--games", "1"],
        ["new", "monsterchase", str(tmp_path / "new.yaml")],
        ["export", str(level), str(tmp_path / "page.html")],
    ]
    script = (
        "import sys; from dice_in_the_dark import GAMES, commands; "
        f"sys.exit(any(commands.run(GAMES, call) for call in {calls!a}) or 'pygame' in sys.modules)"
    )
    listening, speaking = os.pipe()
    os.close(listening)
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, env=environment, stdout=speaking, stderr=subprocess.PIPE
    )
    os.close(speaking)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_seed_with_no_level_is_not_dropped_in_silence(call, monkeypatch):
    monkeypatch.setattr("engine.scenes.launch.open_window", lambda *arguments: 0)
    assert "play LEVEL --seed 3" in call("play", "--seed", 3).err
    assert not call("play", FOREST_LEVEL, "--seed", 3).err


def test_a_pipe_that_windows_has_closed_is_no_error(monkeypatch, tmp_path, capsys):
    def flush():
        raise OSError(errno.EINVAL, "Invalid argument")

    with (tmp_path / "pipe").open("w") as pipe:
        stream = SimpleNamespace(closed=False, encoding="utf-8", write=len, flush=flush, fileno=pipe.fileno)
        monkeypatch.setattr("sys.stdout", stream)
        assert run(GAMES, ["new", "cavegame", str(tmp_path / "cave.yaml"), "--size", "7x7"]) == 0
    assert capsys.readouterr().err == ""
