"""Pythons from conda-forge to build with. They are kept between releases, and remade when the pins change."""

import os
import shutil
import tomllib
from pathlib import Path

from tools.release import ROOT
from tools.release.commands import PIP, require, run

VERSION = "3.12"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "dice-in-the-dark-release"


def for_linux() -> Path:
    """conda-forge builds it against a far older glibc than any current distribution does."""
    # pip takes these tags literally, and they keep out any wheel that needs a newer glibc, Prism's apart.
    tags = ["manylinux2014_x86_64", "manylinux_2_17_x86_64", "manylinux_2_28_x86_64"]
    home = _prepare("linux-64", f"lib/python{VERSION}/site-packages", [*tags, "manylinux_2_34_x86_64"], [])
    return home / "bin/python"


def for_windows() -> Path:
    # pip picks dependencies by the system that it runs on, so PyInstaller's Windows ones must be named.
    home = _prepare("win-64", "Lib/site-packages", ["win_amd64"], ["pefile", "pywin32-ctypes"])
    (home / "DLLs/_wmi.pyd").unlink(missing_ok=True)  # It crashes Wine 8, and Python does without.
    return home / "python.exe"


def _prepare(platform: str, site_packages: str, tags: list[str], more: list[str]) -> Path:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    packages = [
        *project["dependencies"],
        *project["optional-dependencies"]["screen-readers"],
        "pyinstaller",
        *more,
    ]
    wanted = "\n".join([VERSION, *packages, (ROOT / "constraints.txt").read_text(encoding="utf-8")])
    home = CACHE / platform
    stamp = home / "installed.txt"
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != wanted:
        require("micromamba")
        shutil.rmtree(home, ignore_errors=True)
        channel = ("--override-channels", "--channel", "conda-forge", "--platform", platform)
        run("micromamba", "create", "--yes", "--quiet", "--prefix", home, *channel, f"python={VERSION}")
        wheels = [
            "--only-binary=:all:",
            f"--python-version={VERSION}",
            *(f"--platform={tag}" for tag in tags),
        ]
        into = ["--upgrade", "--no-compile", "--target", home / site_packages]
        run(*PIP, "install", *wheels, *into, "--constraint", "constraints.txt", *packages)
        stamp.write_text(wanted, encoding="utf-8")
    return home
