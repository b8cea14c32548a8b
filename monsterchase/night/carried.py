"""What a player carries through the night."""

from types import MappingProxyType
from typing import NamedTuple

from engine.core.run import Facts
from monsterchase.night.gifts import LIFE, MOST_LIVES, Gift
from monsterchase.night.keepsakes import CUP, SUNK_FOR_A_LIFE, TWINS, twinned
from monsterchase.rules.charms import BY_NAME
from monsterchase.rules.level_keys import CHARMS, Faces


class Carried(NamedTuple):
    lives: int
    faces: Faces
    sunk: int = 0
    path: Facts = MappingProxyType({})  # The offer's, while its glade is played.
    offered: tuple[str, ...] = ()  # The id of each gift and prize that has been on offer.
    keepsakes: tuple[str, ...] = ()
    missed: bool = False  # The last glade's feat.

    @classmethod
    def of(cls, facts: Facts) -> "Carried":
        faces = {int(face): tuple(BY_NAME[name] for name in worn) for face, worn in facts["charms"].items()}
        offered, keepsakes = (tuple(facts.get(key, ())) for key in ("offered", "keepsakes"))  # Newer keys.
        return cls(
            facts["lives"],
            faces,
            facts["sunk"],
            facts["path"],
            offered,
            keepsakes,
            facts.get("missed", False),
        )

    def given(self, gift: Gift) -> "Carried":
        keepsakes = (*self.keepsakes, gift.keepsake) if gift.keepsake else self.keepsakes
        lives = min(MOST_LIVES, self.lives + (gift == LIFE))
        return self._replace(lives=lives, faces=gift.put_on(self.faces), keepsakes=keepsakes)

    def having_sunk(self, more: int) -> "Carried":
        """The cup revives nobody."""
        fills_cup = self.lives and CUP in self.keepsakes and more >= SUNK_FOR_A_LIFE
        return (self.given(LIFE) if fills_cup else self)._replace(sunk=self.sunk + more)

    @property
    def die(self) -> Faces:
        """As it is rolled."""
        return twinned(self.faces) if TWINS in self.keepsakes else self.faces

    @property
    def facts(self) -> Facts:
        """Stored, so never alter them."""
        return {
            "lives": self.lives,
            "charms": {str(face): worn for face, worn in CHARMS.written(self.faces).items()},
            "sunk": self.sunk,
            "path": dict(self.path),
            "offered": list(self.offered),
            "keepsakes": list(self.keepsakes),
            "missed": self.missed,
        }
