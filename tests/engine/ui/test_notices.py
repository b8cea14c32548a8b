import errno
import os

import pygame

from engine.ui import preferences


def test_a_notice_waits_for_the_next_press(game):
    game.app.notices.show("Hello.")
    game.wait(600, step=1)
    assert game.app.notices.showing == "Hello."
    game.press("down")
    game.wait(1)
    assert not game.app.notices.showing


def test_errors_outlast_other_presses_and_back_closes_only_them(game):
    game.app.notices.report("The disk is full.")
    game.choose("Options")
    game.app.notices.report("The scores are lost.")
    game.wait(600, step=1)
    assert game.app.notices.showing.splitlines()[:2] == ["The disk is full.", "The scores are lost."]
    game.press("esc")
    assert (game.app.notices.showing, game.screen) == ("", "OptionsScene")


def test_a_click_closes_an_error(game):
    game.app.notices.report("The disk is full.")
    game.wait(0)
    game.picture()
    game.click((game.app.canvas.area.centerx, 30))
    assert not game.app.notices.showing


def test_what_is_not_saved_stays_on_the_screen_and_holds_up_quitting_until_it_is(game, monkeypatch):
    def no_room(*paths):
        raise OSError(errno.ENOSPC, "No space left on device")

    app = game.app
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", no_room)
        game.set(preferences.MUSIC, "10%")
        game.post(pygame.Event(pygame.QUIT))
        game.choose("Stay")
        game.wait(1)
        game.press("esc")
        assert app.running
        assert app.notices.showing == app.writer.trouble != ""
    app.quit()
    game.wait(1)
    assert (app.running, app.notices.showing) == (False, "Everything is saved now.")
