"""High scores and running tallies. A table belongs to a level's content, so an edited level starts a new one."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from engine.core.level import Level
from engine.formats.reader.document import data_text, read_data
from engine.storage.recovery import Report
from engine.storage.store import Store, StoreFormat

TABLE_LENGTH = 10


@dataclass(frozen=True)
class Score:
    points: int  # More is better.
    detail: str  # How the game itself puts it, like "round 12".
    name: str
    date: str
    record: str  # The file name of its replay.


@dataclass(frozen=True)
class ScoreTable:
    game: str
    level: str  # Its name.
    content: str  # Its fingerprint.
    league: str  # Empty for ordinary play. Assisted runs, say, are ranked apart.
    scores: tuple[Score, ...]


class Scores:
    def __init__(self, folder: Path, report: Report) -> None:
        self._store = Store(folder / "scores.yaml", FORMAT, report)
        self._tables, self._tallies = _parse(self._store.data)

    def table(self, level: Level, league: str = "") -> tuple[Score, ...]:
        found = (table for table in self.tables(level) if table.content == level.fingerprint)
        return next((table.scores for table in found if table.league == league), ())

    def tables(self, level: Level) -> list[ScoreTable]:
        """This level's tables, and then those of other versions with its name."""
        mine = [
            table
            for table in self._tables
            if table.game == level.game and (table.content == level.fingerprint or table.level == level.name)
        ]
        return sorted(mine, key=lambda table: (table.content != level.fingerprint, bool(table.league)))

    def tally(self, game: str) -> Mapping[str, int]:
        return self._tallies.get(game, {})

    def add(self, level: Level, league: str, score: Score | None, counts: Mapping[str, int]) -> None:
        def edit(data: dict[str, Any]) -> None:
            tally = data.setdefault("tallies", {}).setdefault(level.game, {})
            for key, count in counts.items():
                tally[key] = int(tally.get(key, 0)) + count
            if score is None:
                return
            tables = data.setdefault("tables", [])
            identity = {"game": level.game, "content": level.fingerprint, "league": league}
            table = next((table for table in tables if identity.items() <= table.items()), None)
            if table is None:
                tables.append(table := {**identity, "level": level.name, "scores": []})
            ranked = sorted([*table["scores"], asdict(score)], key=lambda row: -int(row["points"]))
            table["scores"] = ranked[:TABLE_LENGTH]

        self._store.change(edit)
        self._tables, self._tallies = _parse(self._store.data)

    def rename(self, record: str, name: str) -> None:
        def edit(data: dict[str, Any]) -> None:
            for table in data.get("tables", []):
                for row in table["scores"]:
                    if row["record"] == record:
                        row["name"] = name

        self._store.change(edit)
        self._tables, self._tallies = _parse(self._store.data)


def _parse(data: dict[str, Any]) -> tuple[list[ScoreTable], dict[str, dict[str, int]]]:
    def score(row: dict[str, str]) -> Score:
        return Score(int(row["points"]), *(str(row[key]) for key in ("detail", "name", "date", "record")))

    tables = [
        ScoreTable(
            each["game"], each["level"], each["content"], each["league"], tuple(map(score, each["scores"]))
        )
        for each in data.get("tables", [])
    ]
    tallies = {
        game: {key: int(count) for key, count in tally.items()}
        for game, tally in data.get("tallies", {}).items()
    }
    return tables, tallies


FORMAT = StoreFormat("your scores", read_data, data_text, _parse)
