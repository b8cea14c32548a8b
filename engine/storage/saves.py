"""Games on disk. Each has a file of its own, so starting one never overwrites another."""

import os
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from engine.core.match import Match
from engine.game import Game
from engine.storage import atomic, recovery
from engine.storage.folders import unused_path
from engine.storage.recovery import Report


class Saves:
    def __init__(self, folder: Path, games: Sequence[Game], report: Report) -> None:
        self.unfinished_folder = folder / "unfinished"
        self.finished_folder = folder / "finished"
        self._games, self._report = games, report
        self._writer: threading.Thread | None = None
        self._last_named = 0.0

    def new_path(self, match: Match[Any, Any]) -> Path:
        # No two games get one name, though a file may be written late, or by another copy of the program.
        self._last_named = max(time.time(), self._last_named + 1)
        moment = time.strftime("%Y-%m-%d %H%M%S", time.localtime(self._last_named))
        return unused_path(
            self.unfinished_folder, f"{moment} {os.getpid()} {match.setup.level.name}", ".yaml"
        )

    def save(self, path: Path, match: Match[Any, Any]) -> None:
        """Writes in the background, yet never falls more than one save behind."""
        from engine.formats.records import record_text  # The main menu only counts saves.

        self.wait()
        snapshot = (match.setup, tuple(match.moves), dict(match.notes))
        finished = match.is_over

        def write() -> None:
            try:
                if finished:
                    atomic.write_text(self.finished_folder / path.name, record_text(*snapshot))
                    self._remove(path)
                else:
                    recovery.keep(path, record_text(*snapshot))
            except OSError as error:
                self._report(recovery.cannot_save("this game", path, error))

        self._writer = threading.Thread(target=write, name="save")
        self._writer.start()

    def retry(self) -> None:
        """Call it twice a second, and before leaving."""
        self.wait()

    def wait(self) -> None:
        if self._writer:
            self._writer.join()

    def unfinished(self) -> list[Path]:
        """The latest played first."""
        self.wait()
        played = {}
        with suppress(OSError):
            for path in self.unfinished_folder.glob("*.yaml"):
                with suppress(OSError):
                    played[path] = path.stat().st_mtime_ns
        return sorted(played, key=played.__getitem__, reverse=True)

    def load(self, path: Path) -> tuple[Game, Match[Any, Any]] | None:
        """None if it cannot be opened, and then the player has been told why."""
        from engine.formats.records import is_newer, read_record

        try:
            return recovery.recover(
                path, lambda file: read_record(file, self._games), is_newer, "a saved game", self._report
            )
        except recovery.NewerFormat as newer:
            self._report(str(newer))
            return None

    def put_away(self, path: Path) -> None:
        """Takes an unfinished game off the Continue list. Its record is kept with the finished ones."""
        self.wait()
        try:
            self.finished_folder.mkdir(parents=True, exist_ok=True)
            path.replace(self.finished_folder / path.name)
            self._remove(path)
        except FileNotFoundError:
            pass
        except OSError as error:
            self._report(recovery.cannot_save("this change", path, error))

    @staticmethod
    def _remove(path: Path) -> None:
        path.unlink(missing_ok=True)
        recovery.spare_of(path).unlink(missing_ok=True)
