"""The names and stories of the shipped levels are messages too. A player's own are never translated."""

from dataclasses import replace

from engine.core.level import Level
from engine.core.words import language
from engine.formats.levels.reading import LevelFile


def translated(text: str) -> str:
    return text and language().gettext(text)


def translated_file(file: LevelFile) -> LevelFile:
    level, draft = (each and _translated_level(each) for each in (file.level, file.draft))
    return replace(file, name=translated(file.name), level=level, draft=draft)


def _translated_level(level: Level) -> Level:
    name, description, story, ending = map(
        translated, (level.name, level.description, level.story, level.ending)
    )
    return replace(level, name=name, description=description, story=story, ending=ending)
