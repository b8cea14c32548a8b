"""Prizes that bend every later glade, through nothing but what any level can say: tiles, rows and house rules."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from itertools import permutations

from engine.core.words import Message
from monsterchase.night.glades import Recipe
from monsterchase.rules.charms import MOST_ON_A_FACE
from monsterchase.rules.level_keys import Faces
from monsterchase.rules.monsters import WOLF, MonsterKind, Way
from monsterchase.rules.own_monsters import Row

CUP, PACT, TWINS = "cup", "pact", "twins"
SUNK_FOR_A_LIFE = 3  # In one glade.
TWIN_FACES = (3, 4)


@dataclass(frozen=True)
class Keepsake:
    name: Message
    meaning: Message
    glade: Callable[[Recipe], Recipe] = lambda recipe: recipe
    monster: Callable[[MonsterKind], Row] | None = None  # What changes in its row.
    is_prize: bool = True  # If not, only a stored night has it.


# The keys are stored with a night, so never alter them. They work in this order.
KEEPSAKES = {
    PACT: Keepsake(
        Message("Wolf's pact"),
        Message("Decoy and Snare on your 2, but a wolf joins every glade."),
        glade=lambda recipe: recipe.joined_by(WOLF.letter),
        is_prize=False,
    ),
    "blinkers": Keepsake(
        Message("Blinkers"),
        Message("No monster steps diagonally."),
        monster=lambda kind: {"way": Way.STRAIGHT} if kind.way is Way.BOTH else {},
    ),
    "mirror": Keepsake(
        Message("Cracked mirror"),
        Message("Monsters read a 6 as a 1, a 5 as a 2 and so on, and run 4 at most."),
        monster=lambda kind: {"steps": tuple(min(4, steps) for steps in reversed(kind.steps))},
        is_prize=False,
    ),
    "horseshoe": Keepsake(
        Message("Loose horseshoe"),
        Message("A monster that gets a 6 takes one step at most."),
        monster=lambda kind: {"steps": (*kind.steps[:-1], min(1, kind.steps[-1]))},
    ),
    "millstone": Keepsake(
        Message("Millstone"),
        Message("No monster climbs or floats, so even ghosts sink."),
        monster=lambda _: {"climbs": False, "floats": False},
        is_prize=False,
    ),
    "rain": Keepsake(
        Message("Jar of rain"),
        Message("Two more bogs in every glade, and even ghosts and bats sink."),
        glade=lambda recipe: replace(recipe, bogs=recipe.bogs + 2),
        monster=lambda _: {"floats": False},
    ),
    "locket": Keepsake(
        Message("Locket"),
        Message("One more heart in every glade, and hearts stop even ghosts."),
        glade=lambda recipe: replace(recipe, hearts=recipe.hearts + 1),
        monster=lambda _: {"ignores_hearts": False},
    ),
    "quiver": Keepsake(
        Message("Quiver"),
        Message("Five more arrows in every glade."),
        glade=lambda recipe: replace(recipe, arrows=recipe.arrows + 5),
    ),
    "hourglass": Keepsake(
        Message("Hourglass"),
        Message("Every exit stays open a round longer."),
        glade=lambda recipe: replace(recipe, rounds=recipe.rounds + recipe.has_exit),
    ),
    CUP: Keepsake(
        Message("Bog-oak cup"), Message("Sink three in one glade to gain a life, up to four lives.")
    ),
    TWINS: Keepsake(Message("Twin acorns"), Message("Your 3 and your 4 share their charms, two at most.")),
}


def bent(recipe: Recipe, keys: Collection[str]) -> Recipe:
    for keepsake in (keepsake for key, keepsake in KEEPSAKES.items() if key in keys):
        recipe = keepsake.glade(recipe)
        recipe = recipe.with_rows(keepsake.monster) if keepsake.monster else recipe
    return recipe


def twinned(die: Faces) -> Faces:
    """A face's own charms come first."""
    shared = {
        face: tuple(dict.fromkeys((*die.get(face, ()), *die.get(twin, ()))))[:MOST_ON_A_FACE]
        for face, twin in permutations(TWIN_FACES)
    }
    return {face: worn for face, worn in sorted({**die, **shared}.items()) if worn}
