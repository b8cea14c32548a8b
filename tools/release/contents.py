"""What goes inside the program, what stays out, and what lies beside it in plain view."""

import py_compile
import re
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

from engine import __version__
from tools.release import CONSOLE_NAME, NAME, ROOT, TITLE, copy_folder, icons

Pairs = list[tuple[str, str]]  # A source, and its folder inside the program.
Entries = list[tuple[str, str, str]]  # As PyInstaller lists things: a name, its source and its kind.

OPTIMIZE = 2  # No docstrings and no asserts.

# The standard library and pygame mention these, but the game never reaches them through those.
SELDOM_USED = (
    "_decimal _hashlib _ssl _uuid _wmi _zstd bz2 lzma multiprocessing numpy pkg_resources pydoc pyexpat "
    "readline setuptools sqlite3 ssl tkinter unittest "
    "PIL chardet charset_normalizer html5lib lxml soupsieve _pydatetime ftplib tarfile "
    "filelock._async_lock filelock._sqlite filelock.asyncio "
    "websockets.asyncio.client websockets.cli websockets.legacy websockets.sync websockets.trio"
)
# Every Linux has its own, and an older one of ours would break its graphics drivers.
SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so")
# Windows 10 and later have their own, and use no other.
WINDOWS_LIBRARIES = ("api-ms-win-", "ucrtbase.dll")


def data() -> Pairs:
    fonts = [*collect_data_files("fontpkg_atkinson_hyperlegible"), *collect_data_files("fontpkg_cinzel")]
    files = (file for folder in ("assets", "levels") for file in sorted((ROOT / folder).rglob("*")))
    ours = (file for file in files if file.is_file() and file.suffix != ".po")  # The game reads the .mo.
    return [
        *fonts,
        *((str(file), f"engine/_data/{file.parent.relative_to(ROOT).as_posix()}") for file in ours),
    ]


def compiled(modules: Entries, folder: Path) -> Entries:
    """Each module as a .pyc file of its own."""
    files = []
    for name, source, _ in modules:
        if source == "-":  # A namespace package is only a folder.
            continue
        stem = name.replace(".", "/") + ("/__init__" if Path(source).stem == "__init__" else "")
        target = str(folder / f"{stem}.pyc")
        py_compile.compile(source, target, dfile=f"{stem}.py", doraise=True, optimize=OPTIMIZE)
        files.append((f"{stem}.pyc", target, "DATA"))
    return files


def screen_readers() -> tuple[Pairs, list[str]]:
    """Binaries and hidden imports. Prism finds its own at run time, in a way that PyInstaller cannot follow."""
    prism = find_spec("prism")
    if prism is None:
        return [], []
    native = (file for file in Path(prism.origin).with_name("_native").iterdir() if file.suffix != ".lib")
    return [(str(file), "prism/_native") for file in sorted(native)], ["prism", "_cffi_backend"]


def unused_modules() -> list[str]:
    """Any that our own code comes to import stays in."""
    files = (
        file for folder in ("engine", "monsterchase", "cavegame") for file in (ROOT / folder).rglob("*.py")
    )
    source = "\n".join(file.read_text(encoding="utf-8") for file in files)
    imported = re.findall(r"^ *(?:import|from) ([\w.]+)", source, re.MULTILINE)
    return [
        name
        for name in SELDOM_USED.split()
        if not any(f"{each}.".startswith(f"{name}.") for each in imported)
    ]


def is_shipped(library: str, found: set[str]) -> bool:
    """PyInstaller finds pygame's DLLs twice. Those at the top are on the search path, and are enough."""
    path = Path(library)
    is_double = path.parent.name == "pygame" and path.suffix == ".dll" and path.name in found
    return not is_double and not path.name.lower().startswith(SYSTEM_LIBRARIES + WINDOWS_LIBRARIES)


def version_details(file_name: str) -> object:
    """What Windows shows under Properties."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8")
    details = {
        "ProductName": TITLE,
        "FileDescription": TITLE,
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "OriginalFilename": f"{file_name}.exe",
        "LegalCopyright": next(line for line in licence.splitlines() if line.startswith("Copyright")),
    }
    english_in_unicode = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in details.items()])
    translations = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([english_in_unicode]), translations]
    )


def lay_beside(folder: Path, licences: Path) -> None:
    copy_folder(ROOT / "levels", folder / "levels")
    copy_folder(licences, folder / "licences")
    texts, on_windows = Path(__file__).with_name("beside"), sys.platform == "win32"
    read_me = (texts / ("windows.txt" if on_windows else "linux.txt")).read_text(encoding="utf-8")
    words = read_me.format(version=__version__, name=NAME, console=CONSOLE_NAME)
    (folder / "Read me.txt").write_text(words, encoding="utf-8")
    if not on_windows:
        shutil.copyfile(icons.SVG, folder / "icon.svg")
        for name in (f"{NAME}.desktop", "add-to-menu.sh"):
            shutil.copyfile(texts / name, folder / name)
            (folder / name).chmod(0o755)
