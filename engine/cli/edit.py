"""The edit command."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from engine.game import Game
from engine.launch_request import Launch

SUMMARY = "open a level in the editor"  # In English, like all --help.


def add_arguments(parser: ArgumentParser, games: Sequence[Game]) -> None:
    parser.add_argument("level", type=Path, metavar="LEVEL")


def run(games: Sequence[Game], call: Namespace) -> int:
    status: int = call.open_window(games, Launch((call.level,), edit=True))
    return status
