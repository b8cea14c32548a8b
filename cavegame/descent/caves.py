"""The caves that a descent may hold, what each tier changes, and the set-up with which a party enters one."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from cavegame.descent.carried import SHORTER_LAMP, Boon, Carried
from cavegame.levels import laws
from cavegame.levels.chambers import Recipe, draw_chambers, where_the_stairs_lie
from cavegame.levels.laws import Law
from cavegame.options import HEARING, ITSELF, LED, ROLLS, TOKENS, WAGER, WORTH, Temper
from cavegame.rules.cave import Cave
from engine.core.generation import SeededRandom
from engine.core.grid import EAST, NORTH, SOUTH, WEST, Direction
from engine.core.level import Level
from engine.core.rules import Setup
from engine.core.run import Plan
from engine.core.words import Message


class Depth(NamedTuple):
    theme: str
    worth: int  # Of each gem.
    recipe: Recipe  # For two explorers, at the first tier.


DEPTHS = (
    Depth("cavern", 2, Recipe(0.25, "^", 2, 350)),  # Someone waits while this one is drawn.
    Depth("mine", 3, Recipe(0.27, "^^^P", 4, 1200, lamp=7)),
    Depth("crystal", 4, Recipe(0.28, "^", 5, 1500, lamp=7)),
    Depth("cavern", 5, Recipe(0.29, "^^^R", 7, 1800, lamp=7)),
    Depth("bones", 7, Recipe(0.29, "^", 9, 2200, width=11, lamp=8)),
)
# A shy one is the rarest, as it lets a party rush.
_TEMPERS_BETWEEN = (Temper.SHY, *[Temper.STALKING] * 3, *[Temper.CLINKING] * 3)
_FIRST, _LAST = Message("Under the Well"), Message("The Den")
_NAMES = {
    **dict.fromkeys(laws.FAR_BEHIND.values(), Message("The Windy Gallery")),
    laws.BETWEEN: Message("The Parting"),
    laws.POINTED_AT: Message("The Lost Workings"),
    **dict.fromkeys(laws.ASLANT.values(), Message("The Hollow Floor")),
    laws.TWO_SIDES: Message("The Old Larder"),
    laws.TWO_CORNERS: Message("The Singing Halls"),
}


class Twist(NamedTuple):
    """What makes one cave unlike the others."""

    name: Message
    law: Law
    ahead: Direction
    temper: Temper


class Tier(NamedTuple):
    meaning: Message
    more_steps: int = 0  # That need two counts.
    fewer_rounds: int = 0
    temper: Temper = Temper.STALKING  # In place of that one.
    tokens: int = 1  # Besides the sheet's, which are one fewer than the players.
    uses: int = 3


TIERS = (
    Tier(Message("The usual caves.")),
    Tier(Message("Harder traps, and a lamp that lasts one round less."), 2, 1),
    Tier(Message("A monster that hears gems clink, from the first cave on."), 2, 1, Temper.CLINKING),
    Tier(Message("One token fewer, and one use fewer of each ability."), 2, 1, Temper.CLINKING, 0, 2),
    Tier(Message("A monster that smells gems, from the first cave on."), 2, 1, Temper.GREEDY, 0, 2),
)
_TRAPS_PER_STEP = 0.01
_MORE_ROUNDS = {1: 2, 2: 0, 3: 0, 4: 0}  # By the size of the party: one alone has no choice of die.
_MORE_WIDTH = {1: -1, 2: 0, 3: 1, 4: 2}


def twists(plan: Plan) -> tuple[Twist, ...]:
    """One for each depth, with the easier laws first and none twice."""
    rng, drawn = SeededRandom(plan.seed, "twists"), list[Twist]()
    between = rng.shuffled(_TEMPERS_BETWEEN)[: len(DEPTHS) - 2]
    for number, temper in enumerate((Temper.STALKING, *between, Temper.GREEDY)):
        ahead, aside = rng.pick((NORTH, SOUTH)), rng.pick((WEST, EAST))
        had = [_NAMES.get(twist.law) for twist in drawn]
        law = rng.pick([law for law in _laws_at(number, ahead, aside) if _NAMES.get(law) not in had])
        name = _FIRST if number == 0 else _LAST if number == len(DEPTHS) - 1 else _NAMES[law]
        drawn.append(Twist(name, law, ahead, temper))
    usual = TIERS[plan.tier - 1].temper
    return tuple(each._replace(temper=usual) if each.temper is Temper.STALKING else each for each in drawn)


def _laws_at(depth: int, ahead: Direction, aside: Direction) -> tuple[Law, ...]:
    """No law puts a gem before its trap, where it would give the trap away."""
    middling = (
        laws.BETWEEN,
        laws.POINTED_AT,
        laws.FAR_BEHIND[aside],
        laws.ASLANT[Direction(aside.right, ahead.down)],
    )
    return (
        (laws.BEHIND[ahead], laws.BEHIND[aside]),
        middling,
        middling,
        (laws.BETWEEN, laws.POINTED_AT, laws.TWO_SIDES, laws.TWO_CORNERS),
        (laws.TWO_SIDES, laws.TWO_CORNERS),
    )[depth]


def worth(depth: int, carried: Carried) -> int:
    """Of each gem."""
    return DEPTHS[depth].worth * (2 if carried.boon in (Boon.WAGER, Boon.OFFERING, Boon.HASTE) else 1)


def entering(plan: Plan, depth: int, carried: Carried) -> Setup:
    """The first explorer's player leads the others, until friends take their seats."""
    twist, tier = twists(plan)[depth], TIERS[plan.tier - 1]
    level = cave_at(plan, depth, carried)
    rules = {
        **level.rules,
        "rounds": level.rules["rounds"] - tier.fewer_rounds - SHORTER_LAMP * (carried.boon is Boon.HASTE),
        "extra_hp": max(0, carried.tokens - (len(carried.party) - 1)),
        "look_radius": level.rules["look_radius"] + carried.sight,
    }
    level = replace(level, name=twist.name(), theme=DEPTHS[depth].theme, rules=rules)
    players = tuple(
        {"color": each.color, "ability": each.ability.value, "uses": str(each.uses)}
        | ({LED: "yes"} if seat else {})
        for seat, each in enumerate(carried.party)
    )
    options = {
        HEARING: "yes",
        ROLLS: ITSELF,
        "dm": (Temper.SHY if carried.boon is Boon.DRUM else twist.temper).value,
        TOKENS: str(carried.tokens),
        WORTH: str(worth(depth, carried)),
    } | ({WAGER: str(carried.wager)} if carried.wager else {})
    return Setup(level, players, options, plan.seed_for(f"dice {depth}"))


def cave_at(plan: Plan, depth: int, carried: Carried) -> Level:
    twist, tier = twists(plan)[depth], TIERS[plan.tier - 1]
    usual, size = DEPTHS[depth].recipe, len(carried.party)
    recipe = replace(
        usual,
        traps=usual.traps + _TRAPS_PER_STEP * tier.more_steps,
        pair_steps=usual.pair_steps + tier.more_steps,
        law=twist.law,
        ahead=twist.ahead,
        width=usual.width + _MORE_WIDTH[size],
        lamp=usual.lamp + _MORE_ROUNDS[size] + carried.oil,
        players=size,
    )
    level = _drawn(plan.seed, depth, recipe)  # Maybe in another language.
    return replace(level, description=where_the_stairs_lie(Cave(level.grid)))


@lru_cache(maxsize=4)  # So that it can be drawn while the cave above is played.
def _drawn(seed: int, depth: int, recipe: Recipe) -> Level:
    return draw_chambers(SeededRandom(seed, f"descent {depth}"), recipe)
