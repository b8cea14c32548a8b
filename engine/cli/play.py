"""The play command."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from engine.cli.output import (
    complain,
)
from engine.game import Game

SUMMARY = "open a level at its set-up, or a record where it stopped"


def add_arguments(parser: ArgumentParser, games: Sequence[Game]) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE")
    parser.add_argument("--seed", type=int, metavar="K", help="one seed gives the same dice")


def run(games: Sequence[Game], call: Namespace) -> int:
    if call.seed is not None and call.file is None:
        complain(f"warning: --seed does nothing without a level. Name one: play LEVEL --seed {call.seed}")
    status: int = call.open_window(games, call.file, call.seed)
    return status
