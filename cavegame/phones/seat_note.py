"""A record's note of who held each seat in a cave on phones. With it, Continue offers phones before any map."""

from collections.abc import Mapping
from contextlib import suppress

from cavegame.session import CaveSession
from engine.formats.problems import Refused
from engine.storage.run_file import RunLevel

_KEY = "phones"


def read(session: CaveSession) -> dict[str, str]:
    """Empty for a game at the screen."""
    pairs = (each.strip().rpartition(" ") for each in session.match.notes.get(_KEY, "").split(","))
    return {seat: holder for seat, _, holder in pairs if seat}


def is_under_way(session: CaveSession) -> bool:
    """A cave with moves, or any but the first of a Descent."""
    store = session.store
    return bool(session.match.moves or (isinstance(store, RunLevel) and store.file.run.chapters))


def was_on_phones(session: CaveSession) -> bool:
    """This cave, or the one above it in a Descent."""
    if isinstance(session.store, RunLevel) and not session.match.moves:
        with suppress(Refused, IndexError):
            return _KEY in session.store.file.played(-1).notes
    return bool(read(session))


def write(session: CaveSession, holders: Mapping[str, str]) -> None:
    """No holders take the note away."""
    session.match.notes.pop(_KEY, None)
    if holders:
        session.match.notes[_KEY] = ", ".join(f"{seat} {holders[seat]}" for seat in session.seats)
    session.note(session.notes)
