"""What lies on the two paths before each glade: a goal, and a pack of monsters that grows as the night goes on."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, permutations
from typing import NamedTuple

from engine.core.generation import SeededRandom
from engine.core.words import Message
from monsterchase.night.carried import Carried
from monsterchase.night.glades import Recipe
from monsterchase.night.tiers import Tier
from monsterchase.rules.charms import DASH, LEAP, SLANT, SNARE, WARD
from monsterchase.rules.monsters import BAT, BY_LETTER, FROG, GHOST, SPIDER, STAG, TROLL, WOLF, Way
from monsterchase.rules.own_monsters import Row

LANTERNS, RACE, VIGIL, HUNT = "lanterns", "race", "vigil", "hunt"

# Each has its clock or its last monster to sink. Among lanterns the clock is the monsters that keep coming.
GOALS = {
    LANTERNS: Recipe(10, 8, lanterns=2, has_exit=True, circles=2, hearts=3, hurried_rounds=10),
    RACE: Recipe(13, 6, lanterns=1, has_exit=True, rounds=8, hurried_rounds=7),
    VIGIL: Recipe(9, 7, rounds=6, bogs=2, arrows=2),
    HUNT: Recipe(9, 7, bogs=5, arrows=2),
}
# By then the die is strong.
LATE_GOALS = {
    LANTERNS: replace(GOALS[LANTERNS], lanterns=3, bogs=2),
    RACE: replace(GOALS[RACE], bogs=2, hurried_rounds=6),
    VIGIL: replace(GOALS[VIGIL], rounds=7),
}
# How much trouble each is. Stags and trolls corner a player by luck, so they are dear.
PRICES = {SPIDER: 2, BAT: 3, WOLF: 3, GHOST: 3, FROG: 3, TROLL: 4, STAG: 6}
HARD_PATH = 3  # So much more trouble, and one monster more.
LEEWAY = 1  # In a pack's trouble, so that many packs will do.
SWIFT = (WOLF, SPIDER, GHOST, BAT, TROLL)  # At the tiers that make monsters so.


class Stage(NamedTuple):
    theme: str
    size: int  # Of the quiet path's pack.
    trouble: int
    monsters: str  # The letters that its packs are drawn from.
    is_late: bool = False

    @property
    def goals(self) -> tuple[str, ...]:
        return tuple(LATE_GOALS if self.is_late else GOALS)


STAGES = (
    Stage("forest", 2, 5, "WWSSFFGT"),
    Stage("forest", 3, 8, "WWSSFGTTVV"),
    Stage("river", 3, 10, "WWFFVVGTTM"),
    Stage("river", 3, 11, "WSFFVVGTTM"),
    Stage("orchard", 4, 13, "SSVVFWGTTM", is_late=True),
    Stage("snow", 4, 14, "WWWGVVTTMM", is_late=True),
    Stage("marsh", 4, 16, "GGFSVVTTMM", is_late=True),
)


class Boss(NamedTuple):
    """It cannot sink, and its brood keeps coming from the circles."""

    name: Message
    row: Row
    brood: str  # A kind's name.
    lair: Recipe


BOSS = "K"
_LAIR = Recipe(11, 8, circles=2, hearts=3, arrows=4, spawn_every=3)
BOSSES = {
    "king": Boss(
        Message("The Horned King"),
        {"like": "stag", "steps": (2, 3, 4, 5, 6, 7)},
        "wolf",
        replace(_LAIR, width=13, height=7, lanterns=3, has_exit=True, hurried_rounds=10),
    ),
    "queen": Boss(
        Message("The Pale Queen"),
        {"like": "ghost", "steps": (2, 2, 3, 4, 5, 5)},
        "frog",
        replace(_LAIR, width=10, height=7, rounds=9),
    ),
    "hag": Boss(
        Message("The Bog Hag"),
        {"like": "troll", "steps": (7, 6, 5, 4, 3, 2), "way": Way.BOTH},
        "spider",
        replace(_LAIR, lanterns=4, has_exit=True, hurried_rounds=10),
    ),
}
# What a boss gains against a die that wears the charm.
ANSWERS = {WARD: "ignores_hearts", LEAP: "climbs", DASH: "climbs", SLANT: "climbs"}
FINALE_THEME = "marsh"
SUNK_FOR_A_BOG, MOST_BOGS = 4, 6


def night_goals(rng: SeededRandom) -> Iterator[tuple[str, ...]]:
    """For each stage, the quiet path's and the hard one's. Neither path has the same goal twice running."""
    last: tuple[str, ...] = ("", "")
    for stage in STAGES:
        pairs = permutations(stage.goals, 2)
        last = rng.pick(
            [two for two in pairs if two[0] != last[0] and two[1] != last[1] and two != last[::-1]]
        )
        yield last


def path_recipe(rng: SeededRandom, stage: Stage, goal: str, is_hard: bool, tier: Tier) -> Recipe:
    trouble = stage.trouble + tier.trouble * STAGES.index(stage) // (len(STAGES) - 1) + HARD_PATH * is_hard
    packs = dict.fromkeys(map("".join, combinations(stage.monsters, stage.size + is_hard)))
    pack = min(
        rng.shuffled(pack for pack in packs if _suits(pack, stage, goal)),
        key=lambda pack: max(LEEWAY, abs(trouble_of(pack) - trouble)),
    )
    recipe = (LATE_GOALS if stage.is_late else GOALS)[goal]
    if recipe.circles and STAG.letter not in pack:  # Wolves come, which seldom corner a player by luck.
        recipe = replace(recipe, own_monsters={STAG.letter: {"like": WOLF.name}})
    return _at_tier(replace(recipe, pack="".join(rng.shuffled(pack))), tier, stage.is_late)


def trouble_of(pack: str) -> int:
    return sum(PRICES[BY_LETTER[letter]] for letter in pack)


def _suits(pack: str, stage: Stage, goal: str) -> bool:
    """Bats come in twos, as one alone misses half the tiles. Late in the night, bogs alone win no glade.

    Among lanterns a stag would bring more stags, which is kept for the last stage.
    """
    if pack.count(BAT.letter) == 1:
        return False
    if goal == LANTERNS and STAG.letter in pack and stage is not STAGES[-1]:
        return False
    has_floater = any(BY_LETTER[letter].floats for letter in pack)
    # A ghost can haunt a lantern for ever while the die is still bare.
    if goal == HUNT or (goal == LANTERNS and stage in STAGES[:2]):
        return not has_floater
    return has_floater or not stage.is_late


def finale_recipe(boss: Boss, carried: Carried, tier: Tier) -> Recipe:
    """The boss answers the die. The last monster to catch the player guards it, and those that sank have left bogs."""
    worn = [charm for charms in carried.faces.values() for charm in charms]
    answers = {ANSWERS[charm]: True for charm in worn if charm in ANSWERS}
    own: dict[str, Row] = {
        BOSS: {"name": boss.name(), **boss.row, "floats": True, **answers},
        STAG.letter: {"like": boss.brood},
    }
    # Here the stag's letter stands for the brood.
    returning = [letter for letter in carried.captors if letter in BY_LETTER and letter != STAG.letter]
    guard = returning[-1] if returning else TROLL.letter
    if SNARE in worn and not BY_LETTER[guard].floats:
        own[guard] = {"floats": True}
    pack = BOSS + STAG.letter + (guard if guard == BAT.letter else STAG.letter) + guard
    bogs = min(MOST_BOGS, carried.sunk // SUNK_FOR_A_BOG)
    return _at_tier(replace(boss.lair, pack=pack, bogs=bogs, own_monsters=own), tier, is_late=True)


def _at_tier(recipe: Recipe, tier: Tier, is_late: bool) -> Recipe:
    swift = {
        kind.letter: {
            **recipe.own_monsters.get(kind.letter, {}),
            "steps": tuple(steps + 1 for steps in kind.steps),
        }
        for kind in SWIFT
        if tier.is_swift and is_late and kind.letter in recipe.pack
    }
    return replace(
        recipe,
        hearts=recipe.hearts - tier.fewer_hearts,
        rounds=recipe.hurried_rounds if tier.is_hurried and recipe.has_exit else recipe.rounds,
        own_monsters={**recipe.own_monsters, **swift},
    )
