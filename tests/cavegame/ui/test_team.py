"""A game night in the cave: getting in, names, help and the story at the end."""

from dataclasses import replace

import pygame
import pytest

from cavegame.game import CAVE_GAME
from cavegame.options import PlayMode
from cavegame.rules.events import Felt
from cavegame.ui.board.themes import theme_of
from tests.cavegame import playing
from tests.cavegame.playing import corridor, only
from tests.cavegame.ui.test_play_scene import moves
from tests.tour.cave import HUNTED, MAZE, play_cave


def first_way(game):
    view = game.scene.view
    here = view.player("red").at
    return here, view.known[here].open_sides[0]


def test_from_a_first_start_four_keys_make_a_first_feel(game):
    game.press("right", "enter", "enter")
    here, side = first_way(game)
    game.press(
        {(0, 1): "right", (1, 0): "down", (0, -1): "left", (-1, 0): "up"}[
            side.row - here.row, side.column - here.column
        ]
    )
    assert only(Felt, game.scene.session.match.events())[-1].color == "red"


def test_from_a_first_start_four_clicks_move_the_piece(game):
    game.click("The Cave Game")
    game.click("Play")
    _, side = first_way(game)
    game.click_tile(side)
    game.wait(0.6)
    game.click_tile(side)
    assert game.scene.view.player("red").at == side


def test_by_the_book_even_the_first_roll_waits_for_the_player(game):
    game.choose("The Cave Game", "By the book", "Play")
    assert game.scene.headline() == "Red, roll the die."


@pytest.mark.parametrize(("pack", "hearing"), [("Journey", True), ("By the book", False)])
def test_the_monster_is_heard_except_by_the_book_and_neither_a_lamp_nor_the_book_forgives(
    game, pack, hearing
):
    game.choose("The Cave Game", pack, "Play")
    assert (game.scene.session.options.hearing, game.scene.session.options.forgiving) == (hearing, False)


def test_a_name_is_kept_and_shown_as_typed_while_the_narrator_says_the_colour(launch):
    game = launch()
    game.choose("The Cave Game", "Players", "Add a name")
    game.type(r"Blue \1 {x}")
    game.press("enter")
    game.close()
    game = launch()
    game.choose("The Cave Game", "By the book", "Play")
    assert game.scene.headline() == r"Blue \1 {x}, roll the die."
    assert "Red, roll the die." in game.app.speech.last


@pytest.mark.parametrize("way", [PlayMode.LANTERN, PlayMode.EYES_CLOSED])
def test_the_caption_tells_of_the_tile_under_the_finger_going_back_too(game, way, monkeypatch):
    shown = []
    monkeypatch.setattr(
        "cavegame.ui.play.dark.draw_captions", lambda canvas, rect, earlier, latest, *_: shown.append(latest)
    )
    play_cave(game, "roll 3", "S..XM X.XX. J...E", "clairvoyant", way)
    for key, sides in (
        ("right", "east, south and west"),
        ("right", "west"),
        ("left", "east, south and west"),
        ("up", "east, south and west"),
    ):
        game.press(key)
        game.picture()
        assert (shown[-1] if shown else game.scene.remark().text).endswith(f"open to the {sides}.")


def test_with_eyes_closed_what_was_heard_stays_on_screen_while_choosing(game, monkeypatch):
    shown = []
    monkeypatch.setattr("cavegame.ui.play.dark.draw_heard", lambda canvas, rect, heard: shown.extend(heard))
    play_cave(game, HUNTED, MAZE, "clairvoyant beartrap shoes", PlayMode.EYES_CLOSED, hearing=True)
    game.picture()
    assert shown[0] == ("fur", "Fur brushes past Red!")


def test_where_am_i_and_how_are_we_doing(game):
    play_cave(game, HUNTED, MAZE, "clairvoyant beartrap shoes", hearing=True)
    game.press("q")
    assert all(part in game.spoken[-1] for part in ("north and south", "2 feels", "Fur brushes past Red"))
    game.press("t")
    assert all(part in game.spoken[-1] for part in ("Blue is exploring", "2 tokens", "minutes"))


def test_the_ability_that_is_offered_is_the_one_that_enter_uses(game):
    turns = "roll 1, feel b1, move b1, roll 1, feel b1, move b1"
    match = play_cave(game, turns, corridor("S..E"), "clairvoyant beartrap")
    game.press("e")
    assert game.scene.focused.label == "Use the Bear Trap"
    game.press("enter")
    assert "use blue beartrap" in moves(match)
    assert match.state.player("red").uses == 3


@pytest.mark.parametrize(
    ("party", "turns", "advice"),
    [
        ("clairvoyant shoes", "roll 1, feel c1", "Red calls for help! That is to the east."),
        (
            "clairvoyant shoes",
            "roll 1, feel c1, roll 1, feel b2, move b2, roll 1, monster e3",
            "A friend who",
        ),
        (
            "clairvoyant shoes",
            "roll 1, feel c1, roll 1, feel a1, move a1, roll 1, monster e3",
            "Nobody is left",
        ),
        ("clairvoyant", "roll 1, feel c1, roll 1, monster e3", "Nobody is left"),
    ],
)
def test_the_advice_about_a_pit_fits_who_is_left(game, party, turns, advice):
    play_cave(game, turns, "ESPXX XJXXX XXXM.", party)
    assert advice in game.scene.remark().text


def test_someone_who_has_escaped_calls_the_way_over_known_ground_at_no_cost(game):
    match = play_cave(
        game, "roll 3, feel b1, feel c1, feel d1, move d1", corridor("S..E"), "clairvoyant shoes"
    )
    before = moves(match)
    game.press("1")
    assert game.scene.remark().text == "Red calls from the exit. That is to the east. Go 3 steps to the east."
    assert moves(match) == before


def test_the_end_tells_of_near_misses_and_one_press_gives_a_fresh_cave(game):
    old = play_cave(game, HUNTED, MAZE, "clairvoyant beartrap shoes", theme="mine", hearing=True)
    game.choose("Pause", "Give up", "Give up")
    assert "The monster brushed past Red." in game.words
    game.wait(1.5)
    game.press("enter")
    new = game.scene.session.match.setup
    assert new.level.grid != old.setup.level.grid
    assert (new.players, new.options, new.level.theme) == (old.setup.players, old.setup.options, "mine")


def test_each_theme_has_its_own_look_and_ambience(game):
    looks, sounds = set(), set()
    for theme in CAVE_GAME.themes:
        play_cave(game, "roll 1", theme=theme)
        looks.add(tuple(pygame.transform.average_color(game.picture())))
        sounds.add(game.scene.ambience)
    assert len(looks) == len(sounds) == len(CAVE_GAME.themes)


def test_a_levels_own_picture_stands_in_and_a_missing_one_changes_nothing(game, tmp_path):
    photo = tmp_path / "dad.jpg"
    pygame.image.save(pygame.Surface((40, 30)), photo)
    level = replace(playing.level(MAZE), pictures={"monster": photo, "red": tmp_path / "gone.jpg"})
    scenery = theme_of(level)
    assert scenery.sprite("monster").endswith("dad.jpg")
    assert scenery.sprite("red") == "cavegame/explorer-red"
