"""The ways to play, as they are kept in a record's options, and the cave's own settings and controls."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from cavegame.ai.dm import Temper
from cavegame.team.view import View
from engine.core.rules import Setup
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
FORGIVING_HP = {1: 2, 2: 1}  # By the number of players. Bigger teams have a pool already.

SEATS = tuple(Intent(f"seat_{n}", f"The cave: player {n}'s ability", (str(n),)) for n in range(1, 5))
ABILITY = Intent("ability", "The cave: my ability", ("e",), ("x",))
REVIEW = Intent("review", "The cave: look over the map", ("m",), ("y",))
TRAP_GUIDE = Intent("trap_guide", "The cave: the DM's trap guide", ("g",), ("lt",))

CHALK = Setting(
    "chalk", "stays", ("stays", "fades", "off"), "Cave chalk", "Whether felt tiles stay on the team's map."
)
_CHALK_ROUNDS = {"fades": 4, "off": 0}


class PlayMode(StrEnum):
    LANTERN = "lantern"
    EYES_CLOSED = "eyes closed"
    DM = "dungeon master"
    DM_WINDOW = "dm in a second window"

    @property
    def has_human_dm(self) -> bool:
        return self in (PlayMode.DM, PlayMode.DM_WINDOW)


def mode_of(setup: Setup) -> PlayMode:
    return next((way for way in PlayMode if way == setup.options.get("way")), PlayMode.LANTERN)


def temper_of(setup: Setup) -> Temper:
    return next((temper for temper in Temper if temper == setup.options.get("dm")), Temper.HUNTING)


def bots_of(setup: Setup) -> tuple[str, ...]:
    return tuple(seat["color"].lower() for seat in setup.players if seat.get("bot") == "yes")


def is_forgiving(setup: Setup) -> bool:
    return setup.options.get("rules") == "forgiving"


def as_chalked(view: View, chalk: str) -> View:
    return view.remembering(_CHALK_ROUNDS[chalk]) if chalk in _CHALK_ROUNDS else view


def pad_of(pads: Pads, people: Sequence[str], color: str) -> int | None:
    """One pad is passed round, and is nobody's. More are dealt out in seat order."""
    connected = pads.connected
    if len(connected) < 2 or len(people) < 2 or color not in people:
        return None
    return connected[people.index(color) % len(connected)]
