"""Games on disk. Each has a file of its own, so starting one never overwrites another."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from zlib import crc32

from engine.core.level import Level
from engine.game import Game
from engine.storage import atomic, recovery
from engine.storage.folders import Stamp, shipped, stamp, unused_path
from engine.storage.locking import locked
from engine.storage.recovery import Report
from engine.storage.store import stores_in

if TYPE_CHECKING:  # The main menu only counts saves.
    from engine.core.match import Match
    from engine.core.moves import Move
    from engine.core.rules import Setup

_WAITING = ".finished"  # Added to a finished game's name while it cannot be moved to the finished ones.
_LEVEL_FILE = "level file"  # A note in unfinished games only, since finished ones are passed around.


class _Snapshot(NamedTuple):
    setup: Setup
    moves: tuple[Move, ...]
    notes: Mapping[str, str]
    is_finished: bool  # Or given up.

    def text(self) -> str:
        from engine.formats.records import record_text  # The main menu only counts saves.

        file, notes = self.setup.level.file, dict(self.notes)
        notes.pop(_LEVEL_FILE, None)
        if file and not self.is_finished and not file.is_relative_to(shipped("levels")):
            notes[_LEVEL_FILE] = str(file)
        return record_text(self.setup, self.moves, notes)


class Saves:
    """A game stays in memory until it is on disk, and can be continued from there."""

    def __init__(self, folder: Path, games: Sequence[Game], report: Report) -> None:
        self.unfinished_folder = folder / "unfinished"
        self.finished_folder = folder / "finished"
        self._folder, self._games, self._report = folder, games, report
        self._writer: threading.Thread | None = None
        self._last_named = 0.0
        self._unwritten: dict[Path, _Snapshot] = {}  # Only the writer touches it while that runs.
        self._trouble = ""
        self._may_have_waiting = True
        self._versions: dict[Path, set[int]] = {}  # The checksums of what this window has read or written.
        self._last_ours: dict[Path, Stamp] = {}
        self._ended: set[Path] = set()  # In this window.

    @property
    def trouble(self) -> str:
        """Why a game, a score or a setting is not yet on disk. Empty when all is saved."""
        return next(filter(None, [self._trouble, *(store.trouble for store in stores_in(self._folder))]), "")

    def new_path(self, match: Match[Any, Any]) -> Path:
        # No two games get one name, though a file may be written late, or by another copy of the program.
        self._last_named = max(time.time(), self._last_named + 1)
        moment = time.strftime("%Y-%m-%d %H%M%S", time.localtime(self._last_named))
        return unused_path(
            self.unfinished_folder, f"{moment} {os.getpid()} {match.setup.level.name}", ".yaml"
        )

    def save(self, path: Path, match: Match[Any, Any]) -> None:
        """Writes in the background, yet never falls more than one save behind."""
        self.wait()
        self._unwritten[path] = _Snapshot(match.setup, tuple(match.moves), dict(match.notes), match.is_over)
        self._start_writer()

    def retry(self) -> None:
        """For games, scores and settings alike. Call it twice a second, and before waiting at the end."""
        if (self._unwritten or self._may_have_waiting) and not (self._writer and self._writer.is_alive()):
            self._start_writer()
        for store in stores_in(self._folder):
            store.retry()

    def wait(self) -> None:
        if self._writer:
            self._writer.join()

    def unfinished(self) -> list[Path]:
        """The latest played first."""
        self.wait()
        played = {}
        with suppress(OSError):
            played = {path: stamp(path).modified for path in self.unfinished_folder.glob("*.yaml")}
        played |= {path: time.time_ns() + at for at, path in enumerate(self._unwritten)}
        finished = {path for path, snapshot in self._unwritten.items() if snapshot.is_finished}
        return sorted(played.keys() - finished, key=lambda path: (played[path], path), reverse=True)

    def finished_path(self, name: str) -> Path:
        """Where the record that a score names is now."""
        self.wait()
        waiting = self.unfinished_folder / f"{name}{_WAITING}"
        return waiting if os.path.lexists(waiting) else self.finished_folder / name

    def load(self, path: Path) -> tuple[Game, Match[Any, Any]] | None:
        """None if it is gone; or if it cannot be opened, and then the player has been told why."""
        from engine.core.match import Match
        from engine.formats.records import is_newer, read_record

        self.wait()
        if self.is_stale(path):
            self._unwritten.pop(path, None)
        if snapshot := self._unwritten.get(path):
            game = next(game for game in self._games if game.id == snapshot.setup.level.game)
            match = Match(game.rules, snapshot.setup)
            match.notes = dict(snapshot.notes)
            for move in snapshot.moves:
                match.play(move)
            return game, match

        def read(file: Path) -> tuple[Game, Match[Any, Any]]:
            version = crc32(file.read_bytes())
            loaded = read_record(file, self._games, self._with_its_file)
            self._versions[path] = {version}
            return loaded

        try:
            return recovery.recover(path, read, is_newer, "a saved game", self._report)
        except recovery.NewerFormat as newer:
            self._report(str(newer))
        except OSError as error:
            self._report(recovery.cannot_read("a saved game", path, error))
        return None

    def put_away(self, path: Path) -> None:
        """Takes an unfinished game off the Continue list. Its record is kept with the finished ones."""
        self.wait()
        if snapshot := self._unwritten.get(path):
            self._unwritten[path] = snapshot._replace(is_finished=True)
        else:
            try:
                atomic.replace(path, path.with_name(path.name + _WAITING))
                self._end(path)
            except FileNotFoundError:
                pass
            except OSError as error:
                self._report(f"Cannot put this game away: {error.strerror}. Check {path.parent}.")
        self._write()

    # Two windows.

    def claim(self, path: Path) -> None:
        """This window goes on with the game as it last loaded it, or else as it is now."""
        with suppress(OSError):
            self._versions.setdefault(path, {crc32(path.read_bytes())})

    def is_stale(self, path: Path) -> bool:
        """Whether another window has saved, finished or put away this game since this one last had it."""
        with suppress(OSError):
            return self._has_moved_on(path)
        return False

    def _has_moved_on(self, path: Path) -> bool:
        now = stamp(path)._replace(changed=0)  # Its rights may change.
        if path not in self._versions or path in self._ended or now == self._last_ours.get(path):
            return False
        if now == Stamp():
            places = (self.finished_folder / path.name, path.with_name(path.name + _WAITING))
            return any(map(os.path.lexists, places)) and path not in self._ended  # It may have, just now.
        if crc32(path.read_bytes()) not in self._versions[path]:
            return True
        self._last_ours[path] = now
        return False

    # Writing.

    def _start_writer(self) -> None:
        self._writer = threading.Thread(target=self._write, name="save")
        self._writer.start()

    def _write(self) -> None:
        trouble = ""
        for path, snapshot in list(self._unwritten.items()):
            try:
                with locked(self._folder):
                    if not self._has_moved_on(path):
                        self._write_game(path, snapshot)
                del self._unwritten[path]
            except OSError as error:
                self._report(trouble := recovery.cannot_save("this game", path, error))
        self._trouble = trouble
        if self._may_have_waiting:
            self._move_waiting()

    def _write_game(self, path: Path, snapshot: _Snapshot) -> None:
        text = snapshot.text()
        if snapshot.is_finished:
            self._ended.add(path)
            atomic.write_text(path.with_name(path.name + _WAITING), text)
            self._end(path)
        else:
            self._versions.setdefault(path, set()).add(crc32(text.encode(errors="replace")))
            recovery.keep(path, text)

    def _end(self, path: Path) -> None:
        self._ended.add(path)
        self._may_have_waiting = True
        path.unlink(missing_ok=True)
        recovery.spare_of(path).unlink(missing_ok=True)

    def _move_waiting(self) -> None:
        try:
            for path in self.unfinished_folder.glob(f"*.yaml{_WAITING}"):
                self.finished_folder.mkdir(exist_ok=True)
                with suppress(FileNotFoundError):  # Another window was quicker.
                    atomic.write_text(self.finished_folder / path.stem, path.read_text("utf-8", "replace"))
                    path.unlink()
            self._may_have_waiting = False
        except OSError as error:
            self._report(
                f"Cannot write to {self.finished_folder}: {error.strerror}. Nothing is lost: "
                f"finished games wait in {self.unfinished_folder} until that is mended."
            )

    def _with_its_file(self, level: Level, notes: dict[str, str]) -> Level:
        """A record holds no pictures, so they are looked up in the level's file, if that is still there."""
        from engine.formats.packs import read_in_pack

        if _LEVEL_FILE not in notes or not os.path.isfile(path := Path(notes.pop(_LEVEL_FILE))):  # noqa: PTH113
            return level
        now = read_in_pack(path, self._games).level
        return replace(level, file=path, pictures=now.pictures) if now and now.game == level.game else level
