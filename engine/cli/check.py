"""The check command."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from engine.cli.arguments import add_json
from engine.cli.output import FINE, REFUSED, say, say_json, show_problems
from engine.core.words import count
from engine.formats.levels.reading import read_level
from engine.formats.problems import printable
from engine.game import Game

SUMMARY = "list all that is wrong with level files"


def add_arguments(parser: ArgumentParser, games: Sequence[Game]) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="LEVEL")
    add_json(parser)


def run(games: Sequence[Game], call: Namespace) -> int:
    status = FINE
    for path in call.files:
        file = read_level(path, games)
        show_problems(file.problems)
        level = file.level
        if level is None or file.game is None:
            status = REFUSED
        elif call.json:
            answer = {
                "game": level.game,
                "name": level.name,
                "map": level.grid.rows,
                "rules": level.stated_rules,
            }
            say_json(
                answer | {"author": level.author, "description": level.description, "medals": level.medals}
            )
        else:
            verdict = count(len(file.problems), "warning") if file.problems else "fine"
            size = f"{level.grid.width}x{level.grid.height}"
            say(f"{path}: {verdict} ({printable(level.name)}, {file.game.title}, {size})")
    return status
