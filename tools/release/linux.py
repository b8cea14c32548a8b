"""The Linux download."""

import re
import sys
import tarfile
import tempfile
from pathlib import Path

from tools.release import NAME, pythons, steps
from tools.release.commands import require, run

NEWEST_GLIBC = (2, 28)
# These need glibc 2.34. Where they do not load, the game speaks with its own voice.
SCREEN_READER_FOLDERS = ("_native", "prismatoid.libs")
# Only these are stripped: strip can damage the libraries that come patched inside wheels.
UNPATCHED = ("libpython*", "python*/lib-dynload/*.so", "yaml/*.so")
ARCHIVE = steps.DIST / f"{steps.STEM}-linux-x64.tar.gz"


def build() -> list[Path]:
    require("objdump", "strip", "libdeflate-gzip")
    folder = steps.freeze("linux", pythons.for_linux()) / NAME
    inside = folder / "_internal"
    run("strip", "--strip-unneeded", *(file for pattern in UNPATCHED for file in inside.glob(pattern)))
    _check_glibc(folder)
    tar = ARCHIVE.with_suffix("")
    with tarfile.open(tar, "w", format=tarfile.GNU_FORMAT) as archive:  # The default doubles every header.
        archive.add(folder, NAME, filter=_without_owner)
    run("libdeflate-gzip", "-12", "-f", tar)  # An ordinary .gz, and smaller than zlib's best.
    return [ARCHIVE]


def play() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        run("tar", "--extract", "--file", ARCHIVE, "--directory", scratch)
        steps.play(Path(scratch, NAME, NAME))


def _without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry


def _check_glibc(folder: Path) -> None:
    files = (file for file in [folder / NAME, *folder.rglob("*.so*")] if not file.is_symlink())
    needs = {file.name: _glibc_of(file) for file in files if file.parent.name not in SCREEN_READER_FOLDERS}
    if too_new := [name for name, version in needs.items() if version > NEWEST_GLIBC]:
        sys.exit("These need a glibc newer than {}.{}: {}".format(*NEWEST_GLIBC, ", ".join(too_new)))
    print("  Its {} binaries need glibc {}.{}.".format(len(needs), *max(needs.values())))


def _glibc_of(binary: Path) -> tuple[int, int]:
    versions = re.findall(r"GLIBC_(\d+)\.(\d+)", run("objdump", "-p", binary))
    return max(((int(major), int(minor)) for major, minor in versions), default=(0, 0))
