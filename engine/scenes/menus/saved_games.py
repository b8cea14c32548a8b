"""Going on with an unfinished game."""

from functools import partial
from pathlib import Path

from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.dialogs.picker import Picker
from engine.scenes.game_scenes import scenes_of
from engine.scenes.menus import sentences
from engine.scenes.menus.days import day_in_words
from engine.ui.app import App
from engine.ui.widgets.listing import ListRow

SHOWN = 9  # Each must be replayed to be described. Older ones move up as these are finished or put away.


def resume(app: App, path: Path) -> None:
    if loaded := app.saves.load(path):
        game, match = loaded
        app.go_home(scenes_of(game).resume(app, match, path))
    else:
        app.go_home()
        app.notices.show(sentences.NOT_OPENED)


def pick_saved_game(app: App) -> None:
    rows = _latest(app)
    paths = list(rows)

    def put_away(row: int) -> list[Answer]:
        return [
            Answer(sentences.PUT_AWAY, partial(_ask, app, paths[row]), sentences.PUT_AWAY_HELP, id="away")
        ]

    def play(row: int) -> None:
        resume(app, paths[row])

    if rows:
        app.push(Picker(app, sentences.OTHER_GAMES, [*rows.values()], 0, play, sentences.CONTINUE, put_away))


def _latest(app: App) -> dict[Path, ListRow]:
    rows: dict[Path, ListRow] = {}
    for path in app.saves.unfinished():
        if len(rows) < SHOWN and (loaded := app.saves.load(path)):
            game, match = loaded
            scenes, date = scenes_of(game), day_in_words(match.notes.get("date", ""))
            name = f"{game.title}: {match.setup.level.name[:60]}"
            rows[path] = ListRow(name, ", ".join(filter(None, (scenes.progress(match), date))), scenes.hero)
    return rows


def _ask(app: App, path: Path) -> None:
    def put_away() -> None:
        app.saves.put_away(path)
        app.go_home()  # So that the main menu no longer offers it.
        pick_saved_game(app)

    answers = [Answer(sentences.KEEP_IT, partial(pick_saved_game, app)), Answer(sentences.PUT_AWAY, put_away)]
    app.push(Dialog(app, sentences.PUT_AWAY_QUESTION, sentences.PUT_AWAY_MEANS, answers))
