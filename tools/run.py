"""Everything that a fresh clone needs, with nothing installed but Python.

    python tools/run.py [ARGUMENTS]          start the game, or one of its commands
    python tools/run.py test [ARGUMENTS]     run the tests; the arguments go to pytest
    python tools/run.py setup                only install, with all the developers' tools
    python tools/run.py release [TARGETS]    build the downloads into dist/

It installs into .venv, and only when pyproject.toml or constraints.txt has changed.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed.txt"
EXTRAS = ("", "[test]", "[dev]")  # Each includes the one before.
INTERRUPTED = 130


def main(arguments):
    if sys.version_info < OLDEST_PYTHON:
        found = sys.version.split()[0]
        sys.exit(
            f"Dice in the Dark needs Python 3.11 or newer, and this is {found}. See python.org/downloads."
        )
    command, rest = (arguments[0], arguments[1:]) if arguments else ("", [])
    install({"test": "[test]", "setup": "[dev]", "release": "[dev]"}.get(command, ""))
    if command == "setup":
        return 0
    if command == "test":
        return python("-m", "pytest", *rest, cwd=ROOT).returncode
    if command == "release":
        return python("-m", "tools.release", *rest, cwd=ROOT).returncode
    return python(ROOT / "dice_in_the_dark.py", *arguments).returncode


def python(*arguments, **options):
    return subprocess.run([str(PYTHON), *map(str, arguments)], check=False, **options)


def install(extra):
    if PYTHON.exists() and STAMP.exists() and STAMP.read_text() in map(stamp, EXTRAS[EXTRAS.index(extra) :]):
        return
    tell("Installing what is needed into .venv. It takes up to a minute.")
    if not has_pip():
        make_venv()
    done = pip("--only-binary=pygame-ce", "--editable", f".{extra}")
    if done.returncode:
        sys.exit(
            f"{done.stdout}\nThe install failed, for the reason above. Check the internet connection and the disk's "
            "free space, then try again.\nIf no pygame-ce was found, this Python is too new for it: use an older one."
        )
    if pip("--only-binary=:all:", "prismatoid").returncode:
        tell("Screen reader support could not be installed here. The game will speak with its own voice.")
    STAMP.write_text(stamp(extra))


def stamp(extra):
    """The folder counts too, because a .venv stops working when it is moved."""
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    return hashlib.sha256(os.fsencode(ROOT) + wanted).hexdigest() + extra


def has_pip():
    try:
        return python("-m", "pip", "--version", capture_output=True).returncode == 0
    except OSError:
        return False


def make_venv():
    if subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)], stdout=subprocess.DEVNULL):
        sys.exit(
            f"Could not make {VENV}. Check that you may write to that folder.\n"
            "On Debian and Ubuntu, first run: sudo apt install python3-venv"
        )


def pip(*arguments):
    command = (
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "--constraint=constraints.txt",
    )
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "errors": "replace"}
    return python(*command, *arguments, cwd=ROOT, **output)


def tell(news):
    print(news, file=sys.stderr)  # Standard output is left to the command, which may be writing JSON.


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
