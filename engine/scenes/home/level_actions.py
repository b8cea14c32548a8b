"""What can be done with the selected level, besides playing it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from engine.formats.levels.reading import LevelFile
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.game_scenes import GameScenes
from engine.scenes.home.level_card import about, is_cut
from engine.scenes.making import own_files
from engine.scenes.making.workshop.problem_list import ProblemsScene
from engine.scenes.menus import sentences
from engine.scenes.menus.how_to_play import HowToPlayScene
from engine.scenes.menus.score_tables import ScoresScene
from engine.scenes.open_file import undo_update
from engine.scenes.play.story import StoryPagesScene
from engine.ui.app import App


def guide(app: App, scenes: GameScenes) -> list[Answer]:
    pages = sentences.HOW_TO_PLAY(), lambda: app.push(HowToPlayScene(app, scenes.game))
    return [Answer(*pages, sentences.HOW_TO_PLAY_HELP(), id="guide", icon="help")] if scenes.guide else []


def more(app: App, file: LevelFile, scenes: GameScenes) -> list[Answer]:
    game, answers = scenes.game, []
    if level := file.level:
        scores = sentences.SCORES(), lambda: app.push(ScoresScene(app, game, level))
        answers.append(Answer(*scores, sentences.SCORES_HELP(), id="scores", icon="scores"))
        if is_cut(file, scenes):
            pages = StoryPagesScene(app, level.name, about(file, scenes), "")
            answers.append(Answer(sentences.ABOUT(), partial(app.push, pages), id="about", icon="about"))
        if not app.library.is_own(file.path):  # The player's own are printed where they are made.
            page = _asking_first(app, scenes, partial(own_files.print_level, app, game, level))
            answers.append(Answer(sentences.PRINT(), page, sentences.PRINT_HELP(), id="print", icon="print"))
        if file.problems:
            answers.append(problems(app, file, scenes))
    if not app.library.shipped_as(file.path):  # Those are copied under Make levels.
        edit = _edit(app, file)
        answers.append(replace(edit, action=_asking_first(app, scenes, edit.action)))
    return answers + undo_update(app, file.path)


def problems(app: App, file: LevelFile, scenes: GameScenes) -> Answer:
    def cures() -> list[Answer]:
        now = app.library.file(file.path)
        as_text = Answer(
            sentences.EDIT_AS_TEXT(), partial(own_files.open_as_text, app, now), id="as text", icon="text"
        )
        return [_edit(app, now), as_text] if now.draft else [as_text]

    def show() -> None:
        app.push(ProblemsScene(app, file.path, cures))

    label = sentences.WARNINGS() if file.level else sentences.PROBLEMS()
    action = _asking_first(app, scenes, show) if file.draft else show
    return Answer(label, action, sentences.PROBLEMS_HELP(), id="problems", icon="warning")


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
