"""Gifts that bend every later glade, through nothing but what any level can say: tiles, rows and house rules."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from engine.core.chance import FACES
from engine.core.words import Message
from monsterchase.night.bosses import BOSS
from monsterchase.night.glades import Recipe
from monsterchase.rules.charms import DASH, DECOY, HUSH, LEAP, SLANT, SNARE, SPARK, TRIP, WARD, Charm
from monsterchase.rules.level_keys import Faces
from monsterchase.rules.monsters import STAG, TROLL, WOLF, MonsterKind, Way
from monsterchase.rules.own_monsters import Row, kind_of

IN_A_NIGHT, MOST_CARRIED = 6, 3
CUP, PACT, TWINS = "cup", "pact", "twins"
SUNK_FOR_A_LIFE = 6


@dataclass(frozen=True)
class Keepsake:
    name: Message
    meaning: Message
    suits: tuple[Charm, ...]
    glade: Callable[[Recipe], Recipe] = lambda recipe: recipe
    monster: Callable[[MonsterKind], Row] | None = None  # What changes in its row.
    joiner: str = ""  # The letter of a monster that comes to every glade.


def _more_time(recipe: Recipe) -> Recipe:
    return replace(recipe, rounds=recipe.rounds + (2 if recipe.has_exit else -1))


# The keys are stored with a night, so never alter them. They work in this order.
KEEPSAKES = {
    "blinkers": Keepsake(
        Message("Blinkers"),
        Message("No monster steps diagonally."),
        (SLANT,),
        monster=lambda kind: {"way": Way.STRAIGHT} if kind.way is Way.BOTH else {},
    ),
    "mirror": Keepsake(
        Message("Cracked mirror"),
        Message("Monsters read a 6 as a 1, a 5 as a 2 and so on, and run 4 at most."),
        (WARD, DECOY),
        monster=lambda kind: {"steps": tuple(min(4, steps) for steps in reversed(kind.steps))},
    ),
    "horseshoe": Keepsake(
        Message("Loose horseshoe"),
        Message("Monsters stumble 1 step on a 6, but run at least 3 on a 1."),
        (TRIP, HUSH),
        monster=lambda kind: {"steps": (max(3, kind.steps[0]), *kind.steps[1:-1], 1)},
    ),
    "millstone": Keepsake(
        Message("Millstone"),
        Message("No monster climbs or floats, so even ghosts sink."),
        (LEAP, SNARE),
        monster=lambda _: {"climbs": False, "floats": False},
    ),
    "rain": Keepsake(
        Message("Jar of rain"),
        Message("Every glade has four more bogs, but a heart fewer."),
        (DECOY, HUSH),
        glade=lambda recipe: replace(recipe, bogs=recipe.bogs + 4, hearts=max(0, recipe.hearts - 1)),
    ),
    "locket": Keepsake(
        Message("Locket"),
        Message("Two more hearts, and none burns, but the arrows are gone."),
        (DASH,),
        glade=lambda recipe: replace(recipe, hearts=recipe.hearts + 2, hearts_burn=False, arrows=0),
    ),
    "quiver": Keepsake(
        Message("Quiver"),
        Message("Six more arrows, but exits close a round sooner."),
        (SPARK, DASH),
        glade=lambda recipe: replace(
            recipe, arrows=recipe.arrows + 6, rounds=recipe.rounds - recipe.has_exit
        ),
    ),
    "hourglass": Keepsake(
        Message("Hourglass"),
        Message("Exits stay open two rounds longer. Other glades end a round sooner."),
        (WARD, SNARE),
        glade=_more_time,
    ),
    CUP: Keepsake(
        Message("Bog-oak cup"),
        Message("Every sixth monster sunk tonight gives you a life, up to four lives."),
        (SNARE, DECOY),
    ),
    PACT: Keepsake(
        Message("Wolf's pact"),
        Message("Decoy and Snare on your 2, but a wolf joins every glade."),
        (HUSH, TRIP),
        joiner=WOLF.letter,
    ),
    TWINS: Keepsake(
        Message("Twin acorns"),
        Message("A bare face copies its opposite's charms, but a troll joins every glade."),
        (WARD, TRIP, DECOY),
        joiner=TROLL.letter,
    ),
}


def bent(recipe: Recipe, keys: Collection[str]) -> Recipe:
    """A boss's own row stays as it is."""
    keepsakes = [keepsake for key, keepsake in KEEPSAKES.items() if key in keys]
    recipe = recipe.joined_by("".join(keepsake.joiner for keepsake in keepsakes))
    letters = dict.fromkeys(recipe.pack.replace(BOSS, "") + STAG.letter * bool(recipe.brood))
    for keepsake in keepsakes:
        rows = recipe.rows
        for letter in letters:
            row = rows.get(letter, {})
            kind = kind_of(letter, row)
            changes = keepsake.monster(kind) if keepsake.monster else {}
            if news := {key: new for key, new in changes.items() if new != getattr(kind, key)}:
                rows[letter] = {**row, **news}
        recipe = replace(keepsake.glade(recipe), own_monsters=rows)
    return recipe


def twinned(die: Faces) -> Faces:
    """Opposite faces add up to 7."""
    return dict(sorted(({len(FACES) + 1 - face: worn for face, worn in die.items()} | dict(die)).items()))
