"""Who stands between the player and home. No boss can sink, and each asks for another kind of die."""

from dataclasses import replace
from typing import NamedTuple

from engine.core.words import Message
from monsterchase.night import shapes
from monsterchase.night.glades import BOSS, EAST, MIDDLE, WEST, Recipe
from monsterchase.rules.monsters import Way
from monsterchase.rules.own_monsters import Row

SUNK_FOR_A_BOG, MOST_BOGS = 4, 4


class Boss(NamedTuple):
    name: Message
    boast: Message
    plan: Message
    row: Row  # A finale's record is known by its `like` and `steps`, so never alter them.
    recipe: Recipe

    def lair(self, sunk: int) -> Recipe:
        """The monsters that sank on the way have left bogs."""
        row = {"name": self.name(), **self.row, "floats": True}
        return replace(self.recipe, bogs=min(MOST_BOGS, sunk // SUNK_FOR_A_BOG), own_monsters={BOSS: row})


BOSSES = {
    "king": Boss(
        Message("The Horned King"),
        Message("“Run, little one. I like it when they run.”"),
        Message("He runs one step more than his die, and his horn calls wolves."),
        {"like": "stag", "steps": (2, 3, 4, 5, 6, 7)},
        Recipe(
            12,
            6,
            pack="KMCI",
            exit_at=WEST,
            lanterns=1,
            lanterns_at=0.9,
            pack_at=0.8,
            brood="wolf",
            spawn_every=3,
            route=26,
            rounds=8,
        ),
    ),
    "queen": Boss(
        Message("The Pale Queen"),
        Message("“Stay, and dance with me until dawn.”"),
        Message("Hop from heart to heart, which stop her dancers but never her."),
        {"like": "ghost", "steps": (2, 2, 3, 4, 5, 5)},
        Recipe(
            9,
            7,
            pack="KMMR",
            shape=shapes.orchard,
            start_at=MIDDLE,
            exit_at=EAST,
            lanterns=4,
            route=22,
            rounds=8,
            hearts=5,
            arrows=0,
        ),
    ),
    "hag": Boss(
        Message("The Bog Hag"),
        Message("“Touch my lanterns, dearie, and into the pot you go.”"),
        Message("The lower her die, the farther she runs, and frogs hop from her pot."),
        {"like": "troll", "steps": (7, 6, 5, 4, 3, 2), "way": Way.BOTH},
        Recipe(
            9,
            7,
            pack="KMWC",
            exit_at=EAST,
            lanterns=3,
            route=22,
            shape=shapes.pond,
            brood="frog",
            spawn_every=3,
            rounds=8,
        ),
    ),
}
