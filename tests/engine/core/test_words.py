from types import SimpleNamespace

import pytest

from engine.core.words import (
    Plural,
    alternatives,
    clock_time,
    did_you_mean,
    in_language,
    listing,
    tr,
    tr_n,
)
from tests.made_up import MadeUp, english


def test_only_one_of_a_thing_is_singular():
    assert [tr_n("{count} step", "{count} steps", number) for number in range(3)] == [
        "0 steps",
        "1 step",
        "2 steps",
    ]


@pytest.mark.parametrize(("words", "text"), [("", ""), ("a", "a"), ("ab", "a and b"), ("abc", "a, b and c")])
def test_a_listing_reads_as_it_is_spoken(words, text):
    assert listing(iter(words)) == text


def test_a_listing_takes_any_values_and_another_joiner():
    assert alternatives([1, 2, 3]) == "1, 2 or 3"


def test_a_near_miss_gets_the_nearest_name_whatever_its_case():
    assert did_you_mean("YELOW", ["red", "yellow"]) == "Did you mean 'yellow'?"


def test_a_wild_miss_gets_every_name():
    assert did_you_mean("octopus", iter(["red", "yellow"])) == "Use red or yellow."


@pytest.mark.parametrize(("seconds", "text"), [(0, "0:00"), (59, "0:59"), (65, "1:05"), (3600, "60:00")])
def test_the_clock_shows_minutes_and_seconds(seconds, text):
    assert clock_time(seconds) == text


def test_a_message_is_translated_when_it_is_said_and_its_blanks_never_are():
    left = Plural("{name} has one feel.", "{name} has {count} feels.")
    with in_language(MadeUp()):
        said = left(2, name="Red {count} Hood")
    assert said.startswith("Red {count} Hood hås") and english(said) == "Red {count} Hood has 2 feels."
    assert left(1, name="Ann") == "Ann has one feel."


def test_a_translation_with_a_mistyped_blank_gives_way_to_the_english():
    with in_language(SimpleNamespace(gettext=lambda text: "{nmae} tira.")):
        assert tr("{name} rolls.", name="Ann") == "Ann rolls."
