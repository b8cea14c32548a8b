"""Each person keeps their own scores. A table that is shown holds everyone's."""

from dataclasses import replace
from pathlib import Path

from engine.core.level import Level
from engine.scenes.pack_scores import place_of
from engine.storage.scores import Score, ScoreTable
from engine.ui.app import App


def tables(app: App, level: Level) -> list[ScoreTable]:
    """The level's own first, and then those of its other versions."""
    people, place = app.household.present(), place_of(app, level.file)
    merged: dict[tuple[str, str], ScoreTable] = {}
    for person in people:
        for table in person.scores.tables(level, place):
            key = table.content, table.league
            rows = [replace(row, sprite=person.sprite if len(people) > 1 else "") for row in table.scores]
            rows += merged[key].scores if key in merged else ()
            merged[key] = replace(table, scores=tuple(sorted(rows, key=lambda row: (-row.points, row.date))))
    return sorted(merged.values(), key=lambda table: (table.content != level.fingerprint, bool(table.league)))


def table(app: App, level: Level, league: str) -> tuple[Score, ...]:
    wanted = level.fingerprint, league
    return next((each.scores for each in tables(app, level) if (each.content, each.league) == wanted), ())


def replay_of(app: App, score: Score) -> Path:
    paths = [person.saves.finished_path(score.record) for person in (app.person, *app.household.present())]
    return next((path for path in paths if path.exists()), paths[0])
