"""The five caves, what each tier changes, and the set-up with which a party enters one."""

from dataclasses import replace
from typing import NamedTuple

from cavegame.descent.carried import Carried
from cavegame.levels.chambers import Recipe, draw_chambers
from cavegame.options import HEARING, ITSELF, LED, ROLLS, TOKENS, Temper
from engine.core.generation import SeededRandom
from engine.core.rules import Setup
from engine.core.run import Plan
from engine.core.words import Message, tr_n


class Depth(NamedTuple):
    name: Message
    theme: str
    worth: int  # Of each gem.
    recipe: Recipe  # For two explorers, at the first tier.


DEPTHS = (
    Depth(Message("Under the Well"), "cavern", 1, Recipe(6, 9, 12, "^", gems=7, lamp=17)),
    Depth(Message("The Lost Workings"), "mine", 2, Recipe(6, 9, 13, "^^P", gems=7, lamp=17)),
    Depth(Message("The Singing Halls"), "crystal", 3, Recipe(6, 10, 14, "^", gems=7, lamp=18)),
    Depth(Message("The Black Water"), "cavern", 5, Recipe(7, 10, 15, "^^R", gems=8, lamp=19)),
    Depth(Message("The Den"), "bones", 8, Recipe(7, 10, 16, "^P^R", gems=8, lamp=19)),
)


class Tier(NamedTuple):
    meaning: Message
    tokens: int = 2  # Besides the sheet's, which are one fewer than the players.
    uses: int = 3
    more_traps: int = 0
    fewer_rounds: int = 0
    temper: Temper = Temper.HUNTING


TIERS = (
    Tier(Message("The usual caves.")),
    Tier(Message("The caves have more traps."), more_traps=2),
    Tier(Message("You set out with fewer tokens and uses."), 1, 2, 2),
    Tier(Message("The lamp is shorter."), 1, 2, 2, 2),
    Tier(Message("The monster always knows where you are."), 1, 2, 2, 2, Temper.RUTHLESS),
)
_MORE_ROUNDS = {1: 4, 2: 0, 3: -1, 4: -1}  # By the size of the party: more hands search a cave sooner.


def entering(plan: Plan, depth: int, carried: Carried) -> Setup:
    """The first explorer's player leads the others, until friends take their seats."""
    here, tier, size = DEPTHS[depth], TIERS[plan.tier - 1], len(carried.party)
    recipe = replace(
        here.recipe,
        traps=here.recipe.traps + tier.more_traps,
        lamp=here.recipe.lamp + _MORE_ROUNDS[size] - tier.fewer_rounds,
        players=size,
    )
    level = draw_chambers(SeededRandom(plan.seed, f"descent {depth}"), recipe)
    spare = carried.tokens - (size - 1)
    rules = {
        **level.rules,
        "rounds": level.rules["rounds"] + carried.oil,  # After the lamp was cut, or oil could add nothing.
        "extra_hp": max(0, spare),
        "look_radius": level.rules["look_radius"] + carried.sight,
    }
    worth = tr_n("Each gem is worth {count}.", "Each gem is worth {count}.", here.worth)
    level = replace(
        level, name=here.name(), theme=here.theme, rules=rules, description=f"{level.description} {worth}"
    )
    players = tuple(
        {"color": each.color, "ability": each.ability.value, "uses": str(each.uses)}
        | ({LED: "yes"} if seat else {})
        for seat, each in enumerate(carried.party)
    )
    options = {HEARING: "yes", ROLLS: ITSELF, "dm": tier.temper.value, TOKENS: str(carried.tokens)}
    return Setup(level, players, options, plan.seed_for(f"dice {depth}"))
