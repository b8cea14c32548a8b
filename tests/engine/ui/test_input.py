import pygame

from cavegame.options import PlayMode
from engine.storage.settings import Setting
from engine.ui import preferences
from engine.ui.input import intents
from tests.tour.cave import play_cave
from tests.tour.chase import play_chase


def test_alt_enter_goes_fullscreen_and_does_nothing_else(game):
    game.press("alt+enter")
    assert game.app.settings.is_on(preferences.FULLSCREEN)
    assert game.screen == "MainMenuScene"


def test_a_rebound_key_works_is_kept_and_leaves_its_rival_a_key(launch):
    game = launch()
    game.choose("Options")
    game.turn_to("keys")
    game.choose("Change")
    game.press("t")
    game = launch()
    controls = game.app.controls
    assert (controls.name(intents.UP), controls.name(intents.STATUS)) == ("T", "Up")
    game.press("down", "t")
    assert game.scene.focus == "monsterchase"


def test_a_key_that_a_player_once_chose_beats_a_later_default(game):
    game.set(Setting("key_undo", ""), "e")
    play_chase(game, "", "P.... ....M", shared_dice=True)
    named = {intent.name: game.app.controls.name(intent) for intent in game.scene.intents}
    assert (named["undo"], named["next_die"]) == ("E", "U")
    assert game.app.controls.meaning("e", False, game.scene.intents).name == "undo"


def test_esc_or_a_click_gives_up_on_a_new_key(game):
    game.choose("Options")
    game.turn_to("keys")
    game.choose("Change")
    game.press("esc")
    game.choose("Change")
    game.click((5, 5))
    game.press("f9")
    assert (game.screen, game.app.controls.name(intents.UP)) == ("OptionsScene", "Up")


def test_a_pad_alone_starts_and_finishes_a_chase_and_the_prompts_follow_it(game, plug_in):
    pad = plug_in(game)
    pad.press("a", "a")
    assert game.screen == "ChasePlayScene"
    assert ("A", "Go") in game.scene.key_hints()
    for _ in range(400):
        if game.screen == "ChasePlayScene":
            pad.press("right", "up", "a")
    assert game.screen == "ChaseResultsScene"
    game.press("left")
    assert ("Enter", "Confirm") in game.scene.key_hints()


def test_with_a_pad_each_only_the_movers_pad_feels_and_rumbles(game, plug_in):
    reds, blues = plug_in(game), plug_in(game)
    match = play_cave(game, "roll 6", party="clairvoyant shoes", way=PlayMode.EYES_CLOSED)
    blues.press("right")
    assert not match.state.turn.felt
    reds.press("right")
    assert len(match.state.turn.felt) == 1
    assert reds.rumbles
    assert not blues.rumbles
    blues.press("x", "x")
    assert match.state.player("blue").uses == 2


def test_one_pad_is_passed_round_and_losing_it_pauses(game, plug_in):
    pad = plug_in(game)
    match = play_cave(game, "roll 1, feel c2, move c2, roll 2", party="clairvoyant shoes")
    pad.press("down")
    assert str(match.moves[-1]) == "feel b3"
    pad.unplug()
    assert game.scene.title == "Paused"


def test_a_menu_stops_drawing_after_ten_idle_seconds(game):
    drawn = []
    game.wait(10.5)
    game.app.draw = lambda: drawn.append(1)
    game.app._dirty = False
    game.wait(2)
    assert not drawn
    game.press("down")
    assert drawn


def test_it_plays_with_no_sound_device(game, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    game.app.audio.open()
    assert not game.app.audio.is_open
    play_chase(game, "start b1, roll 3, move e1, roll 3, roll 1, move f1")
    assert game.screen == "ChaseResultsScene"
