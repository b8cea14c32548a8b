"""The arguments that several commands share."""

from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from engine.cli.output import FINE, REFUSED, show_problems
from engine.core.match import Match
from engine.formats.problems import Refused
from engine.formats.records import read_record
from engine.game import Game


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def add_records(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="RECORD")


def each_record(
    games: Sequence[Game], paths: Sequence[Path], show: Callable[[Path, Game, Match[Any, Any]], None]
) -> int:
    status = FINE
    for path in paths:
        try:
            show(path, *read_record(path, games))
        except Refused as refused:
            show_problems(refused.problems)
            status = REFUSED
    return status
