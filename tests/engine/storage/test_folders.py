import sys
from pathlib import Path

import platformdirs
import pytest
from platformdirs import macos, unix, windows

from engine.storage.folders import player_folder


@pytest.mark.parametrize(
    ("system", "folders", "xdg", "expected"),
    [
        ("win32", windows.Windows, "", "CSIDL_APPDATA/DiceInTheDark"),
        ("darwin", macos.MacOS, "", "Library/Application Support/DiceInTheDark"),
        ("darwin", macos.MacOS, "data", "Library/Application Support/DiceInTheDark"),
        ("linux", unix.Unix, "", ".local/share/dice-in-the-dark"),
        ("linux", unix.Unix, "data", "data/dice-in-the-dark"),
    ],
)
def test_the_players_folder_is_where_it_always_was(monkeypatch, tmp_path, system, folders, xdg, expected):
    """From 4.6, platformdirs heeds XDG_DATA_HOME on macOS too, which would move some players' folder."""
    monkeypatch.delenv("DICE_IN_THE_DARK_HOME")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / xdg) if xdg else "")
    monkeypatch.setattr(windows, "get_win_folder", lambda name: str(tmp_path / name))
    monkeypatch.setattr(platformdirs, "PlatformDirs", folders)
    monkeypatch.setattr(sys, "platform", system)
    assert player_folder() == tmp_path / expected


def test_the_player_may_choose_another(monkeypatch):
    monkeypatch.setenv("DICE_IN_THE_DARK_HOME", "here")
    assert player_folder() == Path.cwd() / "here"
