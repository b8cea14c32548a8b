"""Games on disk. Each has a file of its own, so starting one never overwrites another."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from zlib import crc32

from engine.core.words import Message, tr
from engine.formats.problems import Refused
from engine.game import Game
from engine.storage import atomic, places, recovery
from engine.storage.folders import Stamp, file_stem, stamp, unused_path
from engine.storage.places import Place
from engine.storage.writer import TryAgain, Writer

if TYPE_CHECKING:  # The main menu only counts saves, so it imports neither these nor the readers.
    from engine.core.level import Level
    from engine.core.match import Match
    from engine.core.moves import Move
    from engine.core.rules import Setup

_CANNOT_SAVE = Message("Cannot save this game: {reason}.")
_LEVEL_FILE = "level file"  # In English, as the note in which release 0.2.0 kept the level's whole path.


def _waiting(path: Path) -> Path:
    """A finished game's record, until it has been scored and moved to the finished ones."""
    return path.with_name(f"{path.name}.finished")


def _place_file(path: Path) -> Path:
    """Says where the game's level is. Records are passed around, so they must not name anyone's folders."""
    return path.with_name(f"{path.name}.place")


def is_record_of(record: str, level_name: str) -> bool:
    """By the name that `Saves.new_path` gave it: a date, a time, a process and the level."""
    stem = Path(record).stem
    return stem == file_stem(" ".join([*stem.split("-")[:5], level_name]))


class _Snapshot(NamedTuple):
    setup: Setup
    moves: tuple[Move, ...]
    notes: Mapping[str, str]
    place: Place | None
    is_finished: bool  # Or given up.


class Saves:
    """A game stays in memory until it is on disk, and can be continued from there."""

    def __init__(self, folder: Path, games: Sequence[Game], writer: Writer, household: Path) -> None:
        self.unfinished_folder = folder / "unfinished"
        self.finished_folder = folder / "finished"
        self._household, self._games, self._writer = household, games, writer
        self._last_named = 0.0
        self._unwritten: dict[Path, _Snapshot] = {}  # Only the writer touches it while that runs.
        self._to_move: dict[Path, Callable[[], bool]] = {}  # Each with whether it may go yet.
        self._versions: dict[Path, set[int]] = {}  # The checksums of what this window has read or written.
        self._last_ours: dict[Path, Stamp] = {}
        self._ended: set[Path] = set()  # In this window.

    def new_path(self, match: Match[Any, Any]) -> Path:
        # No two games get one name, though a file may be written late, or by another copy of the program.
        self._last_named = max(time.time(), self._last_named + 1)
        moment = time.strftime("%Y-%m-%d %H%M%S", time.localtime(self._last_named))
        return unused_path(
            self.unfinished_folder, f"{moment} {os.getpid()} {match.setup.level.name}", ".yaml"
        )

    def save(
        self, path: Path, match: Match[Any, Any], place: Place | None = None, given_up: bool = False
    ) -> None:
        """Writes in the background, yet never falls more than one save behind."""
        self.wait()
        notes = {key: text for key, text in match.notes.items() if key != _LEVEL_FILE}
        self._unwritten[path] = _Snapshot(
            match.setup, tuple(match.moves), notes, place, given_up or match.is_over
        )
        self._to_move.pop(path, None)
        self._writer.submit(self._write)

    def wait(self) -> None:
        self._writer.wait()

    def put_away(self, path: Path) -> None:
        """Takes an unfinished game off the Continue list. Its record is kept with the finished ones."""
        if path in self.unfinished() and (loaded := self.load(path)):
            self.save(path, loaded[1], given_up=True)
            self.move_to_finished(path)
            self.wait()

    def move_to_finished(self, path: Path, once: Callable[[], bool] = lambda: True) -> None:
        self._to_move[path] = once
        self._writer.submit(self._move)

    # Reading.

    def unfinished(self) -> list[Path]:
        """The latest played first."""
        self.wait()
        played = {path: stamp(path).modified for path in self._files("*.yaml")}
        played |= {path: time.time_ns() + at for at, path in enumerate(self._unwritten)}
        finished = {path for path in self.waiting() if path not in self._unwritten}
        finished |= {path for path, snapshot in self._unwritten.items() if snapshot.is_finished}
        return sorted(played.keys() - finished, key=lambda path: (played[path], path), reverse=True)

    def waiting(self) -> list[Path]:
        """Games that have ended, but may not have been scored."""
        return sorted(file.with_suffix("") for file in self._files(_waiting(Path("*.yaml")).name))

    def _files(self, pattern: str) -> list[Path]:
        with suppress(OSError):
            return list(self.unfinished_folder.glob(pattern))
        return []

    def on_map_of(self, level: Level) -> Iterator[tuple[Path, Match[Any, Any]]]:
        """The unfinished games on this map, the latest first."""
        return (each for each in self._holding(level.grid.rows) if each[1].setup.level.grid == level.grid)

    def of_game(self, game: Game) -> Iterator[tuple[Path, Match[Any, Any]]]:
        return (each for each in self._holding([game.id]) if each[1].setup.level.game == game.id)

    def _holding(self, texts: Sequence[str]) -> Iterator[tuple[Path, Match[Any, Any]]]:
        """A game whose file lacks any of these is not even replayed."""
        for path in self.unfinished():
            with suppress(OSError):
                text = "" if path in self._unwritten else path.read_text("utf-8", "replace")
                if (not text or all(each in text for each in texts)) and (loaded := self.load(path)):
                    yield path, loaded[1]

    def finished_path(self, name: str) -> Path:
        """Where the record that a score names is now."""
        self.wait()
        waiting = _waiting(self.unfinished_folder / name)
        return waiting if os.path.lexists(waiting) else self.finished_folder / name

    def place_of(self, path: Path) -> Place | None:
        with suppress(OSError, ValueError, TypeError):
            return Place(**json.loads(_place_file(path).read_bytes()))
        return None

    def load(self, path: Path) -> tuple[Game, Match[Any, Any]] | None:
        """None if it is gone; or if it cannot be opened, and then the player has been told why."""
        from engine.core.match import Match
        from engine.formats.packs import read_in_pack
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

        def with_its_file(level: Level, notes: dict[str, str]) -> Level:
            """A record holds no pictures, so they are looked up in the level's file, if that is still there."""
            place = self.place_of(path) or Place(notes.get(_LEVEL_FILE, ""))
            file = places.find(place.file, self._household)
            now = file and read_in_pack(file, self._games).level
            return (
                replace(level, file=file, pictures=now.pictures) if now and now.game == level.game else level
            )

        def read(file: Path) -> tuple[Game, Match[Any, Any]]:
            version = crc32(file.read_bytes())
            try:
                loaded = read_record(file, self._games, with_its_file)
            except Refused:
                if is_newer(file):
                    raise recovery.NewerFormat from None
                raise
            self._versions[path] = {version}
            return loaded

        with suppress(OSError):
            return recovery.recover(path, read, self._writer.report)
        return None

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
            records = (_waiting(path), self.finished_folder / path.name)
            return any(map(os.path.lexists, records)) and path not in self._ended  # It may have, just now.
        if crc32(path.read_bytes()) not in self._versions[path]:
            return True
        self._last_ours[path] = now
        return False

    # On the writer's thread.

    def _write(self) -> None:
        trouble = ""
        for path, snapshot in list(self._unwritten.items()):
            try:
                with self._writer.locked():
                    if not self._has_moved_on(path):
                        self._write_game(path, snapshot)
                del self._unwritten[path]
            except OSError as error:
                trouble = recovery.cannot_save(_CANNOT_SAVE, path, error)
        if trouble:
            raise TryAgain(trouble)

    def _write_game(self, path: Path, snapshot: _Snapshot) -> None:
        from engine.formats.records import record_text

        text = record_text(snapshot.setup, snapshot.moves, snapshot.notes)
        if snapshot.place and snapshot.place != self.place_of(path):
            atomic.write_text(_place_file(path), json.dumps(snapshot.place._asdict()))
        if snapshot.is_finished:
            self._ended.add(path)
            atomic.write_text(_waiting(path), text)
            _delete(path, recovery.spare_of(path))
        else:
            self._versions.setdefault(path, set()).add(crc32(text.encode(errors="replace")))
            atomic.write_text(path, text)
            atomic.write_text(recovery.spare_of(path), text)
            _delete(_waiting(path))  # A lost puzzle goes on after an undo.

    def _move(self) -> None:
        try:
            for path, may_go in self._to_move.copy().items():
                if path not in self._unwritten and may_go():
                    with self._writer.locked():
                        self._move_record(path)
                    del self._to_move[path]
        except OSError as error:
            self._writer.report(
                tr(
                    "Cannot write to {finished}: {reason}. "
                    "Nothing is lost: finished games wait in {unfinished} until that is mended.",
                    finished=self.finished_folder,
                    reason=error.strerror,
                    unfinished=self.unfinished_folder,
                )
            )
        if self._to_move:
            raise TryAgain

    def _move_record(self, path: Path) -> None:
        if (record := _waiting(path)).exists():  # Or another window was quicker.
            atomic.write_bytes(self.finished_folder / path.name, record.read_bytes())
            _delete(path, recovery.spare_of(path), record, _place_file(path))


def _delete(*paths: Path) -> None:
    for path in paths:
        path.unlink(missing_ok=True)
