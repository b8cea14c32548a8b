from types import SimpleNamespace

import pygame
import pytest

from engine.ui import preferences
from engine.ui.audio import mixer
from engine.ui.audio.mixer import AMBIENCE_CHANNELS, _pitched
from engine.ui.render import sprites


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


def started(audio, monkeypatch):
    """The name of each file that is played, with its loudness in the left and the right ear."""
    heard = []

    def sound(file, pitch=1):
        channel = SimpleNamespace(set_volume=lambda left, right: heard.append((file.stem, left, right)))
        return SimpleNamespace(play=lambda: channel)

    audio.open()
    monkeypatch.setattr(audio, "_sound", sound)
    return heard


def test_in_mono_both_ears_hear_the_same_and_east_differs_from_west(game, monkeypatch):
    heard = started(game.app.audio, monkeypatch)
    game.set(preferences.MONO, "on")
    for pan in (0.85, -0.85, 0):
        game.app.audio.play("ui/hint", pan)
    assert [name for name, _, _ in heard] == ["hint-1", "east-1", "hint-1", "west-1", "hint-1"]
    assert all(left == right > 0 for _, left, right in heard)


def test_the_gentle_setting_picks_the_twin_of_a_sound_or_a_sprite_that_has_one(game, monkeypatch):
    heard, twins = started(game.app.audio, monkeypatch), {"ui/hint": "ui/back", "ui/star": "ui/tick"}
    for module in (mixer, sprites):
        monkeypatch.setattr(module, "gentle_twin", lambda name, kind="art": twins.get(name, name))

    def star_is_a_tick():
        star, tick = (game.app.canvas.sprites.sprite(name, (20, 20)) for name in ("ui/star", "ui/tick"))
        return pygame.image.tobytes(star, "RGBA") == pygame.image.tobytes(tick, "RGBA")

    for value in ("off", "on", "off"):
        game.set(preferences.GENTLE, value)
        game.app.audio.play("ui/hint")
        assert star_is_a_tick() == (value == "on")
    assert [name for name, _, _ in heard] == ["hint-1", "back-1", "hint-1"]
