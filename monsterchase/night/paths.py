"""What lies on the two paths before each glade, and what a tier adds to it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from engine.core.generation import SeededRandom
from monsterchase.night.bosses import BOSSES
from monsterchase.night.carried import Carried
from monsterchase.night.cast import BELFRY_BAT, CAST
from monsterchase.night.glades import Recipe
from monsterchase.night.set_pieces import DUSK, MIDNIGHT, SET_PIECES, SMALL_HOURS, SetPiece
from monsterchase.night.tiers import Tier
from monsterchase.rules.monsters import BAT, BY_LETTER
from monsterchase.rules.own_monsters import kind_of


class Stage(NamedTuple):
    theme: str
    set_pieces: dict[str, SetPiece]
    joiners: int = 0  # Monsters more on both paths, as the die has grown since these set pieces began.


STAGES = (
    Stage("forest", DUSK),
    Stage("forest", DUSK),
    Stage("river", MIDNIGHT),
    Stage("river", MIDNIGHT, joiners=1),
    Stage("orchard", MIDNIGHT, joiners=1),
    Stage("snow", SMALL_HOURS, joiners=1),
    Stage("marsh", SMALL_HOURS, joiners=2),
)
RIVER, ORCHARD, SNOW = 2, 4, 5  # Glades won before each.
FINALE_THEME = "marsh"
GUARD = "C"  # The widow.
MOST_IN_A_ROW = 2  # Forks that offer one goal.


def night_forks(rng: SeededRandom) -> list[tuple[str, str]]:
    """For each stage, the keys of two set pieces with different goals, and at last of two bosses. None comes twice."""
    while True:
        forks = list(_dealt(rng))
        goals = [{SET_PIECES[key].recipe.goal for key in fork} for fork in forks]
        rows = zip(*(goals[skipped:] for skipped in range(MOST_IN_A_ROW + 1)), strict=False)
        if all(len(both) == 2 for both in goals) and not any(set.intersection(*row) for row in rows):
            first, second, *_ = rng.shuffled(BOSSES)
            return [*forks, (first, second)]


def detour(rng: SeededRandom, forks: list[tuple[str, str]], depth: int) -> tuple[str, str]:
    """For a player who was too late: as far as there are any, two that the night would not have held."""
    keys = rng.shuffled(STAGES[depth].set_pieces if depth < len(STAGES) else BOSSES)
    first, second, *_ = sorted(keys, key=lambda key: any(key in fork for fork in forks))
    return first, second


def _dealt(rng: SeededRandom) -> Iterator[tuple[str, str]]:
    for set_pieces, stages in groupby(stage.set_pieces for stage in STAGES):
        deck = rng.shuffled(set_pieces)
        yield from ((deck.pop(), deck.pop()) for _ in stages)


def path_recipe(piece: SetPiece, stage: Stage, is_hard: bool) -> Recipe:
    return replace(piece.recipe, pack=piece.recipe.pack + piece.hard * (stage.joiners + is_hard))


def at_tier(recipe: Recipe, tier: Tier, carried: Carried, depth: int) -> Recipe:
    """The guard waits until the die has a few charms."""
    guard = GUARD * (tier.has_guard and recipe.has_exit and depth >= RIVER)
    worse = tier.is_hurried and recipe.rounds > 0
    grudge = _avenger(recipe, carried.captors[-1]) if tier.has_grudges and carried.captors else ""
    return replace(
        recipe.joined_by(guard + grudge),
        rounds=recipe.rounds + (-worse if recipe.has_exit else worse),
        backtracking=tier.backtracking,
    )


def is_frosty(tier: Tier, depth: int) -> bool:
    return tier.has_frost and depth in (ORCHARD, SNOW, len(STAGES))


def _avenger(recipe: Recipe, captor: str) -> str:
    """Its letter. A boss stays in its lair, and one that cannot sink keeps out of a hunt."""
    letter = BELFRY_BAT if captor == BAT.letter else captor
    if letter not in CAST and letter not in BY_LETTER:
        return ""
    kind = kind_of(letter, CAST[letter].row if letter in CAST else {})
    return "" if kind.floats and recipe.is_hunt else letter
