"""What others play too: all that is new each day, in one place, and a friend's code."""

from datetime import date
from functools import partial

from engine.core.run_code import plan_in, seed_of
from engine.core.words import tr
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.dialogs.text_entry import TextEntry
from engine.scenes.game_scenes import Extra, GameScenes
from engine.scenes.home.run_tab import chosen_plan
from engine.scenes.menus import sentences
from engine.scenes.runs import run_scene
from engine.scenes.runs.sentences import NOT_RANKED
from engine.ui.app import App

LONGEST_CODE = 30_000  # One may hold a whole board.


def today(app: App, scenes: GameScenes) -> list[Extra]:
    """One button, or none."""
    game, dailies = scenes.game, list(scenes.dailies(app))
    if rules := game.parts.run:

        def set_out() -> None:
            app.push(run_scene.begin(app, game, chosen_plan(app, game.id, rules, seed_of(date.today()))))

        was_tried = seed_of(date.today()) in app.person.runs.seeds_begun(game.id)
        text = NOT_RANKED() if was_tried else sentences.TODAYS_RUN_HELP()
        dailies.insert(0, Extra("todays run", sentences.TODAYS_RUN(), set_out, text, scenes.hero))
    if len(dailies) < 2:
        return dailies
    answers = [Answer(each.label, each.action, each.help, id=each.id, icon=each.sprite) for each in dailies]
    menu = Dialog(app, sentences.TODAY(), answers=answers, is_menu=True)
    return [Extra("dailies", sentences.TODAY(), partial(app.push, menu), sentences.TODAY_HELP(), "ui/star")]


def friends_code(app: App, scenes: GameScenes) -> list[Extra]:
    """One button, or none. A run's code is taken on any game's home."""

    def accept(text: str) -> None:
        for game in app.games:
            if (
                game.id in text.lower()
                and game.parts.run
                and (plan := plan_in(text, game.id, game.parts.run))
            ):
                app.go_home(run_scene.begin(app, game, plan))
                return
        scenes.take_code(app, text)

    def ask() -> None:
        app.push(TextEntry(app, tr("Type or paste the code"), "", accept, longest=LONGEST_CODE))

    extra = Extra("code", sentences.FRIENDS_CODE(), ask, sentences.FRIENDS_CODE_HELP(), "ui/icons/share")
    return [extra] if scenes.game.parts.run else []
