"""The wheel. `python -m tools.release.wheel` checks that it, and a git URL, give a game that runs anywhere."""

import os
import sys
import tempfile
from pathlib import Path

from tools.release import ROOT
from tools.release.commands import PIP, run

# Opens the real main menu, with no display, and then lists what the installed game can find.
LOOK_AROUND = """
from dice_in_the_dark import GAMES
from engine.storage.folders import player_folder, shipped
from engine.scenes import launch

app = launch.start(GAMES, player_folder())
app.wake_devices()
app.frame(0)
assert all(app.library.as_shipped(game) for game in GAMES), "a game has no levels"
for folder in ("assets", "levels"):
    print(*shipped(folder).rglob("*.*"), sep="\\n")
"""


def build(folder: Path) -> Path:
    with tempfile.TemporaryDirectory() as scratch:
        run(*PIP, "wheel", "--no-deps", "--wheel-dir", scratch, ROOT)
        [made] = Path(scratch).iterdir()
        (folder / made.name).write_bytes(made.read_bytes())
    return folder / made.name


def check(source: str, shipped: list[str]) -> None:
    """Installs into a new environment, and runs it from a folder far from the checkout."""
    with tempfile.TemporaryDirectory() as scratch:
        venv = Path(scratch, "venv")
        programs = venv / ("Scripts" if os.name == "nt" else "bin")
        run(sys.executable, "-m", "venv", "--without-pip", venv)
        run(*PIP, "--python", venv, "install", "--no-compile", "--constraint", "constraints.txt", source)
        settings = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "DICE_IN_THE_DARK_HOME": scratch}
        found = run(
            programs / "python", "-I", "-c", LOOK_AROUND, cwd=Path(scratch), env=settings
        ).splitlines()
        inside = {line.replace("\\", "/").partition("/engine/_data/")[2]: line for line in found}
        if missing := [name for name in shipped if name not in inside]:
            sys.exit(f"Installed from {source}, the game cannot find: {', '.join(missing)}")
        levels = [inside[name] for name in shipped if name.endswith(".yaml") and name.startswith("levels/")]
        run(programs / "dice-in-the-dark", "check", *levels, cwd=Path(scratch), env=settings)
    print(f"Installed from {source}, the game opens and finds its {len(shipped)} levels and assets.")


def main() -> None:
    listed = run("git", "ls-tree", "-r", "--name-only", "HEAD", "assets", "levels").splitlines()
    committed = [name for name in listed if not name.endswith(".po")]
    with tempfile.TemporaryDirectory() as scratch:
        check(str(build(Path(scratch))), [name for name in committed if (ROOT / name).exists()])
    check(f"git+{ROOT.as_uri()}", committed)


if __name__ == "__main__":
    main()
