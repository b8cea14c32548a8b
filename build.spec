"""`pyinstaller build.spec` makes the program for the system that it runs on, in dist/.

Linux:    DiceInTheDark/DiceInTheDark
Windows:  DiceInTheDark/DiceInTheDark.exe with its console twin, and the single DiceInTheDark.exe
macOS:    Dice in the Dark.app
"""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF

sys.path.insert(0, CONF["specpath"])

from engine import __version__
from tools.release import CONSOLE_NAME, NAME, ROOT, TITLE, contents, icons, licences

work, dist = Path(CONF["workpath"]), Path(CONF["distpath"])
licence_folder = licences.gather(work / "licences")
binaries, hidden_imports = contents.screen_readers()

found = Analysis(
    [str(ROOT / "dice_in_the_dark.py")],
    binaries=binaries,
    datas=[*contents.data(), (str(licence_folder), "licences")],
    hiddenimports=hidden_imports,
    excludes=contents.unused_modules(),
    optimize=contents.OPTIMIZE,
)
libraries = {entry[0] for entry in found.binaries}
files = [entry for entry in found.binaries if contents.is_shipped(entry[0], libraries)] + found.datas
# In a folder the modules are files, not an archive inside each program, so two programs can share them.
modules, no_modules = contents.compiled(found.pure, work / "modules"), PYZ([])
# UPX stays off throughout: it sets off antivirus alarms.
in_folder = {"exclude_binaries": True, "upx": False}

if sys.platform == "darwin":
    from PyInstaller.building.osx import BUNDLE

    program = EXE(no_modules, found.scripts, name=NAME, console=False, **in_folder)
    BUNDLE(
        COLLECT(program, modules, files, name=NAME),
        name=f"{TITLE}.app",
        icon=str(icons.write_icns(work / "icon.icns")),
        version=__version__,
        bundle_identifier="games.dice-in-the-dark",
        info_plist={"LSApplicationCategoryType": "public.app-category.board-games"},
    )
else:
    if sys.platform == "win32":
        icon = str(icons.write_ico(work / "icon.ico"))
        windowed = {"name": NAME, "console": False, "icon": icon, "version": contents.version_details(NAME)}
        twin = {"name": CONSOLE_NAME, "icon": icon, "version": contents.version_details(CONSOLE_NAME)}
        programs = [EXE(no_modules, found.scripts, **options, **in_folder) for options in (windowed, twin)]
        EXE(PYZ(found.pure), found.scripts, files, upx=False, **windowed)
    else:
        programs = [EXE(no_modules, found.scripts, name=NAME, **in_folder)]
    # Only a program that is a single file, or an .app, needs its licences inside.
    inside = [entry for entry in files if Path(entry[0]).parts[0] != "licences"]
    COLLECT(*programs, modules, inside, name=NAME)
    contents.lay_beside(dist / NAME, licence_folder)
