"""Every licence that must travel with the program, taken from the very packages that it is built from."""

import shutil
import sys
import sysconfig
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from tools.release import ROOT, TITLE, copy_folder

PACKAGES = ("PyYAML", "fontpkg-atkinson-hyperlegible", "fontpkg-cinzel", "pyinstaller")
PACKAGES += ("beautifulsoup4", "soupsieve", "typing_extensions", "platformdirs")
SCREEN_READER_PACKAGES = ("prismatoid", "cffi", "pycparser")


def gather(folder: Path) -> Path:
    """Raises OSError if one is missing."""
    shutil.rmtree(folder, ignore_errors=True)
    copy_folder(Path(__file__).with_name("notices"), folder)
    shutil.copyfile(ROOT / "LICENSE", folder / f"{TITLE}.txt")
    shutil.copyfile(_pythons_licence(), folder / "Python.txt")
    pygame_licence = metadata.distribution("pygame-ce").locate_file("pygame/docs/generated/LGPL.txt")
    shutil.copyfile(pygame_licence, folder / "pygame-ce.txt")
    for name in PACKAGES + (SCREEN_READER_PACKAGES if find_spec("prism") else ()):
        record = next(file for file in metadata.files(name) if file.match("*.dist-info/METADATA"))
        copy_folder(record.locate().with_name("licenses"), folder / name)
    return folder


def _pythons_licence() -> Path:
    home = Path(sys.base_prefix)
    places = (
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        home / "LICENSE_PYTHON.txt",
        home / "LICENSE.txt",
    )
    return next((place for place in places if place.is_file()), places[0])
