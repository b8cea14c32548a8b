"""Games that others play too: the daily challenge and friends' codes."""

from dataclasses import replace
from datetime import date

from engine.core.level import Level
from engine.core.match import Match
from engine.core.rules import Setup
from engine.core.words import tr
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.game_scenes import scenes_of
from engine.session.notes import Notes
from engine.storage.settings import Setting
from engine.ui.app import App
from engine.ui.input.clipboard import copy
from monsterchase.levels import challenge, daily
from monsterchase.rules.events import Event
from monsterchase.rules.state import State
from monsterchase.session import ChaseSession
from monsterchase.ui import sentences

DAILIES_BEGUN = Setting("last_daily_challenge", "")  # Their days, the latest last.
DAYS_REMEMBERED = 60
LONGEST_CODE_SHOWN = 60


def start(app: App, game: Game, setup: Setup, notes: dict[str, str]) -> None:
    match = Match(game.rules, setup)
    match.notes = notes
    app.go_home(scenes_of(game).start(app, match))


def to_clipboard(app: App, text: str) -> None:
    app.notices.show(sentences.COPIED() if copy(text) else sentences.NO_CLIPBOARD())


def start_daily(app: App, game: Game, setup: Setup, day: date, days_begun: Setting) -> None:
    """Goes on with the day's game if it was left unfinished. Any other later try counts as practice."""
    today, begun = day.isoformat(), app.settings[days_begun].split()
    is_later_try = today in begun or _has_score(app, setup.level, today)
    for path, match in app.saves.on_map_of(setup.level):
        if Notes.parse(match.notes).daily == today:
            app.go_home(scenes_of(game).resume(app, match, path))
            return
    app.settings[days_begun] = " ".join([*dict.fromkeys([*begun, today])][-DAYS_REMEMBERED:])
    start(app, game, setup, daily.notes_for(day, is_later_try).texts())
    if is_later_try:
        app.notices.show(sentences.ONLY_FIRST_TRY())


def _has_score(app: App, level: Level, day: str) -> bool:
    return day in daily.solved_days(table.league for table in app.scores.own_tables(level) if table.scores)


def demote_if_solved(app: App, match: Match[State, Event]) -> None:
    """A day's first try is no longer the first, once a later one has been finished."""
    notes = Notes.parse(match.notes)
    if notes.daily and not match.is_over and _has_score(app, match.setup.level, notes.daily):
        match.notes |= replace(notes, assisted=True, practice=True).texts()


def play_daily(app: App, game: Game) -> None:
    today = date.today()
    start_daily(app, game, challenge.daily(today, app.library.as_shipped(game)), today, DAILIES_BEGUN)


def _known_boards(app: App, game: Game) -> list[Level]:
    """Those that a short code can name. The printed ones come first, so that old codes find them."""
    files = (file for pack in app.library.shipped_packs(game) for file in pack.levels)
    return [*app.library.as_shipped(game), *(file.level for file in files if file.level)]


def take_code(app: App, game: Game, code: str) -> None:
    start(app, game, challenge.from_code(code, _known_boards(app, game)), Notes(from_code=True).texts())


def dare(app: App, game: Game, session: ChaseSession) -> None:
    try:
        if session.notes.real_dice:
            raise ValueError(tr("You rolled real dice, and a code cannot carry those."))
        code = challenge.code_for(session.match.setup, _known_boards(app, game))
    except ValueError as why:
        app.push(Dialog(app, tr("No code for this run"), str(why)))
        return
    text = tr(
        "Your friend types it in under \u201cA friend's code\u201d, and gets this board and these dice."
    )
    fits = len(code) <= LONGEST_CODE_SHOWN
    if not fits:
        text = " ".join((tr("This code holds your whole board, so copy it to send it."), text))
    answers = [Answer(tr("Copy the code"), lambda: to_clipboard(app, code)), Answer(tr("Close"))]
    app.push(Dialog(app, tr("Dare a friend"), text, answers, figure=code if fits else ""))
