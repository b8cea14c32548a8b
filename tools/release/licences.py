"""Every licence that must travel with the program, taken from the very packages that it is built from."""

import shutil
import sys
import sysconfig
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

import pygame

from tools.release import ROOT, TITLE, copy_folder

PACKAGES = ("PyYAML", "fontpkg-atkinson-hyperlegible", "fontpkg-cinzel", "pyinstaller")
PACKAGES += ("beautifulsoup4", "typing_extensions", "platformdirs", "filelock")
PACKAGES += ("imagesize", "websockets", "qrcode", "ifaddr")
SCREEN_READER_PACKAGES = ("prismatoid", "cffi", "pycparser")


def gather(folder: Path) -> Path:
    """Raises OSError if one is missing."""
    shutil.rmtree(folder, ignore_errors=True)
    copy_folder(Path(__file__).with_name("notices"), folder)
    shutil.copyfile(ROOT / "LICENSE", folder / f"{TITLE}.txt")
    shutil.copyfile(_pythons_licence(), folder / "Python.txt")
    pygame_licence = metadata.distribution("pygame-ce").locate_file("pygame/docs/generated/LGPL.txt")
    shutil.copyfile(pygame_licence, folder / "pygame-ce.txt")
    packages = PACKAGES + (SCREEN_READER_PACKAGES if find_spec("prism") else ())
    packages += ("colorama",) if sys.platform == "win32" and find_spec("colorama") else ()
    for name in packages:
        _copy_licences(name, folder / name)
    (folder / "versions.txt").write_text(_versions(packages), encoding="utf-8")
    return folder


def _copy_licences(package: str, folder: Path) -> None:
    info = (
        next(file for file in metadata.files(package) if file.match("*.dist-info/METADATA")).locate().parent
    )
    if (info / "licenses").is_dir():
        copy_folder(info / "licenses", folder)
    else:  # As older packages keep it.
        folder.mkdir()
        shutil.copyfile(info / "LICENSE.txt", folder / "LICENSE.txt")


def _versions(packages: tuple[str, ...]) -> str:
    libraries = {
        "Python": sys.version_info[:3],
        "SDL2": pygame.get_sdl_version(),
        "SDL2_image": pygame.image.get_sdl_image_version(),
        "SDL2_mixer": pygame.mixer.get_sdl_mixer_version(),
        "SDL2_ttf": pygame.font.get_sdl_ttf_version(),
    }
    lines = [f"{name} {'.'.join(map(str, version))}" for name, version in libraries.items()]
    lines += [f"{name} {metadata.version(name)}" for name in ("pygame-ce", *packages)]
    return "\n".join(lines) + "\n"


def _pythons_licence() -> Path:
    home = Path(sys.base_prefix)
    places = (
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        home / "LICENSE_PYTHON.txt",
        home / "LICENSE.txt",
    )
    return next((place for place in places if place.is_file()), places[0])
