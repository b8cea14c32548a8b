import os
import threading

from engine.storage.settings import Setting
from tests.storing import Folder

NAME = Setting("name", "")


def test_a_change_does_not_wait_for_the_disk_and_the_last_one_is_kept(home, monkeypatch):
    disk_is_ready, syncing = threading.Event(), set()

    def fsync(file):
        syncing.add(threading.current_thread())
        disk_is_ready.wait(5)

    monkeypatch.setattr(os, "fsync", fsync)
    folder = Folder(home)
    settings = folder.settings
    for name in ("Ann", "Bo", "Cy"):
        settings[NAME] = name
        assert settings[NAME] == name
    disk_is_ready.set()
    folder.writer.wait()
    assert Folder(home).settings[NAME] == "Cy"
    assert syncing and threading.main_thread() not in syncing


def test_the_settings_of_the_first_release_are_taken_over_once_and_left_in_place(home):
    home.mkdir()
    (home / "settings.yaml").write_text("format: 1\nname: Ann\n")
    folder = Folder(home)
    assert folder.settings[NAME] == "Ann"
    folder.writer.wait()
    assert "Ann" in (home / "settings.json").read_text()
    folder.settings[NAME] = "Bo"
    folder.writer.wait()
    assert Folder(home).settings[NAME] == "Bo"
    assert (home / "settings.yaml").read_text() == "format: 1\nname: Ann\n"


def test_settings_that_notepad_saved_are_read(home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "name": "Zo\xeb"}', encoding="utf-16")
    assert Folder(home).settings[NAME] == "Zo\xeb"
