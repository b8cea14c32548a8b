"""The export command."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from engine.cli.output import FINE, REFUSED, WRONG_CALL, cannot_write, fail, say, show_problems
from engine.core.words import tr
from engine.formats.levels.reading import read_level
from engine.formats.printing import page_html
from engine.game import Game
from engine.storage import atomic

SUMMARY = "write a level as a web page to print and play at the table"  # In English, like all --help.


def add_arguments(parser: ArgumentParser, games: Sequence[Game]) -> None:
    parser.add_argument("level", type=Path, metavar="LEVEL")
    parser.add_argument("file", type=Path, metavar="FILE", help="its name ends in .html")


def run(games: Sequence[Game], call: Namespace) -> int:
    path: Path = call.file
    if path.suffix.lower() not in (".html", ".htm"):  # This also keeps a slip from overwriting a level.
        message = tr("The page is a web page. End its name in .html, and print it from a browser.")
        return fail(WRONG_CALL, message, path)
    file = read_level(call.level, games)
    show_problems(file.problems)
    if file.level is None or file.game is None:
        return REFUSED
    try:
        atomic.write_text(path, page_html(file.level, file.game))
    except OSError as error:
        return cannot_write(path, error)
    say(tr("{file}: open it in a browser to print it.", file=path))
    return FINE
