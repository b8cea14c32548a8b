"""The names and stories of the shipped levels are messages too. A player's own are never translated."""

from dataclasses import replace
from typing import TypeVar

from engine.core.level import Level
from engine.core.words import language
from engine.formats.levels.reading import LevelFile
from engine.formats.packs import Pack

Described = TypeVar("Described", Level, Pack)


def texts_of(thing: Level | Pack) -> dict[str, str]:
    fields = ("name", "description", "story", "ending")
    return {field: text for field in fields if (text := getattr(thing, field, ""))}


def translated(thing: Described) -> Described:
    texts = {field: language().gettext(text) for field, text in texts_of(thing).items()}
    return replace(thing, **texts)  # type: ignore[arg-type]


def translated_file(file: LevelFile) -> LevelFile:
    level, draft = (each and translated(each) for each in (file.level, file.draft))
    return replace(file, name=language().gettext(file.name), level=level, draft=draft)
