"""Games that others play too: the daily challenge and friends' codes."""

from datetime import date

from engine.core.level import Level
from engine.core.match import Match
from engine.core.rules import Setup
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.dialogs.text_entry import TextEntry
from engine.scenes.game_scenes import Extra, scenes_of
from engine.session.notes import Notes
from engine.storage.settings import Setting
from engine.ui.app import App
from engine.ui.input.clipboard import copy
from monsterchase.levels import challenge, daily
from monsterchase.session import ChaseSession
from monsterchase.ui import sentences

LAST_DAILY = Setting("last_daily_challenge", "")  # The day of the last one that was begun.
LONGEST_CODE_SHOWN = 60


def extras(app: App, game: Game) -> list[Extra]:
    return [
        Extra("daily", sentences.DAILY_LABEL, lambda: play_daily(app, game), sentences.DAILY_HELP, "ui/star"),
        Extra("code", sentences.CODE_LABEL, lambda: ask_for_code(app, game), sentences.CODE_HELP),
    ]


def start(app: App, game: Game, setup: Setup, notes: dict[str, str]) -> None:
    match = Match(game.rules, setup)
    match.notes = notes
    app.go_home(scenes_of(game).start(app, match))


def to_clipboard(app: App, text: str) -> None:
    app.notices.show(sentences.COPIED if copy(text) else sentences.NO_CLIPBOARD)


def start_daily(app: App, game: Game, setup: Setup, day: date, last_begun: Setting) -> None:
    """Whoever has begun it once knows its dice, so a later try counts as practice."""
    notes = daily.notes_for(day, app.settings[last_begun])
    app.settings[last_begun] = notes.daily
    start(app, game, setup, notes.texts())
    if notes.practice:
        app.notices.show(sentences.ONLY_FIRST_TRY)


def play_daily(app: App, game: Game) -> None:
    today = date.today()
    start_daily(app, game, challenge.daily(today, app.library.as_shipped(game)), today, LAST_DAILY)


def _known_boards(app: App, game: Game) -> list[Level]:
    """Those that a short code can name. The printed ones come first, so that old codes find them."""
    files = (file for pack in app.library.shipped_packs(game) for file in pack.levels)
    return [*app.library.as_shipped(game), *(file.level for file in files if file.level)]


def ask_for_code(app: App, game: Game) -> None:
    def accept(code: str) -> None:
        start(app, game, challenge.from_code(code, _known_boards(app, game)), Notes(from_code=True).texts())

    app.push(TextEntry(app, "Type or paste the code", "", accept, longest=30_000))


def dare(app: App, game: Game, session: ChaseSession) -> None:
    if session.notes.real_dice:
        app.push(Dialog(app, "No code for this run", "You rolled real dice, and a code cannot carry those."))
        return
    try:
        code = challenge.code_for(session.match.setup, _known_boards(app, game))
    except ValueError as why:
        app.push(Dialog(app, "No code for this run", str(why)))
        return
    text = "Your friend types it in under \u201cA friend's code\u201d, and gets this board and these dice."
    fits = len(code) <= LONGEST_CODE_SHOWN
    if not fits:
        text = f"This code holds your whole board, so copy it to send it. {text}"
    answers = [Answer("Copy the code", lambda: to_clipboard(app, code)), Answer("Close")]
    app.push(Dialog(app, "Dare a friend", text, answers, figure=code if fits else ""))
