"""What the command line asks of the window."""

from pathlib import Path
from typing import NamedTuple


class Launch(NamedTuple):
    files: tuple[Path, ...] = ()  # A level, a record, a pack or several levels. With none, the main menu.
    seed: int | None = None
    edit: bool = False  # Open the one file in the editor.
    phones: bool = False
    address: str | None = None  # For phones to join at. None leaves the choice to the game, as for the port.
    port: int | None = None  # 0 picks a free one.
