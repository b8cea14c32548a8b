"""Everything that a player sees or hears is a whole sentence with named blanks, translated by gettext.

    tr("{name} rolls a {pips}.", name=name, pips=4)
    tr_n("You have {count} feel left.", "You have {count} feels left.", feels)

A table or a constant is made before the language is known, so it holds a `Message`, which is called later.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations
from itertools import product
from unicodedata import bidirectional

ISOLATE, END_ISOLATE = "\u2068", "\u2069"

_usual = NullTranslations()
_chosen: ContextVar[NullTranslations] = ContextVar("language")


def set_language(translations: NullTranslations) -> None:
    """For all threads, from now on."""
    global _usual
    _usual = translations


@contextmanager
def in_language(translations: NullTranslations) -> Iterator[None]:
    """For one reader, such as a phone, whatever the window's language."""
    token = _chosen.set(translations)
    try:
        yield
    finally:
        _chosen.reset(token)


def language() -> NullTranslations:
    return _chosen.get(_usual)


def language_code() -> str:
    """As web pages and voices know it, like `de` or `pt-BR`."""
    return language().info().get("language", "en").replace("_", "-")


def isolated(text: str) -> str:
    """Fences Hebrew or Arabic in, so that the numbers and stops beside it stay at their own end."""
    is_leftward = not text.isascii() and any(bidirectional(letter) in ("R", "AL") for letter in text)
    return f"{ISOLATE}{text}{END_ISOLATE}" if is_leftward else text


def _filled(translated: str, english: str, values: Mapping[str, object]) -> str:
    blanks = {name: isolated(value) if isinstance(value, str) else value for name, value in values.items()}
    try:
        return translated.format_map(blanks)
    except (LookupError, ValueError, AttributeError, TypeError):  # A family's own translation, mistyped.
        return english.format_map(blanks)


def tr(text: str, /, **blanks: object) -> str:
    return _filled(language().gettext(text), text, blanks)


def tr_n(one: str, many: str, count: int, /, **blanks: object) -> str:
    """`count` picks the form, and fills the blank of that name."""
    return _filled(
        language().ngettext(one, many, count), one if count == 1 else many, blanks | {"count": count}
    )


def tr_in(context: str, text: str, /, **blanks: object) -> str:
    """For a short text that means two things in English, such as "Open"."""
    return _filled(language().pgettext(context, text), text, blanks)


class Message:
    """Translated when it is called, or printed. It may list what each blank can hold, for the recorded narrator."""

    def __init__(self, text: str, /, **recorded: Iterable[object]) -> None:
        self.english = text
        self._recorded = {name: tuple(values) for name, values in recorded.items()}

    def __call__(self, **blanks: object) -> str:
        return tr(self.english, **blanks)

    def __str__(self) -> str:
        return self()

    def __repr__(self) -> str:
        return f"Message({self.english!r})"

    def every_filling(self) -> Iterator[str]:
        for values in product(*self._recorded.values()):
            yield self(**dict(zip(self._recorded, values, strict=True)))


class Plural(Message):
    """A message whose form goes by its blank `count`."""

    def __init__(self, one: str, many: str, /, **recorded: Iterable[object]) -> None:
        super().__init__(one, **recorded)
        self._many = many

    def __call__(self, count: object = 1, **blanks: object) -> str:
        assert isinstance(count, int)
        return tr_n(self.english, self._many, count, **blanks)


Words = str | Message  # A plain text needs no translation: a digit, or a name that a player gave.


def listing(words: Iterable[object]) -> str:
    """Like "a, b and c"."""
    *most, last = [str(word) for word in words] or [""]
    return tr("{most} and {last}", most=", ".join(most), last=last) if most else last


def alternatives(words: Iterable[object]) -> str:
    """Like "a, b or c"."""
    *most, last = [str(word) for word in words] or [""]
    return tr("{most} or {last}", most=", ".join(most), last=last) if most else last


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The cure for a mistyped name: the nearest known one, or else all of them."""
    from difflib import get_close_matches  # Only a mistake pays for this import.

    choices = list(known)
    nearest = get_close_matches(word[:100].lower(), choices, n=1)
    if nearest:
        return tr("Did you mean '{name}'?", name=nearest[0])
    return tr("Use {names}.", names=alternatives(choices))


def clock_time(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
