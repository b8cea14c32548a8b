"""The caves that a descent may hold, what each tier changes, and the set-up with which a party enters one."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from cavegame.descent.carried import MORE_GEMS, Boon, Carried
from cavegame.levels import shapes
from cavegame.levels.chambers import Recipe, draw_chambers
from cavegame.options import GLINTS, HEARING, ITSELF, LED, ROLLS, TOKENS, Temper
from cavegame.rules import stalking
from cavegame.rules.tiles import Kind
from engine.core.generation import SeededRandom
from engine.core.grid import Grid
from engine.core.level import Level
from engine.core.rules import Setup
from engine.core.run import Plan
from engine.core.words import Message, tr_n


class Depth(NamedTuple):
    theme: str
    worth: int  # Of each gem.
    recipe: Recipe  # For two explorers, at the first tier.


DEPTHS = (
    Depth("cavern", 2, Recipe(0.20, "^", gems=10, lamp=11, pair_steps=2)),
    Depth("mine", 3, Recipe(0.22, "^^P", gems=10, lamp=11, pair_steps=2)),
    Depth("crystal", 4, Recipe(0.22, "^", gems=10, lamp=11)),
    Depth("cavern", 5, Recipe(0.24, "^^R", gems=10, lamp=11)),
    Depth("bones", 6, Recipe(0.24, "^P^R", gems=10, lamp=11)),
)


class Twist(NamedTuple):
    """What makes one cave unlike the others."""

    name: Message
    meaning: Message
    temper: Temper = Temper.STALKING
    unlit: Kind | None = None  # This kind does not glint.
    plans: tuple[Grid, ...] = shapes.USUAL
    more_traps: float = 0
    more_rounds: int = 0


FIRST = Twist(Message("Under the Well"), stalking.RULES[Temper.STALKING])
BETWEEN = (
    Twist(
        Message("The Parting"),
        Message("A long wall parts this cave, and there are gems on both sides."),
        plans=(shapes.FORK,),
    ),
    Twist(
        Message("The Lost Workings"),
        Message("Dust hides the gems here, so you must feel for them."),
        unlit=Kind.GEM,
    ),
    Twist(Message("The Singing Halls"), stalking.RULES[Temper.SHY], Temper.SHY),
    Twist(
        Message("The Black Water"),
        Message("The lair is hidden here. Hold your breath to find the monster, or risk a noise."),
        unlit=Kind.LAIR,
    ),
    Twist(
        Message("The Windy Gallery"),
        Message("Traps are few here, but the wind burns your lamp down fast."),
        more_traps=-0.1,
        more_rounds=-2,
    ),
    Twist(
        Message("The Roaring Falls"),
        Message("The monster cannot hear you over the water, but the traps lie thick."),
        Temper.DEAF,
        more_traps=0.04,
        more_rounds=-1,
    ),
)
LAST = Twist(Message("The Den"), stalking.RULES[Temper.GREEDY], Temper.GREEDY)


class Tier(NamedTuple):
    meaning: Message
    more_pair_steps: int = 0
    unlit: Kind | None = None
    tokens: int = 2  # Besides the sheet's, which are one fewer than the players.
    uses: int = 3
    fewer_rounds: int = 0


TIERS = (
    Tier(Message("The usual caves.")),
    Tier(Message("You must put two counts together more often."), 1),
    Tier(Message("The monster's lair is always hidden."), 1, Kind.LAIR),
    Tier(Message("You set out with fewer tokens and uses."), 1, Kind.LAIR, 1, 2),
    Tier(Message("The lamp is shorter."), 1, Kind.LAIR, 1, 2, 1),
)
_MORE_ROUNDS = {1: 3, 2: 0, 3: 0, 4: 0}  # By the size of the party: one alone has no choice of die.
_MORE_GEMS = {1: -3, 2: 0, 3: 2, 4: 3}


def twists(plan: Plan) -> tuple[Twist, ...]:
    """One for each depth."""
    drawn = SeededRandom(plan.seed, "twists").shuffled(BETWEEN)
    return (FIRST, *drawn[: len(DEPTHS) - 2], LAST)


def worth(depth: int, carried: Carried) -> int:
    """Of each gem."""
    return DEPTHS[depth].worth * (2 if carried.boon is Boon.WAGER else 1)


def entering(plan: Plan, depth: int, carried: Carried) -> Setup:
    """The first explorer's player leads the others, until friends take their seats."""
    twist, tier = twists(plan)[depth], TIERS[plan.tier - 1]
    level = cave_at(plan, depth, carried)
    rules = {
        **level.rules,
        "rounds": level.rules["rounds"] - tier.fewer_rounds - (carried.boon is Boon.WAGER),
        "extra_hp": max(0, carried.tokens - (len(carried.party) - 1)),
        "look_radius": level.rules["look_radius"] + carried.sight,
    }
    temper = Temper.DEAF if carried.boon is Boon.SLIPPERS else twist.temper
    # A twist that is about the monster's rule gives way to the slippers.
    meaning = stalking.RULES[temper] if twist.meaning in stalking.RULES.values() else twist.meaning
    each_gem = tr_n("Each gem is worth {count}.", "Each gem is worth {count}.", worth(depth, carried))
    level = replace(
        level,
        name=twist.name(),
        theme=DEPTHS[depth].theme,
        rules=rules,
        description=f"{meaning()} {each_gem}",
    )
    players = tuple(
        {"color": each.color, "ability": each.ability.value, "uses": str(each.uses)}
        | ({LED: "yes"} if seat else {})
        for seat, each in enumerate(carried.party)
    )
    glints = (kind for kind in (Kind.EXIT, Kind.GEM, Kind.LAIR) if kind not in (twist.unlit, tier.unlit))
    options = {
        HEARING: "yes",
        ROLLS: ITSELF,
        "dm": temper.value,
        GLINTS: " ".join(glints),
        TOKENS: str(carried.tokens),
    }
    return Setup(level, players, options, plan.seed_for(f"dice {depth}"))


def cave_at(plan: Plan, depth: int, carried: Carried) -> Level:
    twist, tier = twists(plan)[depth], TIERS[plan.tier - 1]
    usual, size, is_rich = DEPTHS[depth].recipe, len(carried.party), carried.boon is Boon.SEAM
    recipe = replace(
        usual,
        traps=usual.traps + twist.more_traps,
        gems=usual.gems + _MORE_GEMS[size] + MORE_GEMS * is_rich,
        lamp=usual.lamp + _MORE_ROUNDS[size] + twist.more_rounds + carried.oil + is_rich,
        pair_steps=usual.pair_steps + tier.more_pair_steps,
        players=size,
        plans=twist.plans,
    )
    return _drawn(plan.seed, depth, recipe)


@lru_cache(maxsize=4)  # So that it can be drawn while the cave above is played.
def _drawn(seed: int, depth: int, recipe: Recipe) -> Level:
    return draw_chambers(SeededRandom(seed, f"descent {depth}"), recipe)
