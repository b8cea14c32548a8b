"""Writing text so that every YAML reader gets it back as it was."""

import re
from collections.abc import Mapping

_OTHER_MEANINGS = ("true", "false", "yes", "no", "on", "off", "y", "n", "null")


def quoted(text: str) -> str:
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(char: str) -> str:
    if char in '"\\':
        return "\\" + char
    if char.isprintable():
        return char
    if "\ud800" <= char <= "\udfff":  # From a file's name in another encoding. No file can hold it.
        return "\ufffd"
    return "\\n" if char == "\n" else f"\\u{ord(char):04x}" if char <= "\uffff" else f"\\U{ord(char):08x}"


def scalar(value: str | int, in_brackets: bool = False) -> str:
    """Bare where that is safe, in quotes otherwise."""
    if not isinstance(value, str):
        return str(value).lower()
    punctuation = "./-" if in_brackets else ",.'!?()/-"
    is_plain = re.fullmatch(rf"[^\W\d_](?: ?[\w{punctuation}])*+", value)
    return value if is_plain and value.lower() not in _OTHER_MEANINGS else quoted(value)


def flow(value: object) -> str:
    """On one line, with any lists and mappings in brackets."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow(key)}: {flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(flow, value))}]"
    return scalar(value if isinstance(value, int) else str(value), in_brackets=True)
