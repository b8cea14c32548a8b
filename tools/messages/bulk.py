r"""Messages as numbered lines, for translating many at once.

    # engine/scenes/menus/options.py
    4821907 Options
    1200345 Open  ## verb
    7730012 One feel left. || {count} feels left.

An answer is the number and the translation. `||` parts one from many, `\n` breaks a line, and `##` starts a remark.
"""

import re
from collections.abc import Iterator
from zlib import crc32

from babel.messages import Catalog, Message

from .catalogues import forms, is_missing, messages_of, mismatch


def numbered(catalogue: Catalog) -> dict[int, Message]:
    """A number comes from the English, so it holds while other messages come and go."""
    found: dict[int, Message] = {}
    for message in messages_of(catalogue):
        number = 1_000_000 + crc32(repr((message.context, forms(message.id))).encode()) % 9_000_000
        while number in found:
            number += 1
        found[number] = message
    return found


def lines(catalogue: Catalog, only_missing: bool, under: tuple[str, ...] = ("",)) -> Iterator[str]:
    """Each under the first file that has it, if that starts with one of `under`."""
    last_file = ""
    for number, message in numbered(catalogue).items():
        file = min(name for name, _ in message.locations)
        if file.startswith(under) and (is_missing(message) or not only_missing):
            if file != last_file:
                yield f"# {file}"
            last_file, remark = file, f"  ## {message.context}" if message.context else ""
            if only_missing:
                yield f"{number} {_one_line(message.id)}{remark}"
            else:
                yield f"{number} {_one_line(message.string)}  ## {_one_line(message.id)}{remark}"


def _one_line(text: str | tuple[str, ...]) -> str:
    return " || ".join(forms(text)).replace("\n", r"\n")


def fill(catalogue: Catalog, answers: str) -> list[str]:
    """Takes each answer that fits, and returns why the others do not."""
    messages, refused = numbered(catalogue), []
    for line in filter(None, (line.partition("##")[0].strip() for line in answers.splitlines())):
        if line.startswith("#"):
            continue
        found = re.fullmatch(r"(\d+)\s+(.*)", line)
        if not found or not (message := messages.get(int(found[1]))):
            refused.append(f"{line}  ## no message has this number")
            continue
        translation = tuple(form.strip().replace(r"\n", "\n") for form in found[2].split("||"))
        if why := mismatch(message, translation):
            refused.append(f"{line}  ## {why}")
        else:
            message.string = translation if message.pluralizable else translation[0]
            message.flags.discard("fuzzy")
    return refused
