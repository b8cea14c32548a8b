"""The caves that a descent may hold, what each tier changes, and the set-up with which a party enters one."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from cavegame.descent.carried import MORE_GEMS, Boon, Carried
from cavegame.levels import shapes
from cavegame.levels.chambers import Recipe, draw_chambers
from cavegame.options import HEARING, ITSELF, LED, ROLLS, TOKENS, Temper
from cavegame.rules import stalking
from engine.core.generation import SeededRandom
from engine.core.grid import Grid
from engine.core.level import Level
from engine.core.rules import Setup
from engine.core.run import Plan
from engine.core.words import Message, tr, tr_n


class Depth(NamedTuple):
    theme: str
    worth: int  # Of each gem.
    recipe: Recipe  # For two explorers, at the first tier.


DEPTHS = (
    # Someone waits while the first is drawn.
    Depth("cavern", 2, Recipe(0.22, "^", gems=12, lamp=11, tries=400, plans=(shapes.HALL, shapes.PILLARS))),
    Depth("mine", 3, Recipe(0.23, "^^^P", gems=12, lamp=10, plans=(shapes.BEND, shapes.TWO_HALLS))),
    Depth("crystal", 4, Recipe(0.24, "^", gems=12, lamp=10, plans=(shapes.RING, shapes.DIAMOND))),
    Depth("cavern", 5, Recipe(0.25, "^^^R", gems=13, lamp=11, plans=(shapes.WINGS,))),
    Depth("bones", 6, Recipe(0.26, "^", gems=14, lamp=10, tries=2000, plans=(shapes.DEN,))),
)


class Twist(NamedTuple):
    """What makes one cave unlike the others."""

    name: Message
    meaning: Message
    temper: Temper = Temper.STALKING
    mix: str = ""  # Of traps, if not the usual one.
    plans: tuple[Grid, ...] = ()  # If not those of its depth.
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
        Message("The roof has come down on all the stairs but one."),
        plans=(shapes.ONE_STAIR,),
    ),
    Twist(Message("The Old Larder"), stalking.RULES[Temper.GREEDY], Temper.GREEDY),
    Twist(
        Message("The Hollow Floor"),
        Message("The traps lie thick here, and half of them are pits."),
        mix="^P",
        more_traps=0.02,
    ),
    Twist(Message("The Singing Halls"), stalking.RULES[Temper.SHY], Temper.SHY),
    Twist(
        Message("The Black Water"),
        Message("Every trap here sweeps you back to the start, and no token can save you."),
        mix="R",
        more_traps=-0.03,
    ),
    Twist(
        Message("The Windy Gallery"),
        Message("Traps are few here, but the wind burns your lamp down fast."),
        more_traps=-0.05,
        more_rounds=-1,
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
    more_traps: float = 0
    temper: Temper = Temper.STALKING  # Where the twist has none of its own.
    tokens: int = 1  # Besides the sheet's, which are one fewer than the players.
    uses: int = 3
    fewer_rounds: int = 0


TIERS = (
    Tier(Message("The usual caves.")),
    Tier(Message("The traps lie thicker, and each ability has one use fewer."), 0.03, uses=2),
    Tier(Message("The monster smells gems in most caves."), 0.03, Temper.GREEDY, uses=2),
    Tier(Message("You set out with one token fewer."), 0.03, Temper.GREEDY, 0, 2),
    Tier(Message("The lamp lasts one round less."), 0.03, Temper.GREEDY, 0, 2, 1),
)
_MORE_ROUNDS = {1: 3, 2: 0, 3: 0, 4: 0}  # By the size of the party: one alone has no choice of die.
_MORE_GEMS = {1: -4, 2: 0, 3: 2, 4: 3}


def twists(plan: Plan) -> tuple[Twist, ...]:
    """One for each depth."""
    drawn = SeededRandom(plan.seed, "twists").shuffled(BETWEEN)
    return (FIRST, *drawn[: len(DEPTHS) - 2], LAST)


def worth(depth: int, carried: Carried, gems: int) -> int:
    """Of so many gems that were brought out."""
    times = 1 if carried.boon is not Boon.WAGER else 2 if gems >= carried.wagered else 0
    return DEPTHS[depth].worth * gems * times


def _worth_words(depth: int, carried: Carried) -> str:
    each = DEPTHS[depth].worth
    if carried.boon is Boon.WAGER:
        return tr("Your wager: {gems} gems or more, at {worth} each.", gems=carried.wagered, worth=2 * each)
    words = tr_n("Each gem is worth {count}.", "Each gem is worth {count}.", each)
    return words if depth else f"{words} " + tr("Tokens and uses must last all the way down.")


def entering(plan: Plan, depth: int, carried: Carried) -> Setup:
    """The first explorer's player leads the others, until friends take their seats."""
    twist, tier = twists(plan)[depth], TIERS[plan.tier - 1]
    level = cave_at(plan, depth, carried)
    rules = {
        **level.rules,
        "rounds": level.rules["rounds"] - tier.fewer_rounds,
        "extra_hp": max(0, carried.tokens - (len(carried.party) - 1)),
        "look_radius": level.rules["look_radius"] + carried.sight,
    }
    temper = tier.temper if twist.temper is Temper.STALKING else twist.temper
    temper = Temper.SHY if carried.boon is Boon.DRUM else temper
    # A twist that only states the monster's rule gives way to the rule that holds.
    meaning = stalking.RULES[temper] if twist.meaning in stalking.RULES.values() else twist.meaning
    level = replace(
        level,
        name=twist.name(),
        theme=DEPTHS[depth].theme,
        rules=rules,
        description=f"{meaning()} {level.description} {_worth_words(depth, carried)}",
    )
    players = tuple(
        {"color": each.color, "ability": each.ability.value, "uses": str(each.uses)}
        | ({LED: "yes"} if seat else {})
        for seat, each in enumerate(carried.party)
    )
    options = {
        HEARING: "yes",
        ROLLS: ITSELF,
        "dm": temper.value,
        TOKENS: str(carried.tokens),
    }
    return Setup(level, players, options, plan.seed_for(f"dice {depth}"))


def cave_at(plan: Plan, depth: int, carried: Carried) -> Level:
    twist, tier = twists(plan)[depth], TIERS[plan.tier - 1]
    usual, size, is_rich = DEPTHS[depth].recipe, len(carried.party), carried.boon is Boon.SEAM
    recipe = replace(
        usual,
        traps=usual.traps + twist.more_traps + tier.more_traps,
        mix=twist.mix or usual.mix,
        gems=usual.gems + _MORE_GEMS[size] + MORE_GEMS * is_rich,
        lamp=usual.lamp + _MORE_ROUNDS[size] + twist.more_rounds + carried.oil + is_rich,
        players=size,
        plans=twist.plans or usual.plans,
    )
    return _drawn(plan.seed, depth, recipe)


@lru_cache(maxsize=4)  # So that it can be drawn while the cave above is played.
def _drawn(seed: int, depth: int, recipe: Recipe) -> Level:
    return draw_chambers(SeededRandom(seed, f"descent {depth}"), recipe)
