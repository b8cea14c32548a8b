"""The Windows downloads, built on Windows itself or under Wine."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pefile

from tools.release import CONSOLE_NAME, NAME, pythons, steps
from tools.release.commands import require, run

ARCHIVE = steps.DIST / f"{steps.STEM}-windows-x64.zip"
SINGLE_FILE = ARCHIVE.with_suffix(".exe")
# What a new Windows 10 has. Wine has more, such as the Visual C++ runtime, so running there proves too little.
PART_OF_WINDOWS = {
    *(
        "advapi32",
        "bcrypt",
        "comctl32",
        "gdi32",
        "imm32",
        "iphlpapi",
        "kernel32",
        "msvcrt",
        "ole32",
        "oleaut32",
    ),
    *("rpcrt4", "setupapi", "shell32", "shlwapi", "uiautomationcore", "user32", "usp10", "version", "winmm"),
    *("ws2_32", "xmllite"),
}


def build() -> list[Path]:
    if sys.platform == "win32":
        built = steps.freeze("windows", sys.executable)
    else:
        python = pythons.for_windows()
        with _wine() as wine:
            # Or PyInstaller would leave conda's DLLs out, and still succeed.
            wine["WINEPATH"] = "Z:" + str(python.parent / "Library/bin").replace("/", "\\")
            built = steps.freeze("windows", "wine", python, env=wine)
    _check_dlls(built / NAME)
    for program in (built / f"{NAME}.exe", *(built / NAME).glob("*.exe")):
        _check_program(program)
    shutil.make_archive(str(ARCHIVE.with_suffix("")), "zip", built, NAME)
    shutil.copyfile(built / f"{NAME}.exe", SINGLE_FILE)
    return [ARCHIVE, SINGLE_FILE]


def play() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        shutil.unpack_archive(ARCHIVE, scratch)
        if sys.platform == "win32":  # The end-to-end tests need an X display.
            print(" ", run(Path(scratch, NAME, f"{CONSOLE_NAME}.exe"), "--version").strip())
            return
        with _wine() as wine:
            steps.play(Path(scratch, NAME, f"{NAME}.exe"), env=wine)
            run("wineserver", "--wait", env=wine)  # It would hold on to the display that has just closed.
            steps.play(SINGLE_FILE, only="menu", env=wine)


@contextmanager
def _wine() -> Iterator[dict[str, str]]:
    """The environment for a new, empty Windows 10."""
    require("wine", "wineserver")
    with tempfile.TemporaryDirectory() as prefix:
        wine = {
            "WINEPREFIX": prefix,
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe=d;winemenubuilder.exe=d",  # No dialogs to wait on.
            "DISPLAY": "",
            "LC_ALL": "C.UTF-8",  # Wine reads file names by the locale.
        }
        run("wine", "winecfg", "-v", "win10", env=wine)
        run("wineserver", "--wait", env=wine)
        yield wine
        run("wineserver", "--wait", env=wine)


def _check_dlls(folder: Path) -> None:
    binaries = sorted(path for path in folder.rglob("*") if path.suffix.lower() in (".exe", ".dll", ".pyd"))
    missing = []
    for binary in binaries:
        at_hand = {
            each.name.lower() for each in binaries if each.parent in (binary.parent, folder / "_internal")
        }
        for name in (
            entry.dll.decode().lower() for entry in getattr(_read(binary), "DIRECTORY_ENTRY_IMPORT", ())
        ):
            if not (name in at_hand or name.startswith("api-ms-win-") or Path(name).stem in PART_OF_WINDOWS):
                missing.append(f"{binary.name} needs {name}")
    if missing:
        sys.exit(
            "\n".join([*missing, "Ship each one, or if every Windows 10 has it, add it to PART_OF_WINDOWS."])
        )
    print(f"  Its {len(binaries)} binaries need no DLL that is neither shipped nor part of Windows.")


def _check_program(path: Path) -> None:
    program = _read(path)
    resources = {pefile.RESOURCE_TYPE.get(entry.id) for entry in program.DIRECTORY_ENTRY_RESOURCE.entries}
    if not {"RT_GROUP_ICON", "RT_VERSION"} <= resources:
        sys.exit(f"{path} lacks its icon or its version details.")
    has_console = program.OPTIONAL_HEADER.Subsystem == pefile.SUBSYSTEM_TYPE["IMAGE_SUBSYSTEM_WINDOWS_CUI"]
    if has_console != (path.stem == CONSOLE_NAME):
        sys.exit(f"{path} is wrong: {CONSOLE_NAME}.exe must have a console, and no other may.")


def _read(binary: Path) -> pefile.PE:
    parsed = pefile.PE(data=binary.read_bytes(), fast_load=True)
    parts = ("IMAGE_DIRECTORY_ENTRY_IMPORT", "IMAGE_DIRECTORY_ENTRY_RESOURCE")
    parsed.parse_data_directories([pefile.DIRECTORY_ENTRY[part] for part in parts])
    return parsed
