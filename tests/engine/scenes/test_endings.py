"""The results and the replays of both games."""

import pygame
import pytest

from cavegame.game import CAVE_GAME
from cavegame.ui import sentences as cave_words
from engine.scenes.game_scenes import scenes_of
from engine.storage.folders import shipped
from engine.ui import preferences
from monsterchase.ui import sentences as chase_words
from tests.cavegame.playing import cave
from tests.tour.cave import HUNTED, MAZE, play_cave
from tests.tour.endings import CAUGHT, ESCAPE, LEFT_BEHIND, SLOWLY, end_chase

ONE_ROUND = "roll 1, move b1, roll 1"


def frames_differ(game):
    before = pygame.image.tobytes(game.picture(), "RGB")
    game.wait(0.1)
    return before != pygame.image.tobytes(game.picture(), "RGB")


@pytest.mark.parametrize(
    ("run", "scenery", "described"),
    [
        ((SLOWLY, ESCAPE), "escaped", chase_words.ESCAPED_PICTURE()),
        ((ONE_ROUND, "P.... ....G", {"rounds": 1}), "dawn", chase_words.DAWN_PICTURE()),
        ((ONE_ROUND, ESCAPE, {"rounds": 1}), "late", chase_words.LATE_PICTURE()),
        ((CAUGHT,), "caught", chase_words.CAUGHT_PICTURE()),
    ],
)
def test_each_end_of_a_run_has_a_picture_that_speech_describes(game, run, scenery, described):
    game.set(preferences.SPEECH, "on")
    end_chase(game, *run)
    assert game.scene.picture().scenery == f"monsterchase/ending-{scenery}"
    assert described in " ".join(game.spoken)


def test_the_captor_in_the_picture_is_the_makers_own_photo(game, tmp_path):
    pygame.image.save(pygame.Surface((40, 40)), tmp_path / "grandpa.png")
    end_chase(game, CAUGHT, pictures={"stag": tmp_path / "grandpa.png"})
    game.picture()
    assert any(actor.sprite.endswith("grandpa.png") for actor in game.scene.picture().actors)


def test_confetti_falls_on_an_escape_but_not_on_a_capture_that_won_a_medal(game):
    end_chase(game, SLOWLY, ESCAPE)
    assert frames_differ(game)
    end_chase(game, CAUGHT, medals=(1, 5, 9))
    assert "You won bronze!" in game.words
    assert not frames_differ(game)


def test_with_reduced_motion_nothing_moves(game):
    game.set(preferences.REDUCED_MOTION, "on")
    end_chase(game, SLOWLY, ESCAPE, medals=(5, 4, 3))
    assert not game.scene.is_moving
    assert not frames_differ(game)


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_one_press_after_a_loss_shows_the_costliest_choice(game, plug_in, device):
    end_chase(game, CAUGHT)
    if device == "pad":
        plug_in(game).press("x")
    else:
        game.press("v")
    game.finish_thinking()
    assert str(game.scene.match.moves[game.scene.at]) == "move f1"
    assert "Round 2 had a better move." in game.words


def test_the_review_leaves_a_player_who_has_begun_to_look_round_where_they_are(game):
    end_chase(game, CAUGHT)
    review = scenes_of(game.scene.game).replay(game.app, game.scene.session)
    game.app.push(review)
    review.go_to(1)
    game.finish_thinking()
    assert review.at == 1


def test_the_line_under_a_replay_tells_of_the_game_whichever_button_has_the_focus(game):
    end_chase(game, CAUGHT)
    game.press("v")
    game.finish_thinking()
    game.tab_to("Play from here")
    assert game.scene.remark().text.startswith("Before round 2, your chance was")


def test_a_caves_picture_and_speech_tell_who_was_left_behind(game):
    game.set(preferences.SPEECH, "on")
    play_cave(game, LEFT_BEHIND, rows="SE... JX.XM", party="clairvoyant toolkit shoes")
    assert [actor.name for actor in game.scene.picture().actors] == ["", "Red", "Blue"]
    assert f"{cave_words.DAYLIGHT_PICTURE} Green is out." in " ".join(game.spoken)


def test_lights_on_opens_on_the_whole_game_and_goes_from_pin_to_pin(game):
    match = play_cave(game, f"{HUNTED}, resign", MAZE, "clairvoyant beartrap shoes")
    game.press("v")
    assert game.scene.at == len(match.moves)
    game.choose("Next close call")
    assert game.scene.at == game.scene.chart().pins[0][0]


@pytest.mark.parametrize(("forgiving", "medal"), [(False, "gold"), (True, "gold")])
def test_a_caves_medal_is_the_one_that_the_map_shows(game, forgiving, medal):
    match = cave("S.E.. JX.XM", "roll 2, feel b1, feel c1", party="clairvoyant", forgiving=forgiving)
    scenes = scenes_of(CAVE_GAME)
    source = min((shipped("levels") / "cavegame" / "journey").glob("*.yaml"))
    game.app.go_home(scenes.start(game.app, match, source))
    game.settle()
    game.press("enter")
    assert f"You won {medal}!" in game.words
    assert scenes.best(game.app, game.scene.result.level)[1] == f"ui/medal-{medal}"
