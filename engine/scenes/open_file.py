"""Opening a file that was named on the command line, or dropped on the window or the program."""

from pathlib import Path

from engine.formats.problems import Refused
from engine.formats.records import is_record, read_record
from engine.scenes.dialogs.dialog import Dialog
from engine.scenes.game_scenes import scenes_of
from engine.scenes.level_tools.preview import describe
from engine.scenes.levels.level_list import LevelListScene
from engine.ui.app import App


def open_file(app: App, path: Path, seed: int | None = None) -> None:
    path = path.absolute()
    if not is_record(path):
        file = app.library.file(path)
        if file.game and file.level:
            app.go_home(scenes_of(file.game).new_game(app, file, seed))
        elif path.is_file():
            app.go_home(LevelListScene(app, file.game or app.games[0], path))
        else:
            app.push(Dialog(app, "Cannot open that file", f"{path}\n{file.problems[0].message}"))
        return
    try:
        game, match = read_record(path, app.games)
    except Refused as refused:
        problems = [describe(problem) for problem in refused.problems if not problem.warning]
        app.push(Dialog(app, "Cannot open that game", "\n".join([path.name, *problems[:4]])))
        return
    # Someone else's file is never written to: the game goes on in a save of its own.
    save = path if path.parent == app.saves.unfinished_folder else None
    scene = scenes_of(game).resume(app, match, save)
    if match.is_over:
        app.push(scene)
    else:
        app.go_home(scene)
