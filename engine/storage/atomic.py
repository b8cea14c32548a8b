"""Writing a file so that a crash or a full disk leaves either the old text or the new, never half."""

import os
import threading
import time
from contextlib import suppress
from pathlib import Path

_BUSY = (5, 32)  # Windows' "access is denied" and "used by another process".


def replace(source: Path, target: Path) -> None:
    """On Windows, virus scanners and indexers hold a new file for a moment, so this tries for a second."""
    for pause in (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, None):
        try:
            source.replace(target)
            return
        except OSError as error:
            if pause is None or getattr(error, "winerror", None) not in _BUSY:
                raise
            time.sleep(pause)


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode(errors="replace"))


def write_bytes(path: Path, content: bytes) -> None:
    """Raises OSError, and then leaves the old file as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}-{threading.get_native_id()}.part")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())  # Or a power cut could leave the new name on an empty file.
        replace(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
