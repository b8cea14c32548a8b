"""What the editor offers a maker of Monster Chase levels."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType

from engine.core.grid import Grid
from engine.core.level import HouseRule, Level
from engine.core.words import Message
from engine.scenes.maker_guide import MakerGuide, Role
from engine.ui.render.photos import FOE
from monsterchase.rules.house_rules import HEARTS_BURN, ROUNDS, SPAWN_EVERY
from monsterchase.rules.level_keys import DICE, NAMES
from monsterchase.rules.monsters import KINDS
from monsterchase.rules.own_monsters import OWN_MONSTERS, kinds_in
from monsterchase.rules.tiles import CIRCLE, EXIT, HEART, LANTERN, START
from monsterchase.ui.board import looks
from monsterchase.ui.editor.charms_page import CharmsPage
from monsterchase.ui.editor.goal_page import GoalPage, with_a_die_each
from monsterchase.ui.editor.monsters_page import MonstersPage

STARTER = (
    "........M.",
    "..........",
    "..H....E..",
    ".....H....",
    "..........",
    "...H...H..",
    ".P........",
    "..........",
)
ONE_KIND = Message("Only this kind of monster gets the photo.")
ONE_LEVEL = Message("A monster of your own has its photo in this level only.")
RENAMABLE = {
    "lantern": (LANTERN, Message("Call a lantern (such as: key)")),
    "exit": (EXIT, Message("Call the exit (such as: door)")),
}
PLACES = {
    "forest": Message("Forest"),
    "river": Message("River"),
    "orchard": Message("Orchard"),
    "snow": Message("Snow"),
    "marsh": Message("Marsh"),
}


class ChaseMakerGuide(MakerGuide):
    places = PLACES
    pages = MappingProxyType(
        {
            "rules": (Message("Rules"), GoalPage),
            "monsters": (Message("Monsters"), MonstersPage),
            "charms": (Message("Charms"), CharmsPage),
        }
    )
    own_letters_page = "monsters"
    styles = MappingProxyType({"lanterns": Message("Lanterns"), "puzzle": Message("Puzzle")})

    def starter(self, blank: Level) -> Level:
        """An easy one with an exit, since a level that can be won leads on to the next."""
        return replace(blank, grid=Grid(STARTER), rules={**blank.rules, "shared_dice": True})

    def roles(self, level: Level) -> Mapping[str, Role]:
        kinds = kinds_in(level)
        roles = {
            "player": Role(Message("The hero"), START),
            "monster": Role(Message("Every monster"), "".join(kinds), FOE),
        }
        for usual in KINDS:
            letters = "".join(letter for letter, kind in kinds.items() if kind.name == usual.name)
            roles[usual.name] = Role(usual.subject, letters, FOE, ONE_KIND, is_optional=True)
        for letter in OWN_MONSTERS.of(level):
            sprite = looks.coat(kinds[letter], 0).sprite
            roles[letter] = Role(kinds[letter].label, letter, FOE, ONE_LEVEL, sprite=sprite)
        return roles | {
            "heart": Role(Message("Hearts"), HEART),
            "lantern": Role(Message("Lanterns"), LANTERN),
            "exit": Role(Message("The exit"), EXIT),
        }

    def rules(self, level: Level) -> Sequence[HouseRule]:
        idle = {
            SPAWN_EVERY: not level.grid.find(CIRCLE),
            HEARTS_BURN: not level.grid.find(HEART),
            ROUNDS: DICE.of(level) and not level.rules[ROUNDS.key],
        }
        return [rule for rule in level.house_rules if not idle.get(rule)]

    def names(self, level: Level) -> Mapping[str, tuple[Message, str]]:
        given = NAMES.of(level)
        return {
            id: (label, given.get(id, ""))
            for id, (letter, label) in RENAMABLE.items()
            if level.grid.find(letter)
        }

    def with_name(self, level: Level, id: str, name: str) -> Level:
        return NAMES.put(
            level, {thing: word for thing, word in {**NAMES.of(level), id: name}.items() if word}
        )

    def reshaped(self, before: Level, level: Level) -> Level:
        return with_a_die_each(before, level)
