"""Values under this game's level keys, from the text as typed. Each reader raises ValueError with the cure."""

import re
from collections.abc import Iterable

from engine.core.level import Typed
from engine.core.words import Message, did_you_mean, tr

LONGEST_NAME = 30


def entries(typed: Typed) -> list[tuple[str, Typed]]:
    return [(key.strip(), value) for key, value in typed.items()] if isinstance(typed, dict) else []


def texts(typed: Typed) -> list[str]:
    """A list: `[3, 5]`, or without the brackets `3, 5` or `3 5`."""
    if isinstance(typed, str):
        return re.findall(r"[^,;\s]+", typed)
    return [str(item).strip() for item in typed]


def one_of(typed: Typed, known: Iterable[str], unknown: Message) -> str:
    word, choices = str(typed).strip().lower(), [str(choice) for choice in known]
    if word not in choices:
        raise ValueError(f"{unknown(word=word[:40])} {did_you_mean(word, choices)}")
    return word


def short_text(key: str, typed: Typed, longest: int = LONGEST_NAME) -> str:
    if not isinstance(typed, str) or len(typed) > longest or re.search(r"[\x00-\x1f]", typed.strip()):
        raise ValueError(tr("'{key}' must be one line of at most {most} letters.", key=key, most=longest))
    return typed.strip()
