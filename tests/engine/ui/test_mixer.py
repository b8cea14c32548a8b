import pygame
import pytest

from engine.ui.audio.mixer import AMBIENCE_CHANNELS, _pitched


def test_a_sound_with_no_file_fails_any_test_that_plays_it(game):
    with pytest.raises(AssertionError, match="no sound 'ui/nothing'"):
        game.app.audio.play("ui/nothing")


def test_a_long_sound_an_octave_down_lasts_twice_as_long(game):
    game.app.audio.open()
    three_seconds = pygame.Sound(buffer=bytes(4 * 44_100 * 3))
    assert _pitched(three_seconds, 0.5).get_length() == pytest.approx(6)


def test_one_places_ambience_fades_into_the_next_and_ends_with_its_scene(game):
    audio, scene = game.app.audio, game.scene
    audio.open()

    def volumes():
        channels = map(pygame.Channel, AMBIENCE_CHANNELS)
        return [channel.get_volume() for channel in channels if channel.get_busy()]

    scene.ambience = "ui/focus"
    game.wait(2)
    [full] = volumes()
    scene.ambience = "ui/back"
    game.wait(0.6)
    assert volumes() == [pytest.approx(full / 2, abs=0.03)] * 2
    game.choose("Options")
    game.wait(2)
    assert not volumes()
