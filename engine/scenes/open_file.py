"""Opening what was named on the command line, or dropped on the window or the program."""

import sys
from collections.abc import Sequence
from pathlib import Path

from engine.core.words import tr
from engine.formats.packs import is_pack
from engine.formats.problems import Refused, printable
from engine.formats.records import is_record, read_record
from engine.scenes.dialogs.dialog import Dialog
from engine.scenes.game_scenes import scenes_of
from engine.scenes.making.preview import describe
from engine.ui.app import App

MOST_PROBLEMS = 3


def open_file(app: App, paths: Sequence[Path], seed: int | None = None) -> None:
    """A record, a level or a pack; or several levels, as one pack."""
    first, *others = [path.absolute() for path in paths]
    if others or is_pack(first):
        from engine.scenes.open_pack import open_pack  # A record or a level does not wait for this.

        open_pack(app, app.library.open_dropped([first, *others]), seed)
    elif is_record(first):
        open_record(app, first)
    else:
        _open_level(app, first, seed)


def start_on_phones(app: App, path: Path, seed: int | None) -> None:
    """A level goes straight to where phones join, as that is its set-up."""
    file = app.library.file(path.absolute()) if path.is_file() and not is_record(path) else None
    if file and file.game and not scenes_of(file.game).takes_phones:
        text = tr("This game is not played on phones, so it opens without them.")
        print(f"warning: {text}", file=sys.stderr)
        app.notices.show(text)
    elif file and file.game and file.level:
        app.push(scenes_of(file.game).start_level(app, file, seed))


def _open_level(app: App, path: Path, seed: int | None) -> None:
    file = app.library.file(path)
    if file.text:
        app.go_home(scenes_of(file.game or app.games[0]).home(app, file, seed))
    else:
        text = f"{printable(str(path))}\n{file.problems[0].message}"
        app.push(Dialog(app, tr("Cannot open that file"), text))


def open_record(app: App, path: Path) -> None:
    try:
        game, match = read_record(path, app.games)
    except Refused as refused:
        problems = [describe(problem) for problem in refused.problems if not problem.warning]
        lines = [printable(path.name), *problems[:MOST_PROBLEMS]]
        app.push(Dialog(app, tr("Cannot open that game"), "\n".join(lines)))
        return
    # Someone else's file is never written to: the game goes on in a save of its own.
    save = path if path.parent == app.saves.unfinished_folder else None
    scene = scenes_of(game).resume(app, match, save)
    if match.is_over:
        app.push(scene)
    else:
        app.go_home(scene)
