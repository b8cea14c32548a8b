"""What the screen tells a newcomer: the level's lesson, what each die offers, and which rolls reach a goal."""

from dataclasses import replace
from itertools import count

import pytest

from engine.core.grid import Tile
from engine.core.match import Match
from engine.core.rules import Setup
from engine.scenes.game_scenes import scenes_of
from engine.storage.folders import shipped
from monsterchase.game import MONSTER_CHASE
from tests.monsterchase import playing
from tests.tour.chase import play_chase
from tests.tour.steps import show

T = Tile.parse
LANTERNS = "...........W ..PL........ .....L...... E..........."


def tags(game):
    return [words for words, _ in game.scene.board_view.dice_row.tags]


@pytest.mark.parametrize("key", ["description", "story"])
def test_a_level_s_words_stay_so_that_the_board_never_shifts(game, key):
    level = replace(playing.level("P" + "." * 20 + "EW", shared_dice=True), **{key: "Mind the wolf."})
    show(game, MONSTER_CHASE, Match(MONSTER_CHASE.rules, Setup(level)))
    game.settle()
    assert (game.scene.state.phase, game.scene._banner()) == ("take", "Mind the wolf.")
    before = game.scene.board_rect
    game.press("n", "enter")
    assert (game.scene._banner(), game.scene.board_rect) == ("Mind the wolf.", before)


@pytest.mark.parametrize(
    ("rows", "dice", "house_rules", "expected", "held"),
    [
        ("P.....E ...W...", "roll 1, roll 6", {}, ["Not safe", "Wins!"], 1),
        (LANTERNS, "roll 2, roll 1", {}, ["Safe", "Lantern"], 0),
        ("P.E........W", "roll 1, roll 2", {"rounds": 1}, ["Too late", "Wins!"], 1),
        ("PL.W.E", "roll 1, roll 5", {}, ["Not safe", "Lantern"], 1),
    ],
)
def test_each_die_says_what_it_offers_and_the_first_safe_one_is_held(
    game, rows, dice, house_rules, expected, held
):
    play_chase(game, dice, rows, shared_dice=True, **house_rules)
    assert (tags(game), game.scene.chooser.die) == (expected, held)


def test_a_picked_tile_shows_the_rolls_that_reach_the_next_goals(game):
    play_chase(game, "roll 2, roll 1", LANTERNS, shared_dice=True)
    game.hover(game.scene.board_view.camera.centre(T("b1")))
    assert game.scene.chooser.rolls_to_goals == {T("d2"): (3, 5), T("f3"): (6,)}
    assert "a 3 or 5 reaches" in game.scene.remark().text


def test_lighting_the_last_lantern_makes_the_exit_the_next_goal(game):
    play_chase(game, "roll 1, roll 1", "PL.E.......W", shared_dice=True)
    game.press("right")
    assert game.scene.chooser.rolls_to_goals == {T("d1"): (2, 4, 6)}


def test_a_goal_that_no_die_reaches_says_which_rolls_would(game):
    play_chase(game, "roll 2, roll 2", LANTERNS, shared_dice=True)
    game.click_tile(T("d2"))
    assert "a 1, 3 or 5 reaches" in game.scene.remark().text


def test_the_journey_opens_on_no_double_unless_that_seed_is_asked_for(game, monkeypatch):
    file = game.app.library.file(shipped("levels") / "monsterchase/journey/01-the-garden-gate.yaml")
    scenes = scenes_of(MONSTER_CHASE)

    def is_double(scene):
        match = Match(MONSTER_CHASE.rules, scene.session.match.setup)
        while match.waits_for_die:
            match.play(match.next_roll())
        return len(set(match.state.dice)) == 1

    double = next(seed for seed in range(99) if is_double(scenes.start_level(game.app, file, seed)))
    monkeypatch.setattr("monsterchase.ui.scenes.fresh_seed", count(double).__next__)
    first = scenes.start_level(game.app, file)
    monkeypatch.setattr("monsterchase.ui.scenes.fresh_seed", count(double).__next__)
    assert not is_double(first)
    assert not is_double(scenes.start_again(game.app, first.session))


def test_pointing_at_a_monster_shades_its_reach(game):
    play_chase(game, "roll 1, roll 2", "P.....W E......", shared_dice=True)
    camera = game.scene.board_view.camera

    def colours():
        picture, scale = game.picture(), game.app.canvas.scale
        return [picture.get_at(camera.centre(T(tile)) * scale) for tile in ("e1", "e2")]

    near, far = colours()
    game.hover(camera.centre(T("g1")))
    shaded, unshaded = colours()
    assert shaded.b - near.b > 25 > abs(unshaded.b - far.b)


def test_whoever_has_gone_through_the_gate_stays_gone(game):
    play_chase(game, "roll 2, roll 1, take 1, move c1", "P.E.. ...W.", shared_dice=True)
    assert (game.scene.title, game.scene.board_view.runner.presence) == ("Escaped!", 0)
