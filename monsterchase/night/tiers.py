"""The night's difficulties. Each tier keeps all that the ones below it add."""

from typing import NamedTuple

from engine.core.words import Message


class Tier(NamedTuple):
    adds: Message
    trouble: int = 0  # More in the last packs. It grows from nothing, as the die does.
    fewer_hearts: int = 0
    is_hurried: bool = False
    is_swift: bool = False
    gives_lives: bool = True
    fewer_lives: int = 0


_FIRST = Tier(Message("The night as it comes."))
_SECOND = _FIRST._replace(adds=Message("Every glade has one heart fewer."), fewer_hearts=1)
_THIRD = _SECOND._replace(adds=Message("The packs grow stronger, faster."), trouble=2)
_FOURTH = _THIRD._replace(adds=Message("Every exit must be reached in time."), is_hurried=True)
_FIFTH = _FOURTH._replace(
    adds=Message("From the orchard on, most monsters take one step more."), is_swift=True
)
_SIXTH = _FIFTH._replace(adds=Message("No gift is a life."), gives_lives=False)
_SEVENTH = _SIXTH._replace(adds=Message("You set out with one life fewer."), fewer_lives=1)
TIERS = (_FIRST, _SECOND, _THIRD, _FOURTH, _FIFTH, _SIXTH, _SEVENTH)
