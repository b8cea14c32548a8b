"""Writing a file so that a crash or a full disk leaves either the old text or the new, never half."""

import os
import threading
from contextlib import suppress
from pathlib import Path


def write_text(path: Path, text: str) -> None:
    """Raises OSError, and then leaves the old file as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}-{threading.get_native_id()}.part")
    try:
        with draft.open("w", encoding="utf-8", errors="replace", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())  # Or a power cut could leave the new name on an empty file.
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
