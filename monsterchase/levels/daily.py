"""The day's puzzle as a habit: which try counts, the streak, and a line to send to a friend."""

import datetime
import re
from collections.abc import Iterable

from engine.core.words import count, listing
from engine.session.notes import Notes

_DAY = re.compile(r"daily (\d{4}-\d\d-\d\d)")
_ONE_DAY = datetime.timedelta(days=1)


def notes_for(day: datetime.date, last_begun: str) -> Notes:
    """Only a day's first try is ranked. `last_begun` is the `daily` of the last one that was started."""
    again = last_begun == day.isoformat()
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
    helps = [count(undos, "undo")] if undos else []
    if notes.assisted:
        helps.append("a hint")
    how = "on a later try" if notes.practice else f"with {listing(helps)}" if helps else "at the first try"
    running = f" That makes {days_running} days running." if days_running > 1 else ""
    return f"Dice in the Dark, the puzzle of {notes.daily}: solved {how}.{running}"
