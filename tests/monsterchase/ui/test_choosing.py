"""Taking a die and picking a tile: what is shown, what is committed, and how long it all takes."""

from dataclasses import replace
from itertools import product
from random import Random

import pygame
import pytest

from engine.core.dice import Roll
from engine.core.grid import EAST, STRAIGHT, Tile
from engine.core.match import Match
from engine.core.paths import distances
from engine.core.rules import Setup
from engine.ui.board import cursor
from monsterchase.game import MONSTER_CHASE
from tests.driver import key_events
from tests.monsterchase import playing
from tests.tour.chase import play_chase
from tests.tour.steps import show

T = Tile.parse
LANE = "P.......W .H....... ....E...G"
DICE = "roll 2, roll 6, roll 1"


def choices(match):
    return [str(move) for move in match.moves if move.verb != "roll"]


def held(game):
    view = game.scene.board_view
    return [piece.pips for piece in (view.runner, *view.monsters)]


def test_shared_dice_roll_by_themselves(game):
    match = play_chase(game, "", LANE, shared_dice=True)
    assert match.state.phase == "take"
    assert [die.number for die in game.scene.board_view.dice_row.dice] == list(match.state.dice)


@pytest.mark.parametrize("how", ["e", "6", "mouse"])
def test_pointing_at_a_die_deals_the_others_and_commits_nothing(game, how):
    match = play_chase(game, DICE, LANE, shared_dice=True)
    assert held(game) == [2, 6, 1]
    if how == "mouse":
        game.hover(game.scene.board_view.dice_row.box(1).center)
    else:
        game.press(how)
    assert held(game) == [6, 2, 1]
    assert (choices(match), game.scene.session.notes.assisted) == ([], False)
    game.click_tile(T("e3"))
    assert choices(match) == ["take 2", "move e3"]
    assert game.scene.title == "Escaped!"


def test_pointing_says_who_would_catch_you_and_how_a_monster_hunts(game):
    play_chase(game, DICE, LANE, shared_dice=True)
    for tile, words in (("c1", "The wolf would catch you"), ("a3", "You are safe"), ("i3", "no heart stops")):
        game.hover(game.scene.board_view.camera.centre(T(tile)))
        assert words in game.scene.remark().text


def test_in_the_last_round_only_the_way_out_is_called_good(game):
    play_chase(game, DICE, "P.E......... ............ ..........WG", shared_dice=True, rounds=1)
    for tile, words in (("a3", "not the way out"), ("c1", "you win")):
        game.hover(game.scene.board_view.camera.centre(T(tile)))
        assert words in game.scene.remark().text


def test_a_click_on_a_tile_of_another_die_only_shows_it(game):
    match = play_chase(game, DICE, LANE, shared_dice=True)
    game.click_tile(T("b1"))
    assert (choices(match), held(game)[0], game.scene.chooser.tile) == ([], 1, T("b1"))


def test_neither_enter_nor_a_hurrying_click_ever_chooses(launch):
    game = launch()
    match = play_chase(game, DICE, LANE, shared_dice=True)
    game.press("enter", "enter", "down")
    for _ in range(6):
        game.post(*key_events("enter"))
    assert game.scene.waiting
    for tile in game.scene.chooser.moves:
        at = game.scene.board_view.camera.centre(tile)
        game.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=tuple(at), button=pygame.BUTTON_LEFT))
    assert choices(match) == ["take 1", "move a3"]


def test_an_arrow_key_goes_straight_where_it_can():
    lit = {T(name) for name in ("b1", "d1", "a2", "c2", "e2", "b3", "d3", "c4")}
    assert cursor.jump(T("c2"), EAST, lit) == T("e2")


def test_two_arrows_at_once_go_diagonally(game):
    play_chase(game, "roll 4, roll 6, roll 1", LANE, shared_dice=True)
    game.post(*key_events("right"), *key_events("down"))
    assert game.scene.chooser.tile == T("b2")


@pytest.mark.parametrize("is_chequered", [True, False])
def test_the_arrow_keys_reach_every_lit_tile(is_chequered):
    rng, tiles = Random(1), [Tile(*place) for place in product(range(7), repeat=2)]
    for _ in range(25):
        start, share = rng.choice(tiles), rng.random()
        lit = {tile for tile in tiles if (sum(tile) % 2 or not is_chequered) and rng.random() < share}

        def jumps(tile, lit=lit):
            return [end for way in STRAIGHT if (end := cursor.jump(tile, way, lit))]

        assert lit - {start} <= distances([start], jumps).keys()


def test_a_lost_puzzle_is_taken_back_for_nothing(game):
    play_chase(game, "", "P.E.. ....W", dice=((6, 2),), shared_dice=True)
    game.press("2")
    game.click_tile(T("b2"))
    assert game.scene.title == "Caught!"
    game.wait(1)
    game.press("u")
    session = game.scene.session
    game.click_tile(T("c1"))
    assert (game.scene.title, session.notes.assisted) == ("Solved!", False)
    assert len(game.app.scores.table(session.match.setup.level)) == 1
    game.app.saves.wait()
    assert not [path for path in game.app.saves.unfinished() if path == session.store.path]


def test_an_undo_after_the_review_has_shown_the_answer_counts_as_help(game):
    play_chase(game, "roll 1, roll 6, take 1, move b1", "P.E.. ...W.", dice=((1, 6),), shared_dice=True)
    game.wait(1)
    game.choose("Review")
    game.finish_thinking()
    game.press("esc", "u")
    assert (game.screen, game.scene.session.notes.assisted) == ("ChasePlayScene", True)


def test_a_level_s_pictures_replace_the_pieces(game, tmp_path):
    pygame.image.save(pygame.Surface((8, 8)), tmp_path / "dog.png")
    pygame.image.save(pygame.Surface((8, 8)), tmp_path / "cake.png")
    pictures = {"wolf": tmp_path / "dog.png", "exit": tmp_path / "cake.png"}
    level = replace(playing.level(LANE, shared_dice=True), pictures=pictures)
    show(game, MONSTER_CHASE, Match(MONSTER_CHASE.rules, Setup(level)))
    game.settle()
    game.picture()
    wolf, ghost = (monster.sprite for monster in game.scene.board_view.monsters)
    assert (wolf[-7:], ghost) == ("dog.png", "monsterchase/ghost")
    assert game.scene.board_view.things["exit-open"].endswith("cake.png")


@pytest.mark.parametrize("shared", [False, True])
def test_a_round_with_six_monsters_takes_three_seconds_at_most(launch, shared):
    """Of the game's own time, with every die a six. `pytest -s` prints it."""
    game = launch()
    rows = " ".join(("P" if row == 0 else ".") + "." * 18 + "M" for row in range(6))
    match = play_chase(game, "roll 6, " * 7 * shared, rows, shared_dice=shared)
    game.scene.session.next_roll = lambda: Roll(6)
    began = game.app.time
    for key in ["enter"] * (not shared) + ["n", "enter"]:
        game.post(*key_events(key))
        while not game.scene.waiting:
            game.app.frame(1 / 60)
    print(f"shared dice {shared}: {game.app.time - began:.2f} s")
    assert match.state.round == 2
    assert game.app.time - began <= 3
