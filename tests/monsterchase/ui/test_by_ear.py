"""A player who presses keys and hears only what the narrator has a recording of."""

import re

import pytest

from engine.core.words import Message
from engine.scenes.play import sentences as play_sentences
from engine.ui import preferences
from engine.ui.input.controls import KeyTip
from engine.ui.speech.clips import sentences
from monsterchase import sentences as game_sentences
from monsterchase.ui import sentences as ui_sentences
from tests.tour.chase import FOREST, play_chase

ERRAND = "P...L.... ..X...H.. .H...X... ....E...G"


def _texts(value):
    if isinstance(value, Message):
        return list(value.every_filling())
    if isinstance(value, dict | tuple) and not isinstance(value, KeyTip):
        return [
            text for each in (value.values() if isinstance(value, dict) else value) for text in _texts(each)
        ]
    return []


RECORDED = {
    sentence
    for module in (game_sentences, ui_sentences, play_sentences)
    for name, value in vars(module).items()
    if name.isupper()
    for text in _texts(value)
    for sentence in sentences(text)
}


def hear(game, key):
    game.spoken.clear()
    game.press(key)
    said = sentences(" ".join(game.spoken))
    if game.screen == "ChasePlayScene":
        assert said, f"'{key}' was met with silence"
        assert set(said) <= RECORDED
    return " ".join(sentence for sentence in said if sentence in RECORDED)


def offset(words):
    """Of the first place that the words give."""
    place = re.search(r"It is (?:where|\d)[^.]*\.(?: It is also[^.]*\.)?", words)[0]
    steps = {way: int(count) for count, way in re.findall(r"(\d+) (\w+)", place)}
    return steps.get("east", 0) - steps.get("west", 0), steps.get("south", 0) - steps.get("north", 0)


def best_tile(game, goal):
    """Goes through the tiles once, and gives the words of the best and how bad it is."""
    heard = {}
    while (words := hear(game, "n")) not in heard:
        east, south = offset(words)
        risk = re.search(r"about (\d+) percent", words)
        danger = int(risk[1]) if risk else 100 * bool(re.search("would (catch|be caught)", words))
        heard[words] = (danger, abs(goal[0] - east) + abs(goal[1] - south))
    return min((cost, words) for words, cost in heard.items())


def go_to(game, words):
    while hear(game, "n") != words:
        pass
    return hear(game, "enter")


@pytest.fixture
def listener(game):
    game.set(preferences.SPEECH, "on")
    game.app.speech.update = lambda seconds: game.app.speech.hush()  # A narrator who takes no time.
    return game


def test_an_errand_with_shared_dice_is_won_by_ear(listener):
    play_chase(listener, "", ERRAND, shared_dice=True, hearts_burn=True)
    words = ""
    for _ in range(20):
        if "through the gate" in words:
            break
        status = hear(listener, "t")
        goal = offset(re.split("A lantern is unlit.|There is the exit.", status)[1])
        options = []
        for die in range(2):
            options.append((best_tile(listener, goal), die))
            assert "The ghost gets a" in hear(listener, "e")
        (_, tile), die = min(options)
        if die:
            hear(listener, "e")
        words = go_to(listener, tile)
    assert "through the gate" in words


def test_the_printed_game_is_played_to_its_end_by_ear(listener):
    match = play_chase(listener, "", FOREST, spawn_every=2)
    assert "first circle" in hear(listener, "n")
    words = hear(listener, "enter")
    while "has caught you" not in words:
        if "Roll your die" in words:
            hear(listener, "enter")
        words = go_to(listener, best_tile(listener, (0, 0))[1])
    assert match.state.round > 2
