"""The night's difficulties. Each tier keeps all that the ones below it add."""

from typing import NamedTuple

from engine.core.words import Message


class Tier(NamedTuple):
    adds: Message
    trouble: int = 0  # More in every pack.
    fewer_hearts: int = 0
    rounds_for_lanterns: int = 0  # 0 is no limit.
    is_swift: bool = False
    gives_lives: bool = True


_FIRST = Tier(Message("The night as it comes."))
_SECOND = _FIRST._replace(adds=Message("Every glade has one heart fewer."), fewer_hearts=1)
_THIRD = _SECOND._replace(adds=Message("The packs are stronger."), trouble=3)
_FOURTH = _THIRD._replace(
    adds=Message("Lanterns must be lit before the rounds run out."), rounds_for_lanterns=10
)
_FIFTH = _FOURTH._replace(adds=Message("Wolves, spiders, ghosts and bats take one step more."), is_swift=True)
_SIXTH = _FIFTH._replace(adds=Message("No gift is a life."), gives_lives=False)
TIERS = (_FIRST, _SECOND, _THIRD, _FOURTH, _FIFTH, _SIXTH)
