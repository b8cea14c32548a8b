"""What can be done with the selected level."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from engine.formats.levels.reading import LevelFile
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.game_scenes import GameScenes, scenes_of
from engine.scenes.home.level_card import about, is_cut
from engine.scenes.making import own_files
from engine.scenes.making.workshop.problem_list import ProblemsScene
from engine.scenes.menus import saved_games, sentences
from engine.scenes.menus.score_tables import ScoresScene
from engine.scenes.open_pack import undo_update
from engine.scenes.play.story import StoryPagesScene
from engine.ui.app import App


def play(app: App, path: Path, game: Game, seed: int | None) -> None:
    """The level as its file is now. One that cannot be played shows its problems."""
    file = app.library.file(path)
    scenes = scenes_of(file.game or game)

    def start() -> None:
        app.push(scenes.start_level(app, file, seed))

    if file.level is None:
        _problems(app, file, scenes).action()
    elif seed is not None or not saved_games.offer(
        app, file, start
    ):  # Whoever names a seed wants those dice.
        start()


def more(app: App, file: LevelFile, scenes: GameScenes) -> Iterator[Answer]:
    if level := file.level:
        scores = partial(ScoresScene, app, scenes.game, level)
        yield Answer(sentences.SCORES(), lambda: app.push(scores()), sentences.SCORES_HELP(), icon="scores")
        if is_cut(file, scenes):
            pages = StoryPagesScene(app, level.name, about(file, scenes), "")
            yield Answer(sentences.ABOUT(), partial(app.push, pages), icon="about")
        if not app.library.is_own(file.path):  # The player's own are printed where they are made.
            page = _asking_first(app, scenes, partial(own_files.print_level, app, scenes.game, level))
            yield Answer(sentences.PRINT(), page, sentences.PRINT_HELP(), icon="print")
        if file.problems:
            yield _problems(app, file, scenes)
    if not app.library.shipped_as(file.path):  # Those are copied under Make levels.
        edit = _edit(app, file)
        yield replace(edit, action=_asking_first(app, scenes, edit.action))
    if updated := app.library.updated_folder(file.path):
        yield undo_update(app, updated)


def _problems(app: App, file: LevelFile, scenes: GameScenes) -> Answer:
    def cures() -> list[Answer]:
        now = app.library.file(file.path)
        as_text = Answer(sentences.EDIT_AS_TEXT(), partial(own_files.open_as_text, app, now), icon="text")
        return [_edit(app, now), as_text] if now.draft else [as_text]

    def show() -> None:
        app.push(ProblemsScene(app, file.path, cures))

    label = sentences.WARNINGS() if file.level else sentences.PROBLEMS()
    action = _asking_first(app, scenes, show) if file.draft else show
    return Answer(label, action, sentences.PROBLEMS_HELP(), icon="warning")


def _edit(app: App, file: LevelFile) -> Answer:
    def edit() -> None:
        from engine.scenes.making.editor.opening import edit_level  # A game need not wait for the editor.

        edit_level(app, file)

    label = sentences.EDIT() if app.library.is_own(file.path) else sentences.EDIT_A_COPY()
    return Answer(label, edit, sentences.EDIT_HELP(), id="edit", icon="edit")


def _asking_first(app: App, scenes: GameScenes, shows_map: Callable[[], object]) -> Callable[[], object]:
    if not scenes.secret_maps:
        return shows_map
    answers = [
        Answer(sentences.KEEP_SECRET(), icon="back"),
        Answer(sentences.SHOW_ME(), shows_map, icon="look"),
    ]
    return lambda: app.push(Dialog(app, sentences.SHOWS_THE_MAP(), sentences.SHOWS_THE_MAP_MEANS(), answers))
