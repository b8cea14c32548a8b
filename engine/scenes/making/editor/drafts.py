"""Unsaved work, kept in the player's folder in case the program is stopped. Light enough for the main menu."""

import json
from pathlib import Path
from typing import NamedTuple

from engine.storage import atomic

_HEADING = "# Unsaved work: "  # In English, as it is read back.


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
    raise ValueError(heading)


def write_draft(path: Path, draft: KeptDraft) -> None:
    heading = json.dumps([str(draft.path or ""), str(draft.folder), draft.checksum])
    atomic.write_text(path, f"{_HEADING}{heading}\n{draft.text}")
