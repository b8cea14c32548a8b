"""High scores and running tallies. A table belongs to a level's content, so an edited level starts a new one."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from operator import itemgetter
from pathlib import Path

from engine.core.level import Level
from engine.storage.recovery import Report
from engine.storage.store import Contents, Store, StoreFormat

TABLE_LENGTH = 10
_MANY_TABLES = 50
_TABLE_TEXTS = itemgetter("game", "level", "content", "league")
_SCORE_TEXTS = itemgetter("detail", "name", "date", "record")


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
        self._indexed: Contents | None = None
        self._index: dict[tuple[str, str], list[Contents]] = {}  # By game, and by fingerprint or name.
        if len(self._store.data.get("tables", ())) > _MANY_TABLES and not _is_json(self._store.path):
            self._store.change(lambda data: None)  # Writing it anew makes the next start quick.

    def table(self, level: Level, league: str = "") -> tuple[Score, ...]:
        content = level.fingerprint
        found = (each for each in self._find(level.game, content) if each["content"] == content)
        return next((_table(each).scores for each in found if each["league"] == league), ())

    def tables(self, level: Level) -> list[ScoreTable]:
        """This level's tables, and then those of other versions with its name."""
        content = level.fingerprint
        own = [each for each in self._find(level.game, content) if each["content"] == content]
        others = [each for each in self._find(level.game, level.name) if each["content"] != content]
        return sorted(
            map(_table, own + others), key=lambda table: (table.content != content, bool(table.league))
        )

    def _find(self, game: str, content_or_name: str) -> list[Contents]:
        data = self._store.data
        if data is not self._indexed:
            self._indexed, self._index = data, {}
            for each in data.get("tables", ()):
                for key in {each["content"], each["level"]}:
                    self._index.setdefault((each["game"], key), []).append(each)
        return self._index.get((game, content_or_name), [])

    def tally(self, game: str) -> Mapping[str, int]:
        return {key: int(count) for key, count in self._store.data.get("tallies", {}).get(game, {}).items()}

    def add(self, level: Level, league: str, score: Score | None, counts: Mapping[str, int]) -> None:
        identity = {"game": level.game, "content": level.fingerprint, "league": league}

        def edit(data: Contents) -> None:
            tally = data.setdefault("tallies", {}).setdefault(level.game, {})
            for key, count in counts.items():
                tally[key] = int(tally.get(key, 0)) + count
            if score is None:
                return
            tables = data.setdefault("tables", [])
            table = next((table for table in tables if identity.items() <= table.items()), None)
            if table is None:
                tables.append(table := {**identity, "level": level.name, "scores": []})
            ranked = sorted([*table["scores"], asdict(score)], key=lambda row: -int(row["points"]))
            table["scores"] = ranked[:TABLE_LENGTH]

        self._store.change(edit)
        self._indexed = None

    def rename(self, record: str, name: str) -> None:
        def edit(data: Contents) -> None:
            for table in data.get("tables", []):
                for row in table["scores"]:
                    if row["record"] == record:
                        row["name"] = name

        self._store.change(edit)


def _table(stored: Contents) -> ScoreTable:
    scores = (Score(int(row["points"]), *map(str, _SCORE_TEXTS(row))) for row in stored["scores"])
    game, level, content, league = _TABLE_TEXTS(stored)
    return ScoreTable(game, level, content, league, tuple(scores))


def _check(data: Contents) -> None:
    for table in data.get("tables", ()):
        "".join(_TABLE_TEXTS(table))
        for row in table["scores"]:
            int(row["points"]), _SCORE_TEXTS(row)
    for tally in data.get("tallies", {}).values():
        sum(map(int, tally.values()))


def _is_json(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return file.read(1) == b"{"
    return False


def _read(path: Path) -> object:
    try:
        return json.loads(path.read_bytes())
    except ValueError:  # Release 0.1.0 wrote the rest of YAML.
        from engine.formats.reader.document import read_data

        return read_data(path)


def _text(data: Contents) -> str:
    """JSON, a table to a line. It is YAML too, so that release 0.1.0 can read it, and far quicker to read."""
    rest = json.dumps({key: value for key, value in data.items() if key != "tables"})
    tables = ",\n".join(map(json.dumps, data.get("tables", ())))
    return f'{rest[:-1]}, "tables": [\n{tables}\n]}}\n'


FORMAT = StoreFormat("your scores", _read, _text, _check)
