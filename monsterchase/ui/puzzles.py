"""Puzzles that are made on the spot: today's, with its streak, and as many others as the player likes."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from engine.core.grid import Grid
from engine.core.level import Level
from engine.core.rules import Setup
from engine.core.words import tr
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.dialogs.picker import LazyRows, Picker
from engine.scenes.game_scenes import fresh_seed
from engine.scenes.menus.days import day_in_words
from engine.session.notes import Notes
from engine.storage.settings import Setting
from engine.ui.app import App
from engine.ui.jobs import Job
from engine.ui.widgets.listing import ListRow
from monsterchase.ai import puzzles
from monsterchase.levels import daily
from monsterchase.ui import challenges, sentences

DAYS_BEGUN = Setting("last_daily_puzzle", "")
DAILY_NAME = "Daily puzzle"  # In English, and never altered: every day's stored tables are found by it.
EARLIER_DAYS = 365
DIFFICULTY = "puzzle"  # The key in the notes of a game on a new puzzle.


class MakingPuzzle(Dialog):
    """It takes a second or so, and may be given up."""

    def __init__(self, app: App, make: Callable[[], Level], then: Callable[[Level], object]) -> None:
        super().__init__(app, sentences.MAKING_PUZZLE(), answers=[Answer(sentences.CANCEL())])
        self._job, self._then = Job(lambda: [make()]), then

    def update(self, seconds: float) -> None:
        if level := self._job.news():
            self._then(level)


def _leagues(app: App, game: Game) -> list[str]:
    any_day = game.level(DAILY_NAME, Grid((".",)))
    return [table.league for table in app.scores.tables(any_day) if table.scores]


def streak(app: App, game: Game) -> int:
    return daily.streak(_leagues(app, game), date.today())


def todays(app: App, game: Game) -> Answer:
    leagues, today = _leagues(app, game), date.today()
    days, solved = daily.streak(leagues, today), today.isoformat() in daily.solved_days(leagues)
    words = sentences.SOLVED_TODAY() if solved else sentences.TODAY_HELP()
    running = f" {sentences.STREAK(days)}" if days > 1 else ""
    sprite = "monsterchase/lantern-lit" if solved else "monsterchase/lantern"
    return Answer(
        sentences.TODAY_LABEL(), partial(play_todays, app, game), words + running, id="today", icon=sprite
    )


def play_todays(app: App, game: Game) -> None:
    today = date.today()

    def begin(level: Level) -> None:
        challenges.start_daily(app, game, Setup(replace(level, name=DAILY_NAME)), today, DAYS_BEGUN)

    app.push(MakingPuzzle(app, lambda: puzzles.daily_puzzle(today), begin))


def is_of_a_day(level: Level) -> bool:
    return level.name == DAILY_NAME and not level.file


def pick_earlier(app: App, game: Game) -> None:
    """They are played as practice, and so mend no streak."""
    days = [date.today() - timedelta(days=ago) for ago in range(1, EARLIER_DAYS + 1)]
    solved = daily.solved_days(_leagues(app, game))

    def row(at: int) -> ListRow:
        day = days[at].isoformat()
        return ListRow(day_in_words(day), *((tr("Solved"), "ui/tick") if day in solved else ()))

    def begin(level: Level) -> None:
        notes = Notes(assisted=True, practice=True)
        challenges.start(app, game, Setup(replace(level, name=DAILY_NAME)), notes.texts())

    def play(at: int) -> None:
        app.push(MakingPuzzle(app, partial(puzzles.daily_puzzle, days[at]), begin))

    app.push(Picker(app, sentences.EARLIER_LABEL(), LazyRows(len(days), row), 0, play, tr("Play")))


def ask_how_hard(app: App, game: Game) -> None:
    answers = [
        Answer(label(), partial(play_new, app, game, difficulty))
        for difficulty, label in sentences.DIFFICULTIES.items()
    ]
    app.push(Dialog(app, sentences.NEW_PUZZLE_LABEL(), answers=[*answers, Answer(sentences.CANCEL())]))


def play_new(app: App, game: Game, difficulty: str) -> None:
    def begin(level: Level) -> None:
        challenges.start(app, game, Setup(level), {DIFFICULTY: difficulty})

    app.push(MakingPuzzle(app, partial(puzzles.new_puzzle, fresh_seed(), difficulty), begin))
