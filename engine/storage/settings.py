"""What the player has chosen, kept between runs. Each module declares the settings that it reads."""

from dataclasses import dataclass
from pathlib import Path

from engine.storage.store import Report, Store

ON, OFF = "on", "off"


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


class Settings:
    def __init__(self, folder: Path, report: Report) -> None:
        self._store = Store(folder / "settings.yaml", "your settings", lambda data: None, report)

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
