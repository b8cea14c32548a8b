"""How the bots choose between glades. The coach goes by rules of thumb, and `greedy` gives it no thought."""

from engine.core.generation import SeededRandom
from engine.core.run import Offer, Run
from monsterchase.night.carried import Carried
from monsterchase.night.gifts import LIFE, LIVES, Gift
from monsterchase.night.keepsakes import KEEPSAKES
from monsterchase.night.paths import STAGES
from monsterchase.rules.charms import DASH, DECOY, HUSH, LEAP, SLANT, SNARE, SPARK, TRIP, WARD
from monsterchase.rules.level_keys import Faces

# In hundredths of a life saved in each glade to come, on one face.
WORTH = {DECOY: 10, WARD: 8, TRIP: 8, SLANT: 8, DASH: 6, SPARK: 5, SNARE: 3, HUSH: 3, LEAP: 3}
KEEPSAKE_WORTH, JOINER_WORTH = 11, -6
LIFE_WORTH = {1: 90, 2: 50, 3: 25}  # By the lives that are left.


def choice(run: Run, bot: str) -> Offer:
    offers, carried = run.standing.offers, Carried.of(run.standing.carried)
    if bot == "greedy":
        return SeededRandom(run.plan.seed, f"greedy {len(run.chapters)}").pick(offers)  # In English: a seed.
    if offers[0].level:
        return offers[-1] if carried.lives >= LIVES else offers[0]
    return max(offers, key=lambda offer: _worth(Gift.parse(offer.id), carried, len(STAGES) + 1 - run.depth))


def _worth(gift: Gift, carried: Carried, glades_left: int) -> int:
    if gift == LIFE:
        return LIFE_WORTH[carried.lives]
    each = _die_worth(carried.given(gift).die) - _die_worth(carried.die)
    if gift.keepsake:
        each += JOINER_WORTH if KEEPSAKES[gift.keepsake].joiner else KEEPSAKE_WORTH
    return each * (glades_left + 1)  # The finale is as long as two.


def _die_worth(die: Faces) -> int:
    return sum(WORTH[charm] for worn in die.values() for charm in worn)
