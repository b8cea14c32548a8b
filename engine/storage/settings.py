"""What the player has chosen, kept between runs. Each module declares the settings that it reads."""

import os
from copy import copy
from pathlib import Path
from typing import NamedTuple

from engine.core.words import Message, Words
from engine.storage.store import Contents, Store, StoreFormat
from engine.storage.writer import Writer

ON, OFF = "on", "off"
_EARLIER_UNREAD = "settings.yaml unread"  # In English, as a key.

# JSON, since the main menu waits for the settings, and the YAML reader is slow to import.
FORMAT = StoreFormat(Message("Cannot save your settings: {reason}."), indent=2)


class Setting(NamedTuple):
    """With `choices`, any other stored value counts as the default. Without, it is free text."""

    key: str
    default: str
    choices: tuple[str, ...] = ()
    label: Words = ""
    help: Words = ""
    names: tuple[Message, ...] = ()  # What players read for each of the choices, unless those are numbers.
    is_shared: bool = False  # One for the whole household, like the window's size.

    @property
    def shown(self) -> dict[str, str]:
        return {choice: name() for choice, name in zip(self.choices, self.names, strict=False)}


def switch(key: str, default: bool, label: Words = "", help: Words = "") -> Setting:
    return Setting(key, ON if default else OFF, (OFF, ON), label, help, (Message("Off"), Message("On")))


class Settings:
    def __init__(self, folder: Path, writer: Writer) -> None:
        self._store = self._shared = Store(folder / "settings.json", FORMAT, writer)
        # Until they are read, the earlier ones must be looked for again at every start.
        taken_over = self._store.data and _EARLIER_UNREAD not in self._store.data
        if self._store.is_read and not taken_over:
            self._take_over(folder / "settings.yaml", writer)

    def _take_over(self, path: Path, writer: Writer) -> None:
        """The settings of release 0.1.0."""
        if not os.path.lexists(path):
            return
        from engine.formats.reader.document import read_data

        earlier = Store(path, FORMAT._replace(read=read_data), writer)

        def edit(data: Contents) -> None:
            data.update(earlier.data | data | {_EARLIER_UNREAD: ON})
            if earlier.is_read:
                del data[_EARLIER_UNREAD]

        self._store.change(edit)

    def view(self) -> "Settings":
        """The same settings, until it is told to `follow` others."""
        return copy(self)

    def follow(self, other: "Settings") -> None:
        """From now on, it reads and writes theirs, except for what is shared."""
        self._store = other._store

    def _store_of(self, setting: Setting) -> Store:
        return self._shared if setting.is_shared else self._store

    def __getitem__(self, setting: Setting) -> str:
        value = self._store_of(setting).data.get(setting.key)
        if isinstance(value, str) and (value in setting.choices or not setting.choices):
            return value
        return setting.default

    def __setitem__(self, setting: Setting, value: str) -> None:
        if value != self[setting]:
            self._store_of(setting).change(lambda data: data.update({setting.key: value}))

    def is_on(self, setting: Setting) -> bool:
        return self[setting] == ON

    def toggle(self, setting: Setting) -> None:
        self[setting] = OFF if self.is_on(setting) else ON
