"""Small helpers for sentences that players read."""

from collections.abc import Iterable


def count(number: int, thing: str) -> str:
    return f"{number} {thing}" + ("" if number == 1 else "s")


def listing(words: Iterable[object], joiner: str = "and") -> str:
    *most, last = [str(word) for word in words] or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The cure for a mistyped name: the nearest known one, or else all of them."""
    from difflib import get_close_matches  # Only a mistake pays for this import.

    choices = list(known)
    nearest = get_close_matches(word[:100].lower(), choices, n=1)
    return f"Did you mean '{nearest[0]}'?" if nearest else f"Use {listing(choices, 'or')}."


def clock_time(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
