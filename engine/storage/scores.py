"""High scores and statistics. A table belongs to a level's content, so an edited level starts a new one."""

import json
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial
from operator import itemgetter
from pathlib import Path

from engine.core.level import Level
from engine.core.words import Message, tr
from engine.formats.file_names import original_of
from engine.formats.problems import Refused
from engine.formats.reader.document import read_data
from engine.game import Game
from engine.session.ranking import MEDAL, Facts, Result
from engine.storage.folders import file_stem
from engine.storage.places import UNKNOWN, Place, is_same_level
from engine.storage.store import Contents, Store, StoreFormat
from engine.storage.writer import Writer

TABLE_LENGTH = 10
_GAMES_REMEMBERED = 100  # So that one whose end is met twice is counted once.
_TABLE_KEY = itemgetter("game", "content", "league")
_SCORE_KEY = itemgetter("record", "date")


@dataclass(frozen=True)
class Score:
    """As it is shown. Its words are made when the table is read."""

    points: int  # More is better.
    detail: str  # How the game itself puts it, like "round 12".
    name: str
    date: str
    record: str  # The file name of its replay.
    sprite: str = ""  # Whose it is, in a table of several people's.
    facts: Facts = field(default_factory=dict)  # Empty for a score from before these were kept.


@dataclass(frozen=True)
class ScoreTable:
    level: str  # Its name when it was first played.
    content: str  # Its fingerprint.
    league: str  # Empty for ordinary play. Assisted runs, say, are ranked apart.
    scores: tuple[Score, ...]
    places: Mapping[Place, int]  # Wherever the level was played, with the most points scored there.
    medallists: tuple[Score, ...] = ()  # Too low for the table, but kept for their medals.


class Scores:
    """One person's. A score that nobody signed shows the `owner`'s name."""

    def __init__(
        self, folder: Path, games: Sequence[Game], writer: Writer, household: Path, owner: Callable[[], str]
    ) -> None:
        self._household, self._owner, self._games = household, owner, {game.id: game for game in games}
        self._store = Store(folder / "scores.yaml", FORMAT, writer)
        for path in sorted(folder.glob("scores?*.yaml")):
            if original_of(path.name) == self._store.path.name and (news := self._take_in(path)):
                writer.report(news)

    def _take_in(self, copy: Path) -> str:
        """What another computer scored, which Dropbox or the like set beside our file. Gives the news, if any."""
        try:
            merge = partial(_merge, FORMAT.load(copy))
        except (Refused, ValueError, OSError, RecursionError):
            return tr("The scores in {file} cannot be read, so they are left out.", file=copy.name)
        merged = deepcopy(self._store.data)
        merge(merged)
        if merged == self._store.data:
            return ""
        self._store.change(merge)
        return tr("The scores in {file} are now with yours. You can delete that file.", file=copy.name)

    def is_written(self) -> bool:
        return self._store.is_written

    def table(self, level: Level, league: str = "") -> tuple[Score, ...]:
        return next((table.scores for table in self.own_tables(level) if table.league == league), ())

    def kept(self, level: Level) -> tuple[Score, ...]:
        """The ordinary table, and every other score that holds a medal."""
        return next((each.scores + each.medallists for each in self.own_tables(level) if not each.league), ())

    def own_tables(self, level: Level) -> list[ScoreTable]:
        """Those of the level as it now is, the ordinary league first."""
        content = level.fingerprint
        own = (self._table(each) for each in self._stored(level.game) if each["content"] == content)
        return sorted(own, key=lambda table: bool(table.league))

    def tables(self, level: Level, place: Place | None = None) -> list[ScoreTable]:
        """Its own, and then those of its other versions. One that has no file has only its name to go by."""
        content = level.fingerprint
        others = (each for each in self._stored(level.game) if each["content"] != content)
        versions = [self._table(each) for each in others if self._is_version(each, level, place)]
        return self.own_tables(level) + sorted(versions, key=lambda table: bool(table.league))

    def _is_version(self, table: Contents, level: Level, place: Place | None) -> bool:
        same_name = bool(table["level"] == level.name)
        if place is None:  # A home asks this of every table at every key, so the cheap test comes first.
            return same_name and _places(table).keys() <= {UNKNOWN}
        places = _places(table)
        known = places.keys() - {UNKNOWN}
        if known:
            return any(is_same_level(each, place, same_name, self._household) for each in known)
        # The editor names a file after its level, and the file keeps that name when the level gets another.
        named_the_file = file_stem(table["level"]) == Path(place.file).stem
        return UNKNOWN in places and (same_name or named_the_file)

    def _stored(self, game: str) -> list[Contents]:
        return [each for each in self._store.data.get("tables", ()) if each["game"] == game]

    def _table(self, stored: Contents) -> ScoreTable:
        words = self._games[stored["game"]].parts.session.score_words

        def score(row: Contents) -> Score:
            facts = row.get("facts")
            detail, team = (row["text"], "") if facts is None else (words.detail(facts), words.team(facts))
            name = team or row["name"] or self._owner()
            return Score(row["points"], detail, name, row["date"], row["record"], facts=facts or {})

        scores = tuple(map(score, stored["scores"]))
        shown, kept = scores[:TABLE_LENGTH], scores[TABLE_LENGTH:]
        return ScoreTable(stored["level"], stored["content"], stored["league"], shown, _places(stored), kept)

    def tally(self, game: str) -> Mapping[str, int]:
        return dict(self._store.data.get("tallies", {}).get(game, {}))

    def add(
        self, result: Result, record: str, name: str = "", date: str = "", place: Place | None = None
    ) -> None:
        """`record` is the game's file name. Adding the same game again changes nothing."""
        level, points = result.level, result.points
        table = {
            "game": level.game,
            "content": level.fingerprint,
            "league": result.league,
            "level": level.name,
            "scores": [
                {"points": points, "facts": dict(result.facts), "name": name, "date": date, "record": record}
            ],
            "places": [place._asdict() | {"points": points}] if place else [],
        }

        def edit(data: Contents) -> None:
            counted = data.get("counted", [])
            if record not in counted:
                data["counted"] = [*counted, record][-_GAMES_REMEMBERED:]
                tally = data.setdefault("tallies", {}).setdefault(level.game, {})
                tally |= {key: tally.get(key, 0) + count for key, count in result.counts.items()}
            if points is not None:
                _merge({"tables": [table]}, data)

        self._store.change(edit)

    def sign_anew(self, old_name: str, name: str) -> None:
        def edit(data: Contents) -> None:
            for table in data.get("tables", []):
                for row in table["scores"]:
                    if row["name"] == old_name:
                        row["name"] = name

        self._store.change(edit)


def _places(table: Contents) -> dict[Place, int]:
    return {Place(*map(row.__getitem__, Place._fields)): row["points"] for row in table["places"]}


def _worth_keeping(rows: list[Contents]) -> list[Contents]:
    """The table's, and below them the best with each medal, so that none that was won is lost."""
    rows = sorted(rows, key=lambda row: -row["points"])
    medals = [(row.get("facts") or {}).get(MEDAL) for row in rows]
    return [row for at, row in enumerate(rows) if at < TABLE_LENGTH or medals.index(medals[at]) == at]


def _merge(theirs: Contents, ours: Contents) -> None:
    """Both may hold the same games, so a count becomes the larger of the two."""
    for game, counts in theirs.get("tallies", {}).items():
        tally = ours.setdefault("tallies", {}).setdefault(game, {})
        tally |= {key: max(count, tally.get(key, 0)) for key, count in counts.items()}
    tables = {_TABLE_KEY(table): table for table in ours.get("tables", ())}
    for other in deepcopy(theirs.get("tables", ())):
        table = tables.setdefault(_TABLE_KEY(other), other)
        known = set(map(_SCORE_KEY, table["scores"]))
        rows = table["scores"] + [row for row in other["scores"] if _SCORE_KEY(row) not in known]
        table["scores"] = _worth_keeping(rows)
        best = _places(table)
        best |= {place: max(points, best.get(place, points)) for place, points in _places(other).items()}
        table["places"] = [place._asdict() | {"points": points} for place, points in best.items()]
    ours["tables"] = list(tables.values())


def _from_format_1(data: Contents) -> Contents:
    """It held labels and finished sentences, and did not say where a level was played."""
    for game, tally in data.get("tallies", {}).items():
        data["tallies"][game] = {label.replace(" ", "_"): int(count) for label, count in tally.items()}
    for table in data.get("tables", ()):
        for row in table["scores"]:
            name = "" if row["name"] == "You" else row["name"]  # In English, as it was stored.
            row |= {"points": int(row["points"]), "text": row.pop("detail"), "name": name}
        table["places"] = [UNKNOWN._asdict() | {"points": row["points"]} for row in table["scores"][:1]]
    return data


def _check(data: Contents) -> None:
    for table in data.get("tables", ()):
        "".join([*_TABLE_KEY(table), table["level"]])
        sum(_places(table).values(), sum(row["points"] for row in table["scores"]))
        for row in table["scores"]:
            "".join([*_SCORE_KEY(row), row["name"], "" if "facts" in row else row["text"]])
    for tally in data.get("tallies", {}).values():
        sum(tally.values())


def _read(path: Path) -> object:
    try:
        return json.loads(path.read_bytes())
    except ValueError:  # Release 0.1.0 wrote YAML, which is far slower to read.
        return read_data(path)


FORMAT = StoreFormat(Message("Cannot save your scores: {reason}."), _check, (_from_format_1,), _read)
