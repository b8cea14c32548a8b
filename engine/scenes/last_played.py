"""Which level was played last, of each game and of any."""

import os
from pathlib import Path

from engine.game import Game
from engine.storage import folders
from engine.storage.settings import Setting
from engine.ui.app import App

OPENED_FOLDER = Setting("opened_folder", "")  # The last one that was opened as a pack.


def _setting(game: Game | None) -> Setting:
    return Setting(f"{game.id}_level" if game else "last_level", "")


def _shipped() -> list[Path]:
    return [folder for folder in (folders.levels_beside_program(), folders.shipped("levels")) if folder]


def roots(app: App) -> list[Path]:
    """The folders that the program keeps levels in."""
    return [*_shipped(), app.folder]


def remember(app: App, game: Game, path: Path) -> None:
    """By its path within the program's folder or the player's, since either can move."""
    root = next((root for root in roots(app) if path.is_relative_to(root)), None)
    place = (path.relative_to(root) if root else path).as_posix()
    app.settings[_setting(game)] = app.settings[_setting(None)] = place


def recall(app: App, game: Game | None = None) -> Path | None:
    place, within = app.settings[_setting(game)], roots(app)
    if game and "/" not in place:  # Earlier releases kept the file's name alone.
        within = [*(root / game.id for root in _shipped()), app.library.own_folder]
    return next((root / place for root in within if place and os.access(root / place, os.R_OK)), None)
