"""A stored date, as a person would say it."""

from datetime import date

from engine.core.words import Message, tr

_MONTHS = (
    Message("January"),
    Message("February"),
    Message("March"),
    Message("April"),
    Message("May"),
    Message("June"),
    Message("July"),
    Message("August"),
    Message("September"),
    Message("October"),
    Message("November"),
    Message("December"),
)


def day_in_words(stored: str, today: date | None = None) -> str:
    """Empty for what is no date: a record may have been typed by hand."""
    try:
        day = date.fromisoformat(stored[:10])
    except ValueError:
        return ""
    today, month = today or date.today(), _MONTHS[day.month - 1]
    if (today - day).days in (0, 1):
        return tr("today") if day == today else tr("yesterday")
    if day.year == today.year:
        return tr("{day} {month}", day=day.day, month=month)
    return tr("{day} {month} {year}", day=day.day, month=month, year=day.year)
