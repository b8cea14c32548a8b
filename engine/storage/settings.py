"""What the player has chosen, kept between runs. Each module declares the settings that it reads."""

import json
import os
from dataclasses import dataclass, replace
from pathlib import Path

from engine.storage.recovery import Report
from engine.storage.store import Contents, Store, StoreFormat

ON, OFF = "on", "off"

# JSON, since the main menu waits for the settings, and the YAML reader is slow to import.
FORMAT = StoreFormat(
    "your settings",
    read=lambda path: json.loads(path.read_bytes()),
    text=lambda contents: json.dumps(contents, indent=2) + "\n",
)


@dataclass(frozen=True)
class Setting:
    """With `choices`, any other stored value counts as the default. Without, it is free text."""

    key: str
    default: str
    choices: tuple[str, ...] = ()
    label: str = ""
    help: str = ""


def switch(key: str, default: bool, label: str = "", help: str = "") -> Setting:
    return Setting(key, ON if default else OFF, (OFF, ON), label, help)


def _from_yaml(path: Path, report: Report) -> Contents:
    """The settings of release 0.1.0. Their file stays, so that release still finds them."""
    if not os.path.lexists(path):
        return {}
    from engine.formats.reader.document import read_data

    return Store(path, replace(FORMAT, read=read_data), report).data


class Settings:
    def __init__(self, folder: Path, report: Report) -> None:
        self._store = Store(folder / "settings.json", FORMAT, report)
        if not self._store.data and (earlier := _from_yaml(folder / "settings.yaml", report)):
            self._store.change(lambda data: data.update(earlier))

    def __getitem__(self, setting: Setting) -> str:
        value = self._store.data.get(setting.key)
        if isinstance(value, str) and (value in setting.choices or not setting.choices):
            return value
        return setting.default

    def __setitem__(self, setting: Setting, value: str) -> None:
        if value != self[setting]:
            self._store.change(lambda data: data.update({setting.key: value}))

    def is_on(self, setting: Setting) -> bool:
        return self[setting] == ON

    def toggle(self, setting: Setting) -> None:
        self[setting] = OFF if self.is_on(setting) else ON
