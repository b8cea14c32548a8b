"""The day's puzzle as a habit: which try counts, the streak, and a line to send to a friend."""

import datetime
import re
from collections.abc import Iterable

from engine.core.words import tr, tr_n
from engine.session.notes import Notes

_DAY = re.compile(r"daily (\d{4}-\d\d-\d\d)")
_ONE_DAY = datetime.timedelta(days=1)


def notes_for(day: datetime.date, again: bool) -> Notes:
    """Only a day's first try is ranked."""
    return Notes(date=day.isoformat(), daily=day.isoformat(), assisted=again, practice=again)


def solved_days(leagues: Iterable[str]) -> set[str]:
    """From the names of the score tables that hold a score. A later try keeps a streak alive too."""
    return {found[1] for league in leagues if (found := _DAY.search(league))}


def streak(leagues: Iterable[str], today: datetime.date) -> int:
    """Days running. It is not broken until today has passed unsolved."""
    solved = solved_days(leagues)
    last = today if today.isoformat() in solved else today - _ONE_DAY
    days = 0
    while (last - days * _ONE_DAY).isoformat() in solved:
        days += 1
    return days


def share_line(notes: Notes, undos: int, days_running: int) -> str:
    """For a solved daily puzzle. It gives nothing away."""
    line = _how_solved(notes, undos)
    if days_running > 1:
        line += " " + tr_n(
            "That makes {count} day running.", "That makes {count} days running.", days_running
        )
    return line


def _how_solved(notes: Notes, undos: int) -> str:
    day = notes.daily
    if notes.practice:
        return tr("Dice in the Dark, the puzzle of {day}: solved on a later try.", day=day)
    if undos and notes.assisted:
        return tr_n(
            "Dice in the Dark, the puzzle of {day}: solved with {count} undo and a hint.",
            "Dice in the Dark, the puzzle of {day}: solved with {count} undos and a hint.",
            undos,
            day=day,
        )
    if undos:
        return tr_n(
            "Dice in the Dark, the puzzle of {day}: solved with {count} undo.",
            "Dice in the Dark, the puzzle of {day}: solved with {count} undos.",
            undos,
            day=day,
        )
    if notes.assisted:
        return tr("Dice in the Dark, the puzzle of {day}: solved with a hint.", day=day)
    return tr("Dice in the Dark, the puzzle of {day}: solved at the first try.", day=day)
