"""The night's difficulties. Each tier keeps all that the ones below it add."""

from typing import NamedTuple

from engine.core.words import Message, tr


class OnTop(Message):
    """What a tier adds, with a reminder that it takes nothing away."""

    def __init__(self, adds: Message) -> None:
        super().__init__(adds.english)
        self._adds = adds

    def __call__(self, **blanks: object) -> str:
        return f"{self._adds()} {tr('Lower tiers apply too.')}"


class Tier(NamedTuple):
    adds: Message
    has_guard: bool = False
    backtracking: bool = True
    has_grudges: bool = False
    is_hurried: bool = False
    has_frost: bool = False
    has_quiet_path: bool = True
    joiners: int = 0  # Monsters more on every path, from the orchard on.
    fewer_lives: int = 0


_FIRST = Tier(Message("The night as it comes."))
_SECOND = _FIRST._replace(adds=Message("From the river on, a widow guards every exit."), has_guard=True)
_THIRD = _SECOND._replace(adds=Message("You may not retrace your steps."), backtracking=False)
_FOURTH = _THIRD._replace(adds=Message("Whoever caught you last comes after you."), has_grudges=True)
_FIFTH = _FOURTH._replace(
    adds=Message("Exits close a round sooner, or you must last a round longer."),
    is_hurried=True,
)
_SIXTH = _FIFTH._replace(
    adds=Message(
        "Before the orchard, the snow and the boss, frost takes the charms on your highest charmed face."
    ),
    has_frost=True,
)
_SEVENTH = _SIXTH._replace(
    adds=Message("Both paths are hard, late packs are bigger, and you have a life fewer."),
    has_quiet_path=False,
    joiners=1,
    fewer_lives=1,
)
TIERS = (_FIRST, _SECOND, _THIRD, _FOURTH, _FIFTH, _SIXTH, _SEVENTH)
