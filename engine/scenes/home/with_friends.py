"""What others play too: all that is new each day, in one place, and a friend's code."""

from datetime import date

from engine.core.run_code import plan_in, seed_of
from engine.core.words import tr
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.dialogs.text_entry import TextEntry
from engine.scenes.game_scenes import GameScenes
from engine.scenes.home.run_tab import chosen_plan
from engine.scenes.menus import sentences
from engine.scenes.runs import run_scene
from engine.scenes.runs.sentences import NOT_RANKED
from engine.ui.app import App

LONGEST_CODE = 30_000  # One may hold a whole board.


def today(app: App, scenes: GameScenes) -> list[Answer]:
    """One button, or none."""

    def show_all() -> None:
        app.push(Dialog(app, sentences.TODAY(), answers=_dailies(app, scenes), is_menu=True))

    if not scenes.has_dailies:
        return _dailies(app, scenes)
    return [Answer(sentences.TODAY(), show_all, sentences.TODAY_HELP(), id="dailies", icon="ui/star")]


def _dailies(app: App, scenes: GameScenes) -> list[Answer]:
    game, rules = scenes.game, scenes.game.parts.run
    if not rules:
        return list(scenes.dailies(app))

    def set_out() -> None:
        app.push(run_scene.begin(app, game, chosen_plan(app, game.id, rules, seed_of(date.today()))))

    was_tried = seed_of(date.today()) in app.person.runs.seeds_begun(game.id)
    text = NOT_RANKED() if was_tried else sentences.TODAYS_RUN_HELP()
    return [
        Answer(sentences.TODAYS_RUN(), set_out, text, id="todays run", icon=scenes.hero),
        *scenes.dailies(app),
    ]


def friends_code(app: App, scenes: GameScenes) -> list[Answer]:
    """One button, or none. A run's code is taken on any game's home."""

    def accept(text: str) -> None:
        for game in app.games:
            rules = game.parts.run if game.id in text.lower() else None
            if rules and (plan := plan_in(text, game.id, rules)):
                app.go_home(run_scene.begin(app, game, plan))
                return
        scenes.take_code(app, text)

    def ask() -> None:
        app.push(TextEntry(app, tr("Type or paste the code"), "", accept, longest=LONGEST_CODE))

    code = Answer(sentences.FRIENDS_CODE(), ask, sentences.FRIENDS_CODE_HELP(), id="code", icon="share")
    return [code] if scenes.game.parts.run else []
