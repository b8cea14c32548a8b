"""The cave's own controls, and whose pad is whose."""

from collections.abc import Sequence

from engine.core.words import Message
from engine.ui.input.intents import Intent
from engine.ui.input.pads import Pads

_SEAT_LABELS = (
    Message("The cave: player 1's ability"),
    Message("The cave: player 2's ability"),
    Message("The cave: player 3's ability"),
    Message("The cave: player 4's ability"),
)
SEATS = tuple(Intent(f"seat_{n}", label, (str(n),)) for n, label in enumerate(_SEAT_LABELS, 1))
_DIE_LABELS = (
    Message("The cave: take die 1"),
    Message("The cave: take die 2"),
    Message("The cave: take die 3"),
    Message("The cave: take die 4"),
)
# These four lie side by side on English, German, French and Spanish keyboards.
DICE = tuple(Intent(f"take_{n}", label, ("xcvb"[n - 1],)) for n, label in enumerate(_DIE_LABELS, 1))
MARK = Intent("mark", Message("The cave: mark a trap"), ("f",), ("lb",))
WALK_OUT = Intent("walk_out", Message("The cave: walk out"), ("o",))
ABILITY = Intent("ability", Message("The cave: my ability"), ("e",), ("x",))
REVIEW = Intent("review", Message("The cave: look over the map"), ("m",), ("y",))
WHERE = Intent("where", Message("The cave: where am I?"), ("q",), ("rt",))
TRAP_GUIDE = Intent("trap_guide", Message("The cave: the DM's trap guide"), ("g",), ("lt",))


def pad_of(pads: Pads, people: Sequence[str], color: str) -> int | None:
    """One pad is passed round, and is nobody's. More are dealt out in seat order."""
    connected = pads.connected
    if len(connected) < 2 or len(people) < 2 or color not in people:
        return None
    return connected[people.index(color) % len(connected)]
