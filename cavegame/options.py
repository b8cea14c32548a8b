"""The choices made at a cave's set-up, as types. A record keeps them as text."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from engine.core.level import Level
from engine.core.rules import Setup

FORGIVING = "forgiving"
HEARING = "hearing"  # The option's key. A record without it is played by the book.
UNHEEDED = "unheeded"  # A value of it, for `simulate`: the bots neither listen nor sneak.
ROLLS, ITSELF = "rolls", "itself"  # An option's key and value: nobody is asked for a move that is no choice.
TOKENS = "tokens"  # An option's key: the pool that was brought from the cave before.
WORTH = "worth"  # An option's key: of each gem, in a descent.
WAGER = "wager"  # An option's key: with fewer gems brought out, they are worth nothing.
LED = "led"  # A seat's key: the first person plays it too.
FORGIVING_HP = {1: 2, 2: 1}  # By the number of players. Bigger teams have a pool already.
_YES = ("yes", "true", "on", "y", "1")


class PlayMode(StrEnum):
    LANTERN = "lantern"
    EYES_CLOSED = "eyes closed"
    DM = "dungeon master"
    DM_WINDOW = "dm in a second window"  # In English, as records store it.

    @property
    def has_human_dm(self) -> bool:
        return self in (PlayMode.DM, PlayMode.DM_WINDOW)


class Temper(StrEnum):
    WANDERING = auto()  # Goes anywhere that its roll allows.
    HUNTING = auto()  # Makes for a sound of this round. With hearing, only a noise will do.
    RUTHLESS = auto()  # Captures whenever it can, and otherwise lies in wait for the best chance.
    STALKING = auto()  # This and the rest keep to a rule that the team is told. See `rules/stalking.py`.
    CLINKING = auto()
    GREEDY = auto()
    SHY = auto()
    DEAF = auto()


DEFAULT_TEMPER = Temper.HUNTING


@dataclass(frozen=True)
class CaveOptions:
    mode: PlayMode
    temper: Temper
    forgiving: bool
    bots: tuple[str, ...]  # Their colours.
    hearing: bool
    bots_listen: bool
    brisk: bool  # See ROLLS.
    led: tuple[str, ...]  # Their colours.

    @classmethod
    def parse(cls, setup: Setup) -> "CaveOptions":
        """A value that this version does not know counts as the default, so that the record still opens."""
        chosen = setup.options
        hearing = chosen.get(HEARING, "").lower()
        return cls(
            next((mode for mode in PlayMode if mode == chosen.get("way")), PlayMode.LANTERN),
            next((temper for temper in Temper if temper == chosen.get("dm")), DEFAULT_TEMPER),
            chosen.get("rules") == FORGIVING,
            _seats_with(setup, "bot"),
            hearing in (*_YES, UNHEEDED),
            hearing in _YES,
            chosen.get(ROLLS) == ITSELF,
            _seats_with(setup, LED),
        )


def _seats_with(setup: Setup, key: str) -> tuple[str, ...]:
    return tuple(seat["color"].lower() for seat in setup.players if seat.get(key, "").lower() in _YES)


def with_forgiving_hp(setup: Setup, level: Level, sign: int = 1) -> Level:
    """The level with Forgiving's tokens added, or taken off again. They are in the record as `extra_hp`."""
    extra = FORGIVING_HP.get(len(setup.players), 0) if CaveOptions.parse(setup).forgiving else 0
    return replace(level, rules={**level.rules, "extra_hp": max(0, level.rules["extra_hp"] + sign * extra)})
