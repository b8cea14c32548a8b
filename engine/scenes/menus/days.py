"""A stored date, as a person would say it."""

from datetime import date


def day_in_words(stored: str, today: date | None = None) -> str:
    """Empty for what is no date: a record may have been typed by hand."""
    try:
        day = date.fromisoformat(stored[:10])
    except ValueError:
        return ""
    today = today or date.today()
    year = "" if day.year == today.year else f" {day.year}"
    return {0: "today", 1: "yesterday"}.get((today - day).days, f"{day.day} {day:%B}{year}")
