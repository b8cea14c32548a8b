"""Unsaved work, kept in the player's folder in case the program is stopped. Light enough for the main menu."""

import json
import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from engine.storage import atomic

DELAY_SECONDS = 1.5
_HEADING = "# Unsaved work: "


class KeptDraft(NamedTuple):
    """On the disk it is a level like any other, under a comment that says where it belongs."""

    path: Path | None  # The level's file, if it has one.
    folder: Path  # Where its pictures are.
    checksum: int  # Of the file's text when the work began, to tell if that has changed since.
    text: str


def waiting_drafts(player_folder: Path) -> list[Path]:
    """The latest first."""
    return sorted((player_folder / "drafts").glob("*.yaml"), reverse=True)


def read_draft(path: Path) -> KeptDraft:
    """Raises OSError or ValueError."""
    heading, _, text = path.read_text(encoding="utf-8").partition("\n")
    match json.loads(heading.removeprefix(_HEADING)):
        case [str(file), str(folder), int(checksum)]:
            return KeptDraft(Path(file) if file else None, Path(folder), checksum, text)
    raise ValueError("Its first line is damaged.")


class DraftKeeper:
    """It writes from a timer's thread, so painting never waits for the disk and no form can hold it up."""

    def __init__(self, player_folder: Path) -> None:
        self.path = player_folder / "drafts" / f"{time.time_ns()}-{os.getpid()}.yaml"
        self.error: OSError | None = None  # From the last try.
        self._due: Callable[[], KeptDraft] | None = None
        self._timer: threading.Timer | None = None
        self._writing = threading.Lock()

    def keep_soon(self, draft: Callable[[], KeptDraft]) -> None:
        self._due = draft
        self._start_timer()

    def _start_timer(self) -> None:
        if self._timer is None:
            self._timer = threading.Timer(DELAY_SECONDS, self.keep_now)
            self._timer.daemon = True
            self._timer.start()

    def keep_now(self) -> None:
        with self._writing:
            self._timer = None
            if due := self._due:
                draft = due()
                heading = json.dumps([str(draft.path or ""), str(draft.folder), draft.checksum])
                try:
                    atomic.write_text(self.path, f"{_HEADING}{heading}\n{draft.text}")
                except OSError as error:
                    self.error = error
                    self._start_timer()
                else:
                    self.error = None

    def stop(self) -> None:
        with self._writing:
            if self._timer:
                self._timer.cancel()
            self._due = self._timer = None

    def forget(self) -> None:
        self.stop()
        with suppress(OSError):
            self.path.unlink()
