"""The charms that a face of the dice can wear. A new one is a row in `CHARMS`, and what it does in `rounds`."""

from dataclasses import dataclass

from engine.core.words import Message

MOST_ON_A_FACE = 2


@dataclass(frozen=True, eq=False)
class Charm:
    name: str  # How files and code know it. Never shown.
    label: Message
    meaning: Message


Charms = frozenset[Charm]
NO_CHARMS: Charms = frozenset()

SLANT = Charm("slant", Message("Slant"), Message("Your steps may be diagonal."))
LEAP = Charm("leap", Message("Leap"), Message("You may pass over blocked tiles and monsters."))
DASH = Charm(
    "dash", Message("Dash"), Message("After your walk, you may dash two more tiles in any straight line.")
)
SPARK = Charm("spark", Message("Spark"), Message("You also light the lanterns next to where you stop."))
WARD = Charm("ward", Message("Ward"), Message("You are as safe as on a heart, wherever you stop."))
SNARE = Charm("snare", Message("Snare"), Message("The tile that you leave becomes a bog."))
DECOY = Charm("decoy", Message("Decoy"), Message("The monsters run to the tile that you left."))
HUSH = Charm("hush", Message("Hush"), Message("Every monster takes one step fewer."))
TRIP = Charm("trip", Message("Trip"), Message("A monster that gets this die cannot move."))

CHARMS = (SLANT, LEAP, DASH, SPARK, WARD, SNARE, DECOY, HUSH, TRIP)
BY_NAME = {charm.name: charm for charm in CHARMS}


def in_order(charms: Charms) -> tuple[Charm, ...]:
    return tuple(charm for charm in CHARMS if charm in charms)
