"""A run: a row of ordinary levels, with choices between them and something carried from each to the next.

Like a match, it is pure and seeded. Unlike a match, it is stored as it stands instead of being replayed,
so a run goes on under a later release whose generator or balance differs.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any, ClassVar, NamedTuple

from engine.core.chance import chance
from engine.core.level import Level
from engine.core.match import Match
from engine.core.moves import IllegalMove
from engine.core.rules import Setup
from engine.core.words import Message, Words, tr

Facts = Mapping[str, Any]  # Texts, numbers, lists and dicts, as JSON holds them. Stored, so never words.


class Plan(NamedTuple):
    """All that is decided before a run begins. The same plan and the same play give the same run."""

    seed: int
    tier: int  # From 1.
    kit: str  # A key of `RunRules.kits`.

    def seed_for(self, purpose: str) -> int:
        """A seed of its own for each level's dice, say."""
        return int(chance(self.seed, purpose).random() * 2**53)


class Outcome(StrEnum):
    WON = auto()
    LEFT = auto()  # Early and by choice, with what was gained.
    LOST = auto()


@dataclass(frozen=True)
class Offer:
    """One thing that may be chosen between levels: a path, a gift, the way out."""

    id: str  # Differs from the others on offer.
    facts: Facts = field(default_factory=dict)  # Whatever `choose` and `card` need to know.
    level: Level | None = None  # Shown on its card, so leave out a level that is secret.


@dataclass(frozen=True)
class Standing:
    """Where a run stands. It has offers, or a level that is due, or an outcome: exactly one of the three."""

    carried: Facts  # The game's own: lives, charms, gems. What a level needs of it must be in `due` too.
    score: int = 0  # If the run ended now. Among runs with the same outcome, more is better.
    offers: tuple[Offer, ...] = ()
    due: Setup | None = None
    outcome: Outcome | None = None

    def __post_init__(self) -> None:
        if sum(map(bool, (self.offers, self.due, self.outcome))) != 1:
            raise ValueError("a run has offers, a level or an outcome")  # In English, for programmers.


class Chapter(NamedTuple):
    """A level that was played to its end."""

    won: bool
    facts: Facts  # What `RunRules.recount` makes its words from.


@dataclass(frozen=True)
class Run:
    plan: Plan
    standing: Standing
    chapters: tuple[Chapter, ...] = ()

    @property
    def depth(self) -> int:
        """The levels won, which is also the index of the next one."""
        return sum(chapter.won for chapter in self.chapters)


class Card(NamedTuple):
    """How an offer, a kit or something carried is shown and spoken."""

    title: Words
    text: Words = ""  # A sentence or two.
    sprites: tuple[str, ...] = ()  # Like "monsterchase/wolf".
    detail: Words = ""  # Shown and spoken only while it is picked.


class Stop(NamedTuple):
    """One level's place on the road."""

    name: Words
    theme: str  # One of its game's.


class RunRules(ABC):
    """What the engine asks of a game's run. No method keeps state or draws on any luck but the plan's seed."""

    title: ClassVar[Message]
    tagline: ClassVar[Message]
    tiers: ClassVar[Sequence[Message]]  # For each, a short sentence on what it adds.
    kits: ClassVar[Mapping[str, Card]]  # What one may set out with, by an id of one word. The first is usual.
    bots: ClassVar[Sequence[str]]  # For `simulate`. The first is usual.

    # The rules.

    @abstractmethod
    def opening(self, plan: Plan) -> Standing: ...

    @abstractmethod
    def after_choice(self, run: Run, offer: Offer) -> Standing: ...

    @abstractmethod
    def chapter(self, match: Match[Any, Any]) -> Chapter:
        """What the run keeps of a finished level."""

    @abstractmethod
    def after_level(self, run: Run, match: Match[Any, Any]) -> Standing:
        """`run` has this level's chapter already, and still the standing with which it was entered."""

    def new_seed(self, draw: Callable[[], int], earlier: Sequence[int]) -> int:
        """A game may look for one whose run is unlike this person's latest, which come last."""
        return draw()

    def prepare(self, run: Run) -> None:  # noqa: B027 (a quick generator needs none)
        """Called on a thread while a level is played: a slow generator can fill its cache for the next."""

    # The words.

    @abstractmethod
    def road(self, plan: Plan) -> Sequence[Stop]:
        """A stop for each level of a run that is won."""

    @abstractmethod
    def headline(self, run: Run) -> str:
        """What is asked, like "Choose a gift.", or how the run ended."""

    @abstractmethod
    def card(self, run: Run, offer: Offer) -> Card: ...

    @abstractmethod
    def belongings(self, run: Run) -> Sequence[Card]:
        """What is carried."""

    @abstractmethod
    def recount(self, chapter: Chapter) -> str:
        """A short sentence or two for the run's story."""

    @abstractmethod
    def score_text(self, score: int) -> str:
        """Like "12 gems"."""

    # The bots.

    @abstractmethod
    def bot_choice(self, run: Run, bot: str) -> Offer: ...

    @abstractmethod
    def bot_match(self, setup: Setup, bot: str) -> Match[Any, Any]:
        """The level, played to its end."""

    def bot_level(self, run: Run, setup: Setup, bot: str) -> Match[Any, Any]:
        """The same, for a run that asks more of a level than its setup says."""
        return self.bot_match(setup, bot)

    # What the engine calls.

    def begin(self, plan: Plan) -> Run:
        return Run(plan, self.opening(plan))

    def choose(self, run: Run, offer_id: str) -> Run:
        """Raises IllegalMove."""
        for offer in run.standing.offers:
            if offer.id == offer_id:
                return replace(run, standing=self.after_choice(run, offer))
        raise IllegalMove(tr("That is not on offer."))

    def finish_level(self, run: Run, match: Match[Any, Any]) -> Run:
        run = replace(run, chapters=(*run.chapters, self.chapter(match)))
        return replace(run, standing=self.after_level(run, match))

    def played_by(self, bot: str, plan: Plan) -> tuple[Run, list[Match[Any, Any]]]:
        """A whole run, and its levels."""
        run, matches = self.begin(plan), []
        while not run.standing.outcome:
            if run.standing.due:
                matches.append(self.bot_level(run, run.standing.due, bot))
                run = self.finish_level(run, matches[-1])
            else:
                run = self.choose(run, self.bot_choice(run, bot).id)
        return run, matches
