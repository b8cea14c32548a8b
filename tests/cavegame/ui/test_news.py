"""Nothing that matters is missed: hurrying, captions in the dark, captures and the end."""

from dataclasses import replace

import pytest

from cavegame.game import CAVE_GAME
from cavegame.options import PlayMode
from cavegame.rules.events import Rolled
from cavegame.ui.results.highlights import highlights
from engine.core.grid import Tile
from engine.core.match import Match
from engine.core.rules import Setup
from engine.ui import preferences
from tests.cavegame.playing import corridor, level, only
from tests.driver import key_events
from tests.tour.cave import play_cave
from tests.tour.steps import show

A_STEP = "roll 1, feel b1, move b1"


@pytest.fixture
def latest(monkeypatch):
    shown = []
    monkeypatch.setattr(
        "cavegame.ui.play.dark.draw_captions", lambda canvas, rect, _, words, *__: shown.append(words)
    )
    return shown


@pytest.mark.parametrize("speech", ["off", "on"])
def test_presses_that_hurry_stop_at_roll(game, speech):
    game.set(preferences.SPEED, "normal")
    game.set(preferences.SPEECH, speech)
    match = play_cave(game, "roll 1, feel b1", corridor("S..E"), "clairvoyant")
    game.post(*key_events("enter"))
    for _ in range(12):
        game.post(*key_events("enter"))
    assert (game.scene.headline(), len(only(Rolled, match.events()))) == ("Red, roll the die.", 1)
    game.wait(1)
    game.press("enter")
    assert len(only(Rolled, match.events())) == 2


def test_a_new_turn_does_not_lead_with_an_old_caption(game, latest):
    play_cave(game, A_STEP, corridor("S..E"), "clairvoyant", PlayMode.EYES_CLOSED, hearing=True)
    game.picture()
    assert latest[-1] == "Red, roll the die."


@pytest.mark.parametrize(("party", "told"), [("clairvoyant", True), ("clairvoyant shoes", False)])
def test_the_look_is_captioned_only_for_a_lone_person(game, party, told):
    play_cave(game, "", corridor("S..E"), party, PlayMode.EYES_CLOSED)
    board_view = game.scene.board_view
    game.press("1", "1")
    assert ("You see the exit. That is to the east." in board_view.captions[-1]) is told


def test_how_are_we_doing_tells_how_far(game):
    play_cave(game, "roll 3, feel b1, feel c1, feel d1, move d1", corridor("S....E"), "clairvoyant shoes")
    assert "That is to the east. That is about 3 steps away." in game.scene.status()


def test_what_was_heard_before_a_bear_trap_is_marked_as_old(game):
    back = "roll 1, feel a1, move a1"
    moves = f"{A_STEP}, {A_STEP}, roll 1, monster h1, use blue beartrap, {back}, {back}"
    play_cave(game, moves, "S.......M.E JXXXXXXXXXX", "clairvoyant beartrap", hearing=True)
    assert game.scene.remark().text.endswith("That was before the monster got stuck.")


def test_what_a_teammate_heard_is_told_only_until_they_move(game):
    moves = f"{A_STEP}, roll 2, feel b1, feel c1, move c1, roll 1, monster h1"
    play_cave(game, moves, "S.......M.E JXXXXXXXXXX", "clairvoyant toolkit", hearing=True)
    assert "Red hears" in game.scene.remark().text
    play_cave(
        game,
        f"{moves}, roll 1, feel a1, move a1",
        "S.......M.E JXXXXXXXXXX",
        "clairvoyant toolkit",
        hearing=True,
    )
    assert "Red hears" not in game.scene.remark().text
    assert "Blue hears footsteps" in game.scene.remark().text


def test_pointing_at_an_explorer_says_what_was_heard(game):
    play_cave(
        game,
        "roll 2, feel b1, feel c1, move c1, roll 1, monster h1",
        "S.......M.E JXXXXXXXXXX",
        "clairvoyant",
        hearing=True,
    )
    assert game.scene.board_view.explain(Tile.parse("c1")).startswith("Red hears footsteps to the east.")


def test_the_goal_is_told_in_the_first_round_only(game):
    play_cave(game, "", "S.......M.E JXXXXXXXXXX", "clairvoyant")
    assert game.scene.remark().text.startswith("Find the exit")
    play_cave(game, f"{A_STEP}, roll 1, monster h1", "S.......M.E JXXXXXXXXXX", "clairvoyant")
    assert "Find the exit" not in game.scene.remark().text


def test_a_capture_stays_on_screen_and_is_in_the_ending(game):
    match = play_cave(game, "roll 1, feel b1", "SM.E JXXX", "clairvoyant", capture_hurts=True, extra_hp=1)
    game.press("enter")
    assert game.scene.board_view.news[0][0] == "Red runs into the monster!"
    kept, _ = highlights(match.steps, game.scene.view, 1)
    assert [(str(each.at), each.shown) for each in kept] == [
        ("b1", "Round 1: Red was caught, and lost a token.")
    ]
    game.press("enter")
    assert not game.scene.board_view.news


def test_once_only_bots_are_left_one_press_skips_to_the_end(game):
    game.set(preferences.SPEED, "normal")
    match = play_cave(game, "roll 2, feel b1, feel c1", corridor("S.E"), "clairvoyant shoes", bots=["blue"])
    game.post(*key_events("enter"))
    game.wait(1.5)
    assert game.scene.board_view.news[0][0] == "Red escapes from the cave!"
    game.wait(1)
    assert game.control("Skip to the end")
    game.post(*key_events("enter"))
    game.wait(0.5)
    assert (match.is_over, game.screen) == (True, "CaveResultsScene")


def tell_a_story(game, story, way, name="Anna"):
    seats = (
        {"color": "red", "ability": "clairvoyant", "name": name},
        {"color": "blue", "ability": "shoes", "name": "Red"},
    )
    setup = Setup(replace(level(corridor("S..E")), story=story), seats, {"way": way})
    game.set(preferences.REAL_DICE, "on")  # So that it waits at its first caption.
    show(game, CAVE_GAME, Match(CAVE_GAME.rules, setup))
    game.wait(0)


def test_no_caption_changes_a_story_or_a_name(game):
    tell_a_story(game, "Red Riding Hood is lost.", PlayMode.EYES_CLOSED, name="Blue {name}")
    game.settle()
    assert game.scene.board_view.captions[0].startswith("Red Riding Hood is lost. Everyone rolls")
    assert game.scene.headline() == "Blue {name}, roll to see who goes first."
    game.press("enter", "3")
    game.picture()
    assert game.scene.headline() == "Red, roll to see who goes first."
    assert "Blue {name} rolls a 3." in game.scene.board_view.captions


@pytest.mark.parametrize("way", PlayMode)
def test_a_storys_blank_lines_make_paragraphs(game, way):
    tell_a_story(game, "It is dark.\n\nRed is lost.", way)
    if way is PlayMode.DM:
        game.press("enter")
    assert "It is dark.\n\nRed is lost." in game.words
