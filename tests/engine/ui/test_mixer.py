import pygame
import pytest

from engine.ui.audio.mixer import _pitched


def test_a_sound_with_no_file_fails_any_test_that_plays_it(game):
    with pytest.raises(AssertionError, match="no sound 'ui/nothing'"):
        game.app.audio.play("ui/nothing")


def test_a_long_sound_an_octave_down_lasts_twice_as_long(game):
    game.app.audio.open()
    three_seconds = pygame.Sound(buffer=bytes(4 * 44_100 * 3))
    assert _pitched(three_seconds, 0.5).get_length() == pytest.approx(6)
