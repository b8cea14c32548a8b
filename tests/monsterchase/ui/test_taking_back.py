"""Undo, Start over and hints: what each asks first, and what it costs."""

import pygame
import pytest

from engine.core.grid import Tile
from engine.scenes.game_scenes import scenes_of
from monsterchase.game import MONSTER_CHASE
from tests.driver import key_events
from tests.tour.chase import play_chase

LONG_LANE = "P" + "." * 12 + "EW"
THREE_ROUNDS = ", ".join(f"roll 1, roll 1, take 1, move {tile}" for tile in ("b1", "c1", "d1"))


def play_puzzle(game, moves=THREE_ROUNDS):
    """It cannot be won."""
    play_chase(game, moves, LONG_LANE, dice=((1, 1),) * 5, shared_dice=True)
    return game.scene.session


def hold(game, key, repeats):
    down, up = key_events(key)
    for _ in range(1 + repeats):
        game.post(down)
        game.wait(0.09)
    game.post(up)
    game.settle()


@pytest.mark.parametrize("key", ["u", "ctrl+z"])
@pytest.mark.parametrize(("repeats", "round_reached"), [(0, 3), (1, 2), (9, 1)])
def test_undo_repeats_while_it_is_held(game, key, repeats, round_reached):
    session = play_puzzle(game)
    hold(game, key, repeats)
    assert session.match.state.round == round_reached
    assert game.scene.remark().text == "You take back your last choice."


def test_undo_repeats_while_the_trigger_is_held(game, plug_in):
    session, pad = play_puzzle(game), plug_in(game)
    pad.tilt(pygame.CONTROLLER_AXIS_TRIGGERLEFT, 32767)
    game.wait(1)
    assert session.match.state.round == 1


def test_a_held_key_does_not_agree_to_lose_the_medal(game):
    play_chase(game, THREE_ROUNDS, LONG_LANE, shared_dice=True)
    session = game.scene.session
    hold(game, "u", 9)
    assert (session.match.state.round, session.notes.assisted) == (4, False)
    assert "Press again" in game.scene.remark().text
    hold(game, "u", 9)
    assert (session.match.state.round, session.notes.assisted) == (1, True)


def test_start_over_asks_before_it_throws_moves_away(game):
    session = play_puzzle(game)
    game.press("esc")
    game.choose("Start over")
    game.press("enter")
    assert (game.scene.session, session.match.state.round) == (session, 4)
    game.press("esc")
    game.choose("Start over", "Start over")
    assert game.scene.state.round == 1
    game.press("esc")
    game.choose("Start over")
    assert game.screen == "ChasePlayScene", "with nothing to lose, nothing is asked"


def test_no_record_says_where_its_level_is_kept(game, tmp_path_factory):
    path = tmp_path_factory.mktemp("annas-home") / "lane.yaml"
    path.write_text(f"game: monsterchase\nmap: |\n  {LONG_LANE}\nrules: {{shared_dice: true}}\n")
    game.app.go_home(scenes_of(MONSTER_CHASE).start_level(game.app, game.app.library.file(path)))
    game.settle()
    game.press("n", "enter", "esc")
    game.choose("Start over", "Start over")
    saves = game.app.saves
    assert len(saves.unfinished()) == 1
    records = [*saves.unfinished(), *saves.finished_folder.glob("*.yaml")]
    assert len(records) == 2
    assert not [record for record in records if "annas-home" in record.read_text()]


def test_a_hint_in_a_lost_puzzle_costs_nothing_and_stars_nothing(game):
    session = play_puzzle(game)
    game.press("h", "h")
    game.finish_thinking()
    assert (session.notes.assisted, game.scene.chooser.hinted) == (False, None)
    assert "undo" in game.scene.remark().text.lower()


def test_a_heart_in_a_dead_end_is_not_called_safe(game):
    play_chase(game, "roll 2, roll 6", "H.P...W. XXXXXXXE", shared_dice=True)
    game.press("2")
    game.hover(game.scene.board_view.camera.centre(Tile.parse("a1")))
    assert "dead end" in game.scene.remark().text
    assert game.scene.board_view.dice_row.tags[0].words() == "A dead end"
