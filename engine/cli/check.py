"""The check command."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from engine.cli.arguments import add_json
from engine.cli.output import FINE, REFUSED, say, say_json, show_problems
from engine.core.words import tr, tr_n
from engine.formats.file_names import is_pack_file
from engine.formats.levels.reading import LevelFile, read_level
from engine.formats.packs import folder_contents, is_pack, read_pack
from engine.formats.problems import printable
from engine.game import Game

SUMMARY = "list all that is wrong with levels or packs"  # In English, like all --help.


def add_arguments(parser: ArgumentParser, games: Sequence[Game]) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="LEVEL", help="or a pack's folder or zip")
    add_json(parser)


def run(games: Sequence[Game], call: Namespace) -> int:
    status = FINE
    for path in call.files:
        if is_pack(path):
            pack = read_pack(path, games)
            files, problems = pack.levels, pack.problems
        elif is_pack_file(path):
            files, problems = (), folder_contents(path.parent, games).pack(()).problems
        else:
            files, problems = (read_level(path, games),), ()
        show_problems(problems)
        for file in files:
            _show(file, call.json)
        if any(file.level is None for file in files) or any(not problem.warning for problem in problems):
            status = REFUSED
    return status


def _show(file: LevelFile, as_json: bool) -> None:
    show_problems(file.problems)
    level = file.level
    if level is None or file.game is None:
        return
    if as_json:
        answer = {"game": level.game, "name": level.name, "map": level.grid.rows, "rules": level.stated_rules}
        about = {"author": level.author, "description": level.description, "medals": level.medals}
        later = {key: value for key in ("story", "ending", "theme") if (value := getattr(level, key))}
        say_json(answer | about | level.written_extras | later)
    else:
        verdict = (
            tr_n("{count} warning", "{count} warnings", len(file.problems)) if file.problems else tr("fine")
        )
        size = f"{level.grid.width}x{level.grid.height}"
        say(printable(f"{file.path}: {verdict} ({level.name}, {file.game.title}, {size})"))
