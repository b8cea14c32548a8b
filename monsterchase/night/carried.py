"""What a player carries through the night."""

from types import MappingProxyType
from typing import NamedTuple

from engine.core.run import Facts
from monsterchase.night.gifts import Gift
from monsterchase.rules.charms import BY_NAME
from monsterchase.rules.level_keys import CHARMS, Faces


class Carried(NamedTuple):
    lives: int
    faces: Faces
    sunk: int = 0
    captors: tuple[str, ...] = ()  # The letter of each monster that has taken a life.
    path: Facts = MappingProxyType({})  # The offer's, while its glade is played.
    offered: tuple[str, ...] = ()  # The id of each gift that has been on offer.

    @classmethod
    def of(cls, facts: Facts) -> "Carried":
        faces = {int(face): tuple(BY_NAME[name] for name in worn) for face, worn in facts["charms"].items()}
        offered = tuple(facts.get("offered", ()))  # Not every stored night has it.
        return cls(facts["lives"], faces, facts["sunk"], tuple(facts["captors"]), facts["path"], offered)

    def given(self, gift: Gift) -> "Carried":
        return self._replace(lives=self.lives + (not gift.charms), faces=gift.put_on(self.faces))

    @property
    def facts(self) -> Facts:
        """Stored, so never alter them."""
        return {
            "lives": self.lives,
            "charms": {str(face): worn for face, worn in CHARMS.written(self.faces).items()},
            "sunk": self.sunk,
            "captors": list(self.captors),
            "path": dict(self.path),
            "offered": list(self.offered),
        }
