"""The messages that players see and hear."""

import argparse
from pathlib import Path

from . import source


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.messages", description=__doc__)
    parser.add_argument("command", choices=["loose"], help="loose: list English that is no message")
    parser.add_argument("paths", nargs="*", type=lambda text: Path(text).resolve())
    arguments = parser.parse_args()
    paths = arguments.paths or source.PACKAGES
    print(f"{len(list(source.messages(paths)))} messages")
    for found in source.loose_english(paths):
        print(found)


if __name__ == "__main__":
    main()
