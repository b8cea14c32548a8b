"""Two windows take turns at the player's folder, so that neither writes over what the other just wrote."""

import errno
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PATIENCE_SECONDS = 2.0

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Raises OSError. The system lets go of the lock if the program is killed."""
    folder.mkdir(parents=True, exist_ok=True)
    give_up = time.monotonic() + PATIENCE_SECONDS
    with (folder / ".lock").open("ab") as file:
        while True:
            try:
                _lock(file.fileno())
                break
            except (BlockingIOError, PermissionError):
                if time.monotonic() > give_up:
                    raise OSError(errno.EBUSY, "another window is using the folder") from None
                time.sleep(0.002)
            except OSError:  # Some network drives have no locks, and saving matters more.
                break
        yield
