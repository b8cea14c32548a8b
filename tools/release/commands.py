"""Running other programs, and stopping with a plain reason when one fails."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from tools.release import ROOT

LONGEST_SECONDS = 1200
PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")


def run(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> str:
    """All that it printed."""
    words = list(map(str, command))
    try:
        done = subprocess.run(
            words,
            cwd=cwd,
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
            timeout=LONGEST_SECONDS,
        )
    except subprocess.TimeoutExpired:
        sys.exit(f"This never finished: {shlex.join(words)}")
    if done.returncode:
        sys.exit(f"{done.stdout}\nThis failed, for the reason above: {shlex.join(words)}")
    return done.stdout


def require(*programs: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        sys.exit(f"First install {', '.join(missing)}. docs/building.md says how.")
