"""Which level was played last, of each game."""

from pathlib import Path

from engine.game import Game
from engine.storage import places
from engine.storage.settings import Setting
from engine.ui.app import App

OPENED_FOLDER = Setting("opened_folder", "")  # The last one that was opened as a pack.


def _setting(game: Game) -> Setting:
    return Setting(f"{game.id}_level", "")


def remember(app: App, game: Game, path: Path) -> None:
    app.settings[_setting(game)] = places.short_path(path, app.folder)


def recall(app: App, game: Game) -> Path | None:
    short = app.settings[_setting(game)]
    if short and "/" not in short:  # Release 0.1.0 kept the file's name alone.
        return places.find(f"{game.id}/{short}", app.folder) or places.find(f"levels/{short}", app.folder)
    return places.find(short, app.folder)
