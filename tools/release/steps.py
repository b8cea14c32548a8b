"""What the builds for every system have in common."""

import hashlib
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

from engine import __version__
from tools.release import NAME, ROOT
from tools.release.commands import run

DIST = ROOT / "dist"
STEM = f"{NAME}-{__version__}"
MOST_BYTES = 35_000_000


def check_complete() -> None:
    """The tests that may fail between releases, such as that every sentence has its clip."""
    print(" ", run(sys.executable, "-m", "pytest", "-q", "--tb=short", "-m", "release").splitlines()[-1])


def freeze(system: str, *python: str | Path, env: Mapping[str, str] | None = None) -> Path:
    """Runs build.spec with that Python, and gives the folder that it filled."""
    work = Path("build", system)  # Relative, so that it means the same under Wine.
    shutil.rmtree(ROOT / work, ignore_errors=True)
    places = ("--workpath", work / "work", "--distpath", work / "dist")
    log = run(*python, "-m", "PyInstaller", "--noconfirm", *places, "build.spec", env=env)
    (ROOT / work / "log.txt").write_text(log, encoding="utf-8")
    return ROOT / work / "dist"


def play(program: Path, only: str = "", env: Mapping[str, str] | None = None) -> None:
    """The end-to-end tests, or only those with this in their name."""
    pytest = (sys.executable, "-m", "pytest", "-q", "--tb=short", "-m", "e2e", "-k", only, "tests/e2e")
    printed = run(*pytest, env={**(env or {}), "E2E_PROGRAM": str(program)})
    print(f"  {program.name}: {printed.splitlines()[-1]}")


def check_size(download: Path) -> None:
    size = download.stat().st_size
    print(f"  {download.name}: {size / 1e6:.1f} MB")
    if size > MOST_BYTES:
        sys.exit(
            f"That is over the limit of {MOST_BYTES / 1e6:.0f} MB. Leave more out, in tools/release/contents.py."
        )


def write_checksums() -> None:
    """For every download of this version in dist/, in the form that `sha256sum -c` reads."""
    downloads = sorted(path for path in DIST.glob(f"*-{__version__}-*") if path.is_file())
    lines = (f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in downloads)
    (DIST / "SHA256SUMS.txt").write_text("".join(lines), encoding="utf-8", newline="\n")
