"""Words that are made only when they are asked for, so that each reader gets them in their own language.

A caption calls players by their own names. The recorded narrator knows only colours.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import IntEnum

from cavegame.rules.party import Player
from engine.core.words import listing


class Urgency(IntEnum):
    ROUTINE = 0  # A sound or a picture tells it too.
    NEWS = 1
    WARNING = 2


@dataclass(frozen=True)
class Listed:
    """Several things in one blank."""

    things: tuple[object, ...]
    join: Callable[[Iterable[object]], str] = listing

    def __str__(self) -> str:
        return self.join(_filling(thing, by_color=False) for thing in self.things)


def _filling(blank: object, by_color: bool) -> object:
    if isinstance(blank, Player):
        return replace(blank, name="").label if by_color else blank.label
    return blank


@dataclass(frozen=True)
class _Sentence:
    message: Callable[..., str]
    blanks: Mapping[str, object]
    urgency: Urgency = Urgency.NEWS
    aloud: "Text | None" = None  # What the narrator says instead.
    seen: Callable[..., str] | None = None  # What a caption says instead, beside a picture.

    def made(self, spoken: bool) -> str:
        if spoken and self.aloud:
            return self.aloud.spoken
        message = self.seen if self.seen and not spoken else self.message
        return message(**{name: _filling(blank, spoken) for name, blank in self.blanks.items()})


@dataclass(frozen=True)
class Text:
    """Any number of whole sentences. `str` gives the caption."""

    _sentences: tuple[_Sentence, ...] = ()

    def __str__(self) -> str:
        return " ".join(sentence.made(spoken=False) for sentence in self._sentences)

    @property
    def spoken(self) -> str:
        return " ".join(sentence.made(spoken=True) for sentence in self._sentences)

    def __bool__(self) -> bool:
        return bool(self._sentences)

    def __add__(self, other: "Text") -> "Text":
        return Text(self._sentences + other._sentences)

    def __iter__(self) -> Iterator["Text"]:
        return (Text((sentence,)) for sentence in self._sentences)

    @property
    def brief(self) -> "Text":
        return Text(tuple(sentence for sentence in self._sentences if sentence.urgency > Urgency.ROUTINE))

    @property
    def warnings(self) -> "Text":
        return Text(tuple(sentence for sentence in self._sentences if sentence.urgency is Urgency.WARNING))

    @property
    def by_touch(self) -> "Text":
        """Where nothing is drawn, a caption names what the finger feels."""
        return Text(tuple(replace(sentence, seen=None) for sentence in self._sentences))

    @property
    def urgent_first(self) -> "Text":
        """The warnings, and then the rest in the order that it happened."""
        return Text(tuple(sorted(self._sentences, key=lambda sentence: sentence.urgency < Urgency.WARNING)))


NOTHING = Text()


def say(message: Callable[..., str], /, *, aloud: Text | None = None, **blanks: object) -> Text:
    """A blank may hold a `Player`, which is named when the words are made."""
    return Text((_Sentence(message, blanks, aloud=aloud),))


def warn(message: Callable[..., str], /, *, seen: Callable[..., str] | None = None, **blanks: object) -> Text:
    return Text((_Sentence(message, blanks, Urgency.WARNING, seen=seen),))


def mention(message: Callable[..., str], /, **blanks: object) -> Text:
    return Text((_Sentence(message, blanks, Urgency.ROUTINE),))


def verbatim(words: object) -> Text:
    """For words that have no blanks left, such as a refusal by the rules."""
    return say(words.__str__)


def joined(texts: Iterable[Text]) -> Text:
    return sum(texts, NOTHING)
