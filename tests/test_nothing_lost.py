"""Damaged files, full disks, two copies, kills, crashes and monkeys."""

import errno
import os
import random
import re
import signal
import sys
import time

import pygame
import pytest

from cavegame.rules.moves import Time
from dice_in_the_dark import GAMES
from engine.formats import records
from engine.launch_request import Launch
from engine.scenes import launch as launching
from engine.scenes.menus import sentences
from engine.session.seats import PLAYER
from engine.ui import preferences
from engine.ui.app import App
from tests.autoplay import moves_made
from tests.driver import key_events
from tests.kills import moves_lost_from_a_run, moves_lost_to_a_kill
from tests.monkey import rampage, rampage_through_runs
from tests.monsterchase.playing import level
from tests.storing import Folder, won
from tests.tour.chase import play_chase

DAMAGE = {
    "empty": lambda data: b"",
    "cut at a line's end": lambda data: data[: data.rindex(b"\n", 0, -1) + 1],
    "cut anywhere": lambda data: data[: len(data) * 2 // 3],
    "garbled": lambda data: data[:14] + bytes(range(200)) + data[40:],
    "zeroed": lambda data: bytes(len(data)),
}


def stock(game):
    """Leaves one setting, one score and one unfinished game."""
    game.set(preferences.MUSIC, "20%")
    board = play_chase(game, "start b1, roll 3, move e1, roll 3, roll 1, move f1").setup.level
    match = play_chase(game, "start b1")
    game.press("enter")
    game.app.writer.wait()
    return (
        board,
        match,
        {"save": game.scene.session.store.path}
        | {"settings": game.app.folder / "settings.json", "scores": game.app.folder / "scores.yaml"},
    )


def notices(game):
    seen = set()
    for _ in range(80):
        game.wait(0.5, step=0.5)
        seen.add(game.app.notices.showing)
    return " ".join(seen)


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("what", ["save", "settings", "scores"])
def test_a_damaged_file_falls_back_is_kept_aside_and_is_explained(launch, what, damage):
    board, match, paths = stock(launch().hurry())
    broken = DAMAGE[damage](paths[what].read_bytes())
    paths[what].write_bytes(broken)
    game = launch()
    game.choose("Continue")
    assert game.scene.session.match.moves == match.moves
    assert game.app.settings[preferences.MUSIC] == "20%"
    assert len(game.app.scores.table(board)) == 1
    (aside,) = paths[what].parent.glob("*.damaged")
    assert aside.read_bytes() == broken
    assert aside.name in notices(game)


@pytest.mark.parametrize("what", ["save", "settings", "scores"])
def test_a_file_from_a_newer_version_is_refused_and_left_alone(launch, what):
    _, _, paths = stock(launch().hurry())
    newer = re.sub(r'(format"?): \d+', r"\1: 99", paths[what].read_text())
    paths[what].write_text(newer)
    game = launch().hurry()
    game.choose("Continue")
    game.set(preferences.MUSIC, "30%")
    play_chase(game, "start b1, roll 3, move e1, roll 3, roll 1, move f1")
    assert "newer" in notices(game)
    assert paths[what].read_text() == newer


def test_starting_a_game_leaves_an_unfinished_one_to_be_continued(game):
    _, first, _ = stock(game)
    play_chase(game, "start j5")
    game.press("enter")
    game.app.go_home()
    game.choose(sentences.OTHER_GAMES())
    game.press("down", "enter")
    assert game.scene.session.match.moves == first.moves


@pytest.mark.parametrize(
    ("step", "code"), [("fsync", errno.ENOSPC), ("replace", errno.EROFS), ("mkdir", errno.EACCES)]
)
def test_with_a_full_or_read_only_disk_it_plays_on_says_so_and_spoils_nothing(
    game, home, monkeypatch, step, code
):
    stock(game)
    before = {path: path.read_bytes() for path in home.rglob("*.*")}

    def fail(*args, **kwargs):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync" if step == "mkdir" else step, fail)
    if step == "mkdir":
        monkeypatch.setattr(os, step, fail)
    game.set(preferences.MUSIC, "90%")
    play_chase(game, "start b1, roll 3, move e1, roll 3, roll 1, move f1")
    play_chase(game, "start j5")
    game.press("enter")
    game.app.writer.wait()
    told = notices(game)
    game.app.writer.wait()  # The frames have tried again.
    assert game.app.writer.trouble
    assert all(f"Cannot save {what}" in told for what in ("this game", "your settings", "your scores"))
    assert {path: path.read_bytes() for path in home.rglob("*.*")} == before
    monkeypatch.undo()
    game.app.writer.finish()
    assert not game.app.writer.trouble
    assert Folder(home).settings[preferences.MUSIC] == "90%"


def test_two_copies_keep_each_others_scores_and_settings(home):
    board, windows = level("O..O"), [Folder(home), Folder(home)]
    for turn in range(6):
        windows[turn % 2].scores.add(won(board, turn, games=1), str(turn))
    windows[0].settings[preferences.MUSIC] = "10%"
    windows[1].settings[preferences.VOICE] = "20%"
    for window in windows:
        window.writer.wait()
    kept = Folder(home)
    assert [score.points for score in kept.scores.table(board)] == [5, 4, 3, 2, 1, 0]
    assert kept.scores.tally("monsterchase") == {"games": 6}
    assert (kept.settings[preferences.MUSIC], kept.settings[preferences.VOICE]) == ("10%", "20%")


def test_a_killed_game_continues_at_most_one_move_behind(tmp_path):
    chance = random.Random(7)
    assert max(moves_lost_to_a_kill(tmp_path / str(kill), chance) for kill in range(4)) <= 1


@pytest.mark.parametrize("played", GAMES, ids=lambda game: game.id)
def test_a_killed_run_continues_at_most_one_move_behind_for_the_same_person(tmp_path, played):
    assert moves_lost_from_a_run(tmp_path, random.Random(7), played) <= 1


def test_skipping_the_computers_turns_does_not_outrun_a_slow_disk(game, monkeypatch):
    written, leaps = [0], []

    def record_text(setup, moves, notes):
        time.sleep(0.01)
        written.append(sum(not isinstance(move, Time) for move in moves))
        return ""

    monkeypatch.setattr(records, "record_text", record_text)
    game.choose("The Cave Game", "Play")
    for key in ("enter", "right", "down", "enter", "left", "up") * 8:
        before = moves_made(game.scene.session.match)
        game.post(*key_events(key))
        leaps.append(moves_made(game.scene.session.match) - before)
        assert moves_made(game.scene.session.match) - written[-1] <= 1
    assert max(leaps) > 1


def test_an_unexpected_error_saves_the_game_writes_a_log_and_says_where(home, tmp_path, monkeypatch):
    record = tmp_path / "game.yaml"
    record.write_text("format: 1\nlevel: {game: monsterchase, map: [O....O]}\nmoves: [start a1]\n")
    shown = []

    def run(app):
        app.scene.roll()
        raise ZeroDivisionError("the moon fell")

    monkeypatch.setattr(App, "run", run)
    monkeypatch.setattr(pygame.display, "message_box", lambda title, message, **_: shown.append(message))
    assert launching.open_window(GAMES, Launch((record,))) == 1
    assert str(home / "log.txt") in shown[0]
    assert "the moon fell" in (home / "log.txt").read_text()
    (save,) = (home / "unfinished").glob("*.yaml")
    assert "roll" in save.read_text()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal")
def test_a_request_to_terminate_ends_even_an_endless_frame_and_saves_the_game(home, tmp_path, monkeypatch):
    record = tmp_path / "game.yaml"
    record.write_text("format: 1\nlevel: {game: monsterchase, map: [O....O]}\nmoves: [start a1]\n")

    def run(app):
        app.scene.session.roll(PLAYER)
        assert callable(signal.getsignal(signal.SIGTERM)), "or the signal would end the tests"
        signal.raise_signal(signal.SIGTERM)
        pytest.fail("the frame went on")

    monkeypatch.setattr(App, "run", run)
    assert launching.open_window(GAMES, Launch((record,))) == 0
    (save,) = (home / "unfinished").glob("*.yaml")
    assert "roll" in save.read_text()


@pytest.mark.parametrize("seed", range(1, 53, 6))
def test_random_input_neither_crashes_nor_traps(launch, seed):
    assert len(rampage(launch(size=(640, 360)), seed, events=250)) > 1


@pytest.mark.parametrize("seed", range(2))
def test_random_input_loses_nobodys_run(launch, seed):
    assert "RunScene" in rampage_through_runs(launch(size=(640, 360)), seed, events=160)
