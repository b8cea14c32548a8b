"""Render the sounds into assets/sounds."""

import argparse
from pathlib import Path

from . import (
    abilities,
    cave,
    cave_ambience,
    cave_gentle,
    forest,
    forest_ambience,
    forest_goals,
    hearing,
    interface,
    music,
    textures,
)

ASSETS = Path(__file__).resolve().parents[2] / "assets" / "sounds"
TAKES = [
    *interface.bank,
    *forest.bank,
    *forest_goals.bank,
    *forest_ambience.takes,
    *textures.bank,
    *cave.bank,
    *hearing.bank,
    *cave_gentle.bank,
    *abilities.bank,
    *music.takes,
    *cave_ambience.takes,
]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sounds", description=__doc__)
    parser.add_argument(
        "only", nargs="?", default="", help='render only names that contain this, such as "ui/dice"'
    )
    parser.add_argument("--out", type=Path, default=ASSETS, help="write to this folder instead")
    arguments = parser.parse_args()

    takes = [take for take in TAKES if arguments.only in take.name]
    if not takes:
        parser.error(f"no sound has {arguments.only!r} in its name")
    for take in takes:
        path = arguments.out / f"{take.name}.ogg"
        path.parent.mkdir(parents=True, exist_ok=True)
        size = path.write_bytes(take.render())
        print(f"{take.name:32}{size / 1000:7.1f} kB")


if __name__ == "__main__":
    main()
