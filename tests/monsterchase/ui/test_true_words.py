"""What the screen says of hearts, bogs, cards and goals is what the rules then do."""

import pytest

from engine.core.grid import Tile
from engine.core.run import Plan
from engine.scenes.runs import run_scene
from engine.ui import preferences
from monsterchase import narration, sentences
from monsterchase.game import MONSTER_CHASE
from monsterchase.night.gifts import Gift
from monsterchase.rules.board import Board
from monsterchase.rules.monsters import KINDS
from monsterchase.ui.board import looks
from monsterchase.ui.board.dice_row import Holder
from monsterchase.ui.story import opening
from tests.driver import key_events
from tests.monsterchase import playing
from tests.tour.chase import play_chase

T = Tile.parse


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_beside_a_bog_a_monster_that_floats_is_said_to(kind):
    board = Board(playing.level(f"P.B.{kind.letter} E...."))
    assert ("cannot sink" in narration.habit(kind, board)) == kind.floats


def test_a_ghost_that_would_stop_on_a_bog_is_said_not_to_sink(game):
    play_chase(game, "roll 1, roll 2", "P...BG E.....", shared_dice=True)
    game.press("right")
    assert "The ghost cannot sink." in game.scene.remark().text
    assert "The ghost cannot sink." in game.scene.board_view.explain(T("e1"))


def test_a_burning_heart_promises_no_shelter_from_a_ghost(game):
    play_chase(game, "roll 1, roll 6", "PH.G E...", shared_dice=True, hearts_burn=True)
    game.press("1", "right")
    said = game.scene.remark().text
    assert (
        "The ghost would catch you" in said
        and "The ghost is not stopped by hearts" in said
        and "shelters" not in said
    )


def test_the_card_of_a_monster_with_no_way_to_the_player_says_that_it_stays(game):
    play_chase(game, "roll 1, roll 2", "P.....V ....... E......", shared_dice=True)
    bat = game.scene.board_view.monsters[0]
    game.press("2")
    assert (Holder.of(bat).words, Holder.of(bat).steps) == ("Bat runs 1", 1)
    game.press("1")
    assert (Holder.of(bat).words, Holder.of(bat).steps) == ("Bat stays", 0)
    game.press("right", "enter")
    assert game.scene.state.monsters == (T("g1"),)


@pytest.mark.parametrize(
    ("rows", "is_told"),
    [("P.B.W E.L..", True), ("P.B.G E.L..", False), ("P.BWW E.L..", False), ("P.B.W .....", False)],
)
def test_the_goal_names_sinking_where_that_is_a_second_way_to_win(rows, is_told):
    assert (sentences.OR_SINK_THEM() in narration.ways_to_win(Board(playing.level(rows)), 1)) == is_told


def test_a_sinking_has_its_sign_even_on_a_tile_that_is_picked_or_deadly(game, monkeypatch):
    play_chase(game, "roll 1, roll 2, roll 6", "P..B.W E....W", shared_dice=True, lives=2)
    game.press("1", "right")
    assert "would sink" in game.scene.remark().text and game.scene.chooser.risks[T("b1")] == 1
    drawn, canvas, tile = [], type(game.app.canvas), game.scene.board_view.camera.box(T("b1"))
    monkeypatch.setattr(canvas, "sprite", lambda _, name, rect, *how, **more: drawn.append((name, rect)))
    game.scene.draw_over(game.app.canvas)
    assert any(name == looks.SINKING and tile.collidepoint(rect.center) for name, rect in drawn)


def test_a_path_s_card_explains_the_charms_that_it_promises(game):
    game.app.go_home(run_scene.begin(game.app, MONSTER_CHASE, Plan(1, 1, "poacher")))
    game.wait(1)
    for offer in game.scene.file.run.standing.offers:
        card = next(each for each in game.scene.widgets if each.id == f"offer {offer.id}")
        for charms, *_ in map(Gift.parse, offer.facts["gifts"][:2]):
            assert charms[0].meaning() in card.spoken


def test_with_gentle_monsters_nothing_in_the_story_screams(game):
    game.app.push(opening(game.app, 3))
    assert "screams" in game.words
    game.set(preferences.GENTLE, "on")
    game.app.push(opening(game.app, 3))
    assert "tag" in game.words and "screams" not in game.words


def test_a_capture_is_not_told_twice_on_the_screen(game):
    play_chase(game, "roll 1, roll 6", "P..W E...", shared_dice=True)
    game.set(preferences.SPEED, "normal")
    scene, shown = game.scene, set()
    game.press("1", "right")
    game.post(*key_events("enter"))
    for _ in range(400):
        if game.scene is scene:
            shown.add((scene.headline(), scene.remark().text))
            game.wait(0.05)
    assert {remark for headline, remark in shown if headline == "The wolf has caught you!"} == {""}
