"""The cave's own controls, and whose pad is whose."""

from collections.abc import Sequence

from engine.ui.input.intents import Intent
from engine.ui.input.pads import Pads

SEATS = tuple(Intent(f"seat_{n}", f"The cave: player {n}'s ability", (str(n),)) for n in range(1, 5))
ABILITY = Intent("ability", "The cave: my ability", ("e",), ("x",))
REVIEW = Intent("review", "The cave: look over the map", ("m",), ("y",))
WHERE = Intent("where", "The cave: where am I?", ("q",), ("rt",))
TRAP_GUIDE = Intent("trap_guide", "The cave: the DM's trap guide", ("g",), ("lt",))


def pad_of(pads: Pads, people: Sequence[str], color: str) -> int | None:
    """One pad is passed round, and is nobody's. More are dealt out in seat order."""
    connected = pads.connected
    if len(connected) < 2 or len(people) < 2 or color not in people:
        return None
    return connected[people.index(color) % len(connected)]
