"""One person's runs and bests, in one file, so that a kill can never leave a run and its level at odds.

The main menu asks what is unfinished, so this knows a run only as JSON. `run_file.py` gives that its meaning.
"""

import os
import time
from pathlib import Path
from typing import NamedTuple

from engine.core.words import Message
from engine.storage import atomic
from engine.storage.recovery import cannot_save
from engine.storage.store import Contents, Store, StoreFormat
from engine.storage.writer import TryAgain, Writer

_SEEDS_REMEMBERED = 200
_OUTCOMES = ("lost", "left", "won")  # From worst to best.
_CANNOT_SAVE = Message("Cannot save this game: {reason}.")


class Best(NamedTuple):
    outcome: str
    score: int
    depth: int

    def beats(self, other: "Best | None") -> bool:
        return other is None or self._rank > other._rank

    @property
    def _rank(self) -> tuple[int, int, int]:
        return _OUTCOMES.index(self.outcome), self.score, self.depth


class Runs:
    def __init__(self, folder: Path, writer: Writer) -> None:
        self._records_folder, self._writer = folder / "runs", writer
        self._store = Store(folder / "runs.json", FORMAT, writer)

    @property
    def _entries(self) -> dict[str, Contents]:
        return dict(self._store.data.get("runs", {}))

    def entry(self, name: str) -> Contents | None:
        return self._entries.get(name)

    def unfinished(self, game: str = "") -> dict[str, Contents]:
        """By name, the latest played first. A run is unfinished until its end has been shown."""
        latest_first = sorted(self._entries.items(), key=lambda each: -each[1]["played"])
        return {name: run for name, run in latest_first if not run["closed"] and game in ("", run["game"])}

    def best(self, game: str, tier: int, kit: str) -> Best | None:
        stored = self._store.data.get("bests", {}).get(f"{game} {tier} {kit}")
        return Best(**stored) if stored else None

    def seeds_begun(self, game: str) -> list[int]:
        return list(self._store.data.get("seeds", {}).get(game, ()))

    def new_name(self, game: str) -> str:
        """No two runs get one name, even in two windows."""
        moment = time.time()
        while True:
            name = f"{time.strftime('%Y-%m-%d-%H%M%S', time.localtime(moment))}-{os.getpid()}-{game}"
            if name not in self._entries and not os.path.lexists(self._records_folder / name):
                return name
            moment += 1

    def record_path(self, name: str, index: int) -> Path:
        return self._records_folder / name / f"{index + 1:02}.yaml"

    def put(self, name: str, entry: Contents, replaces: int | None, best: Best | None = None) -> None:
        """In the background, and only if the stored run was last `played` at `replaces`: no other window went on."""
        game, key = entry["game"], "{game} {tier} {kit}".format_map(entry)

        def edit(data: Contents) -> None:
            runs = data.setdefault("runs", {})
            if runs.get(name, {}).get("played") != replaces:
                return
            runs[name] = entry
            seeds = data.setdefault("seeds", {})
            seeds[game] = [*dict.fromkeys([*seeds.get(game, ()), entry["seed"]])][-_SEEDS_REMEMBERED:]
            bests = data.setdefault("bests", {})
            if best and best.beats(Best(**bests[key]) if key in bests else None):
                bests[key] = best._asdict()

        self.wait()  # So that the disk never falls more than one move behind.
        self._store.change(edit)

    def put_away(self, name: str) -> None:
        if entry := self.entry(name):
            self.put(name, entry | {"closed": True, "played": entry["played"] + 1}, entry["played"])

    def wait(self) -> None:
        self._writer.wait()

    def file_records(self) -> None:
        """Gives each finished level a file of its own, and forgets the closed runs whose levels all have one."""
        if filed := [
            name for name, run in self._entries.items() if run["closed"] and not self._unfiled(name)
        ]:
            self._store.change(lambda data: _forget(filed, data))
        self._writer.submit(self._write_records)

    def _unfiled(self, name: str) -> dict[Path, str]:
        chapters = enumerate(self._entries.get(name, {}).get("chapters", ()))
        records = {self.record_path(name, index): chapter["record"] for index, chapter in chapters}
        return {path: text for path, text in records.items() if not os.path.lexists(path)}

    def _write_records(self) -> None:
        for name in self._entries:
            for path, text in self._unfiled(name).items():
                try:
                    atomic.write_text(path, text)
                except OSError as error:
                    raise TryAgain(cannot_save(_CANNOT_SAVE, path, error)) from None


def _forget(names: list[str], data: Contents) -> None:
    data["runs"] = {name: run for name, run in data.get("runs", {}).items() if name not in names}


def _check(data: Contents) -> None:
    for name, run in data.get("runs", {}).items():
        if Path(name).name != name or name.startswith("."):
            raise ValueError("a run's name is that of a folder")  # In English, never shown.
        "".join([run["game"], run["kit"], run["date"], *(chapter["record"] for chapter in run["chapters"])])
        sum([run["seed"], run["tier"], run["played"], run["closed"], run["ranked"], run["score"]])
    for best in data.get("bests", {}).values():
        sum(Best(**best)._rank)
    for seeds in data.get("seeds", {}).values():
        sum(seeds)


FORMAT = StoreFormat(_CANNOT_SAVE, _check)
