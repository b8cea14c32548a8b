"""What lies on the two paths before each glade: a goal, and a pack of monsters that grows as the night goes on."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.core.generation import SeededRandom
from engine.core.words import Message
from monsterchase.night.glades import Recipe
from monsterchase.night.tiers import Tier
from monsterchase.rules.monsters import BAT, BY_LETTER, FROG, GHOST, SPIDER, STAG, TROLL, WOLF, Way
from monsterchase.rules.own_monsters import Row

LANTERNS, RACE, VIGIL, HUNT = "lanterns", "race", "vigil", "hunt"

GOALS = {
    LANTERNS: Recipe(10, 8, lanterns=2, has_exit=True, hurried_rounds=10),
    RACE: Recipe(13, 6, lanterns=1, has_exit=True, rounds=8, hurried_rounds=6),
    VIGIL: Recipe(9, 7, rounds=6, bogs=2, arrows=2),
    HUNT: Recipe(9, 7, bogs=5, arrows=2),
}
# By then the die is strong.
LATE_GOALS = {
    LANTERNS: replace(GOALS[LANTERNS], lanterns=3, bogs=2),
    RACE: replace(GOALS[RACE], bogs=2, hurried_rounds=5),
    VIGIL: replace(GOALS[VIGIL], rounds=7, bogs=1),
}
# How much trouble each is. Stags and trolls corner a player by luck, so they are dear.
PRICES = {SPIDER: 2, BAT: 2, WOLF: 3, GHOST: 3, FROG: 3, TROLL: 4, STAG: 6}
HARD_PATH = 3  # So much more trouble.
MOST_MONSTERS, MOST_HUNTED = 5, 4
PACKS_TRIED = 12
SWIFT = (WOLF, SPIDER, GHOST, BAT, TROLL)  # At the tiers that make monsters so.


class Stage(NamedTuple):
    theme: str
    goals: tuple[str, ...]  # The two paths take different ones, if they can.
    trouble: int
    monsters: str  # Their letters. Each is likelier the more often it stands here.
    is_late: bool = False


STAGES = (
    Stage("forest", (LANTERNS,), 5, "WWSSFT"),
    Stage("forest", (HUNT, VIGIL), 8, "WWSFGTT"),
    Stage("river", (RACE, LANTERNS), 11, "WFFVVTTM"),
    Stage("river", (LANTERNS, VIGIL, HUNT), 13, "WFVGTTM"),
    Stage("orchard", (LANTERNS, RACE, HUNT), 15, "SVFWTTMM", is_late=True),
    Stage("snow", (LANTERNS, VIGIL), 17, "WWGVTTMM", is_late=True),
    Stage("marsh", (LANTERNS, RACE, VIGIL), 18, "GFSVTTMM", is_late=True),
)


class Boss(NamedTuple):
    """It cannot sink, and its brood keeps coming from the circles."""

    name: Message
    row: Row
    brood: str  # A kind's name.


BOSS = "K"
BOSSES = {
    "king": Boss(Message("The Horned King"), {"like": "stag", "steps": (2, 3, 4, 5, 6, 7)}, "wolf"),
    "queen": Boss(Message("The Pale Queen"), {"like": "ghost", "steps": (2, 2, 3, 4, 5, 5)}, "frog"),
    "hag": Boss(
        Message("The Bog Hag"), {"like": "troll", "steps": (7, 6, 5, 4, 3, 2), "way": Way.BOTH}, "spider"
    ),
}
FINALE = Recipe(
    11, 8, lanterns=4, has_exit=True, circles=2, hearts=3, arrows=4, spawn_every=3, hurried_rounds=10
)
FINALE_THEME = "marsh"
SUNK_FOR_A_BOG, MOST_BOGS = 4, 6


def path_recipe(rng: SeededRandom, stage: Stage, goal: str, is_hard: bool, tier: Tier) -> Recipe:
    trouble = stage.trouble + tier.trouble * STAGES.index(stage) // (len(STAGES) - 1) + HARD_PATH * is_hard
    packs = (_pack(rng, stage.monsters, goal, trouble) for _ in range(PACKS_TRIED))
    pack = min(packs, key=lambda pack: (abs(trouble_of(pack) - trouble), not _suits(pack, goal)))
    recipe = (GOALS | LATE_GOALS if stage.is_late else GOALS)[goal]
    return _at_tier(replace(recipe, pack=pack), tier, stage.is_late)


def trouble_of(pack: str) -> int:
    return sum(PRICES[BY_LETTER[letter]] for letter in pack)


def _pack(rng: SeededRandom, letters: str, goal: str, trouble: int) -> str:
    offered = [letter for letter in letters if not (goal == HUNT and BY_LETTER[letter].floats)]
    pack = ""
    for letter in rng.shuffled(offered)[: MOST_HUNTED if goal == HUNT else MOST_MONSTERS]:
        if len(pack) < 2 or trouble_of(pack + letter) <= trouble:
            pack += letter
    return pack


def _suits(pack: str, goal: str) -> bool:
    """One that cannot sink keeps the lanterns in play."""
    return goal != LANTERNS or any(BY_LETTER[letter].floats for letter in pack)


def finale_recipe(boss: Boss, captors: Sequence[str], sunk: int, tier: Tier) -> Recipe:
    """The last monster to catch the player comes back, and those that sank have left bogs."""
    own: Mapping[str, Row] = {
        BOSS: {"name": boss.name(), **boss.row, "floats": True},
        STAG.letter: {"like": boss.brood},
    }
    # Here the stag's letter stands for the brood.
    returning = [letter for letter in captors if letter in BY_LETTER and letter != STAG.letter][-1:]
    pack = BOSS + STAG.letter * 2 + "".join(returning or TROLL.letter)
    bogs = min(MOST_BOGS, sunk // SUNK_FOR_A_BOG)
    return _at_tier(replace(FINALE, pack=pack, bogs=bogs, own_monsters=own), tier, is_late=True)


def _at_tier(recipe: Recipe, tier: Tier, is_late: bool) -> Recipe:
    swift = {
        kind.letter: {"steps": tuple(steps + 1 for steps in kind.steps)}
        for kind in SWIFT
        if tier.is_swift and is_late and kind.letter in recipe.pack
    }
    return replace(
        recipe,
        hearts=recipe.hearts - tier.fewer_hearts,
        rounds=recipe.hurried_rounds if tier.is_hurried and recipe.has_exit else recipe.rounds,
        own_monsters={**recipe.own_monsters, **swift},
    )
