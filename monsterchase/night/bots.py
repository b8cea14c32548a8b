"""How the bots choose between glades. The coach goes by rules of thumb, and `greedy` gives it no thought."""

from engine.core.generation import SeededRandom
from engine.core.run import Offer, Run
from monsterchase.night.carried import Carried
from monsterchase.night.gifts import Gift
from monsterchase.night.paths import STAGES
from monsterchase.rules.charms import DASH, DECOY, HUSH, SLANT, SNARE, SPARK, TRIP, WARD

# In hundredths of a life saved in each glade to come, on a 1.
WORTH = {DECOY: 12, WARD: 10, TRIP: 6, SNARE: 7, DASH: 7, SLANT: 5, HUSH: 6, SPARK: 6}
HIGHER_FACE, PAIR, SECOND_OF_ITS_KIND = 1, 3, -3
LIFE_WORTH = {1: 90, 2: 50, 3: 25}  # By the lives that are left.


def choice(run: Run, bot: str) -> Offer:
    offers, carried = run.standing.offers, Carried.of(run.standing.carried)
    if bot == "greedy":
        return SeededRandom(run.plan.seed, f"greedy {len(run.chapters)}").pick(offers)  # In English: a seed.
    if offers[0].level:
        return offers[-1] if carried.lives > 1 else offers[0]
    return max(offers, key=lambda offer: _worth(Gift.parse(offer.id), carried, len(STAGES) + 1 - run.depth))


def _worth(gift: Gift, carried: Carried, glades_left: int) -> int:
    if not gift.charm:
        return LIFE_WORTH[carried.lives]
    is_second = any(gift.charm in worn for worn in carried.faces.values())
    each = WORTH[gift.charm] + HIGHER_FACE * (gift.face - 1)
    each += PAIR * gift.completes_pair(carried.faces) + SECOND_OF_ITS_KIND * is_second
    return each * (glades_left + 1)  # The finale is as long as two.
