"""The macOS download, which only a Mac can build."""

import platform
import sys
import tempfile
from pathlib import Path

from tools.release import NAME, TITLE, steps
from tools.release.commands import run

ARCHIVE = steps.DIST / f"{steps.STEM}-macos-{platform.machine()}.zip"


def build() -> list[Path]:
    built = steps.freeze("macos", sys.executable)
    run(
        "ditto", "-c", "-k", "--keepParent", built / f"{TITLE}.app", ARCHIVE
    )  # It keeps links and signatures.
    return [ARCHIVE]


def play() -> None:
    """Only that it starts: the end-to-end tests need an X display."""
    with tempfile.TemporaryDirectory() as scratch:
        run("ditto", "-x", "-k", ARCHIVE, scratch)
        print(" ", run(Path(scratch, f"{TITLE}.app/Contents/MacOS/{NAME}"), "--version").strip())
