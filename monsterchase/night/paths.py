"""What lies on the two paths before each glade, and what a tier adds to it."""

from dataclasses import replace
from typing import NamedTuple

from engine.core.generation import SeededRandom
from engine.core.words import Message
from monsterchase.night import feats
from monsterchase.night.bosses import BOSSES
from monsterchase.night.cast import usual_kind
from monsterchase.night.glades import GOALS, Recipe
from monsterchase.night.packs import BOLD, FIERCE, MILD, PAIRS, STAGS, pack_of
from monsterchase.night.tiers import Tier
from monsterchase.rules.monsters import WOLF, MonsterKind, Way
from monsterchase.rules.own_monsters import Row


class Stage(NamedTuple):
    """The die grows all night, and so the way gets longer and barer."""

    theme: str
    quiet: tuple[str, ...]  # Who follows the pair on each path.
    hard: tuple[str, ...]
    rounds: int = 0  # More, to reach an exit.
    lanterns: int = 0  # More, where there are any.
    hearts: int = 2  # A hard path has one fewer.
    arrows: int = 1


STAGES = (
    Stage("forest", (MILD,), (BOLD,), rounds=1, hearts=3, arrows=3),
    Stage("forest", (MILD,), (BOLD,), hearts=3, arrows=3),
    Stage("river", (FIERCE,), (FIERCE, MILD), arrows=2),
    Stage("river", (FIERCE,), (STAGS, MILD), lanterns=1),
    Stage("orchard", (STAGS,), (STAGS, FIERCE), lanterns=1, rounds=-1, hearts=1),
    Stage("snow", (STAGS, MILD), (STAGS, STAGS), lanterns=1, rounds=-1, hearts=1),
    Stage("marsh", (STAGS, FIERCE), (STAGS, STAGS), lanterns=1, rounds=-1, hearts=1),
)
STEPS_FOR_A_LANTERN = 3
RIVER, SNOW = 2, 5  # Glades won before each.
FINALE_THEME = "marsh"
# The goals of a night's forks, in any order.
FORKS = (
    ("lanterns", "theft"),
    ("lanterns", "theft"),
    ("lanterns", "theft"),
    ("lanterns", "flight"),
    ("lanterns", "flight"),
    ("theft", "flight"),
    ("theft", "vigil"),
)


class Path(NamedTuple):
    """All that the seed alone decides about a glade."""

    pair: str
    goal: str
    feat: str
    pack: str

    @property
    def name(self) -> Message:
        return glade_name(self.pair, self.goal)

    @property
    def needs(self) -> int:
        return feats.KINDS[self.feat].needs[self.goal]


def glade_name(pair: str, goal: str) -> Message:
    return PAIRS[pair].names[list(GOALS).index(goal)]


def night_glades(seed: int, attempt: int = 0) -> list[tuple[str, str]]:
    """The pair and the goal of each stage's quiet path, and then of its hard one.

    Each goal favours a third of the pairs, by the seed, so that three nights can have few glades in common.
    """
    rng, glades = SeededRandom(seed, f"glades {attempt}"), list[tuple[str, str]]()  # In English: a seed.
    pairs = rng.shuffled(PAIRS)
    for depth, (stage, goals) in enumerate(zip(STAGES, rng.shuffled(FORKS), strict=True)):
        for is_hard, goal in enumerate(rng.shuffled(goals)):
            may_have_stag = depth >= RIVER and (is_hard or STAGS in stage.quiet)
            fitting = (pair for pair in pairs if may_have_stag or STAGS not in PAIRS[pair].letters)
            favoured = list(PAIRS)[(seed + list(GOALS).index(goal)) % 3 :: 3]
            pair = max((pair for pair in fitting if (pair, goal) not in glades), key=favoured.__contains__)
            pairs.sort(key=pair.__eq__)
            glades.append((pair, goal))
    return glades


def night_forks(seed: int, attempt: int = 0) -> list[tuple[Path, Path]]:
    """For each stage, the quiet path and the hard one. Feats take turns too."""
    rng, paths = SeededRandom(seed, f"packs {attempt}"), []  # In English: a seed.
    kinds, followers = (
        rng.shuffled(feats.KINDS),
        (each for stage in STAGES for each in (stage.quiet, stage.hard)),
    )
    for (pair, goal), letters in zip(night_glades(seed, attempt), followers, strict=True):
        feat = next(key for key in kinds if _suits(key, goal, PAIRS[pair].letters))
        kinds.sort(key=feat.__eq__)
        paths.append(Path(pair, goal, feat, pack_of(rng, PAIRS[pair], letters, feat in feats.SINKING)))
    return list(zip(paths[::2], paths[1::2], strict=True))


def _suits(feat: str, goal: str, pack: str) -> bool:
    return goal in feats.KINDS[feat].needs and not (_has_floater(pack) and feat in feats.SINKING)


def _has_floater(pack: str) -> bool:
    return any(usual_kind(letter).floats for letter in pack)


def finalists(seed: int, attempt: int = 0) -> list[str]:
    return SeededRandom(seed, f"bosses {attempt}").shuffled(BOSSES)[:2]


def path_recipe(path: Path, stage: Stage, is_hard: bool) -> Recipe:
    """It has what its feat needs."""
    recipe, hearts = GOALS[path.goal], max(0, stage.hearts - is_hard)
    return replace(
        recipe,
        pack=path.pack,
        lanterns=recipe.lanterns + stage.lanterns * bool(recipe.lanterns),
        route=recipe.route + STEPS_FOR_A_LANTERN * stage.lanterns,
        rounds=recipe.rounds + stage.rounds * recipe.has_exit,
        hearts=path.needs if path.feat == feats.HEARTS else hearts,
        arrows=stage.arrows,
        bogs=_bogs(path),
        has_corners=path.feat == feats.CORNERS,
    )


def _bogs(path: Path) -> int:
    """Enough to sink all of the pack, or too few to leave one alone: with only two dice there is little to choose."""
    if path.feat in (feats.SINKER, feats.WADER):
        return len(path.pack) + (path.feat == feats.WADER)
    return len(path.pack) - 2 if len(path.pack) > 3 or _has_floater(path.pack) else len(path.pack)


def at_tier(recipe: Recipe, tier: Tier, has_missed: bool, depth: int) -> Recipe:
    """The worst waits until the die has its charms."""
    recipe = recipe.joined_by(WOLF.letter * (tier.has_avenger and has_missed))
    return replace(
        recipe.with_rows(_hungry) if depth >= SNOW else recipe,
        rounds=recipe.rounds - (tier.is_hurried and recipe.has_exit and depth >= SNOW),
    )


def _hungry(kind: MonsterKind) -> Row:
    """A step farther, to keep up with the die. One more hop would be far too much."""
    return {} if kind.way is Way.KNIGHT else {"steps": tuple(steps + bool(steps) for steps in kind.steps)}


def is_frosty(tier: Tier, depth: int) -> bool:
    return tier.has_frost and depth == len(STAGES)
