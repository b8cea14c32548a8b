"""One run on its way to disk and back. Every level that was offered, begun or played is stored whole."""

import time
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from engine.core.match import Match
from engine.core.rules import Setup
from engine.core.run import Chapter, Offer, Outcome, Plan, Run, RunRules, Standing
from engine.formats.levels.reading import level_from_text
from engine.formats.levels.writing import level_text
from engine.formats.problems import Refused
from engine.formats.records import record_from_text, record_text
from engine.game import Game
from engine.session.notes import Notes
from engine.session.ranking import Result
from engine.storage.runs import Best, Runs
from engine.storage.scores import Scores
from engine.storage.store import Contents


class RunFile:
    """Each change is saved as it is made."""

    def __init__(self, runs: Runs, game: Game, name: str, entry: Contents, run: Run) -> None:
        assert game.parts.run, "only a game with a run stores one"
        self.game, self.rules, self.name, self.run = game, game.parts.run, name, run
        self._runs, self._entry = runs, entry
        self.is_record = False  # It has just ended, and beaten an earlier best.

    @classmethod
    def begin(cls, runs: Runs, game: Game, rules: RunRules, plan: Plan) -> Self:
        """Whoever has begun this seed before knows what is coming, so that run sets no best."""
        entry = {
            "game": game.id,
            **plan._asdict(),
            "date": time.strftime("%Y-%m-%d"),
            "ranked": plan.seed not in runs.seeds_begun(game.id),
            "closed": False,
            "chapters": [],
        }
        file = cls(runs, game, runs.new_name(game.id), entry, rules.begin(plan))
        file._move_to(file.run)
        return file

    @classmethod
    def load(cls, runs: Runs, game: Game, name: str) -> Self | None:
        """None if it is gone, or was edited out of shape. A level that has ended is counted now."""
        entry, rules = runs.entry(name), game.parts.run
        if not (entry and rules and entry["kit"] in rules.kits and 0 < entry["tier"] <= len(rules.tiers)):
            return None
        try:
            path = runs.record_path(name, len(entry["chapters"]))
            match = record_from_text(entry["playing"], path, [game])[1] if entry["playing"] else None
            file = cls(runs, game, name, entry, _read_run(entry, game, path, match.setup if match else None))
        except (Refused, LookupError, TypeError, ValueError):
            return None
        if match and match.is_over:
            file.finish_level(match)
        return file

    @property
    def is_ranked(self) -> bool:
        return bool(self._entry["ranked"])

    @property
    def is_stale(self) -> bool:
        """Another window has played on, and so nothing more is written from this one."""
        return bool((self._runs.entry(self.name) or {}).get("played") != self._entry["played"])

    @property
    def level_path(self) -> Path:
        """Where the record of the level that is due will be."""
        return self._runs.record_path(self.name, len(self.run.chapters))

    def match(self) -> Match[Any, Any]:
        """The level that is due, as far as it has got."""
        return record_from_text(self._entry["playing"], self.level_path, [self.game])[1]

    def played(self, index: int) -> Match[Any, Any]:
        """A finished level. Raises Refused."""
        path = self._runs.record_path(self.name, index)
        return record_from_text(self._entry["chapters"][index]["record"], path, [self.game])[1]

    def choose(self, offer_id: str) -> None:
        self._move_to(self.rules.choose(self.run, offer_id))

    def save_level(self, match: Match[Any, Any], wait: bool) -> None:
        ranked = self.is_ranked and not Notes.parse(match.notes).assisted
        self._save({"playing": record_text(match.setup, match.moves, match.notes), "ranked": ranked})
        if wait:
            self._runs.wait()

    def finish_level(self, match: Match[Any, Any]) -> None:
        run = self.rules.finish_level(self.run, match)
        chapter = run.chapters[-1]._asdict() | {"record": record_text(match.setup, match.moves, match.notes)}
        self._move_to(run, chapters=[*self._entry["chapters"], chapter])
        self._runs.file_records()

    def close(self) -> None:
        """Its end has been shown, or it was given up, so it leaves the list of unfinished games."""
        if not self._entry["closed"]:
            self._save({"closed": True})

    def _move_to(self, run: Run, **changes: object) -> None:
        self.run, standing, best = run, run.standing, None
        if standing.outcome and self.is_ranked:
            best = Best(standing.outcome.value, standing.score, run.depth)
            before = self._runs.best(self.game.id, run.plan.tier, run.plan.kit)
            self.is_record = before is not None and best.beats(before)
        notes = Notes(date=time.strftime("%Y-%m-%d"), run=self.name).texts()
        written = {
            "carried": standing.carried,
            "score": standing.score,
            "offers": [_written_offer(offer, self.game) for offer in standing.offers],
            "playing": record_text(standing.due, (), notes) if standing.due else "",
            "outcome": standing.outcome.value if standing.outcome else "",
        }
        self._save(written | changes, best)
        self._runs.wait()

    def _save(self, changes: Contents, best: Best | None = None) -> None:
        before = self._entry.get("played")
        self._entry = self._entry | changes | {"played": max(time.time_ns(), (before or 0) + 1)}
        self._runs.put(self.name, self._entry, before, best)


@dataclass
class RunLevel:
    """Satisfies `engine.session.session.GameStore`, for the level that a run has got to."""

    file: RunFile
    path: Path
    scores: Scores

    @property
    def is_stale(self) -> bool:
        return self.file.is_stale

    def save(self, match: Match[Any, Any], wait: bool) -> None:
        if self.file.run.standing.due and self.path == self.file.level_path:  # A scene saves as it closes.
            self.file.save_level(match, wait)

    def keep_result(self, result: Result, date: str) -> None:
        """Only for the statistics: nobody plays this level again, so it gets no table."""
        if not self.is_stale:
            self.scores.add(replace(result, points=None), f"{self.file.name}/{self.path.name}")

    def put_away(self) -> None:
        self.file.close()


def _written_offer(offer: Offer, game: Game) -> Contents:
    level = level_text(offer.level, game, original="") if offer.level else ""
    return {"id": offer.id, "facts": offer.facts, "level": level}


def _read_offer(stored: Contents, game: Game, path: Path) -> Offer:
    if not stored["level"]:
        return Offer(stored["id"], stored["facts"])
    file = level_from_text(stored["level"], path, [game])
    if file.level is None:
        raise Refused(file.problems)
    return Offer(stored["id"], stored["facts"], replace(file.level, file=None))


def _read_run(entry: Contents, game: Game, path: Path, due: Setup | None) -> Run:
    offers = tuple(_read_offer(offer, game, path) for offer in entry["offers"])
    outcome = Outcome(entry["outcome"]) if entry["outcome"] else None
    return Run(
        Plan(entry["seed"], entry["tier"], entry["kit"]),
        Standing(entry["carried"], entry["score"], offers, due, outcome),
        tuple(Chapter(chapter["won"], chapter["facts"]) for chapter in entry["chapters"]),
    )
