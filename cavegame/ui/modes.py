"""The cave's own colours, settings and controls."""

from collections.abc import Mapping, Sequence

from cavegame.team.view import View
from engine.storage.settings import Setting
from engine.ui.input.intents import Intent
from engine.ui.input.pads import Pads
from engine.ui.theme import Color

TEAM_COLORS: Mapping[str, Color] = {
    "red": (255, 122, 122),
    "blue": (112, 176, 255),
    "green": (88, 210, 140),
    "yellow": (245, 213, 71),
}
MONSTER_ORANGE: Color = (255, 150, 60)

SEATS = tuple(Intent(f"seat_{n}", f"The cave: player {n}'s ability", (str(n),)) for n in range(1, 5))
ABILITY = Intent("ability", "The cave: my ability", ("e",), ("x",))
REVIEW = Intent("review", "The cave: look over the map", ("m",), ("y",))
TRAP_GUIDE = Intent("trap_guide", "The cave: the DM's trap guide", ("g",), ("lt",))

CHALK = Setting(
    "chalk", "stays", ("stays", "fades", "off"), "Cave chalk", "Whether felt tiles stay on the team's map."
)
_CHALK_ROUNDS = {"fades": 4, "off": 0}


def as_chalked(view: View, chalk: str) -> View:
    return view.remembering(_CHALK_ROUNDS[chalk]) if chalk in _CHALK_ROUNDS else view


def pad_of(pads: Pads, people: Sequence[str], color: str) -> int | None:
    """One pad is passed round, and is nobody's. More are dealt out in seat order."""
    connected = pads.connected
    if len(connected) < 2 or len(people) < 2 or color not in people:
        return None
    return connected[people.index(color) % len(connected)]
