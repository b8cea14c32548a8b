from collections import Counter
from itertools import pairwise

import pytest

from engine.core import dice
from engine.core.chance import chance


def faces(seed, dice_rolled):
    return [dice.roll(seed, f"die {number}").number for number in range(dice_rolled)]


@pytest.mark.parametrize("number", [0, 7, -1])
def test_a_die_has_six_faces(number):
    with pytest.raises(ValueError, match=f"1 to 6, never {number}"):
        dice.Roll(number)


def test_a_seed_gives_the_same_dice_in_every_version():
    # Saves and shared seeds depend on these.
    assert faces(7, 8) == [5, 6, 4, 2, 3, 3, 2, 1]


def test_another_seed_gives_other_dice():
    assert faces(7, 20) != faces(8, 20)


def test_the_die_is_fair_and_forgets_its_last_roll():
    rolled = faces(1, 7200)
    assert all(1100 < times < 1300 for times in Counter(rolled).values())
    pairs = Counter(pairwise(rolled))
    assert len(pairs) == 36
    assert all(150 < times < 250 for times in pairs.values())


def test_each_purpose_has_a_stream_of_its_own():
    assert chance(1, "bots").random() == chance(1, "bots").random()
    assert chance(1, "bots").random() != chance(1, "sparks").random()
