"""The recovery after a full disk, a second window, a locked file and a read-only folder."""

import errno
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from dice_in_the_dark import GAMES
from engine.core.match import Match
from engine.core.rules import Setup
from engine.formats.levels.reading import level_from_text
from engine.formats.records import read_record
from engine.storage import atomic, writer
from engine.storage.game_file import GameFile, recover_scores
from engine.storage.library import LevelLibrary
from engine.storage.places import Place
from engine.storage.settings import Setting
from tests.storing import Folder, own_packs, won

CHASE = GAMES[0]
TEXT = "game: monsterchase\nmap: O......O\n"
LEVEL = replace(level_from_text(TEXT, Path("lane.yaml"), GAMES).level, file=None)
OPENING, ENDING = ["start a1", "roll 1", "move b1", "roll 1"], ["roll 1", "move c1", "roll 6"]
PLACE = Place("levels/lane.yaml")
NAME, VOLUME = Setting("name", ""), Setting("volume", "")


class Window(Folder):
    def __init__(self, home):
        self.told = []
        super().__init__(home, self.told.append)
        recover_scores(self.saves, self.scores, "Ann")

    def start(self, match=None, path=None):
        match = match or Match(CHASE.rules, Setup(LEVEL))
        self.path = path or self.saves.new_path(match)
        self.session = CHASE.session(match, GameFile(self.path, self.saves, self.scores, "Ann", PLACE))
        return self

    def resume(self):
        (path,) = self.saves.unfinished()
        return self.start(self.saves.load(path)[1], path)

    def play(self, moves):
        for move in moves:
            self.session._play(CHASE.rules.parse_move(move))
            self.session.save()
        return self.settle()

    def score(self, points, **counts):
        self.scores.add(won(LEVEL, points, **counts), f"{points}.yaml")
        return self

    def settle(self):
        self.writer.finish()
        return self

    @property
    def moves(self):
        return [str(move) for move in self.session.match.moves]


@contextmanager
def failing(owner, name, code, when=lambda *args: True):
    real = getattr(owner, name)

    def fail(*args, **kwargs):
        if when(*args):
            raise OSError(code, os.strerror(code))
        return real(*args, **kwargs)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(owner, name, fail)
        yield


def full_disk():
    return failing(os, "fsync", errno.ENOSPC)


def unreadable(*paths):
    return failing(Path, "open", errno.EACCES, lambda path, *_: path in paths)


def contents(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def points(window):
    return [score.points for score in window.scores.table(LEVEL)]


def test_moves_made_on_a_full_disk_are_saved_once_there_is_room(home):
    window = Window(home).start().play(OPENING[:1])
    with full_disk():
        window.play(OPENING[1:])
        assert "No space" in window.writer.trouble
        assert window.resume().moves == OPENING
    assert not window.settle().writer.trouble
    assert Window(home).resume().moves == OPENING


def test_a_game_played_to_its_end_on_a_full_disk_is_kept_and_scored_once(home):
    window = Window(home).start().play(OPENING)
    with full_disk():
        window.settings[NAME] = "Bo"
        assert window.play(ENDING).saves.unfinished() == []
    window.settle()
    later = Window(home)
    (kept,) = later.scores.table(LEVEL)
    assert read_record(later.saves.finished_path(kept.record), GAMES)[1].is_over
    assert (later.saves.unfinished(), later.settings[NAME]) == ([], "Bo")
    assert later.scores.tally(CHASE.id) == window.scores.tally(CHASE.id)


def test_a_tally_is_not_counted_twice_when_only_the_spare_found_no_room(home):
    window = Window(home)
    with failing(Path, "replace", errno.ENOSPC, lambda _, target: target.suffix == ".spare"):
        window.score(None, games=1)
        assert window.settle().writer.trouble
    assert not window.settle().writer.trouble
    assert Window(home).scores.tally(CHASE.id) == {"games": 1}
    assert (home / "scores.yaml.spare").read_bytes() == (home / "scores.yaml").read_bytes()


@pytest.mark.parametrize("other", ["plays on", "finishes", "puts it away"])
@pytest.mark.parametrize("moves", [ENDING[:1], ENDING])
def test_a_forgotten_window_never_puts_a_save_back(home, other, moves):
    forgotten = Window(home).start().play(OPENING)
    active = Window(home).resume()
    assert not forgotten.session.store.is_stale
    if other == "puts it away":
        active.session.abandon()
    else:
        active.play(ENDING if other == "finishes" else ENDING[:2])
    before = contents(home)
    assert forgotten.session.store.is_stale
    assert not active.session.store.is_stale
    forgotten.play(moves).session.abandon()
    assert contents(home) == before
    if other == "plays on":
        assert not forgotten.resume().session.store.is_stale
        assert forgotten.moves == active.moves


def test_what_two_windows_could_not_save_at_first_is_all_kept(home):
    first, second = Window(home), Window(home)
    with full_disk():
        first.score(1, games=1)
        first.settings[NAME] = "Bo"
        first.settle()
    second.score(2, games=1)
    second.settings[VOLUME] = "3"
    second.settle()
    first.settle()
    later = Window(home)
    assert points(later) == [2, 1]
    assert (later.settings[NAME], later.settings[VOLUME]) == ("Bo", "3")


def test_two_programs_that_write_at_the_same_moment_lose_nothing(home):
    program = (
        "from tests.engine.storage.test_faults import *\n"
        "window = Window(Path(sys.argv[1]))\n"
        "print(flush=True), input()\n"
        "for n in range(30): window.score(os.getpid() * 100 + n, games=1).settle()"
    )
    command, root = [sys.executable, "-c", program, home], Path(__file__).parents[3]
    both = [subprocess.Popen(command, cwd=root, stdin=subprocess.PIPE, stdout=subprocess.PIPE) for _ in "12"]
    for each in both:
        each.stdout.readline()
    for each in both:
        each.stdin.write(b"\n")
        each.stdin.flush()
    for each in both:
        each.communicate()
    assert Window(home).scores.tally(CHASE.id) == {"games": 60}


def test_an_unreadable_save_is_left_alone_and_opens_later(home):
    path = Window(home).start().play(OPENING).path
    before, window = contents(home), Window(home)
    with unreadable(path, path.with_name(path.name + ".spare")):
        assert window.saves.load(path) is None
    assert "left alone" in window.told[0]
    assert contents(home) == before
    assert window.resume().moves == OPENING


@pytest.mark.parametrize("locked", ["scores.yaml", "scores.yaml.spare"])
def test_unreadable_scores_are_left_alone_and_then_joined_with_the_new(home, locked):
    Window(home).score(1).settle()
    if locked.endswith("spare"):
        (home / "scores.yaml").write_text("")
    before = contents(home)
    with unreadable(home / locked):
        window = Window(home)
        window.score(2)
        assert window.settle().writer.trouble
    assert contents(home) == before
    assert points(window.settle()) == points(Window(home)) == [2, 1]


def test_the_first_releases_settings_are_taken_over_once_they_can_be_read(home):
    home.mkdir()
    (home / "settings.yaml").write_text("format: 1\nname: Ann\nvolume: 1\n")
    with unreadable(home / "settings.yaml"):
        window = Window(home)
        window.settings[VOLUME] = "3"
        window.settle()
    later = Window(home).settings
    assert (later[NAME], later[VOLUME]) == ("Ann", "3")


def test_a_newer_save_is_left_alone_even_if_we_cannot_parse_it(home):
    path = Window(home).start().play(OPENING).path
    path.write_text("format: 99\nmoves: !packed [\n")
    before, window = contents(home), Window(home)
    assert window.saves.load(path) is None
    assert "newer" in window.told[0]
    assert contents(home) == before


def test_an_unreadable_level_is_tried_again(home):
    atomic.write_text(path := home / "levels/lane.yaml", TEXT)
    library = LevelLibrary(home, GAMES)
    with unreadable(path):
        assert own_packs(library, with_zips=True)[0].levels[0].level is None
    library.refresh()
    assert own_packs(library, with_zips=True)[0].levels[0].level == LEVEL


def test_with_finished_read_only_a_game_ends_once_and_is_moved_later(home):
    with failing(Path, "open", errno.EACCES, lambda path, *_: path.parent.name == "finished"):
        Window(home).start().play(OPENING + ENDING)
        later = Window(home).settle()
        (kept,) = later.scores.table(LEVEL)
        assert later.saves.unfinished() == []
        assert read_record(later.saves.finished_path(kept.record), GAMES)[1].is_over
    later.settle()
    assert [path.name for path in (home / "finished").iterdir()] == [kept.record]
    assert not list((home / "unfinished").iterdir())


@pytest.mark.parametrize(("winerror", "refusals", "works"), [(5, 3, True), (32, 6, True), (32, 99, False)])
def test_a_file_that_windows_holds_for_a_moment_is_replaced(tmp_path, monkeypatch, winerror, refusals, works):
    real, pauses, path = Path.replace, [], tmp_path / "file"
    path.write_text("old")

    def held(source, target):
        if len(pauses) < refusals:
            error = PermissionError(errno.EACCES, "held")
            error.winerror = winerror
            raise error
        return real(source, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(time, "sleep", pauses.append)
    if works:
        atomic.write_text(path, "new")
    else:
        with pytest.raises(PermissionError):
            atomic.write_text(path, "new")
    assert contents(tmp_path) == {path: b"new" if works else b"old"}
    assert sum(pauses) < 1.5


def test_wherever_the_program_is_killed_a_game_goes_on_or_is_scored_once(tmp_path, monkeypatch):
    """The folder is copied before each change to it, as a kill at that moment would leave it."""
    window, copies = Window(home := tmp_path / "home").start().play(OPENING + ENDING[:-1]), []

    def after_a_copy(change):
        def changed(*args, **kwargs):
            copies.append(shutil.copytree(home, tmp_path / str(len(copies))))
            return change(*args, **kwargs)

        return changed

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", after_a_copy(Path.replace))
        patch.setattr(Path, "unlink", after_a_copy(Path.unlink))
        window.play(ENDING[-1:])
    unscored = [
        copy for copy in copies if list(copy.rglob("*.finished")) and not Folder(copy).scores.table(LEVEL)
    ]
    assert unscored
    for copy in copies:
        later = Window(copy).settle()
        if later.saves.unfinished():
            assert copy not in unscored
            later.resume().play(ENDING[-1:])
        (table,) = Folder(copy).scores.tables(LEVEL)
        assert [table] == window.scores.tables(LEVEL)
        assert list(table.places) == [PLACE]
        assert later.scores.tally(CHASE.id) == window.scores.tally(CHASE.id)
        assert read_record(copy / "finished" / table.scores[0].record, GAMES)[1].is_over


def test_a_score_that_found_no_room_before_the_program_ended_comes_back_from_its_record(home):
    with failing(Path, "replace", errno.ENOSPC, lambda _, target: target.name == "scores.yaml"):
        window = Window(home).start().play(OPENING + ENDING)
    assert not Folder(home).scores.table(LEVEL)
    assert Window(home).scores.table(LEVEL) == window.scores.table(LEVEL) != ()


@pytest.mark.skipif(sys.platform == "win32", reason="it locks in another way")
def test_a_drive_without_locks_is_written_to(home):
    with failing(pytest.importorskip("fcntl"), "flock", errno.ENOLCK):
        Window(home).score(1).settle()
    assert points(Window(home)) == [1]


def test_a_folder_that_another_window_holds_is_waited_for(home, monkeypatch):
    monkeypatch.setattr(writer, "PATIENCE_SECONDS", 0.01)
    with Window(home).writer.locked():
        window = Window(home).score(1).settle()
        assert "another window" in window.writer.trouble
    window.settle()
    assert points(Window(home)) == [1]


@pytest.mark.parametrize(
    "name",
    ["scores (Bo's conflicted copy 2026-05-01).yaml", "scores.sync-conflict-20260501-101500-ABCDEFG.yaml"],
)
def test_a_conflict_copy_of_the_scores_is_taken_in_once(home, tmp_path, name):
    Window(home).score(1, games=1).settle()
    Window(shutil.copytree(home, tmp_path / "laptop")).score(2, games=1, wins=1).settle()
    Window(home).score(3, games=1).score(4, games=1).settle()
    shutil.copy(tmp_path / "laptop/scores.yaml", home / name)
    (told,) = Window(home).settle().told
    later = Window(home)
    assert name in told
    assert (points(later), later.scores.tally(CHASE.id)) == ([4, 3, 2, 1], {"games": 3, "wins": 1})
    assert not later.told
    (home / name).write_text("{")
    assert "cannot be read" in Window(home).told[0]
    assert (home / name).read_text() == "{"
