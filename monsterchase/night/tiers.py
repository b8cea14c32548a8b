"""The night's difficulties. Each tier keeps all that the ones below it add.

The higher ones leave less room for mistakes. Taking ways of escape instead would corner a player by luck.
"""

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
    is_hurried: bool = False
    has_avenger: bool = False
    fewer_gifts: int = 0
    fewer_lives: int = 0
    has_frost: bool = False
    has_spare_lives: bool = True


_FIRST = Tier(Message("The night as it comes."))
_SECOND = _FIRST._replace(adds=Message("Miss a feat, and a wolf joins the next glade."), has_avenger=True)
_THIRD = _SECOND._replace(adds=Message("No feat wins a life."), has_spare_lives=False)
_FOURTH = _THIRD._replace(adds=Message("From the snow on, exits close a round sooner."), is_hurried=True)
_FIFTH = _FOURTH._replace(adds=Message("You choose from two gifts, not three."), fewer_gifts=1)
_SIXTH = _FIFTH._replace(
    adds=Message("Before the boss, frost takes the charms on your highest charmed face."), has_frost=True
)
_SEVENTH = _SIXTH._replace(adds=Message("You set out with a life fewer."), fewer_lives=1)
TIERS = (_FIRST, _SECOND, _THIRD, _FOURTH, _FIFTH, _SIXTH, _SEVENTH)
