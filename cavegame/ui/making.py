"""What the editor offers a maker of caves."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType

from cavegame.rules.party import COLOR_NAMES
from cavegame.ui.colors import TEAM_COLORS
from engine.core.grid import Grid
from engine.core.level import HouseRule, Level
from engine.core.words import Message
from engine.scenes.maker_guide import MakerGuide, Role
from engine.ui.render.photos import FOE

# Mostly rock, since a cave is carved.
STARTER = (
    "XXXXXXXXXXXXX",
    "XXXXXXXXXXXXX",
    "XXS....XXXXXX",
    "XX.XXX.XXXXXX",
    "XX.XXX.....XX",
    "XX.....XXX.XX",
    "XX.XXX.XXXEXX",
    "XX.XXX.XXXXXX",
    "XXJXXX..MXXXX",
    "XXXXXXXXXXXXX",
    "XXXXXXXXXXXXX",
)
ROLES = {
    **{
        name: Role(COLOR_NAMES[name], "S" if name == "red" else "", color)
        for name, color in TEAM_COLORS.items()
    },
    "monster": Role(Message("Every monster"), "M", FOE),
    "exit": Role(Message("The exit"), "E"),
}
CLOCK = ("minutes", "overtime_minutes")
PLACES = {
    "cavern": Message("Cavern"),
    "mine": Message("Mine"),
    "crystal": Message("Crystal"),
    "bones": Message("Bones"),
}


class CaveMakerGuide(MakerGuide):
    styles = MappingProxyType({"chambers": Message("Chambers")})
    places = PLACES

    def starter(self, blank: Level) -> Level:
        return replace(blank, grid=Grid(STARTER))

    def roles(self, level: Level) -> Mapping[str, Role]:
        return ROLES

    def rules(self, level: Level) -> Sequence[HouseRule]:
        """The clock's come last, so that nothing moves when a lamp takes their place."""
        others = [rule for rule in level.house_rules if rule.key not in CLOCK]
        return others + [
            rule for rule in level.house_rules if rule.key in CLOCK and not level.rules["rounds"]
        ]
