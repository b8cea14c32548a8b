"""A shortcut past the YAML parser, whose import is a quarter of the work before the main menu."""

import re
from pathlib import Path

_LINE = re.compile(r'([a-z]\w*): (?:(\w(?: ?[\w,./-])*+)|"([^"\\]*)")')
_MOST_BYTES = 20_000


def read_plain(path: Path) -> dict[str, str] | None:
    """What `read_data` would give, if the file is only simple `key: text` lines as the game writes. Else None."""
    try:
        if path.stat().st_size > _MOST_BYTES:
            return None
        lines = path.read_bytes().decode().removesuffix("\n").split("\n")
    except (OSError, UnicodeDecodeError):
        return None
    matches = [line.isprintable() and _LINE.fullmatch(line) for line in lines]
    data = {match[1]: match[2] or match[3] for match in matches if match}
    return data if len(data) == len(lines) else None
