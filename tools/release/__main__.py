"""Builds the downloads into dist/, and then tries each one as a player would get it."""

import sys
from argparse import ArgumentParser

from tools.release import linux, macos, steps, wheel, windows

SYSTEMS = {"linux": linux, "macos": macos, "windows": windows}
BUILT_ON = {"linux": ["linux", "windows"], "darwin": ["macos"], "win32": ["windows"]}


def main() -> None:
    possible = BUILT_ON.get(sys.platform, [])
    parser = ArgumentParser(prog="python tools/run.py release", description=__doc__)
    parser.add_argument("systems", nargs="*", metavar="SYSTEM", help=f"by default, {' and '.join(possible)}")
    wanted = parser.parse_args().systems or possible
    if impossible := [name for name in wanted if name not in possible]:
        parser.error(f"this computer can build for {' and '.join(possible)}, but not for {impossible[0]}")
    sys.stdout.reconfigure(line_buffering=True)
    print("Checking the narrator's clips and the translations.")
    steps.check_complete()
    steps.DIST.mkdir(exist_ok=True)
    print("Building the wheel.")
    steps.check_size(wheel.build(steps.DIST))
    for name in wanted:
        print(f"Building for {name}.")
        for download in SYSTEMS[name].build():
            steps.check_size(download)
    steps.write_checksums()
    for name in wanted:
        print(f"Trying the {name} build.")
        SYSTEMS[name].play()
    print(f"The downloads are in {steps.DIST}.")


if __name__ == "__main__":
    main()
